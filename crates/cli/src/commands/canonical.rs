//! `ninefold canonical`

use anyhow::Result;
use clap::Args;
use ninefold::jobs::{CanonicalJob, ValidateJob};

use crate::batch::{Batch, offer};
use crate::exit::Ending;
use crate::output::Format;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold canonical puzzles.csv
  ninefold canonical puzzles.csv | ninefold rate --column canonical

Two puzzles are equivalent exactly when they have the same canonical (minlex) form.";

#[derive(Args, Debug)]
#[command(mut_args = offer(ValidateJob::TERMS, Format::ROWS))]
pub(crate) struct Canonical {
    #[command(flatten)]
    batch: Batch,
}

impl Canonical {
    pub(super) fn run(&self) -> Result<Ending> {
        self.batch.run(&CanonicalJob)
    }
}
