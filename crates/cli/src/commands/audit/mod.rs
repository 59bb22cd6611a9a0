//! `ninefold audit`

mod report;

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, ValueHint};
use itertools::Itertools;
use ninefold::position::Game;
use ninefold::{Improper, RouteEntry};

use self::report::Report;
use crate::exit::Ending;
use crate::input::{Input, InputArgs, Picked, Played};
use crate::messages;
use crate::output::{Format, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold audit puzzle.txt so-far.txt
  ninefold audit puzzle.txt moves.txt
  ninefold audit puzzles.csv moves.csv --puzzle 3 --format csv
  ninefold explain puzzle.txt --format route | ninefold audit puzzle.txt
  ninefold audit worked.xlsx

A move is r4c2=7 to place a digit, or r4c2<>5 to eliminate one.
A position is a grid with the digits so far, pencil marks, or a saved game.";

const FORMATS: &[Format] =
    &[Format::Text, Format::Csv, Format::Jsonl, Format::Xlsx, Format::Tsv, Format::Json];

#[derive(Args, Debug)]
pub(crate) struct Audit {
    /// A file, `-` for standard input, a puzzle of 81 characters, or a saved game or workbook
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    source: Input,

    /// A file of moves, or the player's position [default: the input's own, or standard input]
    #[arg(value_name = "ROUTE|POSITION", value_hint = ValueHint::FilePath)]
    route: Option<Input>,

    #[command(flatten)]
    input: InputArgs,

    /// Write to this file; its extension picks the format
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// How to write the verdicts [default: text]
    #[arg(long, value_parser = Format::parser(FORMATS), help_heading = "Output")]
    format: Option<Format>,

    /// Show no summary
    #[arg(short, long, help_heading = "Output")]
    quiet: bool,
}

const STRUCK_ARE_BACK: &str =
    "the moves go on from this position's digits, but its struck candidates were put back";

impl Audit {
    pub(super) fn run(&self) -> Result<Ending> {
        let inputs =
            [Some(&self.source), self.route.as_ref()].into_iter().flatten().cloned().collect_vec();
        Input::check_all(&inputs)?;
        let (format, output) =
            Output::open_as(self.output.as_deref(), self.format, FORMATS, &inputs)?;
        let only = self.source.only(&self.input.options(), self.input.puzzle)?;
        let report = self.report(only)?;
        report.write(format, output)?;
        if !self.quiet {
            messages::summary(&report.summary);
        }
        Ok(Ending::well_if(report.is_sound))
    }

    fn report(&self, mut only: Picked) -> Result<Report> {
        let (position, place) = (only.position()?, &only.place);
        let improper = |why: Improper| {
            anyhow!("{place}: {}: {why}; an audit needs exactly one solution", why.status())
        };
        let game = Game::new(&position).map_err(improper)?;
        let (source, played) = match (&self.route, only.route.take()) {
            (Some(played), _) => (played, played.played()?),
            (None, Some(saved)) => (&self.source, Played::Route(saved)),
            (None, None) if only.record.position.is_some() => {
                return Ok(Report::of_position(&game.audit(), only.record.line));
            }
            (None, None) => {
                let cure = "name a file of moves, or a position, after `-`";
                ensure!(self.source != Input::Stdin, "no route given; {cure}");
                (&Input::Stdin, Input::Stdin.played()?)
            }
        };
        match played {
            Played::Position(grid, line) => {
                let game = game.at(&grid).with_context(|| source.to_string())?;
                Ok(Report::of_position(&game.audit(), line))
            }
            Played::Route(entries) => {
                ensure_a_move(&entries, source)?;
                if position.struck().next().is_some() {
                    messages::warning(format!("{place}: {STRUCK_ARE_BACK}"));
                }
                let proper = ninefold::prove(&position.board()).map_err(improper)?;
                Ok(Report::of_route(&proper.audit(entries)))
            }
        }
    }
}

fn ensure_a_move(entries: &[RouteEntry], source: &Input) -> Result<()> {
    match entries {
        _ if entries.iter().any(|entry| entry.read.is_ok()) => Ok(()),
        [RouteEntry { line, read: Err(first) }, ..] => {
            bail!("{source}: no move found, and no grid; on line {line}, {first}")
        }
        _ => bail!("{source}: no move found; write one on each line, such as r4c2=7"),
    }
}
