//! `ninefold count`

use std::num::NonZeroU64;

use clap::Args;
use ninefold_core::{Board, InvalidBoard};
use ninefold_formats::write::Value;

use crate::batch::{Case, Job, Rows, Status, Verdict};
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

impl Job for Count {
    /// The solutions found, which may be one more than the limit.
    type Finding = Result<u64, InvalidBoard>;

    const STATUSES: &[Status] =
        &[Status::Unique, Status::Multiple, Status::Unsolvable, Status::Invalid, Status::Malformed];
    const WELL: &[Status] = &[Status::Unique, Status::Multiple, Status::Unsolvable];

    fn columns(&self) -> &[&str] {
        let all = &["puzzle", "status", "count", "capped", "note", "solution"];
        if self.list { all } else { &all[..5] }
    }

    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding> {
        // One past the limit tells an exact count from a capped one. A list does
        // its own counting, and needs only the status.
        let enough = if self.list { 2 } else { self.limit.get().saturating_add(1) };
        let counts = ninefold_fast::count_all(boards.iter().copied(), enough);
        let vetted = |(board, count): (&Board, u64)| match count {
            0 => board.validate().map(|_| 0),
            _ => Ok(count),
        };
        boards.iter().zip(counts).map(vetted).collect()
    }

    fn verdict(&self, case: &Case<Self::Finding>) -> Verdict {
        Verdict::from(match case.finding {
            Err(_) => Status::Invalid,
            Ok(0) => Status::Unsolvable,
            Ok(1) => Status::Unique,
            Ok(_) => Status::Multiple,
        })
    }

    fn rows(&self, case: &Case<Self::Finding>, verdict: Verdict, rows: &mut Rows) {
        let mut push = |count: u64, capped: bool, solution: Value| {
            let note = match case.finding {
                Err(conflicts) => case.note(conflicts.to_string()),
                Ok(_) if capped => case.note("there are more solutions; raise --limit"),
                Ok(_) => case.note(""),
            };
            let (puzzle, status) = (Value::Board(case.board), verdict.status.into());
            let (count, capped) = (Value::Integer(count), Value::Flag(capped));
            let row = [puzzle, status, count, capped, Value::Text(&note), solution];
            rows.push(&row[..self.columns().len()]);
        };
        let (found, limit) = (*case.finding.as_ref().unwrap_or(&0), self.limit.get());
        if !self.list || found == 0 {
            return push(found.min(limit), found > limit, Value::Empty);
        }
        let mut solutions = ninefold_fast::solutions(case.board).peekable();
        for count in 1..=limit {
            let Some(solution) = solutions.next() else { break };
            push(count, count == limit && solutions.peek().is_some(), Value::Board(&solution));
        }
    }
}
