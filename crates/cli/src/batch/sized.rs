//! A batch whose inputs may be of any size.

use anyhow::Result;
use clap::Args;
use ninefold::job::Job;

use super::Batch;
use super::opened::Opened;
use crate::exit::Ending;
use crate::input::SizeArgs;
use crate::output::Format;

#[derive(Args, Debug)]
pub(crate) struct SizedBatch {
    #[command(flatten)]
    pub(crate) shared: Batch,

    #[command(flatten)]
    pub(crate) sizes: SizeArgs,
}

impl SizedBatch {
    /// As [`Batch::open`].
    pub(crate) fn open(&self, formats: &[Format]) -> Result<Opened<'_>> {
        let mut opened = self.open_as_text()?;
        opened.choose_format(formats)?;
        Ok(opened)
    }

    /// As [`Batch::open_as_text`].
    pub(crate) fn open_as_text(&self) -> Result<Opened<'_>> {
        let mut opened = self.shared.open_as_text(&[])?;
        opened.source.options.sizing = Some(self.sizes.sizing());
        Ok(opened)
    }

    /// Runs a job that gives rows.
    pub(crate) fn run(&self, job: &dyn Job) -> Result<Ending> {
        self.open(Format::ROWS)?.run(job)
    }
}
