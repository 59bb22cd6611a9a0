//! A library job, between the command line's inputs and its output.
//!
//! A [`Batch`] of flags is [`Opened`](opened::Opened), which settles the format. With the job's columns it is
//! [`Running`]. Most commands take all those steps at once, with [`Batch::run`].

mod args;
mod opened;
mod running;
mod sized;

use anyhow::Result;
use ninefold::job::Job;

pub(crate) use self::args::{Batch, offer};
pub(crate) use self::running::{Ran, Running};
pub(crate) use self::sized::SizedBatch;
use crate::exit::Ending;
use crate::output::Format;

impl Batch {
    /// Runs a job that gives rows.
    pub(crate) fn run(&self, job: &dyn Job) -> Result<Ending> {
        self.open(Format::ROWS, &[])?.run(job)
    }
}

/// The flag for one of the library's settings.
pub(crate) fn flag(setting: &str) -> String {
    format!("--{}", setting.replace('_', "-"))
}
