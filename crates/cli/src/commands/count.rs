//! `ninefold count`

use std::num::NonZeroU64;

use anyhow::Result;
use clap::Args;
use ninefold::jobs::CountJob;

use crate::batch::{Batch, offer};
use crate::exit::Ending;
use crate::output::Format;
use crate::parsers::positive;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold count puzzles.csv
  ninefold count puzzles.csv --limit 100 --only multiple
  ninefold count puzzles.csv --puzzle 3 --list";

#[derive(Args, Debug)]
#[command(mut_args = offer(CountJob::TERMS, Format::ROWS))]
pub(crate) struct Count {
    /// Stop counting a puzzle's solutions at this many
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = positive::<NonZeroU64>)]
    limit: NonZeroU64,

    /// Write a row for each solution as it is found, with a running count
    #[arg(long)]
    list: bool,

    #[command(flatten)]
    batch: Batch,
}

impl Count {
    pub(super) fn run(&self) -> Result<Ending> {
        self.batch.run(&CountJob::new(self.limit.get()).list(self.list))
    }
}
