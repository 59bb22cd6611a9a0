//! `ninefold print`

use std::io::{BufWriter, IntoInnerError, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use itertools::Itertools;
use ninefold::job::Numbered;
use ninefold::read::Record;
use ninefold::report::PerPage;
use ninefold::words::counted;
use ninefold::write::Blank;
use ninefold::{Board, Book};

use crate::exit::Ending;
use crate::input::{self, Input, InputArgs, Role, Source};
use crate::messages;
use crate::output::{Format, Output};
use crate::parsers::{positive, threads};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold print puzzles.csv --puzzle 3
  ninefold generate 40 --difficulty easy --clues 36-40 -o easy.csv
  ninefold print easy.csv --title \"Forty easy puzzles\" --solutions -o book.html

Open the book in a browser, and print it on A4 or Letter or save it as a PDF.";

const FORMATS: &[Format] = &[Format::Text, Format::Html];

#[derive(Args, Debug)]
pub(crate) struct Print {
    /// A file, a folder, `-` for standard input, a puzzle of 81 characters, or a link with one
    #[arg(value_name = "INPUT", default_value = "-", value_hint = ValueHint::AnyPath)]
    inputs: Vec<Input>,

    /// How many puzzles go on a page of the HTML book, from 1 to 6 [default: 4]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,

    /// A title, for the head of every page
    #[arg(long, value_name = "TEXT", value_hint = ValueHint::Other)]
    title: Option<String>,

    /// Put the solutions at the back
    #[arg(long)]
    solutions: bool,

    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,

    #[command(flatten)]
    input: InputArgs,

    /// Write to this file, once the run has finished; `.html` makes pages ready to print
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// How to draw the puzzles [default: text]
    #[arg(long, value_parser = Format::parser(FORMATS), help_heading = "Output")]
    format: Option<Format>,

    /// The character for a blank spot of a text grid
    #[arg(long, value_name = "CHAR", default_value = ".", help_heading = "Output")]
    blank: Blank,

    /// Show no summary
    #[arg(short, long, help_heading = "Output")]
    quiet: bool,
}

impl Print {
    pub(super) fn run(&self) -> Result<Ending> {
        let inputs = input::expand(&self.inputs)?;
        let (format, output) =
            Output::open_as(self.output.as_deref(), self.format, FORMATS, &inputs)?;
        if format == Format::Text && self.per_page.is_some() {
            messages::warning("text has no pages, so --per-page is unused; give -o book.html");
        }
        let records = self.read(&inputs)?;
        let (places, boards): (Vec<_>, Vec<_>) = records.iter().filter_map(drawable).unzip();
        ensure!(!boards.is_empty(), "there is no puzzle to print");

        let book = ninefold::print(&boards, threads(self.threads));
        let book = book.title(self.title.clone().unwrap_or_default());
        let book = book.solutions(self.solutions).blank(self.blank);
        for ((number, place), level) in (1..).zip(places).zip(book.levels()) {
            if let Err(why) = level {
                messages::warning(format!("{place}: puzzle {number} is {}: {why}", why.status()));
            }
        }
        self.write(&book, format, output)?;
        let left_out = records.len() - boards.len();
        if !self.quiet {
            messages::summary(summary(&book, left_out));
        }
        Ok(Ending::well_if(left_out == 0 && book.levels().all(|level| level.is_ok())))
    }

    fn read<'a>(&self, inputs: &'a [Input]) -> Result<Vec<(&'a Input, Record)>> {
        let mut source = Source::new(inputs.to_vec(), self.input.options(), Role::Main);
        source.puzzle = self.input.puzzle;
        let placed =
            |it: Numbered| it.batch.records.into_iter().map(move |one| (&inputs[it.input], one));
        source.map_ok(placed).flatten_ok().collect()
    }

    fn write(&self, book: &Book, format: Format, output: Output) -> Result<()> {
        let (failure, mut output) = (output.failure(), BufWriter::new(output));
        let written = match format {
            Format::Html => write!(output, "{}", book.pages(self.per_page.unwrap_or_default())),
            _ => write!(output, "{book}"),
        };
        let output = written.and_then(|()| output.into_inner().map_err(IntoInnerError::into_error));
        output.context(failure)?.finish()
    }
}

/// A record's place and its board. Paper has no room for notes, so they are warnings.
fn drawable((input, record): &(&Input, Record)) -> Option<(String, Board)> {
    let place = format!("{input}, line {}", record.line);
    record.note.inspect(|note| messages::warning(format!("{place}: {note}")));
    let warn = |why: &_| messages::warning(format!("{place}: left out as malformed: {why}"));
    let board = *record.board.as_ref().inspect_err(warn).ok()?;
    Some((place, board))
}

/// Such as `40 puzzles: 30 easy, 10 hard`.
fn summary(book: &Book, left_out: usize) -> String {
    let kinds = book.levels().map(|level| level.map_err(|why| why.status().name()));
    let tally = kinds.sorted().dedup_with_count().map(|(count, kind)| {
        format!("{count} {}", kind.map_or_else(|status| status, |level| level.name()))
    });
    let puzzles = counted(book.levels().count() as u64, "puzzle");
    let rest = if left_out == 0 { String::new() } else { format!("; {left_out} left out") };
    format!("{puzzles}: {}{rest}", tally.format(", "))
}
