use std::time::Duration;

use itertools::Itertools;

use super::Entry;
use crate::{Outcome, Solver};

/// One solver's totals over the valid boards, those it gave up on included.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Score {
    /// The solver.
    pub solver: Solver,
    /// Puzzles that it answered rightly.
    pub solved: u64,
    /// Puzzles in which it rightly found no solution.
    pub unsolvable: u64,
    /// Puzzles on which its budget of trials ran out.
    pub gave_up: u64,
    /// Puzzles that it answered wrongly, or in which it found no solution where there is one.
    pub wrong: u64,
    /// Puzzles that a program left unanswered: the one that it failed on, and all after it.
    pub failed: u64,
    /// All its trials.
    pub trials: u64,
    /// All its backtracks.
    pub backtracks: u64,
    times: Vec<Duration>,
    /// The first solver's time, and its own, where both did the same work.
    head_to_head: (Duration, Duration),
    /// Whether it or the first solver has gone wrong or failed, which a speed-up must not reward.
    is_tainted: bool,
    /// How often a program was started, and answered.
    pub(super) starts: u64,
    /// Puzzles on which its trials had to be those of `legacy`.
    pub(super) followed_legacy: u64,
}

impl Score {
    pub(super) const fn new(solver: Solver) -> Self {
        Self {
            solver,
            solved: 0,
            unsolvable: 0,
            gave_up: 0,
            wrong: 0,
            failed: 0,
            trials: 0,
            backtracks: 0,
            times: Vec::new(),
            head_to_head: (Duration::ZERO, Duration::ZERO),
            is_tainted: false,
            starts: 0,
            followed_legacy: 0,
        }
    }

    pub(super) fn add(&mut self, entry: &Entry, first: &Entry) {
        self.is_tainted |= [entry, first].iter().any(|it| it.is_wrong() || it.has_failed);
        if entry.has_failed {
            self.failed += 1;
            return;
        }
        *match entry.run.outcome {
            _ if entry.is_wrong() => &mut self.wrong,
            Outcome::Unsolvable => &mut self.unsolvable,
            Outcome::GaveUp => &mut self.gave_up,
            _ => &mut self.solved,
        } += 1;
        self.trials += entry.run.trials;
        self.backtracks += entry.run.backtracks;
        self.times.push(entry.time);
        self.starts += entry.starts;
        self.followed_legacy += u64::from(entry.follows_legacy());
        if entry.is_level_with(first) {
            self.head_to_head.0 += first.time;
            self.head_to_head.1 += entry.time;
        }
    }

    /// Whether its trials and backtracks were counted. If not, both are 0.
    pub const fn counts_trials(&self) -> bool {
        self.solver.is_built_in() || self.trials > 0
    }

    /// Its time on all the puzzles.
    pub fn total(&self) -> Duration {
        self.times.iter().sum()
    }

    /// The time of each puzzle. Those of another program are only shares, so it has none.
    fn own_times(&self) -> &[Duration] {
        if self.solver.program().is_some() { &[] } else { &self.times }
    }

    /// Its median time on a puzzle, if any was timed by itself.
    pub fn median(&self) -> Option<Duration> {
        let times = self.own_times().iter().copied().sorted_unstable().collect_vec();
        let last = times.len().checked_sub(1)?;
        Some((times[last / 2] + times[last.div_ceil(2)]) / 2)
    }

    /// Its longest time on a puzzle, if any was timed by itself.
    pub fn worst(&self) -> Option<Duration> {
        self.own_times().iter().copied().max()
    }

    /// How many times as fast as the first solver it was, over the puzzles that both
    /// finished or on which both made the same trials, if there were any. There is
    /// none if either of them went wrong or failed on any puzzle.
    pub fn speed_up(&self) -> Option<f64> {
        let (first, own) = self.head_to_head;
        (!own.is_zero() && !self.is_tainted).then(|| first.div_duration_f64(own))
    }
}
