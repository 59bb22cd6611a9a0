//! `ninefold canonical`

use clap::Args;
use ninefold::write::Value;
use ninefold::{Board, InvalidBoard, Status, Threads};

use super::validate::Validate;
use crate::batch::{Case, Examine, Job, Rows, Standing};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold canonical puzzles.csv
  ninefold canonical puzzles.csv | ninefold rate --column canonical

Two puzzles are equivalent exactly when they have the same canonical (minlex) form.";

#[derive(Args, Debug)]
pub(crate) struct Canonical {}

impl Examine for Canonical {
    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding> {
        let forms = ninefold::canonical_many(boards, Threads::ONE);
        boards.iter().map(ninefold::validate).zip(forms).collect()
    }
}

impl Job for Canonical {
    type Finding = (Result<Status, InvalidBoard>, ninefold::Canonical);

    const STATUSES: &[Status] = Validate::STATUSES;
    const WELL: &[Status] = Validate::WELL;

    fn columns(&self) -> &[&str] {
        &["puzzle", "status", "canonical", "automorphisms", "note"]
    }

    fn standing(&self, case: &Case<Self::Finding>) -> Standing {
        case.finding.0.as_ref().map_or(Status::Invalid, |&status| status).into()
    }

    fn rows(&self, case: &Case<Self::Finding>, standing: Standing, rows: &mut Rows) {
        let (validity, form) = case.finding;
        let conflicts = validity.as_ref().err().map(ToString::to_string);
        rows.push(&[
            Value::Board(case.board),
            standing.status.into(),
            Value::Board(&form.board),
            Value::Integer(form.automorphisms.into()),
            Value::Text(&case.note(conflicts.unwrap_or_default())),
        ]);
    }
}
