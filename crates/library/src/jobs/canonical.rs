use super::validate::{ValidateJob, repeats, standing};
use crate::job::{Cases, Job, Series, Tables, Terms};
use crate::{canonical, validate};

/// Gives each board's [`canonical`] form, and the status that it gets from [`ValidateJob`].
#[derive(Clone, Copy, Debug)]
pub struct CanonicalJob;

impl Job for CanonicalJob {
    fn terms(&self) -> Terms {
        ValidateJob::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        cases
            .examine(|all| cases.until_stopped(all.iter().map(|it| (validate(it), canonical(it)))))
            .table(|_, (validity, _)| standing(validity))
            .puzzle()
            .status()
            .boards("canonical", |(_, form)| Some(&form.board))
            .column("automorphisms", Series::Integers, |_, (_, it)| Some(it.automorphisms.into()))
            .note(|_, (validity, _)| repeats(validity))
            .alone()
    }
}
