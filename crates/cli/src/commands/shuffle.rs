//! `ninefold shuffle`

use std::num::NonZeroU64;

use clap::Args;
use itertools::Itertools;
use ninefold::read::Solution;
use ninefold::write::Value;
use ninefold::{Board, Status};

use super::validate::Validate;
use crate::batch::{Case, Examine, Job, Rows, Standing};
use crate::parsers::{positive, random_seed};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold shuffle train.csv --copies 10 --seed 1 --select puzzle,solution -o augmented.csv
  ninefold shuffle puzzles.csv --puzzle 3 --copies 30

A copy may be transposed, and has its bands, stacks, rows, columns and digits reordered.";

/// Each input has this many rows to itself, so that a folder of one-puzzle files
/// is not shuffled all alike. Seeds depend on it, so it must never change.
const ROWS_PER_INPUT: u64 = 1 << 40;

#[derive(Args, Debug)]
pub(crate) struct Shuffle {
    /// How many copies to write of each puzzle
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive::<NonZeroU64>)]
    copies: NonZeroU64,

    /// The same seed gives the same copies [default: random, shown in the summary]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[arg(skip = random_seed())]
    default_seed: u64,
}

impl Shuffle {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or(self.default_seed)
    }
}

impl Examine for Shuffle {
    fn examine(&self, boards: &[Board]) -> Vec<Status> {
        boards.iter().map(|board| ninefold::validate(board).unwrap_or(Status::Invalid)).collect()
    }
}

impl Job for Shuffle {
    type Finding = Status;

    const STATUSES: &[Status] = Validate::STATUSES;
    const WELL: &[Status] = Validate::WELL;

    fn columns(&self) -> &[&str] {
        &["copy", "puzzle", "status", "solution", "note"]
    }

    fn standing(&self, case: &Case<Status>) -> Standing {
        (*case.finding).into()
    }

    fn rows(&self, case: &Case<Status>, standing: Standing, rows: &mut Rows) {
        let row = case.place.input as u64 * ROWS_PER_INPUT + (case.place.index - 1);
        let shuffle = |board| ninefold::shuffle(board, self.seed(), row);
        let mut solutions = match &case.record.solution {
            Solution::Board(solution) => Some(shuffle(solution)),
            Solution::Absent | Solution::Unreadable => None,
        };
        for (copy, puzzle) in (1..=self.copies.get()).zip(shuffle(case.board)) {
            let solution = solutions.as_mut().and_then(Iterator::next);
            rows.push(&[
                Value::Integer(copy),
                Value::Board(&puzzle),
                standing.status.into(),
                solution.as_ref().map_or(Value::Empty, Value::Board),
                Value::Text(&case.note(note(case, &puzzle))),
            ]);
        }
    }

    fn closing(&self) -> Option<String> {
        let copies = ninefold::words::count(self.copies.get());
        let noun = if self.copies == NonZeroU64::MIN { "copy" } else { "copies" };
        Some(format!("{copies} {noun} of each, from seed {}", self.seed()))
    }
}

/// Repeats are named by their spots in the `copy`, since that is what the row shows.
fn note(case: &Case<Status>, copy: &Board) -> String {
    let is_unreadable = matches!(case.record.solution, Solution::Unreadable);
    let conflicts = (*case.finding == Status::Invalid).then(|| copy.validate().err()).flatten();
    let unreadable = is_unreadable.then(|| "the input's solution is not a board".to_owned());
    conflicts.map(|it| it.to_string()).into_iter().chain(unreadable).join("; ")
}
