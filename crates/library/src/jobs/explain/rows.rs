//! The steps as columns.

use itertools::Itertools;

use super::{ExplainJob, Explained, Words, doubt, reason, standing};
use crate::job::{Case, Findings, Series, Standing, Tables};
use crate::{Candidate, End, Explanation, Move, Position, Step, Technique};

/// A step, or without a technique a remark on the steps.
#[derive(Default)]
struct Line {
    technique: Option<Technique>,
    placements: Vec<String>,
    eliminations: Vec<String>,
    text: String,
}

impl Words {
    /// See [`ExplainForm::Steps`](super::ExplainForm::Steps).
    pub(super) fn steps(self, found: Findings<'_, Explained>) -> Tables<'_> {
        let rows = move |case, explained: Explained| {
            let standing = standing(case, &explained);
            self.lines(case, &explained).into_iter().map(move |line| (standing, line))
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
    pub(super) fn records(self, found: Findings<'_, Explained>) -> Tables<'_> {
        type Whole = (Explained, Vec<Line>);
        let lines = |it: &Explanation| it.steps.iter().map(|step| self.line(step)).collect();
        let whole = |_, it: Explained| {
            Some(it.as_ref().map(lines).unwrap_or_default()).map(|lines| (it, lines))
        };
        let each = |item: fn(&Line) -> String| {
            move |_: Case, it: &Whole| Some(it.1.iter().map(item).collect())
        };
        let mistakes =
            |it: &Explanation| it.mistakes.iter().map(|it| it.change.to_string()).collect();
        found
            .map(whole)
            .table(|case, (explained, _)| standing(case, explained))
            .column("technique", Series::Lists, each(|it| it.technique.iter().join("")))
            .column("placements", Series::Lists, each(|it| it.placements.join(" ")))
            .column("eliminations", Series::Lists, each(|it| it.eliminations.join(" ")))
            .column("text", Series::Lists, each(|it| it.text.clone()))
            .status()
            .column("mistakes", Series::Lists, |_, (it, _)| it.as_ref().ok().map(mistakes))
            .sentences("note", |case, (explained, _)| match explained {
                Ok(explanation) => case.noted(ExplainJob::closing(explanation, self.naming)),
                Err(why) => reason(case, why),
            })
            .column("listing", Series::Texts, |_, (it, _)| {
                it.as_ref().ok().map(ToString::to_string)
            })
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
