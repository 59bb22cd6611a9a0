//! The steps as columns.

use itertools::Itertools;

use super::{ExplainJob, Explained, Words, doubt, reason, standing};
use crate::job::{Case, Findings, Series, Standing, Tables};
use crate::{Candidate, End, Move, Position, Step, Technique};

/// A step, or without a technique a remark on the steps.
#[derive(Default)]
struct Line {
    technique: Option<Technique>,
    placements: Vec<String>,
    eliminations: Vec<String>,
    text: String,
}

/// All that is told of one record.
struct Whole {
    standing: Standing,
    steps: Vec<Line>,
    mistakes: Vec<String>,
    note: String,
    listing: Option<String>,
}

impl Words {
    /// See [`ExplainForm::Steps`](super::ExplainForm::Steps).
    pub(super) fn steps(self, found: Findings<'_, Explained>) -> Tables<'_> {
        let rows = move |case, explained: &Explained| {
            let standing = standing(case, explained);
            self.lines(case, explained).into_iter().map(move |line| (standing, line))
        };
        found.expand(rows, |rows: Findings<(Standing, Line)>| {
            rows.table(|_, &(standing, _)| standing)
                .column("technique", Series::Words, |_, (_, it)| it.technique.map(Technique::name))
                .column("placements", Series::Lists, |_, (_, it)| Some(it.placements.clone()))
                .column("eliminations", Series::Lists, |_, (_, it)| Some(it.eliminations.clone()))
                .sentences("text", |_, (_, it)| it.text.clone())
                .status()
                .finish()
        })
    }

    /// See [`ExplainForm::Records`](super::ExplainForm::Records).
    pub(super) fn records(self, found: &Findings<Explained>) -> Tables<'static> {
        let each = |item: fn(&Line) -> String| {
            move |_: Case, it: &Whole| Some(it.steps.iter().map(item).collect())
        };
        found
            .map(|case, explained| Some(self.whole(case, explained)))
            .table(|_, whole| whole.standing)
            .column("technique", Series::Lists, each(|it| it.technique.iter().join("")))
            .column("placements", Series::Lists, each(|it| it.placements.join(" ")))
            .column("eliminations", Series::Lists, each(|it| it.eliminations.join(" ")))
            .column("text", Series::Lists, each(|it| it.text.clone()))
            .status()
            .column("mistakes", Series::Lists, |_, whole| Some(whole.mistakes.clone()))
            .sentences("note", |_, whole| whole.note.clone())
            .column("listing", Series::Texts, |_, whole| whole.listing.clone())
            .column("position", Series::Texts, |case, _| {
                Some(
                    case.position
                        .cloned()
                        .unwrap_or_else(|| Position::from(case.board()))
                        .to_string(),
                )
            })
            .alone()
    }

    fn whole(self, case: Case, explained: &Explained) -> Whole {
        let standing = standing(case, explained);
        match explained {
            Ok(explanation) => Whole {
                standing,
                steps: explanation.steps.iter().map(|step| self.line(step)).collect(),
                mistakes: explanation.mistakes.iter().map(|it| it.change.to_string()).collect(),
                note: case.noted(ExplainJob::closing(explanation, self.naming)),
                listing: Some(explanation.to_string()),
            },
            Err(why) => {
                let (steps, mistakes, listing) = Default::default();
                Whole { standing, steps, mistakes, note: reason(case, why), listing }
            }
        }
    }

    fn lines(self, case: Case, explained: &Explained) -> Vec<Line> {
        let remark = |text| Line { text, ..Line::default() };
        let explanation = match explained {
            Ok(explanation) => explanation,
            Err(why) => return vec![remark(reason(case, why))],
        };
        // The closing gets a row only if the steps alone would mislead.
        let misleads = explanation.steps.is_empty() || matches!(explanation.end, End::Stuck { .. });
        let closing =
            misleads.then(|| ExplainJob::closing(explanation, self.naming).unwrap_or_default());
        let steps = explanation.steps.iter().map(|step| self.line(step));
        let remarks = closing.into_iter().chain(doubt(case)).map(remark);
        explanation.corrections().map(remark).chain(steps).chain(remarks).collect()
    }

    fn line(self, step: &Step) -> Line {
        let spell = |candidates: &[Candidate], kind: fn(Candidate) -> Move| {
            candidates.iter().map(|&candidate| kind(candidate).to_string()).collect()
        };
        Line {
            technique: Some(step.technique()),
            placements: spell(step.placements(), Move::Place),
            eliminations: spell(step.eliminations(), Move::Eliminate),
            text: step.text(self.notation),
        }
    }
}
