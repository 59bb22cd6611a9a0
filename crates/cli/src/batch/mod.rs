//! All that the batch commands share. Each is a [`Job`], and this module does
//! the rest: inputs, threads, the shared flags, the output and the summary.

mod against;
mod args;
mod census;
mod columns;
mod cutter;
mod extent;
mod job;
mod numbering;
mod positions;
mod render;
mod serial;
mod solutions;
mod standing;
mod summary;
mod turns;
mod worker;

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use ninefold::compare::Stop;
use ninefold::read::Shape;
use ninefold::write::{Table, Writer};

pub(crate) use self::args::Batch;
pub(crate) use self::census::Census;
use self::columns::Columns;
use self::cutter::Cutter;
use self::extent::Extent;
pub(crate) use self::job::{Case, Examine, Job, Place};
use self::numbering::Numbering;
pub(crate) use self::render::{Look, Rows, Text};
pub(crate) use self::serial::Numbered;
pub(crate) use self::solutions::whereabouts;
use self::standing::Only;
pub(crate) use self::standing::Standing;
pub(crate) use self::summary::Summary;
use self::turns::Turns;
use self::worker::Worker;
use crate::exit::Ending;
use crate::input::{self, Input};
use crate::messages::{self, Progress};
use crate::output::{Format, Output};
use crate::parsers::threads;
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

/// All that a run has opened before its first record.
struct Opened<'a, J> {
    cutter: Cutter<'a>,
    worker: Worker<'a, J>,
    out: Out,
    progress: Progress,
}

impl<J: Examine> Batch<J> {
    /// Runs the job over every record.
    pub(crate) fn run(&self) -> Result<Ending> {
        let started = Instant::now();
        self.conclude(self.gather(|_| (), |()| ())?, started, self.job.closing())
    }

    /// Finishes the output, and gives the summary with a `closing` clause.
    pub(crate) fn conclude(
        &self,
        Gathered { summary, output }: Gathered,
        started: Instant,
        closing: Option<String>,
    ) -> Result<Ending> {
        output.finish()?;
        if !self.quiet {
            let line = summary.line::<J>(started.elapsed());
            messages::summary([line].into_iter().chain(closing).join("; "));
        }
        Ok(self.ending(summary.is_well::<J>(self.strict), &summary))
    }

    /// Runs the job, for a command that has more to write at the end. Workers
    /// `pick` something from each case, and `take` gets those in input order.
    pub(crate) fn gather<T: Send>(
        &self,
        pick: impl Fn(&Case<J::Finding>) -> T + Sync,
        take: impl FnMut(T) + Send,
    ) -> Result<Gathered> {
        let (inputs, against) = (input::expand(&self.inputs)?, input::expand(self.job.against())?);
        let Opened { mut cutter, worker, out, progress } = self.open(&inputs, &against, None)?;
        let summary = self.remember(&against, &progress)?;
        let mut results = Results { out, progress, extent: cutter.extent(), summary, take };
        let (threads, pace) = self.pace();
        pipeline::run(
            threads,
            pace,
            |size| cutter.next(size),
            |piece, buffer| worker.work(piece, buffer, &pick),
            &mut results,
        )?;

        results.summary.passed_over += cutter.check_totals(&worker.numbering.totals())?;
        results.summary.warn_of_positions();
        Ok(Gathered { summary: results.summary, output: results.out.finish()? })
    }

    /// How many threads to run, and how to size their chunks.
    fn pace(&self) -> (usize, Pace) {
        let threads = threads(self.threads.or(J::THREADS)).get();
        let least = self.job.fewest_boards() * RECORD_BYTES;
        (threads, Pace::between(least, MAX_CHUNK_BYTES.min(MAX_BYTES_AT_WORK / threads)))
    }
}

impl<J: Job> Batch<J> {
    /// How a run ends that would otherwise be well, or not, given `--strict`.
    pub(crate) fn ending(&self, is_well: bool, summary: &Summary) -> Ending {
        Ending::well_if(is_well && (!self.strict || summary.is_strictly_read()))
    }

