//! The flags of `compare`.

use std::ffi::OsStr;
use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command};
use itertools::Itertools;
use ninefold::compare::{Cure, Program};
use ninefold::jobs::CompareTable;
use ninefold::{Solver, Threads};

use crate::batch::{Batch, offer};
use crate::messages;
use crate::output::Format;
use crate::parsers::{positive, seconds};

const GROUPS: [(&str, &str); 2] = [
    ("stages", "legacy, every refactoring step, and cursor"),
    ("all", "every built-in solver but legacy-published"),
];

pub(super) const FORMATS: &[Format] = &[
    Format::Table,
    Format::Csv,
    Format::Jsonl,
    Format::Xlsx,
    Format::Tsv,
    Format::Json,
    Format::Html,
];

#[derive(Args, Debug)]
#[command(mut_args = offer(CompareTable::TERMS, FORMATS))]
#[command(mut_arg("threads", |flag| flag.help("How many threads to use [default: 1]")))]
pub(crate) struct Compare {
    /// The solvers to run, or groups of them; speed-ups are over the first
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', default_value = "legacy,cursor")]
    #[arg(value_parser = SolverName)]
    solvers: Vec<String>,

    /// Give up on a puzzle after this many trials [default: 10 million, or fewer to fit
    /// --time; no limit for fast]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU64>)]
    pub(super) max_trials: Option<NonZeroU64>,

    /// Take a random sample of this many puzzles
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    pub(super) sample: Option<NonZeroUsize>,

    /// The seed of that sample [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Stop after this long, and report on the puzzles that were finished
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time: Option<Duration>,

    /// Enter another program, which reads a puzzle a line and prints an answer a line.
    /// It runs last, unless --solvers names it
    #[arg(long, value_name = "NAME=COMMAND", value_parser = external)]
    external: Vec<(String, Program)>,

    /// Take a program to have hung if it prints no line for this long [default: 10, or half
    /// of a shorter --time, but at least 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "external")]
    external_timeout: Option<Duration>,

    /// Make it a fault for a program to print no trials, so that only a refactoring passes
    #[arg(long, requires = "external")]
    require_trials: bool,

    #[command(flatten)]
    pub(super) batch: Batch,
}

impl Compare {
    /// The comparison that the flags ask for. It warns of any flag that has no effect.
    pub(super) fn comparison(&self) -> Result<ninefold::compare::Compare> {
        let solvers = self.solvers()?;
        #[cfg(target_os = "linux")]
        if !self.external.is_empty() {
            // Our allocator turns huge pages off to save memory. A rival would inherit that, and
            // be slowed by it. A kernel that refuses this call refused the allocator's too.
            let _ = rustix::thread::disable_transparent_huge_pages(false);
        }
        // More threads would contend for caches and memory, and blur the timings.
        let threads = self.batch.threads.map_or(Threads::ONE, Threads::from);
        let mut comparison = ninefold::compare(&solvers).threads(threads);
        if let Some(max_trials) = self.max_trials {
            let without_budget = solvers.iter().filter(|solver| !solver.obeys_budget());
            without_budget.unique().copied().for_each(messages::budget_ignored);
            comparison = comparison.max_trials(max_trials.get());
        }
        match (self.sample, self.seed) {
            (Some(size), seed) => comparison = comparison.sample(size.get(), seed.unwrap_or(0)),
            (None, Some(_)) => messages::warning("--seed has no effect without --sample"),
            (None, None) => {}
        }
        Ok(comparison)
    }

    fn solvers(&self) -> Result<Vec<Solver>> {
        let programs = self.programs()?;
        let named = |name: &String| {
            let program = programs.iter().copied().find(|solver| solver.name() == name);
            let single = program.or_else(|| Solver::named(name)).map(|solver| vec![solver]);
            single.or_else(|| Solver::group(name)).with_context(|| {
                let names =
                    built_in().map(|(name, _)| name).chain(programs.iter().map(|it| it.name()));
                format!("--solvers: there is no solver {name:?}; there are {}", names.format(", "))
            })
        };
        let named: Vec<_> = self.solvers.iter().map(named).flatten_ok().try_collect()?;
        Ok([named, programs].concat())
    }

    fn programs(&self) -> Result<Vec<Solver>> {
        let twice = self.external.iter().map(|(name, _)| name).duplicates().join(", ");
        ensure!(twice.is_empty(), "--external: two programs are named {twice}; rename one");
        let solver = |(name, mut program): (String, Program)| {
            if let Some(timeout) = self.external_timeout {
                program = program.timeout(timeout);
            }
            Solver::external(
                name,
                if self.require_trials { program.require_trials() } else { program },
            )
        };
        Ok(self.external.iter().cloned().map(solver).collect())
    }
}

/// A comparison's cures in the command line's terms.
pub(super) const fn with_flag(cure: Cure) -> &'static str {
    match cure {
        Cure::AddSolver => "name two or more with --solvers",
        Cure::RaiseBudget => "--max-trials raises that",
        Cure::Validate => "validate names the faults",
        Cure::SolveInBatches => "it is quicker in batches, under solve",
        Cure::ListAll => "--format csv gives them all",
        Cure::PickPuzzle => "--puzzle N replays another",
        Cure::LowerBudget => "a smaller --max-trials shortens each puzzle",
        Cure::RaiseTimeout => "raise --external-timeout",
        _ => cure.plain(),
    }
}

/// The name of each group and built-in solver, and what it is.
fn built_in() -> impl Iterator<Item = (&'static str, &'static str)> {
    GROUPS.into_iter().chain(Solver::all().map(|solver| (solver.name(), solver.summary())))
}

fn external(text: &str) -> Result<(String, Program)> {
    let is_name = |&(name, _): &(&str, _)| {
        !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "-_.+".contains(it))
    };
    let (name, command) = text
        .split_once('=')
        .filter(is_name)
        .context("start with a one-word name and `=`, as in --external 'mine=python3 solver.py'")?;
    ensure!(built_in().all(|(taken, _)| taken != name), "the name {name} is taken; pick another");
    Ok((name.to_owned(), command.parse()?))
}

/// Offers the built-in names, but accepts any, since `--external` may bring more.
#[derive(Clone)]
struct SolverName;

impl TypedValueParser for SolverName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(built_in().map(|(name, help)| PossibleValue::new(name).help(help))))
    }
}
