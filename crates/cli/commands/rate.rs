//! `ninefold rate`

use clap::Args;
use ninefold_core::Board;
use ninefold_formats::write::Value;
use ninefold_logic::Rating;

use super::proper::{self, Improper, Proper};
use crate::batch::{Case, Job, Rows, Status, Verdict};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold rate puzzles.csv
  ninefold rate puzzles.csv --keep-columns -o rated.xlsx

Levels: easy (1.x), medium (2.x), hard (3.x), expert (4.x) and extreme (5 and up).";

#[derive(Args, Debug)]
pub(crate) struct Rate {}

impl Job for Rate {
    type Finding = Result<Rating, Improper>;

    const STATUSES: &[Status] = proper::STATUSES;
    const WELL: &[Status] = &[Status::Unique];

    fn columns(&self) -> &[&str] {
        &["puzzle", "status", "level", "rating", "hardest", "steps", "guesses", "note"]
    }

    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding> {
        let rate = |Proper { puzzle, solution }| ninefold_logic::rate(&puzzle, &solution);
        proper::prove(boards).map(|proven| proven.map(rate)).collect()
    }

    fn verdict(&self, case: &Case<Self::Finding>) -> Verdict {
        proper::status_of(case.finding).into()
    }

    fn rows(&self, case: &Case<Self::Finding>, verdict: Verdict, rows: &mut Rows) {
        let ([level, score, hardest, steps, guesses], note) = match case.finding {
            Ok(rating) => (values(rating), case.note("")),
            Err(improper) => ([Value::Empty; 5], case.note(&improper.reason)),
        };
        let (puzzle, status) = (Value::Board(case.board), verdict.status.into());
        rows.push(&[puzzle, status, level, score, hardest, steps, guesses, Value::Text(&note)]);
    }
}

fn values(rating: &Rating) -> [Value<'static>; 5] {
    [
        Value::Word(rating.level.name()),
        Value::Decimal(rating.score),
        rating.hardest.map_or(Value::Empty, |technique| Value::Word(technique.name())),
        Value::Integer(rating.steps.into()),
        Value::Integer(rating.guesses.into()),
    ]
}
