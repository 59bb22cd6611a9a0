//! `ninefold audit`

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueHint};
use ninefold::Played;
use ninefold::jobs::{Unaudited, Verdicts};
use ninefold::write::Table;

use crate::exit::Ending;
use crate::input::{Input, InputArgs, Picked};
use crate::messages;
use crate::output::{Format, Output, Rows};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold audit puzzle.txt so-far.txt
  ninefold audit puzzle.txt moves.txt
  ninefold audit puzzles.csv moves.csv --puzzle 3 --format csv
  ninefold explain puzzle.txt --format route | ninefold audit puzzle.txt
  ninefold audit worked.xlsx

A move is r4c2=7 to place a digit, or r4c2<>5 to eliminate one.
A position is a grid with the digits so far, pencil marks, or a saved game.";

const NAME_THE_PUZZLE: &str =
    "To check a grid that you have filled in, give its puzzle too: ninefold audit PUZZLE GRID";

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

impl Audit {
    pub(super) fn run(&self) -> Result<Ending> {
        let inputs = [std::slice::from_ref(&self.source), self.route.as_slice()].concat();
        Input::check_all(&inputs)?;
        let (format, output) =
            Output::open_as(self.output.as_deref(), self.format, FORMATS, &inputs)?;
        let verdicts = self.judge(self.source.only(self.input.options(), self.input.puzzle)?)?;
        if let Some(format) = format.of_rows() {
            let results = verdicts.results();
            let table = Table::new(format, results.names());
            let mut rows = Rows::new(Some(&table), output, false)?;
            rows.write(&results.encode(&table))?;
            rows.finish()?.finish()?;
        } else {
            let text = verdicts.text(output.has_colour());
            output.save(text.as_bytes())?;
        }
        if !self.quiet {
            messages::summary(&verdicts.summary);
        }
        Ok(Ending::well_if(verdicts.is_sound))
    }

    fn judge(&self, mut only: Picked) -> Result<Verdicts> {
        let (position, place) = (only.position()?, &only.place);
        // A plain grid does not show which of its digits were given.
        let may_be_players =
            self.route.is_none() && only.route.is_none() && only.record.position.is_none();
        let or_ask = if may_be_players { format!(". {NAME_THE_PUZZLE}") } else { String::new() };
        // An improper puzzle is refused before anybody is asked to type their moves.
        let own = Verdicts::of_game(&position, only.record.line)
            .map_err(|why| anyhow!("{place}: {why}{or_ask}"))?;
        let (source, played) = match (&self.route, only.route.take()) {
            (Some(played), _) => (played, played.played()?),
            (None, Some(saved)) => (&self.source, Played::Route(saved)),
            (None, None) if only.record.position.is_some() => return Ok(own),
            (None, None) => {
                let cure = "name a file of moves, or a position, after `-`";
                ensure!(self.source != Input::Stdin, "no route given; {cure}{or_ask}");
                if Input::Stdin.is_keyboard() {
                    messages::hint(format!("{place} is taken for the puzzle{or_ask}"));
                }
                (&Input::Stdin, Input::Stdin.played()?)
            }
        };
        let verdicts = Verdicts::of(&position, played).map_err(|why| match why {
            Unaudited::Puzzle(_) => anyhow!("{place}: {why}"),
            Unaudited::NoMove(_) => anyhow!("{source}: {why}{or_ask}"),
            _ => anyhow!("{source}: {why}"),
        })?;
        verdicts.warning.inspect(|warning| messages::warning(format!("{place}: {warning}")));
        Ok(verdicts)
    }
}
