//! `ninefold rate`

use anyhow::Result;
use clap::Args;
use ninefold::jobs::RateJob;

use crate::batch::{Batch, offer};
use crate::exit::Ending;
use crate::output::Format;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold rate puzzles.csv
  ninefold rate puzzles.csv --keep-columns -o rated.xlsx
  ninefold rate puzzles.csv --only expert,extreme --details

Levels: easy (1.x), medium (2.x), hard (3.x), expert (4.x) and extreme (5 and up).";

#[derive(Args, Debug)]
#[command(mut_args = offer(RateJob::TERMS, Format::ROWS))]
pub(crate) struct Rate {
    /// Add the number of clues, whether the puzzle is minimal, and how often each technique is used
    #[arg(long)]
    details: bool,

    #[command(flatten)]
    batch: Batch,
}

impl Rate {
    pub(super) fn run(&self) -> Result<Ending> {
        self.batch.run(&RateJob::default().details(self.details))
    }
}
