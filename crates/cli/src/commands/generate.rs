//! `ninefold generate`

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow};
use clap::Args;
use ninefold::jobs::generated;
use ninefold::words::{counted, time};
use ninefold::write::{Blank, Table};
use ninefold::{Generated, Generation, Level, Symmetry, Technique, Unmet};

use crate::exit::Ending;
use crate::messages::{self, Progress};
use crate::output::{Format, Output, Rows};
use crate::parsers::{one_of, positive, random_seed, threads};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold generate 1000 -o puzzles.csv
  ninefold generate 10 --difficulty hard --symmetry rotate180 --seed 7
  ninefold generate 40 --difficulty easy --clues 36-40
  ninefold generate 5 --technique swordfish
  ninefold generate 1 --format line | ninefold explain

One seed gives the same solution grids, whatever the other flags. So a test set made with the
training set's seed leaks its answers. Give each its own seed, and check with
`ninefold dedupe test.csv --against train.csv --by solution`.";

const FORMATS: &[Format] =
    &[Format::Csv, Format::Jsonl, Format::Xlsx, Format::Tsv, Format::Json, Format::Line];

/// Puzzles that need no search come too quickly to be written one by one.
const ROWS_A_WRITE: usize = 256;

#[derive(Args, Debug)]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(value_name = "N", value_parser = positive::<NonZeroU64>)]
    count: NonZeroU64,

    /// Make only puzzles that `rate` gives this level [default: any]
    #[arg(long, value_name = "LEVEL", value_parser = one_of(Level::ALL, Level::name))]
    difficulty: Option<Level>,

    /// How many givens each has, as a range or one number [default: only those it needs]
    #[arg(long, value_name = "MIN-MAX", value_parser = clues)]
    clues: Option<RangeInclusive<usize>>,

    /// Make only puzzles for which `explain` uses this technique
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Technique::all(), Technique::name))]
    technique: Option<Technique>,

    /// The symmetry of the pattern of givens
    #[arg(long, value_name = "KIND", default_value_t)]
    #[arg(value_parser = one_of(Symmetry::all(), Symmetry::name))]
    symmetry: Symmetry,

    /// The same seed gives the same puzzles, and with other flags still the same solutions [default: random, shown in the summary]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,

    /// Write to this file, once the run has finished; its extension picks the format
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// How to write the puzzles [default: csv]
    #[arg(long, value_parser = Format::parser(FORMATS), help_heading = "Output")]
    format: Option<Format>,

    /// The character for a blank spot
    #[arg(long, value_name = "CHAR", default_value = ".", help_heading = "Output")]
    blank: Blank,

    /// Show no progress and no summary
    #[arg(short, long, help_heading = "Output")]
    quiet: bool,
}

impl Generate {
    pub(super) fn run(&self) -> Result<Ending> {
        let started = Instant::now();
        let seed = self.seed.unwrap_or_else(random_seed);
        let puzzles = ninefold::generate(self.count.get(), seed);
        let puzzles = puzzles.level(self.difficulty).technique(self.technique);
        let puzzles = puzzles.clues(self.clues.clone()).symmetry(self.symmetry);
        puzzles.check().map_err(|unmet| with_cure(&unmet))?;
        self.write(puzzles.threads(threads(self.threads)))?;
        if !self.quiet {
            let (made, took) = (counted(self.count.get(), "puzzle"), time(started.elapsed()));
            messages::summary(format!("{made} in {took}, from seed {seed}"));
        }
        Ok(Ending::AllWell)
    }

    fn write(&self, mut puzzles: Generation) -> Result<()> {
        let (format, output) = Output::open_as(self.output.as_deref(), self.format, FORMATS, &[])?;
        let columns = generated(&[]).names();
        let table = format.of_rows().map(|rows| Table::new(rows, columns).with_blank(self.blank));
        // Rows that scroll by are their own progress, but a rare kind may keep someone waiting.
        let is_picky =
            self.difficulty.is_some() || self.clues.is_some() || self.technique.is_some();
        let is_watched = output.is_terminal();
        let progress = Progress::new(!self.quiet && (is_picky || !is_watched));
        let mut rows = Rows::new(table.as_ref(), output, false)?;
        let (mut done, mut unwritten) = (0, Vec::new());
        for (tried, attempt) in (1..).zip(puzzles.attempts()) {
            if let Some(made) = attempt.map_err(|unmet| with_cure(&unmet))? {
                unwritten.push(made);
                done += 1;
            }
            if unwritten.len() == if is_picky { 1 } else { ROWS_A_WRITE }
                || done == self.count.get()
            {
                let mut write = || rows.write(&self.encode(&unwritten, table.as_ref()));
                if is_watched { progress.hide_for(write) } else { write() }?;
                unwritten.clear();
            }
            if is_picky {
                progress.show_search(done, self.count.get(), tried);
            } else {
                progress.show(done, Some(done as f64 / self.count.get() as f64));
            }
        }
        rows.finish()?.finish()
    }

    /// Rows of the table, or without one just each puzzle's line.
    fn encode(&self, made: &[Generated], table: Option<&Table>) -> Vec<u8> {
        let line = |it: &Generated| self.blank.spell(it.puzzle.givens()).into_iter().chain(*b"\n");
        table.map_or_else(|| made.iter().flat_map(line).collect(), |it| generated(made).encode(it))
    }
}

/// Parses `36-40` or `36`.
fn clues(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        (Ok(_), Ok(_)) => Err("put the smaller number first"),
        _ => Err("give a range such as 36-40, or one number"),
    }
}

fn with_cure(unmet: &Unmet) -> anyhow::Error {
    let cure = match unmet {
        Unmet::ImpossibleClues | Unmet::TooFewClues(_) | Unmet::TooManyClues(..) => {
            "change --clues"
        }
        Unmet::UnevenClues(_) => "widen --clues, or change --symmetry",
        Unmet::TooHard(..) => "raise --difficulty, or leave it out",
        Unmet::Guess => "the hardest --technique to be had is forcing-chain",
        _ => "widen or leave out --clues, --technique, --difficulty or --symmetry",
    };
    anyhow!("{unmet}; {cure}")
}
