use super::{Comparison, Contest, Disagreement, Entry, Score, Verdict};
use crate::Outcome;

/// The running totals of a comparison.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    pub(super) scores: Vec<Score>,
    pub(super) max_trials: u64,
    /// Valid boards.
    pub(super) puzzles: u64,
    pub(super) invalid: u64,
    pub(super) malformed: u64,
    /// Puzzles that at least two solvers finished.
    pub(super) compared: u64,
    finished_by_all: u64,
    disputed: u64,
    pub(super) stages_diverged: bool,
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
            finished_by_all: 0,
            disputed: 0,
            stages_diverged: false,
        }
    }

    /// Adds a contest of the same comparison.
    pub fn add(&mut self, contest: &Contest) {
        let Some(first) = contest.entries.first() else { return };
        if matches!(first.run.outcome, Outcome::Invalid(_)) {
            self.invalid += 1;
            return;
        }
        self.puzzles += 1;
        self.compared += u64::from(contest.is_compared());
        self.finished_by_all += u64::from(contest.entries.iter().all(Entry::finished));
        self.disputed += u64::from(!contest.disagreements.is_empty());
        self.stages_diverged |=
            contest.disagreements.iter().any(|it| matches!(it, Disagreement::Trials { .. }));
        for (score, entry) in self.scores.iter_mut().zip(&contest.entries) {
            score.add(entry, first);
        }
    }

    /// Counts records that held no board.
    pub const fn add_malformed(&mut self, records: u64) {
        self.malformed += records;
    }

    /// Each solver's totals, in the comparison's order.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// Whether the solvers agree.
    pub fn verdict(&self) -> Verdict {
        let puzzles = self.compared;
        if self.disputed > 0 {
            Verdict::Disagree { puzzles: self.disputed }
        } else if puzzles == 0 {
            Verdict::NothingCompared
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
    use crate::{Run, Solver};

    #[test]
    fn times_count_every_puzzle_but_speed_ups_only_those_that_both_finished() {
        let solvers = ["legacy", "cursor"].map(|name| Solver::named(name).unwrap());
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
