use std::fmt::Write;

use crate::draw::Grid;
use crate::job::{Case, Cases, Job, Series, Standing, Tables, Terms};
use crate::position::{self, Game};
use crate::write::Blank;
use crate::{Expected, Outcome, Settings, Solver, Status, Threads, solve_with};

/// Solves each record, and judges any solution that came with it.
#[derive(Clone, Copy, Debug)]
pub struct SolveJob {
    solver: Solver,
    settings: Settings,
    form: SolveForm,
}

/// How a [`SolveJob`] tells its results.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum SolveForm {
    /// As the columns `puzzle`, `status`, `solution`, `expected` and `note`.
    Rows,
    /// As prose, a line for each record: the solution, or else the status.
    Lines,
    /// As prose, a heading and a grid for each record.
    Grids {
        /// How a blank is drawn.
        blank: Blank,
        /// Whether a terminal's colours tell the givens from the rest.
        has_colour: bool,
    },
}

impl SolveJob {
    /// Its terms.
    pub const TERMS: Terms = Terms {
        checks_solutions: true,
        needs_blanks: true,
        ..Terms::new(
            &[Status::Unique, Status::Solved],
            &[
                Status::Multiple,
                Status::Unsolvable,
                Status::Invalid,
                Status::Malformed,
                Status::GaveUp,
                Status::Wrong,
                Status::Mismatch,
                Status::Unreadable,
            ],
        )
    };

    /// Solves with this solver, and gives rows.
    pub const fn new(solver: Solver, settings: Settings) -> Self {
        Self { solver, settings, form: SolveForm::Rows }
    }

    /// Tells the results in this form.
    pub const fn form(self, form: SolveForm) -> Self {
        Self { form, ..self }
    }
}

impl Job for SolveJob {
    fn terms(&self) -> Terms {
        let fewest = if self.solver.is_batched() { Terms::FULL_LANES } else { 1 };
        Terms { fewest, ..Self::TERMS }
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        if let Some(sized) = cases.sized().filter(|_| self.solver == Solver::FAST) {
            return super::sized::solve::run(sized, self.settings, self.form);
        }
        let found = cases.examine_with_positions(
            |boards| solve_with(boards, self.solver, self.settings, Threads::ONE),
            |it| position::solve_until(it, self.solver, self.settings, &|| cases.is_stopped()),
        );
        let table = found.table(|case, outcome| Standing {
            remark: expected(case, outcome).and_then(Expected::fault),
            ..Status::from(outcome).into()
        });
        match self.form {
            SolveForm::Rows => table
                .puzzle()
                .status()
                .boards("solution", Outcome::answer)
                .column("expected", Series::Words, |case, it| {
                    expected(case, it).map(Expected::name)
                })
                .note(|case, outcome| note(case, outcome, cases)),
            SolveForm::Lines => table.prose(|_, outcome, text| line(outcome.ok(), text)),
            SolveForm::Grids { blank, has_colour } => {
                table.prose(|case, outcome, text| match outcome {
                    Ok(outcome) => *text += &grid(case, outcome, cases, blank, has_colour),
                    Err(cause) => _ = write!(text, "{}: malformed: {cause}\n\n", case.place()),
                })
            }
        }
        .alone()
    }
}

/// How the input's own solution fared, if it has one.
#[inline]
fn expected(case: Case, outcome: &Outcome) -> Option<Expected> {
    if case.is_bare { None } else { judge(case, outcome) }
}

#[inline(never)]
fn judge(case: Case, outcome: &Outcome) -> Option<Expected> {
    let record = case.record();
    match case.position {
        None => Expected::of(&record.solution, record.board.as_ref().ok()?, outcome),
        Some(position) => Expected::at(&record.solution, position),
    }
}

#[inline]
fn note(case: Case, outcome: &Outcome, cases: &Cases) -> Option<String> {
    if matches!(outcome, Outcome::Unique(_)) { None } else { trouble(case, outcome, cases) }
}

#[cold]
fn trouble(case: Case, outcome: &Outcome, cases: &Cases) -> Option<String> {
    match outcome {
        // A position in a sound puzzle has no solution only through the player's mistakes.
        Outcome::Unsolvable => {
            Some(Game::until(case.position?, &|| cases.is_stopped()).ok()?.fault()?.to_string())
        }
        Outcome::GaveUp | Outcome::Unproven(_) => {
            Some(format!("{}; raise it with {}", outcome.note()?, (cases.naming)("max_trials")))
        }
        _ => outcome.note(),
    }
}

#[inline]
fn line(outcome: Option<&Outcome>, text: &mut String) {
    match outcome {
        Some(
            Outcome::Unique(solution) | Outcome::Solved(solution) | Outcome::Unproven(solution),
        ) => {
            *text += str::from_utf8(&solution.to_ascii()).expect("a board is ASCII");
        }
        Some(Outcome::Multiple(solution)) => _ = write!(text, "{solution} multiple"),
        _ => *text += outcome.map_or(Status::Malformed, Status::from).name(),
    }
    text.push('\n');
}

fn grid(case: Case, outcome: &Outcome, cases: &Cases, blank: Blank, has_colour: bool) -> String {
    let (place, status, givens) = (case.place(), Status::from(outcome), case.board());
    let note = case.noted(note(case, outcome, cases));
    let colon = if note.is_empty() { "" } else { ": " };
    let theirs =
        expected(case, outcome).map(|it| format!(" (the input's solution: {})", it.name()));
    let grid = Grid::new(outcome.answer().unwrap_or(&givens)).givens(&givens);
    let (theirs, grid) = (theirs.unwrap_or_default(), grid.blank(blank).colour(has_colour));
    format!("{place}: {status}{colon}{note}{theirs}\n{grid}\n")
}
