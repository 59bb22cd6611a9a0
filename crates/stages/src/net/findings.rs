//! The counts that a check ends with, and their wording.

use std::fmt;

use super::BUDGET;
use crate::Outcome;

/// How a copy compares with `legacy`. Each count but `trials` is of puzzles.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) puzzles: usize,
    /// The trials that `legacy` made.
    pub(super) trials: usize,
    pub(super) other_trials: usize,
    pub(super) other_answers: usize,
    /// Those where `legacy` ran out of budget, and so has no answer to compare with.
    unfinished: usize,
    /// Those where only the copy did. It may be slower and still right, so no answer differs.
    given_up: usize,
}

impl Findings {
    pub(super) const fn nothing_differs(&self) -> bool {
        self.other_trials == 0 && self.other_answers == 0 && self.given_up == 0
    }

    /// Counts one puzzle's answers, and says whether they differ.
    pub(super) fn add_answers(&mut self, legacy: &Outcome, copy: &Outcome) -> bool {
        match (legacy, copy) {
            (Outcome::Stopped, _) => self.unfinished += 1,
            (_, Outcome::Stopped) => self.given_up += 1,
            _ if legacy == copy => {}
            _ => {
                self.other_answers += 1;
                return true;
            }
        }
        false
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.other_trials {
            0 => writeln!(f, "The trials are the same: {}.", count(self.trials, "trial"))?,
            some => writeln!(f, "The trials differ on {}.", count(some, "puzzle"))?,
        }
        match (self.other_answers, self.puzzles - self.unfinished - self.given_up) {
            (_, 0) => writeln!(f, "No answers were compared.")?,
            (0, all) => writeln!(f, "The answers agree on {}.", count(all, "puzzle"))?,
            (some, _) => writeln!(f, "The answers differ on {}.", count(some, "puzzle"))?,
        }
        let budget = count(BUDGET as usize, "trial");
        for (who, puzzles) in [("legacy", self.unfinished), ("The copy", self.given_up)] {
            if puzzles > 0 {
                writeln!(f, "{who} did not finish {} within {budget}.", count(puzzles, "puzzle"))?;
            }
        }
        Ok(())
    }
}

/// `1 puzzle`, or `1,200 puzzles`.
pub(super) fn count(number: usize, noun: &str) -> String {
    let digits = number.to_string();
    let threes: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} {noun}{}", threes.join(","), if number == 1 { "" } else { "s" })
}
