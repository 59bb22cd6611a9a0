//! The subcommands, a file for each.

mod audit;
mod canonical;
mod compare;
mod completions;
mod count;
mod dedupe;
mod explain;
mod fill;
mod generate;
mod help;
mod inspect;
mod print;
mod rate;
mod score;
mod shuffle;
mod solve;
mod validate;
mod workbook;

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};

use self::audit::Audit;
use self::canonical::Canonical;
use self::compare::Compare;
use self::completions::Completions;
use self::count::Count;
use self::dedupe::Dedupe;
use self::explain::Explain;
use self::generate::Generate;
use self::inspect::Inspect;
use self::print::Print;
use self::rate::Rate;
use self::score::Score;
use self::shuffle::Shuffle;
use self::solve::Solve;
use self::validate::Validate;
use self::workbook::Workbook;
use crate::exit::Ending;

const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzles.csv -o solved.csv
  ninefold compare puzzles.csv --time 10
  ninefold help solve

Exit codes: 0 if all is well, 1 if some record is not, 2 if the run failed.";

/// Solve files of Sudoku puzzles in any common layout, and compare solvers
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) enum Ninefold {
    /// Solve puzzles, and prove whether each has just one solution
    #[command(after_help = solve::EXAMPLES)]
    Solve(Solve),

    /// Time solvers on the same puzzles, and check that they agree
    #[command(after_help = compare::EXAMPLES)]
    Compare(Compare),

    /// Show how a file is read: its layout, columns and skipped lines
    #[command(after_help = inspect::EXAMPLES)]
    Inspect(Inspect),

    /// Check that no row, column or box repeats a digit, without solving
    #[command(after_help = validate::EXAMPLES)]
    Validate(Validate),

    /// Count each puzzle's solutions, or list them
    #[command(after_help = count::EXAMPLES)]
    Count(Count),

    /// Rate how hard each puzzle is for a person
    #[command(after_help = rate::EXAMPLES)]
    Rate(Rate),

    /// Solve as a person would, and explain each step
    #[command(after_help = explain::EXAMPLES)]
    Explain(Explain),

    /// Find the mistakes in a player's grid, or judge their moves
    #[command(after_help = audit::EXAMPLES)]
    Audit(Audit),

    /// Make puzzles that have exactly one solution
    #[command(after_help = generate::EXAMPLES)]
    Generate(Generate),

    /// Draw puzzles as text grids, or as a book ready to print
    #[command(after_help = print::EXAMPLES)]
    Print(Print),

    /// Write a live spreadsheet of one puzzle, for Excel or LibreOffice
    #[command(after_help = workbook::EXAMPLES)]
    #[expect(clippy::doc_markdown, reason = "this is help text, not Markdown")]
    Workbook(Workbook),

    /// Drop puzzles that repeat or that another set has, even disguised
    #[command(after_help = dedupe::EXAMPLES)]
    Dedupe(Dedupe),

    /// Write random equivalents of each puzzle and its solution
    #[command(after_help = shuffle::EXAMPLES)]
    Shuffle(Shuffle),

    /// Mark a column of answers, such as a model's or a class's
    #[command(after_help = score::EXAMPLES)]
    Score(Score),

    /// Give the one form that all equivalent puzzles share
    #[command(after_help = canonical::EXAMPLES)]
    Canonical(Canonical),

    /// Print a script that completes commands and flags in your shell
    #[command(after_help = completions::EXAMPLES)]
    Completions(Completions),
}

impl Ninefold {
    /// Reads the command line. For help or a usage error, it prints that and exits.
    pub(crate) fn from_arguments(arguments: impl IntoIterator<Item = OsString>) -> Self {
        let mut matches = help::grouped(Self::command()).get_matches_from(arguments);
        Self::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.exit())
    }

    pub(crate) fn run(self) -> Result<Ending> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Inspect(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Audit(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Print(command) => command.run(),
            Self::Workbook(command) => command.run(),
            Self::Dedupe(command) => command.run(),
            Self::Shuffle(command) => command.run(),
            Self::Score(command) => command.run(),
            Self::Canonical(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
