use super::finding;
use crate::draw::sized_grid;
use crate::job::sized::{Finding, Shows, SizedCases};
use crate::job::{Place, Tables};
use crate::jobs::SolveForm;
use crate::read::SizedRecord;
use crate::sizes::{self, Board, DEFAULT_GUESSES, Solved};
use crate::write::printable;
use crate::{Expected, Settings, Status};

const COLUMNS: &[Shows] =
    &[Shows::Puzzle, Shows::Status, Shows::Board("solution"), Shows::Expected, Shows::Note];

pub(crate) fn run(cases: SizedCases, settings: Settings, form: SolveForm) -> Tables<'static> {
    let (lines, symbols) =
        (cases.examine(&mut |it| solve(it, settings, cases)), &cases.kind.symbols);
    match form {
        SolveForm::Rows => cases.alone(lines, COLUMNS),
        SolveForm::Lines => {
            cases.prose(&lines, &|_, _, found| match (&found.board, found.status) {
                (Some(solution), Status::Multiple) => {
                    format!("{} multiple\n", symbols.spell(solution))
                }
                (Some(solution), _) => symbols.spell(solution) + "\n",
                (None, status) => format!("{status}\n"),
            })
        }
        SolveForm::Grids { blank, has_colour } => cases.prose(&lines, &|place, puzzle, found| {
            let draw = |givens: &Board| {
                let board = found.board.as_ref().unwrap_or(givens);
                sized_grid(board, givens, &blank.spell_sized(board, symbols), has_colour)
            };
            format!("{}\n{}\n", heading(place, found), puzzle.map(draw).unwrap_or_default())
        }),
    }
}

#[inline]
fn solve(record: &SizedRecord, settings: Settings, cases: SizedCases) -> Finding {
    let budget = cases.budget(settings.stated_trials().unwrap_or(DEFAULT_GUESSES));
    let search = if settings.proves() { sizes::solve } else { sizes::find };
    let Solved { status, solution } = search(&record.puzzle, budget);
    let expected = record.solution.as_ref().map(|theirs| match theirs {
        Ok(theirs) if Some(theirs) == solution.as_ref() || theirs.solves(&record.puzzle) => {
            Expected::Match
        }
        Ok(_) => Expected::Mismatch,
        Err(_) => Expected::Unreadable,
    });
    let is_as_asked = status == Status::Solved && !settings.proves();
    let found = if is_as_asked { status.into() } else { finding(status, &record.puzzle, cases) };
    Finding { board: solution, expected, ..found }
}

fn heading(place: Place, Finding { status, note, expected, .. }: &Finding) -> String {
    let colon = if note.is_empty() { "" } else { ": " };
    let theirs = expected.map(|it| format!(" (the input's solution: {})", it.name()));
    format!("{place}: {status}{colon}{}{}", printable(note), theirs.unwrap_or_default())
}
