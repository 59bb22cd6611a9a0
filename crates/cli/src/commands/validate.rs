//! `ninefold validate`

use anyhow::Result;
use clap::Args;
use ninefold::jobs::ValidateJob;

use crate::batch::{SizedBatch, offer};
use crate::exit::Ending;
use crate::output::Format;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold validate puzzles.csv
  ninefold validate puzzles.csv --only invalid,malformed
  ninefold validate grids.xlsx --only valid --keep-columns -o clean.csv";

#[derive(Args, Debug)]
#[command(mut_args = offer(ValidateJob::TERMS, Format::ROWS))]
pub(crate) struct Validate {
    #[command(flatten)]
    batch: SizedBatch,
}

impl Validate {
    pub(super) fn run(&self) -> Result<Ending> {
        self.batch.run(&ValidateJob)
    }
}
