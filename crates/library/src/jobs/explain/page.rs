//! The steps through one record, as a page.

use itertools::Itertools;

use super::ExplainJob;
use crate::job::Naming;
use crate::report::StepsPage;
use crate::{Candidates, Explanation, Improper, Puzzle};

impl ExplainJob {
    /// The last word on a puzzle: how its steps end, or why it has none. A hint has no last word.
    pub fn last_word(
        puzzle: &Puzzle,
        explained: &Result<Explanation, Improper>,
        naming: Naming,
    ) -> String {
        match explained {
            Ok(explanation) => Self::closing(explanation, naming).unwrap_or_default(),
            Err(why) => {
                let reason = why.in_full(puzzle.givens());
                format!("This puzzle is {}: {}.", why.status(), reason.trim_end_matches('.'))
            }
        }
    }

    /// The steps through a puzzle, if it has any, as one HTML file. `source` says where the
    /// puzzle comes from, and `closing` is the [last word](Self::last_word).
    pub fn page(
        &self,
        source: &str,
        puzzle: &Puzzle,
        explanation: Option<&Explanation>,
        closing: &str,
    ) -> String {
        let mistakes = explanation.into_iter().flat_map(Explanation::corrections).collect_vec();
        let unstarted = Candidates::new(puzzle);
        let (start, steps) = explanation.map_or((&unstarted, &[][..]), |it| (&it.start, &it.steps));
        let page = StepsPage::new(source, start, steps, closing).corrections(&mistakes);
        page.givens(puzzle.givens()).notation(self.notation).to_string()
    }
}
