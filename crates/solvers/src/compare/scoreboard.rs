use itertools::Itertools;
use ninefold_stages::{LADDER, Stage};

use super::figures::counted;
use super::{Comparison, Contest, Disagreement, Entry, Score, Verdict};
use crate::Outcome;

/// The running totals of a comparison.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    scores: Vec<Score>,
    max_trials: u64,
    /// Valid boards.
    puzzles: u64,
    invalid: u64,
    malformed: u64,
    /// Puzzles that at least two solvers finished.
    compared: u64,
    finished_by_all: u64,
    disputed: u64,
    stages_diverged: bool,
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

    /// Sentences that qualify the verdict and the figures.
    pub fn notes(&self) -> Vec<String> {
        let notes = [self.same_trials(), self.left_out(), self.budget(), self.guesses()];
        let has_fast = self.names().contains("fast");
        let batch = has_fast.then(|| {
            "fast is timed one board at a time here; it is quicker in batches, under solve.".into()
        });
        let alone = (self.scores.len() < 2).then(|| "Name two or more with --solvers.".into());
        notes.into_iter().chain([batch, alone]).flatten().collect()
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.scores.iter().map(|score| score.solver.name)
    }

    fn same_trials(&self) -> Option<String> {
        let stages = self.names().filter(|name| Stage::named(name).is_some()).collect_vec();
        let who = match stages[..] {
            [] | [_] => return None,
            _ if stages.len() == LADDER.len() => "Every stage from legacy to cursor".into(),
            [ref others @ .., last] => format!("{} and {last}", others.join(", ")),
        };
        (self.compared > 0 && !self.stages_diverged)
            .then(|| format!("{who} made the same trials in the same order."))
    }

    fn left_out(&self) -> Option<String> {
        let reasons = [
            (self.puzzles - self.compared, "puzzle", " that fewer than two solvers finished"),
            (self.invalid, "invalid board", ""),
            (self.malformed, "malformed record", ""),
        ];
        let list = reasons
            .into_iter()
            .filter(|&(count, ..)| count > 0)
            .map(|(count, noun, clause)| counted(count, noun) + clause)
            .join(", ");
        let cure =
            if self.invalid + self.malformed > 0 { "; validate names the faults" } else { "" };
        (!list.is_empty()).then(|| format!("Not compared: {list}{cure}."))
    }

    fn budget(&self) -> Option<String> {
        self.scores.iter().any(|score| score.gave_up > 0).then(|| {
            format!(
                "A solver gives up after {}; --max-trials raises that. \
                 Speed-ups count only puzzles that both finished.",
                counted(self.max_trials, "trial")
            )
        })
    }

    fn guesses(&self) -> Option<String> {
        let deducers = self.names().filter(|name| matches!(*name, "fast" | "logic")).join(" and ");
        (!deducers.is_empty()).then(|| format!("For {deducers}, trials are guesses."))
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
