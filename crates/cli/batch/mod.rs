//! All that the batch commands share. Each is a [`Job`], and this module does
//! the rest: inputs, threads, the shared flags, the output and the summary.

mod args;
mod columns;
mod cutter;
mod extent;
mod job;
mod numbering;
mod render;
mod status;
mod summary;
mod worker;

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ninefold_formats::write::{Table, Writer};

pub(crate) use self::args::Batch;
use self::columns::Columns;
use self::cutter::Cutter;
use self::extent::Extent;
pub(crate) use self::job::{Case, Job, Place};
use self::numbering::Numbering;
pub(crate) use self::render::{Look, Rows, Text};
pub(crate) use self::status::{Status, Verdict};
pub(crate) use self::summary::Summary;
use self::worker::Worker;
use crate::exit::Ending;
use crate::input::Input;
use crate::messages::{self, Progress};
use crate::output::{Format, Output};
use crate::pipeline::{self, Pace, Sink};

/// The bytes of the shortest usual record: a puzzle and a line end.
const RECORD_BYTES: usize = 82;

/// A chunk of this size and all that comes of it still fit in a core's cache.
const MAX_CHUNK_BYTES: usize = 64 << 10;

/// The input that all workers together may hold. It swells about tenfold.
const MAX_BYTES_AT_WORK: usize = 2 << 20;

/// A run whose records have all been written, with its output still open.
pub(crate) struct Gathered {
    pub(crate) summary: Summary,
    pub(crate) output: Output,
}

impl<J: Job> Batch<J> {
    /// Runs the job over every record.
    pub(crate) fn run(&self) -> Result<Ending> {
        let started = Instant::now();
        let Gathered { summary, output, .. } = self.gather(|_| (), |()| ())?;
        output.finish()?;
        if !self.quiet {
            messages::summary(summary.line::<J>(started.elapsed()));
        }
        Ok(summary.ending::<J>())
    }

    /// Runs the job, for a command that has more to write at the end. Workers
    /// `pick` something from each case, and `take` gets those in input order.
    pub(crate) fn gather<T: Send>(
        &self,
        pick: impl Fn(&Case<J::Finding>) -> T + Sync,
        take: impl FnMut(T) + Send,
    ) -> Result<Gathered> {
        Input::check_all(&self.inputs)?;
        let output = Output::open(self.output.as_deref(), &self.inputs)?;
        let mut options = self.input.options();
        options.keep_columns = self.keep_columns;
        let mut cutter = Cutter::new(&self.inputs, options, self.input.puzzle);
        let worker = self.worker(&output, &mut cutter)?;

        let threads = pipeline::threads(self.threads.or(J::THREADS));
        let least = self.job.fewest_boards() * RECORD_BYTES;
        let pace = Pace::between(least, MAX_CHUNK_BYTES.min(MAX_BYTES_AT_WORK / threads));
        // Results that scroll by are their own progress, and a bar would garble them.
        let scrolls = output.is_terminal() && worker.look.format != Format::Table;
        let is_typed = self.inputs.iter().any(Input::is_keyboard);
        let progress = Progress::new(!self.quiet && !scrolls && !is_typed);
        let failure = output.failure();
        let writer = match &worker.table {
            Some(table) => Writer::new(table, output).with_context(|| failure.clone())?,
            None => Writer::plain(output),
        };
        let (extent, summary) = (cutter.extent(), Summary::default());
        let mut results = Results { writer, failure, progress, extent, summary, take };
        pipeline::run(
            threads,
            pace,
            |size| cutter.next(size),
            |piece, buffer| worker.work(piece, buffer, &pick),
            &mut results,
        )?;

        if let Some(input) = worker.numbering.empty_input() {
            return Err(self.inputs[input].holds_no_puzzle());
        }
        let output = results.writer.finish().context(results.failure)?;
        Ok(Gathered { summary: results.summary, output })
    }

    /// The format that `--format` or the extension of `-o` asks for, if any.
    pub(crate) fn asked_format(&self) -> Result<Option<Format>> {
        match (self.format, &self.output) {
            (None, Some(path)) => Format::of_file(path, J::FORMATS),
            (format, _) => Ok(format),
        }
    }

    fn worker(&self, output: &Output, cutter: &mut Cutter) -> Result<Worker<'_, J>> {
        let format = self.choose_format(output, cutter)?;
        let kept = if self.keep_columns { cutter.columns()? } else { Vec::new() };
        let has_file = self.inputs.len() > 1;
        let columns = Columns::new(has_file, self.job.columns(), &kept);
        Ok(Worker {
            job: &self.job,
            files: self.inputs.iter().filter(|_| has_file).map(Input::argument).collect(),
            puzzle: self.input.puzzle,
            only: &self.only,
            table: format.of_rows().map(|f| Table::new(f, &columns.names).with_blank(self.blank)),
            columns,
            look: Look { format, blank: self.blank, has_colour: output.has_colour() },
            numbering: Numbering::new(self.inputs.len()),
        })
    }

    fn choose_format(&self, output: &Output, cutter: &mut Cutter) -> Result<Format> {
        let format = match (self.asked_format()?, J::FORMAT_FOR_ONE) {
            (Some(format), _) => format,
            (None, Some(format))
                if output.is_terminal() && !self.keep_columns && cutter.has_one_record()? =>
            {
                format
            }
            (None, _) => J::FORMATS[0],
        };
        ensure!(
            format.of_rows().is_some() || !self.keep_columns,
            "the {format} format has no columns; drop --keep-columns, or add --format jsonl"
        );
        if format == Format::Xlsx {
            output.check_fit_for_workbook()?;
        }
        Ok(format)
    }
}

/// The end of the pipeline.
struct Results<'a, Take> {
    writer: Writer<Output>,
    failure: String,
    progress: Progress,
    extent: Extent<'a>,
    summary: Summary,
    take: Take,
}

impl<T, Take: FnMut(T) + Send> Sink<(Summary, Vec<T>)> for Results<'_, Take> {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write(bytes).with_context(|| self.failure.clone())
    }

    fn collect(&mut self, (summary, picked): (Summary, Vec<T>)) {
        self.summary += summary;
        picked.into_iter().for_each(&mut self.take);
        let records = self.summary.records;
        let share = self.progress.is_due().then(|| self.extent.share(records));
        self.progress.show(records, share.flatten());
    }
}
