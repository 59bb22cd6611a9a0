use std::time::Duration;

use ninefold_core::Board;

use crate::{Outcome, Run, Solver};

/// One solver's part in a [`Contest`](super::Contest).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The solver.
    pub solver: Solver,
    /// Its checked outcome, and its work.
    pub run: Run,
    /// How long its search took. For another program, this is an even share of the
    /// time that it took over all the puzzles that it was started with.
    pub time: Duration,
    /// `false` if it is at fault in a disagreement. Otherwise `true` if it and another
    /// solver finished or made the same trials, and `None` if there was nothing to compare.
    pub agrees: Option<bool>,
    /// Whether it is a program that failed, on this puzzle or an earlier one.
    /// Its outcome is then [`Outcome::GaveUp`].
    pub has_failed: bool,
    /// Whether it and another solver made the same trials, up to an answer or the budget.
    pub made_same_trials: bool,
    /// 1 for the first puzzle that a program was started with, and otherwise 0.
    pub(super) starts: u64,
    /// Whether it found no solution where there is one.
    pub(super) missed_a_solution: bool,
    /// The end of a program's standard error, if this is the puzzle that it failed on.
    pub(super) last_errors: Vec<String>,
}

impl Entry {
    pub(super) const fn new(solver: Solver, run: Run, time: Duration) -> Self {
        Self {
            solver,
            run,
            time,
            agrees: None,
            has_failed: false,
            made_same_trials: false,
            starts: 0,
            missed_a_solution: false,
            last_errors: Vec::new(),
        }
    }

    pub(super) fn failed(solver: Solver, run: Run) -> Self {
        Self { has_failed: true, ..Self::new(solver, run, Duration::ZERO) }
    }

    /// Whether its answer breaks a rule or a given, or it found no solution where there is one.
    pub const fn is_wrong(&self) -> bool {
        self.missed_a_solution || matches!(self.run.outcome, Outcome::Wrong(_))
    }

    /// Whether its trials and backtracks were counted. If not, both are 0.
    pub const fn counts_trials(&self) -> bool {
        self.solver.is_built_in() || self.run.trials > 0
    }

    /// Whether the search ran to its end, rightly or wrongly.
    pub(super) const fn finished(&self) -> bool {
        !matches!(self.run.outcome, Outcome::GaveUp | Outcome::Invalid(_))
    }

    /// Whether it searched, and its trials must be those of `legacy`.
    pub(super) fn follows_legacy(&self) -> bool {
        let is_held = self.solver.stage().is_some() || self.solver.program().is_some();
        is_held && self.run.trials > 0
    }

    /// Whether it did the same work as `other`, so that their times can be compared.
    pub(super) const fn is_level_with(&self, other: &Self) -> bool {
        self.finished() && other.finished() || self.made_same_trials && other.made_same_trials
    }

    /// The answer, if it is right.
    pub(super) fn solution(&self) -> Option<&Board> {
        self.run.outcome.answer().filter(|_| !matches!(self.run.outcome, Outcome::Wrong(_)))
    }
}
