//! A run, from its first record to its summary.

use std::time::Instant;

use anyhow::Result;
use itertools::Itertools;
use ninefold::job::{Job, Numbered, Printed, Printer, Results, Run, Summary, Terms};

use super::{Batch, flag};
use crate::exit::{self, Ending};
use crate::input::Source;
use crate::messages::{self, Progress};
use crate::output::{Output, Rows};
use crate::parsers::threads;

type Print<'a> = &'a (dyn Fn(&Numbered, Results) -> Printed + Sync);

pub(crate) struct Running<'a> {
    pub(super) batch: &'a Batch,
    pub(super) terms: Terms,
    pub(crate) started: Instant,
    pub(crate) source: Source,
    pub(crate) printer: Printer,
    pub(crate) rows: Rows,
    pub(crate) progress: Progress,
    pub(crate) summary: Summary,
}

/// A run whose rows have all been written, with its output still open.
pub(crate) struct Ran {
    pub(crate) output: Output,
    /// The summary.
    pub(crate) line: String,
    pub(crate) is_well: bool,
}

impl Running<'_> {
    /// Takes every record through the job, and writes its rows.
    pub(crate) fn work(self, job: &dyn Job) -> Result<Self> {
        let printer = self.printer.clone();
        self.work_with(job, &|numbered, results| printer.print(numbered, &results))
    }

    /// The same, with another way to `print` a table.
    pub(crate) fn work_with(mut self, job: &dyn Job, print: Print) -> Result<Self> {
        let Self { batch, source, rows, progress, .. } = &mut self;
        // Other threads may be deep in a slow puzzle or blocked on the input, and nothing
        // that they find could be written. So a failure to write waits for none of them.
        let mut write = |bytes: &[u8]| rows.write(bytes).unwrap_or_else(|error| exit::fail(&error));
        let summary = batch.drive(job, source, progress, print, &mut write)?;
        self.summary += summary;
        Ok(self)
    }

    /// Takes the records of another `source` through a job, and only counts them.
    pub(crate) fn prepare(&self, job: &dyn Job, mut source: Source) -> Result<Summary> {
        let count = |numbered: &Numbered, results| {
            let mut printed = Printed::default();
            printed.summary = Summary::of(numbered, &results);
            printed
        };
        self.batch.drive(job, &mut source, &self.progress, &count, &mut |_| ())
    }

    /// Ends the rows, for a command that has more to write.
    pub(crate) fn finish(self) -> Result<Ran> {
        let Self { batch, terms, started, source, rows, summary, .. } = self;
        summary.warnings().iter().for_each(messages::warning);
        // One record that was picked says nothing of the others.
        for &input in summary.unread_inputs().iter().filter(|_| source.puzzle.is_none()) {
            messages::warning(format!(
                "{}: no record is a board, so it is damaged or its layout is not one that we \
                 read; `ninefold inspect` shows how it was taken",
                source.inputs[input]
            ));
        }
        summary
            .size_warning(source.options.sizing.is_some(), flag)
            .iter()
            .for_each(messages::warning);
        let (output, is_well) = (rows.finish()?, summary.is_well(terms, batch.strict));
        Ok(Ran { output, line: summary.line(terms, started.elapsed(), flag), is_well })
    }

    /// Finishes the output, and gives the summary with a `closing` clause.
    pub(crate) fn conclude(self, closing: Option<String>) -> Result<Ending> {
        let is_quiet = self.batch.quiet;
        let Ran { output, line, is_well } = self.finish()?;
        output.finish()?;
        if !is_quiet {
            messages::summary([line].into_iter().chain(closing).join("; "));
        }
        Ok(Ending::well_if(is_well))
    }
}

impl Batch {
    fn drive(
        &self,
        job: &dyn Job,
        source: &mut Source,
        progress: &Progress,
        print: Print,
        write: &mut (dyn FnMut(&[u8]) + Send),
    ) -> Result<Summary> {
        let (mut summary, share) = (Summary::default(), source.share());
        let so_far = &mut summary;
        let mut take = move |printed: Printed| {
            write(&printed.bytes);
            *so_far += printed.summary;
            let records = so_far.records();
            progress.show(records, progress.is_due().then(|| share(records)).flatten());
            Ok(())
        };
        let run = Run::new(job).threads(threads(self.threads)).naming(flag);
        let numbering = run.over(&mut |records| source.cut(records), print, &mut take)?;
        source.check_totals(&numbering)?;
        summary.pass_over(source.passed_over());
        Ok(summary)
    }
}
