//! `ninefold count`

use std::num::NonZeroU64;

use clap::Args;
use itertools::Either;
use ninefold::position::{self, Position};
use ninefold::write::Value;
use ninefold::{Board, InvalidBoard, Status, Threads};

use crate::batch::{Case, Examine, Job, Rows, Standing};
use crate::parsers::positive;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold count puzzles.csv
  ninefold count puzzles.csv --limit 100 --only multiple
  ninefold count puzzles.csv --puzzle 3 --list";

#[derive(Args, Debug)]
pub(crate) struct Count {
    /// Stop counting a puzzle's solutions at this many
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = positive::<NonZeroU64>)]
    limit: NonZeroU64,

    /// Write a row for each solution as it is found, with a running count
    #[arg(long)]
    list: bool,
}

impl Count {
    /// How far to count. A list does its own counting, and needs only the status.
    const fn counted(&self) -> u64 {
        if self.list { 1 } else { self.limit.get() }
    }
}

impl Examine for Count {
    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding> {
        ninefold::count_many(boards, self.counted(), Threads::ONE)
    }
}

impl Job for Count {
    type Finding = Result<ninefold::Count, InvalidBoard>;

    const STATUSES: &[Status] = Standing::OF_PROOFS;
    const WELL: &[Status] = &[Status::Unique, Status::Multiple, Status::Unsolvable];

    fn columns(&self) -> &[&str] {
        let all = &["puzzle", "status", "count", "capped", "note", "solution"];
        if self.list { all } else { &all[..5] }
    }

    fn examine_position(&self, position: &Position) -> Option<Self::Finding> {
        Some(position::count(position, self.counted()))
    }

    fn standing(&self, case: &Case<Self::Finding>) -> Standing {
        case.finding.as_ref().map_or(Status::Invalid, |count| count.status()).into()
    }

    fn rows(&self, case: &Case<Self::Finding>, standing: Standing, rows: &mut Rows) {
        let mut push = |count: u64, capped: bool, solution: Value| {
            let note = match case.finding {
                Err(conflicts) => case.note(conflicts.to_string()),
                Ok(_) if capped => case.note("there are more solutions; raise --limit"),
                Ok(_) => case.note(""),
            };
            let (puzzle, status) = (case.puzzle(), standing.status.into());
            let (count, capped) = (Value::Integer(count), Value::Flag(capped));
            let row = [puzzle, status, count, capped, Value::Text(&note), solution];
            rows.push(&row[..self.columns().len()]);
        };
        let found = *case.finding.as_ref().unwrap_or(&ninefold::Count::Exactly(0));
        if !self.list || found.get() == 0 {
            return push(found.get(), found.is_capped(), Value::Empty);
        }
        let solutions = match case.position() {
            None => Either::Left(ninefold::solutions(case.board)),
            Some(position) => Either::Right(position::solutions(position)),
        };
        let (mut solutions, limit) = (solutions.peekable(), self.limit.get());
        for count in 1..=limit {
            let Some(solution) = solutions.next() else { break };
            push(count, count == limit && solutions.peek().is_some(), Value::Board(&solution));
        }
    }
}
