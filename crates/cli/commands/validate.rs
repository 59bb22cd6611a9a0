//! `ninefold validate`

use clap::Args;
use ninefold_core::{Board, InvalidBoard};
use ninefold_formats::write::Value;

use crate::batch::{Case, Job, Rows, Status, Verdict};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold validate puzzles.csv
  ninefold validate puzzles.csv --only invalid,malformed
  ninefold validate grids.xlsx --only valid --keep-columns -o clean.csv";

#[derive(Args, Debug)]
pub(crate) struct Validate {}

impl Job for Validate {
    /// The conflicts, if there are any.
    type Finding = Option<InvalidBoard>;

    const STATUSES: &[Status] =
        &[Status::Valid, Status::Complete, Status::Invalid, Status::Malformed];
    const WELL: &[Status] = &[Status::Valid, Status::Complete];

    fn columns(&self) -> &[&str] {
        &["puzzle", "status", "note"]
    }

    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding> {
        boards.iter().map(|board| board.validate().err()).collect()
    }

    fn verdict(&self, case: &Case<Self::Finding>) -> Verdict {
        match case.finding {
            Some(_) => Status::Invalid.into(),
            None if case.board.is_full() => Status::Complete.into(),
            None => Status::Valid.into(),
        }
    }

    fn rows(&self, case: &Case<Self::Finding>, verdict: Verdict, rows: &mut Rows) {
        let note = case.note(case.finding.as_ref().map(ToString::to_string).unwrap_or_default());
        rows.push(&[Value::Board(case.board), verdict.status.into(), Value::Text(&note)]);
    }
}
