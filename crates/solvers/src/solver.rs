use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic::AssertUnwindSafe;
use std::sync::{Mutex, PoisonError};

use ninefold_core::{Board, Puzzle};
use ninefold_stages::{PUBLISHED, Stage};

use crate::budget::Budget;
use crate::engine::{Engine, Function};
use crate::registry::SOLVERS;
use crate::settings::Goal;
use crate::{Outcome, Program, Run, Settings};

/// Solves many boards at once. It must itself refuse invalid boards and check its answers.
type BatchEngine = fn(&[Board], Goal) -> Vec<Outcome>;

/// One way of solving, known by its name.
#[derive(Clone, Copy)]
pub struct Solver {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    /// The trials that a puzzle may take, unless the settings say otherwise.
    pub(crate) budget: u64,
    pub(crate) engine: Engine,
    /// Whether it deduces, so that its trials are only its guesses.
    pub(crate) counts_guesses: bool,
    /// A quicker way through many boards than one at a time, if there is one.
    pub(crate) batch_engine: Option<BatchEngine>,
}

impl Solver {
    /// A solver of your own, which gives a puzzle's solution, or `None` if there is none.
    /// Its answers are checked like any other's. No budget applies to it.
    ///
    /// Like the built-in solvers it is `Copy` and lasts as long as the program, so the
    /// function is never freed. A name is stored once, however often it is used.
    ///
    /// ```
    /// use ninefold_core::Board;
    /// use ninefold_solvers::{Outcome, Settings, Solver};
    ///
    /// let lazy = Solver::custom("lazy", |puzzle| Some(*puzzle.givens()));
    /// let run = lazy.solve(&Board::EMPTY, Settings::first_answer());
    /// assert_eq!(run.outcome, Outcome::Wrong(Board::EMPTY));
    /// ```
    pub fn custom(
        name: impl Into<String>,
        solve: impl Fn(&Puzzle) -> Option<Board> + Send + Sync + 'static,
    ) -> Self {
        let function: Function = AssertUnwindSafe(Box::new(solve));
        Self {
            name: kept(name.into()),
            summary: "a function of the caller's own",
            budget: u64::MAX,
            engine: Engine::Function(Box::leak(Box::new(function))),
            counts_guesses: false,
            batch_engine: None,
        }
    }

    /// A solver that is another program. Its answers are checked like any other's.
    ///
    /// A [comparison](crate::compare) names its faults, where [`Solver::solve`] only
    /// gives up. As with [`Solver::custom`], it is never freed.
    pub fn external(name: impl Into<String>, program: Program) -> Self {
        Self {
            name: kept(name.into()),
            summary: "another program",
            budget: Settings::DEFAULT_MAX_TRIALS,
            engine: Engine::Program(Box::leak(Box::new(program))),
            counts_guesses: false,
            batch_engine: None,
        }
    }

    /// Every built-in solver.
    pub fn all() -> impl Iterator<Item = Self> {
        SOLVERS.iter().copied()
    }

    /// The built-in solver with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|solver| solver.name == name)
    }

    /// The solvers of a group: `stages` is `legacy`, every refactoring step and
    /// `cursor`, and `all` is everything but `legacy-published`.
    pub fn group(name: &str) -> Option<Vec<Self>> {
        let belongs: fn(&Self) -> bool = match name {
            "stages" => |solver| solver.stage().is_some(),
            "all" => |solver| solver.name != PUBLISHED.name(),
            _ => return None,
        };
        Some(Self::all().filter(belongs).collect())
    }

    /// Its name, such as `cursor`.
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

    /// Whether it gives up when its budget of trials is spent. `fast` never does,
    /// and another program does only if it prints its trials.
    pub const fn obeys_budget(self) -> bool {
        self.budget != u64::MAX
    }

    pub(crate) const fn is_built_in(self) -> bool {
        matches!(self.engine, Engine::BuiltIn(_))
    }

    /// The program that it runs, if it is [external](Solver::external).
    pub const fn program(self) -> Option<&'static Program> {
        if let Engine::Program(program) = self.engine { Some(program) } else { None }
    }

    /// Its stage of the case study, if it is one of those that all make the same trials.
    pub(crate) fn stage(self) -> Option<Stage> {
        Stage::named(self.name).filter(|_| self.is_built_in())
    }

    /// Solves one board, and counts the work.
    pub fn solve(self, board: &Board, settings: Settings) -> Run {
        let puzzle = match board.validate() {
            Ok(puzzle) => puzzle,
            Err(invalid) => {
                return Run { outcome: Outcome::Invalid(invalid), trials: 0, backtracks: 0 };
            }
        };
        let budget = Budget::of(settings.max_trials.unwrap_or(self.budget));
        let run = self.engine.run(&puzzle, settings.goal, budget);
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

/// The one copy of a name, which lasts as long as the program.
fn kept(name: String) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
    names.insert(kept);
    kept
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.engine.is_same(other.engine)
    }
}

impl Eq for Solver {}

impl Hash for Solver {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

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
