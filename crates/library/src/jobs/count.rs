use itertools::{Either, Itertools};
use ninefold_fast::marks::solutions_until;

use super::sized::count::Counter;
use crate::job::{Case, Cases, Findings, Job, Results, Series, Tables, Terms};
use crate::sizes::DEFAULT_GUESSES;
use crate::{Board, Count, InvalidBoard, Status, Threads, count, count_many, position, solutions};

/// In a run that can be stopped, the boards of a chunk are counted together only this far.
const FEW_SOLUTIONS: u64 = 1_000;

/// Counting this many of one board's solutions takes a fraction of a second.
const MANY_SOLUTIONS: u64 = 1_000_000;

/// Counts each record's solutions, or lists them.
#[derive(Clone, Copy, Debug)]
pub struct CountJob {
    limit: u64,
    is_list: bool,
    max_trials: u64,
}

type Counted = Result<Count, InvalidBoard>;

/// What one row tells. In a list, the count is that of the solutions so far.
struct Line {
    counted: Counted,
    status: Status,
    solution: Option<Board>,
}

impl CountJob {
    /// Its terms. A count is made whatever the number of solutions, so any number is well.
    pub const TERMS: Terms = Terms {
        needs_blanks: true,
        ..Terms::new(
            &[Status::Unique, Status::Multiple, Status::Unsolvable],
            &[Status::Invalid, Status::Malformed, Status::Solved, Status::GaveUp, Status::Wrong],
        )
    };

    /// Counts as far as a `limit` of at least 1.
    pub fn new(limit: u64) -> Self {
        Self { limit: limit.max(1), is_list: false, max_trials: DEFAULT_GUESSES }
    }

    /// Whether to give a row for each solution, with a running count.
    pub const fn list(self, is_list: bool) -> Self {
        Self { is_list, ..self }
    }

    /// Replaces the budget for each solution of a board that is not 9 × 9. That size needs none.
    pub const fn max_trials(self, max_trials: u64) -> Self {
        Self { max_trials, ..self }
    }

    fn lines(&self, case: Case, counted: Counted) -> impl Iterator<Item = Line> + use<> {
        let (limit, status) =
            (self.limit, counted.as_ref().map_or(Status::Invalid, |it| it.status()));
        if !self.is_list || matches!(status, Status::Invalid | Status::Unsolvable) {
            return Either::Left([Line { counted, status, solution: None }].into_iter());
        }
        let all = match case.position {
            None => Either::Left(solutions(&case.board())),
            Some(position) => Either::Right(position::solutions(position)),
        };
        Either::Right((1..=limit).zip(all.with_position()).map(
            move |(number, (place, solution))| {
                let is_capped = number == limit && !place.is_last();
                let so_far =
                    if is_capped { Count::MoreThan(limit) } else { Count::Exactly(number) };
                Line { counted: Ok(so_far), status, solution: Some(solution) }
            },
        ))
    }

    fn table(&self, lines: Findings<Line>, cases: &Cases) -> Results {
        let count = |line: &Line| *line.counted.as_ref().unwrap_or(&Count::Exactly(0));
        let more = format!("there are more solutions; raise {}", (cases.naming)("limit"));
        lines
            .table(|_, line| line.status.into())
            .puzzle()
            .status()
            .column("count", Series::Integers, |_, line| Some(count(line).get()))
            .column("capped", Series::Flags, |_, line| Some(count(line).is_capped()))
            .note(|_, line| match &line.counted {
                Ok(count) => count.is_capped().then(|| more.clone()),
                Err(repeats) => Some(repeats.to_string()),
            })
            .only_if(self.is_list, |it| it.boards("solution", |line| line.solution.as_ref()))
            .finish()
    }
}

impl Job for CountJob {
    fn terms(&self) -> Terms {
        Self::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        if let Some(cases) = cases.sized() {
            let counter =
                Counter { cases, limit: self.limit, budget: cases.budget(self.max_trials) };
            return if self.is_list { counter.lists() } else { counter.counts() };
        }
        // A list does its own counting, and needs only the status.
        let limit = if self.is_list { 1 } else { self.limit };
        let found = cases.examine_with_positions(
            |boards| count_boards(boards, limit, cases),
            |it| {
                let is_stopped = || cases.is_stopped();
                let all = solutions_until(&it.allowed(), &is_stopped);
                Some(position::validate(it).map(|_| Count::of(all, limit)))
            },
        );
        found.expand(
            |case, counted| self.lines(case, counted.clone()),
            |lines| self.table(lines, cases),
        )
    }
}

/// The engine cannot be stopped in a count. So a run that can be counts in ever longer stages.
fn count_boards(boards: &[Board], limit: u64, cases: &Cases) -> Vec<Counted> {
    if cases.stop.is_none() {
        return count_many(boards, limit, Threads::ONE);
    }
    let go_on = |(board, few): (&Board, Counted)| {
        let falls_short =
            |so_far: Count| so_far.is_capped() && so_far.get() < limit && !cases.is_stopped();
        let few = few?;
        let many = if falls_short(few) { count(board, limit.min(MANY_SOLUTIONS))? } else { few };
        Ok(if falls_short(many) { listed(solutions(board), limit, cases) } else { many })
    };
    let few = count_many(boards, limit.min(FEW_SOLUTIONS), Threads::ONE);
    cases.until_stopped(boards.iter().zip(few).map(go_on))
}

/// Listing is slower than counting, but it can be stopped.
fn listed(solutions: impl Iterator<Item = Board>, limit: u64, cases: &Cases) -> Count {
    Count::of(solutions.take_while(|_| !cases.is_stopped()), limit)
}
