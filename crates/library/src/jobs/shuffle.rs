use itertools::Itertools;

use super::validate::{ValidateJob, repeats};
use crate::job::{Case, Cases, Findings, Job, Results, Series, Shown, Tables, Terms};
use crate::read::Solution;
use crate::{Board, Status, shuffle, validate};

/// Each input has this many rows to itself, so that a folder of one-puzzle files
/// is not shuffled all alike. Seeds depend on it, so it must never change.
const ROWS_PER_INPUT: u64 = 1 << 40;

/// The note on a record whose own solution could not be read.
pub(super) const UNREADABLE: &str = "the input's solution is not a board";

/// Gives random equivalents of each record, with its own solution transformed alike.
#[derive(Clone, Copy, Debug)]
pub struct ShuffleJob {
    copies: u64,
    seed: u64,
    first_row: u64,
}

struct Equivalent {
    number: u64,
    puzzle: Board,
    status: Status,
    solution: Option<Board>,
}

impl ShuffleJob {
    /// Makes so many `copies` of each, and at least one, as [`shuffle`] does for this seed.
    pub fn new(copies: u64, seed: u64) -> Self {
        Self { copies: copies.max(1), seed, first_row: 0 }
    }

    /// Says where these records start in a data set that comes in parts, counting from 0.
    pub const fn first_row(self, first_row: u64) -> Self {
        Self { first_row, ..self }
    }

    fn copies(&self, case: Case, status: Status) -> impl Iterator<Item = Equivalent> + use<> {
        let place = case.place();
        let row =
            (place.input as u64 * ROWS_PER_INPUT + place.index - 1).wrapping_add(self.first_row);
        let mut solutions = match &case.record().solution {
            Solution::Board(solution) => Some(shuffle(solution, self.seed, row)),
            Solution::Absent | Solution::Unreadable => None,
        };
        (1..=self.copies).zip(shuffle(&case.board(), self.seed, row)).map(
            move |(number, puzzle)| {
                let solution = solutions.as_mut().and_then(Iterator::next);
                Equivalent { number, puzzle, status, solution }
            },
        )
    }
}

impl Job for ShuffleJob {
    fn terms(&self) -> Terms {
        ValidateJob::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        let status = |board: &Board| validate(board).unwrap_or(Status::Invalid);
        let found = cases.examine(|boards| boards.iter().map(status).collect());
        found.expand(|case, &status| self.copies(case, status), table)
    }
}

fn table(copies: Findings<Equivalent>) -> Results {
    copies
        .table(|_, copy| copy.status.into())
        .column("copy", Series::Integers, |_, copy| Some(copy.number))
        .column_of_all("puzzle", Series::Puzzles, |case, copy| {
            copy.map_or_else(|| case.shown(), |copy| Shown::Board(copy.puzzle))
        })
        .status()
        .boards("solution", |copy| copy.solution.as_ref())
        .note(|case, copy| Some(note(case, copy)))
        .finish()
}

/// Repeats are named by their spots in the copy, since that is what the row shows.
fn note(case: Case, copy: &Equivalent) -> String {
    let repeats = (copy.status == Status::Invalid).then(|| repeats(&validate(&copy.puzzle)));
    let unreadable = matches!(case.record().solution, Solution::Unreadable).then_some(UNREADABLE);
    repeats.flatten().as_deref().into_iter().chain(unreadable).join("; ")
}
