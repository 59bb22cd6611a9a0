//! The steps as text for a person, or as a route.

use super::{ExplainJob, Explained, Words, doubt, reason};
use crate::job::{Case, Shown};
use crate::write::Blank;
use crate::{End, Explanation, Technique};

/// A record's finding, or the cause if it is malformed.
type Finding<'a> = Result<&'a Explained, &'a str>;

impl Words {
    pub(super) fn text(self, case: Case, finding: Finding, blank: Blank, out: &mut String) {
        if let Some(explanation) = heading(case, finding, blank, out) {
            write_lines(out, explanation.corrections().chain(explanation.lines(self.notation)));
            write_lines(out, ExplainJob::closing(explanation, self.naming));
        }
        out.push('\n');
    }

    pub(super) fn route(self, case: Case, finding: Finding, out: &mut String) {
        let comment = |text| format!("# {text}");
        let explanation = match explanation(case, finding) {
            Ok(explanation) => explanation,
            Err(failure) => return write_lines(out, [comment(failure)]),
        };
        let place = case.place();
        let heading = (place.index > 1 || place.file.is_some()).then(|| place.to_string());
        let remarks = heading.into_iter().chain(doubt(case)).chain(explanation.corrections());
        write_lines(out, remarks.map(comment));
        for step in &explanation.steps {
            let label = if step.technique() == Technique::Guess { "  # guess" } else { "" };
            write_lines(out, step.moves().map(|change| format!("{change}{label}")));
        }
        if let End::Stuck { .. } = explanation.end {
            write_lines(out, ExplainJob::closing(explanation, self.naming).map(comment));
        }
    }
}

/// Writes the puzzle and the reader's note, and gives the explanation; or writes why there is none.
pub(super) fn heading<'a>(
    case: Case,
    finding: Finding<'a>,
    blank: Blank,
    out: &mut String,
) -> Option<&'a Explanation> {
    let explanation = explanation(case, finding).map_err(|why| write_lines(out, [why])).ok()?;
    let puzzle = match case.shown() {
        Shown::Marks(marks) => blank.spell_marks(&marks),
        _ => blank.spell(&case.board()).to_vec(),
    };
    write_lines(out, [format!("{}: {}", case.place(), String::from_utf8_lossy(&puzzle))]);
    write_lines(out, case.reader_note().map(|note| format!("Note: {note}.")));
    Some(explanation)
}

/// The explanation, or a line that says why there is none.
fn explanation<'a>(case: Case, finding: Finding<'a>) -> Result<&'a Explanation, String> {
    let place = case.place();
    let explained = finding.map_err(|cause| format!("{place}: malformed: {cause}"))?;
    explained.as_ref().map_err(|why| format!("{place}: {}: {}", why.status(), reason(case, why)))
}

pub(super) fn write_lines(out: &mut String, lines: impl IntoIterator<Item = String>) {
    for line in lines {
        *out += &line;
        out.push('\n');
    }
}
