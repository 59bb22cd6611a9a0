//! `ninefold dedupe`

use anyhow::Result;
use clap::Args;
use ninefold::jobs::DedupeJob;
use ninefold::words::counted;
use ninefold::{SameBy, Status};

use crate::batch::{Batch, offer};
use crate::exit::Ending;
use crate::input::{self, Input, Role, Source};
use crate::messages;
use crate::output::Format;
use crate::parsers::one_of;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold dedupe all.csv --select quizzes,solutions --blank 0 -o distinct.csv
  ninefold dedupe all.csv --only duplicate
  ninefold dedupe test.csv --against train.csv --only seen --strict

It writes the new and the malformed records, unless --only picks others. With --strict, a duplicate
or a seen puzzle makes the exit code 1.";

#[derive(Args, Debug)]
#[command(mut_args = offer(DedupeJob::TERMS, Format::ROWS))]
pub(crate) struct Dedupe {
    /// Also drop the puzzles that are in this input; repeat the flag for each further one
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::AnyPath)]
    against: Vec<Input>,

    /// What makes two puzzles the same: being equivalent, having the same givens in the same
    /// spots, or having equivalent solutions
    #[arg(long, value_name = "KIND", default_value_t)]
    #[arg(value_parser = one_of(SameBy::ALL.iter().copied(), SameBy::name))]
    by: SameBy,

    #[command(flatten)]
    batch: Batch,
}

impl Dedupe {
    pub(super) fn run(&self) -> Result<Ending> {
        let (job, against) = (DedupeJob::new(self.by), input::expand(&self.against)?);
        let mut running = self.batch.open(Format::ROWS, &against)?.start(&job)?;
        if !against.is_empty() {
            let source = Source::new(against, self.batch.input.options(), Role::Against);
            let summary = running.prepare(&job.against(), source)?;
            if let malformed @ 1.. = summary.with(Status::Malformed) {
                let records = counted(malformed, "malformed record");
                messages::warning(format!(
                    "--against: {records} could not be compared; `ninefold validate` gives the cause"
                ));
            }
            running.summary = summary.into_against();
        }
        running.work(&job)?.conclude(None)
    }
}
