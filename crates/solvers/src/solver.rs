use std::fmt;

use ninefold_core::{Board, Puzzle};
use ninefold_stages::{PUBLISHED, Stage};

use crate::registry::SOLVERS;
use crate::settings::Goal;
use crate::{Outcome, Run, Settings};

/// Takes boards unvalidated, and gives their outcomes checked.
type BatchEngine = fn(&[Board], Goal) -> Vec<Outcome>;

/// One way of solving, known by its name.
#[derive(Clone, Copy)]
pub struct Solver {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    /// The trials that a puzzle may take, unless the settings say otherwise.
    pub(crate) budget: u64,
    pub(crate) engine: fn(&Puzzle, Goal, u64) -> Run,
    /// Whether it deduces, so that its trials are only its guesses.
    pub(crate) counts_guesses: bool,
    /// A quicker way through many boards than one at a time, if there is one.
    pub(crate) batch_engine: Option<BatchEngine>,
}

impl Solver {
    /// Every solver.
    pub fn all() -> impl Iterator<Item = Self> {
        SOLVERS.iter().copied()
    }

    /// The solver with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|solver| solver.name == name)
    }

    /// The solvers of a group: `stages` is `legacy`, every refactoring step and
    /// `cursor`, and `all` is everything but `legacy-published`.
    pub fn group(name: &str) -> Option<Vec<Self>> {
        let belongs: fn(&Self) -> bool = match name {
            "stages" => |solver| Stage::named(solver.name).is_some(),
            "all" => |solver| solver.name != PUBLISHED.name(),
            _ => return None,
        };
        Some(Self::all().filter(belongs).collect())
    }

    /// The name that the command line knows it by.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// What it is, in a few words.
    pub const fn summary(self) -> &'static str {
        self.summary
    }

    /// Whether [`Solver::solve_all`] is quicker than a board at a time.
    pub const fn is_batched(self) -> bool {
        self.batch_engine.is_some()
    }

    /// Solves one board, and counts the work.
    pub fn solve(self, board: &Board, settings: Settings) -> Run {
        let puzzle = match board.validate() {
            Ok(puzzle) => puzzle,
            Err(invalid) => {
                return Run { outcome: Outcome::Invalid(invalid), trials: 0, backtracks: 0 };
            }
        };
        let budget = settings.max_trials.unwrap_or(self.budget);
        let run = (self.engine)(&puzzle, settings.goal, budget);
        Run { outcome: run.outcome.checked(board), ..run }
    }

    /// Solves many boards, giving an outcome for each, in order.
    pub fn solve_all(self, boards: &[Board], settings: Settings) -> Vec<Outcome> {
        match self.batch_engine {
            Some(engine) => engine(boards, settings.goal),
            None => boards.iter().map(|board| self.solve(board, settings).outcome).collect(),
        }
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Solver {}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
