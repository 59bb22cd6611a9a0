//! `ninefold workbook`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueHint};
use itertools::Itertools;
use ninefold::report::workbook;
use ninefold::words::counted;
use ninefold::{Candidate, Move, RouteEntry};

use crate::exit::Ending;
use crate::input::{Input, InputArgs};
use crate::messages;
use crate::output::Output;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold workbook puzzles.csv --puzzle 3 -o third.xlsx
  ninefold workbook puzzle.txt --route moves.txt -o worked.xlsx
  ninefold audit worked.xlsx";

#[derive(Args, Debug)]
pub(crate) struct Workbook {
    /// A file, `-` for standard input, or a puzzle of 81 characters
    #[arg(value_name = "INPUT", default_value = "-", value_hint = ValueHint::FilePath)]
    source: Input,

    /// The workbook to write
    #[arg(short, long, value_name = "FILE.xlsx")]
    output: PathBuf,

    /// A file of moves, whose placements are filled in
    #[arg(long, value_hint = ValueHint::FilePath)]
    route: Option<Input>,

    /// Show no summary
    #[arg(short, long)]
    quiet: bool,

    #[command(flatten)]
    input: InputArgs,
}

impl Workbook {
    pub(super) fn run(&self) -> Result<Ending> {
        let inputs = [Some(&self.source), self.route.as_ref()].into_iter().flatten().cloned();
        let output = self.open_output(&inputs.collect_vec())?;
        let only = self.source.only(self.input.options(), self.input.puzzle)?;
        let puzzle = only.puzzle()?;
        let (source, entries) = match &self.route {
            Some(route) => (route, route.route()?),
            None => (&self.source, only.route.unwrap_or_default()),
        };
        let placements = placements(&entries, source)?;
        let file = workbook::write(&puzzle, &placements).context(source.to_string())?;
        output.save(&file)?;
        if !self.quiet {
            let givens = counted(puzzle.givens().filled().count() as u64, "given");
            let moves = counted(placements.len() as u64, "move");
            let left_out = match (entries.len() - placements.len()) as u64 {
                0 => String::new(),
                count => format!("; {} left out", counted(count, "elimination")),
            };
            messages::summary(format!("{}: {givens}, {moves}{left_out}", self.output.display()));
        }
        Ok(Ending::AllWell)
    }

    fn open_output(&self, inputs: &[Input]) -> Result<Output> {
        Input::check_all(inputs)?;
        let extension = self.output.extension();
        ensure!(
            extension.is_none_or(|extension| extension.eq_ignore_ascii_case("xlsx")),
            "{}: a workbook is an xlsx file; end its name in .xlsx",
            self.output.display()
        );
        let output = Output::open(Some(&self.output), inputs)?;
        output.check_fit_for_workbook()?;
        Ok(output)
    }
}

/// The placements of a route. The sheets work out eliminations for themselves.
fn placements(entries: &[RouteEntry], source: &Input) -> Result<Vec<Candidate>> {
    let mut placements = Vec::new();
    for entry in entries {
        let read = entry.read.clone().with_context(|| format!("{source}, line {}", entry.line))?;
        if let Move::Place(placement) = read {
            placements.push(placement);
        }
    }
    Ok(placements)
}
