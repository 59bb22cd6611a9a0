//! `ninefold shuffle`

use std::num::NonZeroU64;

use anyhow::Result;
use clap::Args;
use ninefold::jobs::{ShuffleJob, ValidateJob};
use ninefold::words::count;

use crate::batch::{Batch, offer};
use crate::exit::Ending;
use crate::output::Format;
use crate::parsers::{positive, random_seed};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold shuffle train.csv --copies 10 --seed 1 --select puzzle,solution -o augmented.csv
  ninefold shuffle puzzles.csv --puzzle 3 --copies 30

A copy may be transposed, and has its bands, stacks, rows, columns and digits reordered.";

#[derive(Args, Debug)]
#[command(mut_args = offer(ValidateJob::TERMS, Format::ROWS))]
pub(crate) struct Shuffle {
    /// How many copies to write of each puzzle
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive::<NonZeroU64>)]
    copies: NonZeroU64,

    /// The same seed gives the same copies [default: random, shown in the summary]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    batch: Batch,
}

impl Shuffle {
    pub(super) fn run(&self) -> Result<Ending> {
        let (copies, seed) = (self.copies.get(), self.seed.unwrap_or_else(random_seed));
        let job = ShuffleJob::new(copies, seed);
        let noun = if copies == 1 { "copy" } else { "copies" };
        let closing = format!("{} {noun} of each, from seed {seed}", count(copies));
        self.batch.open(Format::ROWS, &[])?.start(&job)?.work(&job)?.conclude(Some(closing))
    }
}
