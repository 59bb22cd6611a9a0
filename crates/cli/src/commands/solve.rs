//! `ninefold solve`

use std::num::NonZeroU64;

use anyhow::{Result, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::jobs::{SolveForm, SolveJob};
use ninefold::{Settings, Solver};

use crate::batch::{Running, SizedBatch, offer};
use crate::exit::Ending;
use crate::messages;
use crate::output::Format;
use crate::parsers::positive;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzles.csv -o solved.csv
  ninefold solve puzzles.csv --fill -o filled.csv
  ninefold solve .8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.
  ninefold solve puzzles.csv.gz --only unique --keep-columns -o solved.xlsx
  cat puzzles.txt | ninefold solve --format line";

const FORMATS: &[Format] = &[
    Format::Csv,
    Format::Jsonl,
    Format::Xlsx,
    Format::Tsv,
    Format::Json,
    Format::Line,
    Format::Grid,
];

#[derive(Args, Debug)]
#[command(mut_args = offer(SolveJob::TERMS, FORMATS))]
pub(crate) struct Solve {
    /// Write the input again with the solutions in it, and change nothing else
    #[arg(long, conflicts_with_all = ["format", "keep_columns", "select", "only", "blank", "puzzle"])]
    fill: bool,

    /// The solver to use, such as cursor or legacy; `ninefold compare --help` describes them all
    #[arg(long, value_name = "NAME", default_value = "fast", value_parser = solver_parser())]
    // Listed here, the sixteen names would push the flags for files off the screen.
    #[arg(hide_possible_values = true)]
    solver: Solver,

    /// Stop at the first solution, without proving that it is the only one
    #[arg(long)]
    first: bool,

    /// Give up on a puzzle after this many trials [default: 500 million for
    /// cursor and naive, no limit for fast, 2 million on other sizes, otherwise 10 million]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU64>)]
    max_trials: Option<NonZeroU64>,

    #[command(flatten)]
    batch: SizedBatch,
}

impl Solve {
    pub(super) fn run(&self) -> Result<Ending> {
        let is_fast = self.solver == Solver::FAST;
        ensure!(
            is_fast || !self.batch.sizes.are_given(),
            "{} is for 9 × 9 only; leave out --solver",
            self.solver
        );
        let job = SolveJob::new(self.solver, self.settings());
        let running = if self.fill {
            super::fill::run(&self.batch, &job, self.first)?
        } else {
            self.print(job)?
        };
        let has_budget = self.solver.obeys_budget() || running.summary.has_other_sizes();
        if self.max_trials.is_some() && !has_budget {
            messages::budget_ignored(self.solver);
        }
        running.conclude(None)
    }

    fn print(&self, job: SolveJob) -> Result<Running<'_>> {
        let opened = self.batch.open(FORMATS)?;
        let form = match opened.format {
            Format::Line => SolveForm::Lines,
            Format::Grid => SolveForm::Grids {
                blank: self.batch.shared.blank,
                has_colour: opened.output.has_colour(),
            },
            _ => SolveForm::Rows,
        };
        let job = job.form(form);
        opened.start(&job)?.work(&job)
    }

    fn settings(&self) -> Settings {
        let settings = if self.first { Settings::first_answer() } else { Settings::proof() };
        self.max_trials.map_or(settings, |most| settings.max_trials(most.get()))
    }
}

fn solver_parser() -> impl TypedValueParser<Value = Solver> {
    let names = Solver::all().map(|s| PossibleValue::new(s.name()).help(s.summary()));
    PossibleValuesParser::new(names).map(|name| Solver::named(&name).expect("a listed name"))
}
