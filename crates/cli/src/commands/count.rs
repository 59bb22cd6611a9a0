//! `ninefold count`

use std::num::NonZeroU64;

use anyhow::Result;
use clap::Args;
use ninefold::jobs::CountJob;
use ninefold::sizes::DEFAULT_GUESSES;

use crate::batch::{SizedBatch, offer};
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

    /// Give up on a puzzle that is not 9 × 9 after this many guesses for one solution
    #[arg(long, value_name = "N", default_value_t = DEFAULT_GUESSES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    max_trials: u64,

    #[command(flatten)]
    batch: SizedBatch,
}

impl Count {
    pub(super) fn run(&self) -> Result<Ending> {
        self.batch.run(&CountJob::new(self.limit.get()).list(self.list).max_trials(self.max_trials))
    }
}
