use super::{Comparison, Contest, Disagreement, Entry, Sample, Score, Stopped, Verdict};
use crate::{FaultKind, Outcome, Solver};

/// The running totals of a comparison.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    pub(super) scores: Vec<Score>,
    pub(super) max_trials: u64,
    /// Valid boards.
    pub(super) puzzles: u64,
    pub(super) invalid: u64,
    pub(super) malformed: u64,
    /// Puzzles that two solvers finished, or on which two made the same trials.
    compared: u64,
    /// Those of them that fewer than two finished.
    compared_by_trials: u64,
    /// Puzzles on which two solvers made the same trials until the budget ended.
    pub(super) in_step_to_budget: u64,
    finished_by_all: u64,
    disputed: u64,
    /// Puzzles that were neither compared nor disputed.
    pub(super) unjudged: u64,
    /// The solvers at fault in the disputes.
    culprits: Vec<Solver>,
    /// Whether in some dispute another solver did better.
    has_two_sides: bool,
    pub(super) trials_differed: bool,
    pub(super) has_hang: bool,
    /// The sample, and how many records it was drawn from.
    pub(super) sample: Option<(Sample, u64)>,
    /// Why the run ended early, and how many records it was to cover.
    pub(super) partial: Option<(Stopped, Option<u64>)>,
}

impl Scoreboard {
    /// A scoreboard with nothing on it yet.
    pub fn new(comparison: &Comparison) -> Self {
        Self {
            scores: comparison.solvers().map(Score::new).collect(),
            max_trials: comparison.max_trials(),
            puzzles: 0,
            invalid: 0,
            malformed: 0,
            compared: 0,
            compared_by_trials: 0,
            in_step_to_budget: 0,
            finished_by_all: 0,
            disputed: 0,
            unjudged: 0,
            culprits: Vec::new(),
            has_two_sides: false,
            trials_differed: false,
            has_hang: false,
            sample: None,
            partial: None,
        }
    }

    /// Adds a contest of the same comparison.
    pub fn add(&mut self, contest: &Contest) {
        let Some(first) = contest.entries.first() else { return };
        if matches!(first.run.outcome, Outcome::Invalid(_)) {
            self.invalid += 1;
            return;
        }
        let is_in_step_to_budget = |entry: &Entry| entry.made_same_trials && !entry.finished();
        self.puzzles += 1;
        self.compared += u64::from(contest.is_compared());
        self.compared_by_trials += u64::from(contest.is_compared() && !contest.has_two_finishers());
        self.in_step_to_budget += u64::from(contest.entries.iter().any(is_in_step_to_budget));
        self.finished_by_all += u64::from(contest.entries.iter().all(Entry::finished));
        self.add_faults(contest);
        for (score, entry) in self.scores.iter_mut().zip(&contest.entries) {
            score.add(entry, first);
        }
    }

    fn add_faults(&mut self, contest: &Contest) {
        let is_disputed = contest.disagreements.iter().any(Disagreement::is_dispute);
        self.disputed += u64::from(is_disputed);
        self.unjudged += u64::from(!is_disputed && !contest.is_compared());
        self.has_two_sides |= contest.has_two_sides();
        for fault in &contest.disagreements {
            if fault.is_dispute() && !self.culprits.contains(&fault.solver()) {
                self.culprits.push(fault.solver());
            }
            match fault {
                Disagreement::Trials { .. } => self.trials_differed = true,
                Disagreement::Failed { fault, .. } => {
                    self.has_hang |= matches!(fault.kind, FaultKind::Hung(_));
                }
                Disagreement::Wrong { .. } | Disagreement::Missed { .. } => {}
            }
        }
    }

    /// Counts records that held no board.
    pub const fn add_malformed(&mut self, records: u64) {
        self.malformed += records;
    }

    /// Notes that the records were a sample, drawn from this many.
    pub const fn mark_sample(&mut self, sample: Sample, drawn_from: u64) {
        self.sample = Some((sample, drawn_from));
    }

    /// Notes that the run ended early, and how many records it was to cover, if that is known.
    pub const fn mark_partial(&mut self, cause: Stopped, total: Option<u64>) {
        self.partial = Some((cause, total));
    }

    /// Why the run ended early, if it did.
    pub fn stopped(&self) -> Option<Stopped> {
        self.partial.map(|(cause, _)| cause)
    }

    /// How many records it has counted, of any kind.
    pub const fn records(&self) -> u64 {
        self.puzzles + self.invalid + self.malformed
    }

    /// Each solver's totals, in the comparison's order.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// Whether the solvers agree.
    pub fn verdict(&self) -> Verdict {
        let puzzles = self.compared;
        let mut failed = self.scores.iter().filter(|score| score.failed > 0);
        if self.has_two_sides {
            Verdict::Disagree { puzzles: self.disputed }
        } else if let Some((&solver, others)) = self.culprits.split_first() {
            Verdict::WentWrong { solver, others: others.len() as u64, puzzles: self.disputed }
        } else if let Some(first) = failed.next() {
            Verdict::Failed { solver: first.solver, others: failed.count() as u64, puzzles }
        } else if puzzles == 0 {
            Verdict::NothingCompared
        } else if self.compared_by_trials > 0 {
            Verdict::AgreeWithinBudget { puzzles, unfinished: self.compared_by_trials }
        } else if puzzles == self.finished_by_all {
            Verdict::AllAgree { solvers: self.scores.len() as u64, puzzles }
        } else {
            Verdict::FinishersAgree { puzzles }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use ninefold_core::Board;
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::Run;

    #[test]
    fn times_count_every_puzzle_but_speed_ups_only_those_that_both_finished() {
        let solvers = ["legacy", "naive"].map(|name| Solver::named(name).unwrap());
        let entry = |solver, (outcome, seconds)| {
            Entry::new(
                solver,
                Run { outcome, trials: 1, backtracks: 0 },
                Duration::from_secs(seconds),
            )
        };
        let mut scoreboard = Scoreboard::new(&Comparison::new(&solvers, 1));
        for (slow, quick) in [
            ((Outcome::Unsolvable, 8), (Outcome::Unsolvable, 1)),
            ((Outcome::GaveUp, 90), (Outcome::Unsolvable, 1)),
            ((Outcome::Unsolvable, 4), (Outcome::Unsolvable, 2)),
            ((Outcome::Unsolvable, 2), (Outcome::GaveUp, 50)),
        ] {
            let entries = vec![entry(solvers[0], slow), entry(solvers[1], quick)];
            scoreboard.add(&Contest::judge(Board::EMPTY, entries, Vec::new()));
        }

        let [slow, quick] = scoreboard.scores() else { panic!("two solvers") };
        assert_eq!([slow.speed_up(), quick.speed_up()], [Some(1.0), Some(4.0)]);
        assert_eq!(
            [Some(slow.total()), slow.median(), slow.worst()],
            [104, 6, 90].map(|seconds| Some(Duration::from_secs(seconds)))
        );
        assert_eq!(scoreboard.verdict(), Verdict::AllAgree { solvers: 2, puzzles: 2 });
    }
}
