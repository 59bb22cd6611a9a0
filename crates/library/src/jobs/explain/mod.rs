mod nudge;
#[cfg(feature = "xlsx")]
mod page;
mod prose;
mod rows;

use crate::job::{Case, Cases, Job, Naming, Standing, Tables, Terms};
use crate::position::{self, Game};
use crate::write::Blank;
use crate::{Board, End, Explanation, Improper, Notation, Played, Position, Proper};
use crate::{Techniques, Threads, prove_many};

/// Solves each record as a person would, and tells the steps.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExplainJob {
    /// The techniques that it may use.
    pub techniques: Techniques,
    /// Whether it stops at the next step or, from a position, at the next digit.
    pub is_hint: bool,
    /// A player's progress to go on from. Entries of a route that are not moves are passed over.
    pub from: Option<Played>,
    /// How a step is worded.
    pub notation: Notation,
    /// How the steps are set out.
    pub form: ExplainForm,
}

/// How an [`ExplainJob`] tells its results.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ExplainForm {
    /// A row for each step: `technique`, `placements`, `eliminations`, `text` and `status`.
    Steps,
    /// A row for each record. The first four of those columns are lists, with an item for
    /// each step. Then come `status`, `mistakes`, `note`, the `listing` and the `position`.
    Records,
    /// As prose: a numbered list, under the puzzle with this for a blank.
    Text(Blank),
    /// As prose: a move on each line, as an audit reads them.
    Route,
    /// A row for each record, with a [`Nudge`](crate::Nudge) in place of the steps: `technique`,
    /// `where`, `needs_marks`, the spots of any `mistakes`, `text` and `status`.
    Nudges,
    /// As prose: that nudge, under the puzzle with this for a blank.
    NudgeText(Blank),
}

/// The steps through a record, or why there are none.
type Explained = Result<Explanation, Improper>;

impl ExplainJob {
    /// Its terms.
    pub const TERMS: Terms = Terms::PROOF;

    /// Explains each record from its start, in words and with these `techniques`.
    pub const fn new(techniques: Techniques, form: ExplainForm) -> Self {
        Self { techniques, is_hint: false, from: None, notation: Notation::Words, form }
    }

    /// The steps through one board.
    ///
    /// # Errors
    ///
    /// If it does not have exactly one solution.
    pub fn of_board(&self, board: &Board) -> Result<Explanation, Improper> {
        self.of_proof(board, crate::prove(board))
    }

    /// The steps from one position on.
    ///
    /// # Errors
    ///
    /// As for [`Game::new`] and [`Game::at`].
    pub fn of_position(&self, position: &Position) -> Result<Explanation, Improper> {
        self.of_game(Game::new(position)?, position)
    }

    fn of_game(&self, game: Game, position: &Position) -> Explained {
        let game = match &self.from {
            Some(Played::Grid { position: grid, .. }) => game.at(grid)?,
            Some(Played::Route(entries)) => {
                let moves = entries.iter().filter_map(|entry| entry.read.clone().ok());
                game.at(&position::after(position, moves))?
            }
            None => game,
        };
        Ok(if self.is_brief() {
            game.hint(&self.techniques)
        } else {
            game.explain(&self.techniques)
        })
    }

    fn of_proof(&self, board: &Board, proof: Result<Proper, Improper>) -> Explained {
        match (&self.from, self.is_brief()) {
            (Some(_), _) => self.of_position(&(*board).into()),
            (None, true) => Ok(proof?.hint(&self.techniques)),
            (None, false) => Ok(proof?.explain(&self.techniques)),
        }
    }

    /// Whether only the first steps are needed.
    const fn is_brief(&self) -> bool {
        self.is_hint || matches!(self.form, ExplainForm::Nudges | ExplainForm::NudgeText(_))
    }

    /// An explanation's last word, with the setting that would get it unstuck.
    pub fn closing(explanation: &Explanation, naming: Naming) -> Option<String> {
        let closing = explanation.closing()?;
        Some(match explanation.end {
            End::Stuck { next, .. } => {
                format!("{closing} Add {next} to {} to go on.", naming("techniques"))
            }
            _ => closing,
        })
    }
}

impl Job for ExplainJob {
    fn terms(&self) -> Terms {
        Self::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        let found = cases.examine_with_positions(
            |boards| {
                let proofs = boards.iter().zip(prove_many(boards, Threads::ONE));
                cases.until_stopped(proofs.map(|(board, proof)| self.of_proof(board, proof)))
            },
            |position| {
                let game = Game::until(position, &|| cases.is_stopped());
                Some(game.and_then(|game| self.of_game(game, position)))
            },
        );
        let words = Words { notation: self.notation, naming: cases.naming };
        match self.form {
            ExplainForm::Steps => words.steps(found),
            ExplainForm::Nudges => self.nudges(found, cases.naming),
            ExplainForm::NudgeText(blank) => self.nudge_text(found, blank, cases.naming),
            ExplainForm::Records => words.records(&found),
            ExplainForm::Text(blank) => found
                .table(standing)
                .prose(|case, it, out| words.text(case, it, blank, out))
                .alone(),
            ExplainForm::Route => {
                found.table(standing).prose(|case, it, out| words.route(case, it, out)).alone()
            }
        }
    }
}

/// How things are put.
#[derive(Clone, Copy)]
struct Words {
    notation: Notation,
    naming: Naming,
}

/// A position with a mistake has no solution, though its puzzle has.
fn standing(_: Case, explained: &Explained) -> Standing {
    let status = explained.as_ref().map_or_else(Improper::status, Explanation::status);
    let is_mistaken = explained.as_ref().is_ok_and(|it| !it.mistakes.is_empty());
    Standing { is_mistaken, ..status.into() }
}

/// Why a case has no steps, and any note of the reader's.
fn reason(case: Case, why: &Improper) -> String {
    let givens = case.position.map_or_else(|| case.board(), |it| *it.givens());
    let reason = why.in_full(&givens);
    let has_note = case.reader_note().is_some();
    case.noted(Some(if has_note { reason.trim_end_matches('.').to_owned() } else { reason }))
}

/// The reader's doubt about a case, as a sentence. That a position was read as one is no doubt.
fn doubt(case: Case) -> Option<String> {
    let note = case.reader_note().filter(|&note| note != crate::read::Note::Position)?;
    Some(format!("Note: {note}."))
}
