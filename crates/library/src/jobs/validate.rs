use crate::job::{Cases, Job, Standing, Tables, Terms};
use crate::{InvalidBoard, Status, position, validate};

/// Checks that no row, column or box repeats a digit: `puzzle`, `status` and `note`.
#[derive(Clone, Copy, Debug)]
pub struct ValidateJob;

/// What [`validate`] gives.
pub(super) type Validity = Result<Status, InvalidBoard>;

impl ValidateJob {
    /// Its terms.
    pub const TERMS: Terms =
        Terms::new(&[Status::Valid, Status::Complete], &[Status::Invalid, Status::Malformed]);
}

impl Job for ValidateJob {
    fn terms(&self) -> Terms {
        Self::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        if let Some(sized) = cases.sized() {
            return super::sized::validate(sized);
        }
        let found = cases.examine_with_positions(
            |boards| boards.iter().map(validate).collect(),
            |it| Some(position::validate(it)),
        );
        found.table(|_, it| standing(it)).puzzle().status().note(|_, it| repeats(it)).alone()
    }
}

pub(super) fn standing(validity: &Validity) -> Standing {
    validity.as_ref().map_or(Status::Invalid, |&status| status).into()
}

pub(super) fn repeats(validity: &Validity) -> Option<String> {
    validity.as_ref().err().map(ToString::to_string)
}
