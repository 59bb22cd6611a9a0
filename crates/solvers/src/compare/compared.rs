use super::{Comparison, Contest, Listing, Score, Scoreboard, Stopped, Verdict};

/// How many disputed puzzles are kept in full.
const MAX_DISPUTES: usize = 20;

/// The result of a comparison. It prints as a table, any disputes, the verdict and its notes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compared {
    /// The totals, the verdict, and the notes that qualify it.
    pub scoreboard: Scoreboard,
    /// The first 20 puzzles on which a solver was at fault.
    pub disputes: Listing,
}

impl Compared {
    /// The result of a comparison that has had no record yet.
    pub fn new(comparison: &Comparison) -> Self {
        Self { scoreboard: Scoreboard::new(comparison), disputes: Listing::new(MAX_DISPUTES) }
    }

    /// Whether the solvers agree.
    pub fn verdict(&self) -> Verdict {
        self.scoreboard.verdict()
    }

    /// Each solver's totals, in the order given.
    pub fn scores(&self) -> &[Score] {
        self.scoreboard.scores()
    }

    /// Why it covers only the first of the puzzles, if it does.
    pub fn stopped(&self) -> Option<Stopped> {
        self.scoreboard.stopped()
    }

    /// Counts a record's contest, or a malformed record. A dispute is listed under the `label`
    /// for its place among the records, from 1.
    pub fn add(&mut self, contest: Option<&Contest>, label: impl FnOnce(u64) -> String) {
        let Some(contest) = contest else { return self.scoreboard.add_malformed(1) };
        self.scoreboard.add(contest);
        if !contest.disagreements.is_empty() {
            self.disputes.add(&label(self.scoreboard.records()), contest);
        }
    }
}
