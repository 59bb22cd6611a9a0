//! `ninefold inspect`

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};
use itertools::Itertools;
use ninefold::draw::{Grid, sized_grid};
use ninefold::read::{Inspection, Solutions, delimiter_name, describe, inspect};
use ninefold::sizes::Board;
use ninefold::words::count;
use ninefold::write::printable;
use serde_json::json;

use crate::exit::Ending;
use crate::input::{self, Input, InputArgs, SizeArgs};
use crate::output::{Format, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold inspect puzzles.csv
  ninefold inspect puzzles.csv --column start --solution-column none
  ninefold inspect downloads/ --format json";

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Jsonl];

/// The characters in the histogram's longest bar.
const BAR: u64 = 40;

#[derive(Args, Debug)]
pub(crate) struct Inspect {
    /// A file, a folder, `-` for standard input, or a puzzle as one word
    #[arg(value_name = "INPUT", default_value = "-", value_hint = ValueHint::AnyPath)]
    inputs: Vec<Input>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    sizes: SizeArgs,

    /// Write to this file; its extension picks the format
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// How to write the findings [default: text]
    #[arg(long, value_parser = Format::parser(FORMATS), help_heading = "Output")]
    format: Option<Format>,
}

/// What was found in one text or sheet.
struct Report<'a> {
    input: &'a Input,
    encoding: &'static str,
    is_gzipped: bool,
    found: Inspection,
}

impl Inspect {
    pub(super) fn run(&self) -> Result<Ending> {
        anyhow::ensure!(self.input.puzzle.is_none(), "inspect reads every record; drop --puzzle");
        let inputs = input::expand(&self.inputs)?;
        let (format, output) =
            Output::open_as(self.output.as_deref(), self.format, FORMATS, &inputs)?;
        let reports = inputs.iter().map(|input| input.excuse(self.inspect(input), false));
        let reports: Vec<Report> = reports.flatten_ok().flatten_ok().try_collect()?;
        anyhow::ensure!(!reports.is_empty(), "no puzzle found in any of the files");
        let text = match format {
            Format::Json => format!("[\n{}\n]\n", reports.iter().map(Report::json).format(",\n")),
            Format::Jsonl => reports.iter().map(|report| report.json() + "\n").collect(),
            _ => reports.iter().map(|report| report.text(output.has_colour())).join("\n"),
        };
        output.save(text.as_bytes())?;
        Ok(Ending::AllWell)
    }

    fn inspect<'a>(&self, input: &'a Input) -> Result<Vec<Report<'a>>> {
        let mut options = self.input.options();
        options.sizing = Some(self.sizes.sizing());
        let (decoded, _) = input.decode(input.bytes()?, &options)?;
        let (encoding, is_gzipped) = (decoded.encoding, decoded.is_gzipped);
        let all =
            inspect(input.reader(decoded.content, &options)?).map_err(|it| input.blame(&it))?;
        if all.iter().all(|found| found.records == 0) {
            return Err(input.holds_no_puzzle());
        }
        Ok(all.into_iter().map(|found| Report { input, encoding, is_gzipped, found }).collect())
    }
}

impl Report<'_> {
    fn text(&self, has_colour: bool) -> String {
        let Self { input, encoding, is_gzipped, found } = self;
        let mut text = format!("{}\n", printable(&input.to_string()));
        for (label, value) in describe(found, encoding, *is_gzipped) {
            let _ = writeln!(text, "  {label:<10} {}", printable(&value));
        }
        let first =
            found.first.map(|(line, it)| (line, Grid::new(&it).colour(has_colour).to_string()));
        let sized = self.first_sized().map(|(line, board, spelled)| {
            (line, sized_grid(board, board, spelled.as_bytes(), has_colour))
        });
        if let Some((line, grid)) = first.or(sized) {
            let _ =
                write!(text, "\nThe first puzzle, at line {line}:\n{grid}\n{}", histogram(found));
        }
        text
    }

    /// The first puzzle, if it is of another size: its line, itself, and its spelling.
    fn first_sized(&self) -> Option<(u64, &Board, String)> {
        let ((line, board), kind) =
            self.found.first_sized.as_ref().zip(self.found.layout.kind.as_ref())?;
        Some((*line, board, kind.symbols.spell(board)))
    }

    fn json(&self) -> String {
        let (found, layout) = (&self.found, &self.found.layout);
        let column = |&at: &usize| json!({ "number": at + 1, "name": layout.names.get(at) });
        let solution = match (layout.solutions, &found.late_solution_key) {
            (Solutions::Column(at) | Solutions::Cells(at), _) => column(&at),
            (_, late) => json!(late.as_ref().map(|name| json!({ "number": null, "name": name }))),
        };
        let mut object = json!({
            "file": self.input.argument(),
            "sheet": layout.sheet,
            "layout": (found.records > 0).then(|| layout.shape.name()),
            "delimiter": delimiter_name(layout),
            "encoding": self.encoding,
            "gzip": self.is_gzipped,
            "header_line": layout.header,
            "puzzle_column": layout.puzzle.first().map(column),
            "solution_column": solution,
            "ignored_columns": layout.ignored.iter().map(column).collect_vec(),
            "skipped_lines": found.skipped.iter().map(|it| it.line).collect_vec(),
            "first_puzzle": found.first.map(|(_, board)| board.to_string()),
            "records": found.records,
            "malformed": found.malformed,
            "positions": found.positions,
            "solutions": found.solutions,
            "clues": found.clues,
        });
        if let Some(kind) = &layout.kind {
            object["first_puzzle"] = self.first_sized().map(|(.., spelled)| spelled).into();
            object["size"] = kind.size.side().into();
            object["box"] = kind.size.box_name().into();
            object["symbols"] = kind.symbols.to_string().into();
        }
        if found.skipped_in_all > found.skipped.len() as u64 {
            object["skipped_in_all"] = found.skipped_in_all.into();
        }
        // JSON allows some control characters that a terminal obeys.
        let escaped =
            |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
        object.to_string().chars().map(escaped).collect()
    }
}

fn histogram(found: &Inspection) -> String {
    let most = found.clues.values().copied().max().unwrap_or(1);
    let bar = |(clues, &puzzles): (&usize, &u64)| {
        let bar = "#".repeat((puzzles * BAR).div_ceil(most) as usize);
        format!("{clues:>5}  {:>10}  {bar}\n", count(puzzles))
    };
    format!("clues     puzzles\n{}", found.clues.iter().map(bar).format(""))
}
