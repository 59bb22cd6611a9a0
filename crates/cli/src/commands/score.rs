//! `ninefold score`

use anyhow::Result;
use clap::Args;
use ninefold::jobs::ScoreJob;
use ninefold::read::{Column, SolutionColumn};

use crate::batch::{SizedBatch, offer};
use crate::exit::Ending;
use crate::output::Format;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold score predictions.csv --answer-column prediction -o scores.csv
  ninefold score replies.jsonl --answer-column reply --only incorrect,unreadable

Any valid completion is correct, so the input's own solutions are not used. Wrong answers leave
the exit code at 0, unless --strict is given.";

#[derive(Args, Debug)]
#[command(mut_args = offer(ScoreJob::TERMS, Format::ROWS))]
pub(crate) struct Score {
    /// The column or JSON key of the answers: strings, nested lists, or replies that hold a grid
    #[arg(long, value_name = "NAME|NUMBER")]
    answer_column: Column,

    #[command(flatten)]
    batch: SizedBatch,
}

impl Score {
    pub(super) fn run(&self) -> Result<Ending> {
        let (job, mut opened) = (ScoreJob::default(), self.batch.open(Format::ROWS)?);
        opened.source.options.solution_column =
            Some(SolutionColumn::Answers(self.answer_column.clone()));
        let running = opened.start(&job)?.work(&job)?;
        running.conclude(Some(job.totals().to_string()))
    }
}
