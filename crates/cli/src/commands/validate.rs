//! `ninefold validate`

use clap::Args;
use ninefold::position::{self, Position};
use ninefold::write::Value;
use ninefold::{Board, InvalidBoard, Status};

use crate::batch::{Case, Examine, Job, Rows, Standing};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold validate puzzles.csv
  ninefold validate puzzles.csv --only invalid,malformed
  ninefold validate grids.xlsx --only valid --keep-columns -o clean.csv";

#[derive(Args, Debug)]
pub(crate) struct Validate {}

impl Examine for Validate {
    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding> {
        boards.iter().map(ninefold::validate).collect()
    }
}

impl Job for Validate {
    type Finding = Result<Status, InvalidBoard>;

    const STATUSES: &[Status] =
        &[Status::Valid, Status::Complete, Status::Invalid, Status::Malformed];
    const WELL: &[Status] = &[Status::Valid, Status::Complete];

    fn columns(&self) -> &[&str] {
        &["puzzle", "status", "note"]
    }

    fn examine_position(&self, position: &Position) -> Option<Self::Finding> {
        Some(position::validate(position))
    }

    fn standing(&self, case: &Case<Self::Finding>) -> Standing {
        case.finding.as_ref().map_or(Status::Invalid, |&status| status).into()
    }

    fn rows(&self, case: &Case<Self::Finding>, standing: Standing, rows: &mut Rows) {
        let note =
            case.note(case.finding.as_ref().err().map(ToString::to_string).unwrap_or_default());
        rows.push(&[case.puzzle(), standing.status.into(), Value::Text(&note)]);
    }
}