    fn open<'a>(
        &'a self,
        inputs: &'a [Input],
        against: &[Input],
        stop: Option<&Stop>,
    ) -> Result<Opened<'a, J>> {
        let all = [inputs, against].concat();
        Input::check_stdin(&all)?;
        let output = Output::open(self.output.as_deref(), &all)?;
        let mut options = self.input.options();
        options.keep_columns = self.reads_columns();
        self.job.adjust(&mut options);
        let is_live = options.layout == Some(Shape::Rows) && inputs.iter().any(Input::is_pipe);
        let lists_missing = self.only.contains(&Only::MISSING);
        let mut cutter = Cutter::new(inputs, options, self.input.puzzle, lists_missing);
        cutter.stop = stop.cloned();
        let format = self.choose_format(&output, &mut cutter, is_live)?;
        let worker = self.worker(inputs, format, &output, &mut cutter)?;

        // Results that scroll by are their own progress, and a bar would garble them.
        let scrolls = output.is_terminal() && worker.look.format != Format::Table;
        let is_typed = self.inputs.iter().any(Input::is_keyboard);
        let progress = Progress::new(!self.quiet && !scrolls && !is_typed);
        let failure = output.failure();
        let writer = match &worker.table {
            Some(table) => Writer::new(table, output).with_context(|| failure.clone())?,
            None => Writer::plain(output),
        };
        Ok(Opened { cutter, worker, out: Out { writer, is_live, failure }, progress })
    }

    /// The format that `--format` or the extension of `-o` asks for, if any.
    pub(crate) fn asked_format(&self) -> Result<Option<Format>> {
        Format::asked(self.format, self.output.as_deref(), J::FORMATS)
    }

    /// Whether the inputs' own columns are needed.
    fn reads_columns(&self) -> bool {
        self.keep_columns || Columns::selects_kept(self.job.columns(), &self.select)
    }

    fn worker(
        &self,
        inputs: &[Input],
        format: Format,
        output: &Output,
        cutter: &mut Cutter,
    ) -> Result<Worker<'_, J>> {
        let kept = if self.reads_columns() { cutter.columns()? } else { Vec::new() };
        let has_file = inputs.len() > 1
            || self.inputs.iter().any(input::is_folder)
            || self.select.iter().any(|name| name == "file");
        let columns = Columns::new(has_file, self.job.columns(), &kept, &self.select)?;
        Ok(Worker {
            job: &self.job,
            files: inputs.iter().filter(|_| has_file).map(Input::argument).collect(),
            puzzle: self.input.puzzle,
            only: &self.only,
            table: format.of_rows().map(|f| Table::new(f, &columns.names).with_blank(self.blank)),
            columns,
            look: Look { format, blank: self.blank, has_colour: output.has_colour() },
            numbering: Numbering::new(inputs.len()),
            turns: Turns::default(),
        })
    }

    fn choose_format(&self, output: &Output, cutter: &mut Cutter, is_live: bool) -> Result<Format> {
        let needs_columns = self.keep_columns || !self.select.is_empty();
        let may_be_one = output.is_terminal() && !needs_columns && !is_live;
        let format = match (self.asked_format()?, J::FORMAT_FOR_ONE) {
            (Some(format), _) => format,
            (None, Some(format)) if may_be_one && cutter.has_one_record()? => format,
            (None, _) => J::FORMATS[0].despite(self.output.as_deref()),
        };
        ensure!(
            format.of_rows().is_some() || !needs_columns,
            "the {format} format has no columns; drop --keep-columns and --select, or add --format csv"
        );
        if format == Format::Xlsx {
            output.check_fit_for_workbook()?;
        }
        Ok(format)
    }
}

/// The output, while records are being written to it.
struct Out {
    writer: Writer<Output>,
    /// Whether somebody waits for each row.
    is_live: bool,
    failure: String,
}

impl Out {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let flush =
            |writer: &mut Writer<Output>| if self.is_live { writer.flush() } else { Ok(()) };
        self.writer
            .write(bytes)
            .and_then(|()| flush(&mut self.writer))
            .with_context(|| self.failure.clone())
    }

    fn finish(self) -> Result<Output> {
        self.writer.finish().context(self.failure)
    }
}

/// The end of the pipeline.
struct Results<'a, Take> {
    out: Out,
    progress: Progress,
    extent: Extent<'a>,
    summary: Summary,
    take: Take,
}

impl<T, Take: FnMut(T) + Send> Sink<(Summary, Vec<T>)> for Results<'_, Take> {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.out.write(bytes)
    }

    fn collect(&mut self, (summary, picked): (Summary, Vec<T>)) {
        self.summary += summary;
        picked.into_iter().for_each(&mut self.take);
        let records = self.summary.records;
        let share = self.progress.is_due().then(|| self.extent.share(records));
        self.progress.show(records, share.flatten());
    }
}
