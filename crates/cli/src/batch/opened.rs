//! All that is settled before the first record: the inputs, the output, its format and columns.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ninefold::job::{Job, Only, Printer, Results, Run, Selection, Summary, Terms};
use ninefold::read::Shape;

use super::{Batch, Running};
use crate::exit::Ending;
use crate::input::{self, Input, Role, Source};
use crate::messages::Progress;
use crate::output::{Format, Output, Rows};

pub(crate) struct Opened<'a> {
    batch: &'a Batch,
    started: Instant,
    pub(crate) source: Source,
    pub(crate) format: Format,
    pub(crate) output: Output,
    /// Whether somebody waits for each row before sending the next record.
    pub(crate) is_live: bool,
}

impl Batch {
    /// Opens the output in one of these `formats`. It must not be an input, nor one of the `others`.
    pub(crate) fn open(&self, formats: &[Format], others: &[Input]) -> Result<Opened<'_>> {
        let mut opened = self.open_as_text(others)?;
        opened.choose_format(formats)?;
        Ok(opened)
    }

    /// The same, for text that is written as it is, whatever the output's name.
    pub(crate) fn open_as_text(&self, others: &[Input]) -> Result<Opened<'_>> {
        let (started, inputs) = (Instant::now(), input::expand(&self.inputs)?);
        let all = [&inputs, others].concat();
        Input::check_stdin(&all)?;
        let output = Output::open(self.output.as_deref(), &all)?;
        let options = self.input.options();
        let is_live = options.layout == Some(Shape::Rows) && inputs.iter().any(Input::is_pipe);
        let mut source = Source::new(inputs, options, Role::Main);
        source.puzzle = self.input.puzzle;
        source.lists_missing = self.only.contains(&Only::MISSING);
        source.has_names = source.inputs.len() > 1
            || self.inputs.iter().any(input::is_folder)
            || self.select.iter().any(|name| name == "file");
        Ok(Opened { batch: self, started, source, format: Format::Text, output, is_live })
    }

    /// The format that `--format` or the extension of `-o` asks for, if any.
    pub(crate) fn asked_format(&self, formats: &[Format]) -> Result<Option<Format>> {
        Format::asked(self.format, self.output.as_deref(), formats)
    }
}

impl<'a> Opened<'a> {
    pub(super) fn choose_format(&mut self, formats: &[Format]) -> Result<()> {
        let Self { batch, source, output, .. } = self;
        let needs_columns = batch.keep_columns || !batch.select.is_empty();
        let may_draw = formats.contains(&Format::Grid) && output.is_terminal() && !needs_columns;
        let format = match batch.asked_format(formats)? {
            Some(format) => format,
            None if may_draw && !self.is_live && source.has_one_record()? => Format::Grid,
            None => formats[0].despite(batch.output.as_deref()),
        };
        ensure!(
            format.of_rows().is_some() || !needs_columns,
            "the {format} format has no columns; drop --keep-columns and --select, or add --format csv"
        );
        self.format = format;
        if format == Format::Xlsx { output.check_fit_for_workbook() } else { Ok(()) }
    }

    /// Runs the job to the end.
    pub(crate) fn run(self, job: &dyn Job) -> Result<Ending> {
        self.start(job)?.work(job)?.conclude(None)
    }

    /// Gets ready for this job's rows.
    pub(crate) fn start(self, job: &dyn Job) -> Result<Running<'a>> {
        self.start_table(job.terms(), &Run::new(job).heading())
    }

    /// Gets ready for rows under this `heading`.
    pub(crate) fn start_table(self, terms: Terms, heading: &Results) -> Result<Running<'a>> {
        let Self { batch, started, mut source, format, output, is_live } = self;
        let mut selection = Selection::default();
        selection.has_file = source.has_names;
        (selection.columns, selection.only) = (batch.select.clone(), batch.only.clone());
        if batch.keep_columns || selection.needs_kept(&heading.names()) {
            selection.kept = source.keep_columns()?;
        }
        let printer = Printer::new(terms, heading, &selection, format.of_rows(), batch.blank);
        let printer = printer.context("--select")?;

        // Results that scroll by are their own progress, and a bar would garble them.
        let scrolls = output.is_terminal() && format != Format::Table;
        let is_typed = batch.inputs.iter().any(Input::is_keyboard);
        let progress = Progress::new(!batch.quiet && !scrolls && !is_typed);
        let rows = Rows::new(printer.table(), output, is_live)?;
        let summary = Summary::default();
        Ok(Running { batch, terms, started, source, printer, rows, progress, summary })
    }
}
