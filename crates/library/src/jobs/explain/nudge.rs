//! A nudge for each record, as columns or as text. Neither holds a digit of the solution.

use itertools::Itertools;

use super::prose::{heading, write_lines};
use super::{ExplainJob, Explained, doubt, reason, standing};
use crate::job::{Case, Findings, Naming, Series, Tables};
use crate::position::CheckedMove;
use crate::write::Blank;
use crate::{Explanation, Move, Nudge};

impl ExplainJob {
    /// See [`ExplainForm::Nudges`](super::ExplainForm::Nudges).
    pub(super) fn nudges(&self, found: Findings<Explained>, naming: Naming) -> Tables<'static> {
        let nudge = |explained: &Explained| explained.as_ref().ok()?.nudge(&self.techniques);
        found
            .table(standing)
            .column("technique", Series::Words, |_, it| Some(nudge(it)?.technique.name()))
            .column("where", Series::Texts, |_, it| Some(nudge(it)?.place()))
            .column("needs_marks", Series::Flags, |_, it| Some(nudge(it)?.needs_marks))
            .column("mistakes", Series::Lists, |_, it| {
                let mistakes = it.iter().flat_map(|explanation| &explanation.mistakes);
                Some(mistakes.map(|it| it.change.candidate().spot.to_string()).unique().collect())
            })
            .sentences("text", |case, explained| match explained {
                Ok(explanation) => self.sentences(explanation, naming).chain(doubt(case)).join(" "),
                Err(why) => reason(case, why),
            })
            .status()
            .alone()
    }

    /// See [`ExplainForm::NudgeText`](super::ExplainForm::NudgeText).
    pub(super) fn nudge_text(
        &self,
        found: Findings<Explained>,
        blank: Blank,
        naming: Naming,
    ) -> Tables<'static> {
        let write = |case: Case, finding: Result<&Explained, &str>, out: &mut String| {
            if let Some(explanation) = heading(case, finding, blank, out) {
                write_lines(out, self.sentences(explanation, naming));
            }
            out.push('\n');
        };
        found.table(standing).prose(write).alone()
    }

    /// Any mistakes, and then the nudge or why there is none.
    fn sentences(&self, explanation: &Explanation, naming: Naming) -> impl Iterator<Item = String> {
        let nudge = explanation.nudge(&self.techniques).as_ref().map(Nudge::to_string);
        let corrections = explanation.mistakes.iter().zip(explanation.corrections());
        let corrections = corrections.map(|(mistake, plain)| discreet(mistake).unwrap_or(plain));
        corrections.chain(nudge.or_else(|| Self::closing(explanation, naming)))
    }
}

/// To name a true candidate that was struck out would be to give its digit away.
fn discreet(mistake: &CheckedMove) -> Option<String> {
    let Move::Eliminate(struck) = mistake.change else { return None };
    let spot = struck.spot;
    Some(format!("Mistake: {spot} has lost a candidate that nothing rules out. Mark it afresh."))
}
