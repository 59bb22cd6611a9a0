//! A position, beside the solution that it should lead to.

use ninefold_fast::marks::solutions_until;
use ninefold_logic::{Solution, Walk, rate_walk};

use crate::checked::Checked;
use crate::proper::ambiguity;
use crate::{
    Board, Candidates, Explanation, Improper, Move, Outcome, Position, Rating, Settings, Solver,
    Techniques,
};

/// A grid that changes more givens than this is not a slip in copying them.
const MOST_MISCOPIED: usize = 3;

/// A player's position in a puzzle that is proven to have exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Game {
    /// What the solution follows from, and so what cannot be a mistake.
    puzzle: Position,
    position: Position,
    solution: Board,
}

impl Game {
    /// The game that has reached this position.
    ///
    /// If the givens have one solution, the rest is the player's work, and may
    /// be wrong. If they have several, the rest is part of the puzzle, as in
    /// pencil-mark Sudoku.
    ///
    /// # Errors
    ///
    /// If that puzzle has no solution, or several.
    pub fn new(position: &Position) -> Result<Self, Improper> {
        Self::until(position, &|| false)
    }

    /// [`Game::new`], but it fails soon after `is_stopped` turns true, with an error to be dropped.
    pub(crate) fn until(
        position: &Position,
        is_stopped: &dyn Fn() -> bool,
    ) -> Result<Self, Improper> {
        let (puzzle, solution) = match crate::prove(position.givens()) {
            Ok(proper) => (Position::from(*position.givens()), *proper.solution()),
            Err(Improper::Multiple { .. }) if position.has_progress() => {
                (position.clone(), only_solution(position, is_stopped)?)
            }
            Err(improper) => return Err(improper),
        };
        Ok(Self { puzzle, position: position.clone(), solution })
    }

    /// The same puzzle, as far as another `grid` has got. That may leave the givens out.
    ///
    /// # Errors
    ///
    /// If the grid changes so many givens that it must be of another puzzle.
    pub fn at(self, grid: &Position) -> Result<Self, Improper> {
        let givens = self.puzzle.board();
        let position = grid.over(&givens);
        let changed = position.entered().filled().filter(|&(spot, _)| givens[spot].is_some());
        match changed.count() {
            ..=MOST_MISCOPIED => Ok(Self { position, ..self }),
            changed => Err(Improper::OtherPuzzle { changed }),
        }
    }

    /// Where the player is.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The puzzle's only solution.
    pub const fn solution(&self) -> &Board {
        &self.solution
    }

    /// Checks each entered digit, and finds the true candidates that were struck out.
    ///
    /// A candidate that went because of a wrong digit is not a second mistake.
    /// Naming it would only give the answer away.
    pub fn audit(&self) -> Checked {
        Checked::of(&self.position, &self.solution)
    }

    /// How hard the rest is for a person.
    ///
    /// # Errors
    ///
    /// If the position has a mistake.
    pub fn rate(&self) -> Result<Rating, Improper> {
        self.fault().map_or_else(|| Ok(rate_walk(self.walk(), |_| ())), Err)
    }

    /// Why the position has no solution, though its puzzle has, if that is so.
    pub fn fault(&self) -> Option<Improper> {
        let mistakes: Vec<Move> = self.audit().mistakes().map(|it| it.change).collect();
        let repeats = self.position.board().validate().is_err();
        (!mistakes.is_empty()).then_some(Improper::Mistaken { mistakes, repeats })
    }

    /// Any mistakes, and the steps that these techniques can take once they are taken back.
    pub fn explain(&self, techniques: &Techniques) -> Explanation {
        self.with_mistakes(Explanation::of(self.walk(), techniques, |_| false))
    }

    /// The same, as far as the next placement. A player may not write eliminations
    /// down, and would get a hint that stopped at one again and again.
    pub fn hint(&self, techniques: &Techniques) -> Explanation {
        let hint = Explanation::of(self.walk(), techniques, |step| !step.placements().is_empty());
        self.with_mistakes(hint)
    }

    fn with_mistakes(&self, explanation: Explanation) -> Explanation {
        Explanation { mistakes: self.audit().mistakes().cloned().collect(), ..explanation }
    }

    /// A walk from the position, with its mistakes taken back.
    fn walk(&self) -> Walk {
        let mut position = self.position.clone();
        for mistake in self.audit().mistakes() {
            match mistake.change {
                Move::Place(wrong) => position.erase(wrong.spot),
                Move::Eliminate(needed) => position.restore(needed.spot, needed.digit),
            }
        }
        let (board, own, puzzle) = (position.board(), position.allowed(), self.puzzle.allowed());
        let marks = std::array::from_fn(|spot| own[spot] & puzzle[spot]);
        let digits = board.validate().expect("every digit left is the solution's");
        // A deadly pattern is ruled out by the second solution that it would give. That
        // proves nothing if the digits have others, which only the marks forbid.
        let solution = match crate::solve(&board) {
            Outcome::Unique(_) => Solution::Unique(self.solution),
            _ => Solution::Any(self.solution),
        };
        Walk::from_marks(Candidates::within(&digits, &marks), solution)
    }
}

fn only_solution(position: &Position, is_stopped: &dyn Fn() -> bool) -> Result<Board, Improper> {
    match super::solve_until(position, Solver::FAST, Settings::proof(), is_stopped) {
        Some(Outcome::Unique(solution)) => Ok(solution),
        Some(Outcome::Multiple(solution)) => {
            let two: Vec<_> = solutions_until(&position.allowed(), is_stopped).take(2).collect();
            Err(if is_stopped() {
                Improper::DeadEnd
            } else {
                ambiguity(&solution, two.into_iter())
            })
        }
        Some(Outcome::Invalid(invalid)) => Err(invalid.into()),
        _ => Err(Improper::DeadEnd),
    }
}
