//! `ninefold solve`

use std::borrow::Cow;
use std::num::NonZeroU64;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::draw::Grid;
use ninefold::position::{self, Game, Position};
use ninefold::read::Solution;
use ninefold::write::Value;
use ninefold::{Board, Expected, Outcome, Settings, Solver, Status, Threads};

use crate::batch::{Batch, Case, Examine, Job, Rows, Standing, Text};
use crate::exit::Ending;
use crate::messages;
use crate::output::Format;
use crate::parsers::positive;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzles.csv -o solved.csv
  ninefold solve .8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.
  ninefold solve puzzles.csv.gz --only unique --keep-columns -o solved.xlsx
  cat puzzles.txt | ninefold solve --format line";

#[derive(Args, Debug)]
pub(crate) struct Solve {
    /// The solver to use, such as cursor or legacy; `ninefold compare --help` describes them all
    #[arg(long, value_name = "NAME", default_value = "fast", value_parser = solver_parser())]
    // Listed here, the sixteen names would push the flags for files off the screen.
    #[arg(hide_possible_values = true)]
    solver: Solver,

    /// Stop at the first solution, without proving that it is the only one
    #[arg(long)]
    first: bool,

    /// Give up on a puzzle after this many trials [default: 500 million for
    /// cursor and naive, no limit for fast, otherwise 10 million]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU64>)]
    max_trials: Option<NonZeroU64>,
}

fn solver_parser() -> impl TypedValueParser<Value = Solver> {
    let names = Solver::all().map(|s| PossibleValue::new(s.name()).help(s.summary()));
    PossibleValuesParser::new(names).map(|name| Solver::named(&name).expect("a listed name"))
}

pub(super) fn run(batch: &Batch<Solve>) -> Result<Ending> {
    if batch.job.max_trials.is_some() && !batch.job.solver.obeys_budget() {
        messages::budget_ignored(batch.job.solver);
    }
    batch.run()
}

impl Solve {
    fn settings(&self) -> Settings {
        let settings = if self.first { Settings::first_answer() } else { Settings::proof() };
        self.max_trials.map_or(settings, |most| settings.max_trials(most.get()))
    }
}

impl Examine for Solve {
    fn fewest_boards(&self) -> usize {
        // With fewer, most of the fast engine's lanes would stand idle.
        if self.solver.is_batched() { 64 } else { 1 }
    }

    fn examine(&self, boards: &[Board]) -> Vec<Outcome> {
        ninefold::solve_with(boards, self.solver, self.settings(), Threads::ONE)
    }
}

impl Job for Solve {
    type Finding = Outcome;

    const FORMATS: &[Format] = &[
        Format::Csv,
        Format::Jsonl,
        Format::Xlsx,
        Format::Tsv,
        Format::Json,
        Format::Line,
        Format::Grid,
    ];
    const FORMAT_FOR_ONE: Option<Format> = Some(Format::Grid);
    const STATUSES: &[Status] = &[
        Status::Unique,
        Status::Solved,
        Status::Multiple,
        Status::Unsolvable,
        Status::Invalid,
        Status::Malformed,
        Status::GaveUp,
        Status::Wrong,
        Status::Mismatch,
        Status::Unreadable,
    ];
    const WELL: &[Status] = &[Status::Unique, Status::Solved];

    const CHECKS_SOLUTIONS: bool = true;

    fn columns(&self) -> &[&str] {
        &["puzzle", "status", "solution", "expected", "note"]
    }

    fn examine_position(&self, position: &Position) -> Option<Outcome> {
        position::solve_with(position, self.solver, self.settings())
    }

    #[inline]
    fn standing(&self, case: &Case<Outcome>) -> Standing {
        let expected = match case.position() {
            None => Expected::of(&case.record.solution, case.board, case.finding),
            Some(position) => Expected::at(&case.record.solution, position),
        };
        Standing { remark: expected.and_then(Expected::fault), ..Status::from(case.finding).into() }
    }

    #[inline]
    fn rows(&self, case: &Case<Outcome>, standing: Standing, rows: &mut Rows) {
        rows.push(&[
            case.puzzle(),
            standing.status.into(),
            case.finding.answer().map_or(Value::Empty, Value::Board),
            expected(case, standing).map_or(Value::Empty, Value::Word),
            Value::Text(&note(case)),
        ]);
    }

    fn text(&self, case: &Case<Outcome>, standing: Standing, text: &mut Text) {
        match text.look.format {
            Format::Line => line(case.finding, text),
            _ => grid(case, standing, text),
        }
    }
}

/// How the input's own solution fared, if it has one.
#[inline]
fn expected(case: &Case<Outcome>, standing: Standing) -> Option<&'static str> {
    let is_present = !matches!(case.record.solution, Solution::Absent);
    is_present.then(|| standing.remark.map_or(Expected::Match.name(), Status::name))
}

/// What a player got wrong, if the case is a position in a sound puzzle.
#[cold]
fn mistakes(case: &Case<Outcome>) -> String {
    let fault = case.position().and_then(|position| Game::new(position).ok()?.fault());
    fault.map(|fault| fault.to_string()).unwrap_or_default()
}

#[inline]
fn note(case: &Case<Outcome>) -> Cow<'static, str> {
    match (case.finding.note(), case.finding) {
        (None, Outcome::Unsolvable) => case.note(mistakes(case)),
        (None, _) => case.note(""),
        (Some(note), Outcome::GaveUp | Outcome::Unproven(_)) => {
            case.note(note + "; raise it with --max-trials")
        }
        (Some(note), _) => case.note(note),
    }
}

fn line(outcome: &Outcome, text: &mut Text) {
    match outcome {
        Outcome::Unique(solution) | Outcome::Solved(solution) | Outcome::Unproven(solution) => {
            text.push(&solution.to_ascii());
            text.push(b"\n");
        }
        Outcome::Multiple(solution) => writeln!(text, "{solution} multiple"),
        _ => writeln!(text, "{}", Status::from(outcome).name()),
    }
}

fn grid(case: &Case<Outcome>, standing: Standing, text: &mut Text) {
    write!(text, "{}: {}", case.place, standing.status.name());
    let note = note(case);
    if !note.is_empty() {
        write!(text, ": {note}");
    }
    if let Some(expected) = expected(case, standing) {
        write!(text, " (the input's solution: {expected})");
    }
    let board = case.finding.answer().unwrap_or(case.board);
    let grid = Grid::new(board).givens(case.board);
    writeln!(text, "\n{}", grid.blank(text.look.blank).colour(text.look.has_colour));
}
