//! Why a puzzle has no solution. Usually one given was mistyped.

use std::fmt;

use itertools::Itertools;

use crate::{Board, Candidate, Digit, Move, Outcome, Spot};

/// The givens that leave a board with no solution. It prints as a few sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Contradiction {
    /// These cannot all hold, and without any one of them the others can. There
    /// may be other such sets, and smaller ones.
    pub givens: Vec<Candidate>,
    /// Each given whose removal alone leaves a solution. All are among `givens`.
    pub suspects: Vec<Suspect>,
}

/// A given that could be the one mistake in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Suspect {
    /// The given.
    pub given: Candidate,
    /// The digits that, in its place, give the puzzle exactly one solution.
    pub instead: Vec<Digit>,
}

/// Finds the givens at fault, if a board has no solution.
///
/// ```
/// // Row 1 has no room for a 9: the one at r2c1 rules out box 1, and 3 to 8 fill the rest.
/// let board = format!("{:.<81}", ".123456789").parse()?;
/// let contradiction = ninefold::why_unsolvable(&board).unwrap();
/// assert_eq!((contradiction.givens.len(), contradiction.suspects.len()), (7, 7));
/// # Ok::<(), ninefold::ParseBoardError>(())
/// ```
pub fn why_unsolvable(board: &Board) -> Option<Contradiction> {
    if is_solvable(board) {
        return None;
    }
    let needed = minimal(board);
    let givens = needed.filled().map(|(spot, digit)| Candidate { spot, digit }).collect_vec();
    let suspects = givens.iter().filter_map(|&given| suspect(board, given)).collect();
    Some(Contradiction { givens, suspects })
}

/// Takes out, one by one, each given that the contradiction can do without.
fn minimal(board: &Board) -> Board {
    // What is tried last is likeliest to stay. A contradiction round the tightest
    // spot is the easiest to see, above all if that spot has no digit left.
    let blanks = Spot::ALL.into_iter().filter(|&spot| board[spot].is_none());
    let tightest = blanks.min_by_key(|&spot| board.free_digits(spot).len());
    let is_near = |spot: &Spot| tightest.is_some_and(|tightest| spot.is_peer_of(tightest));
    let (near, far): (Vec<_>, Vec<_>) = board.filled().map(|(spot, _)| spot).partition(is_near);
    far.into_iter().chain(near).fold(*board, |needed, spot| {
        let fewer = with(&needed, spot, None);
        if is_solvable(&fewer) { needed } else { fewer }
    })
}

fn suspect(board: &Board, given: Candidate) -> Option<Suspect> {
    let is_cure = |&digit: &Digit| {
        matches!(crate::solve(&with(board, given.spot, Some(digit))), Outcome::Unique(_))
    };
    is_solvable(&with(board, given.spot, None))
        .then(|| Suspect { given, instead: Digit::ALL.into_iter().filter(is_cure).collect() })
}

fn with(board: &Board, spot: Spot, held: Option<Digit>) -> Board {
    let mut board = *board;
    board[spot] = held;
    board
}

fn is_solvable(board: &Board) -> bool {
    ninefold_fast::find(board).solution.is_some()
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let givens = self.givens.iter().copied().map(Move::Place).format(", ");
        write!(f, "These {} givens cannot all hold: {givens}. ", self.givens.len())?;
        let spots = self.suspects.iter().map(|suspect| suspect.given.spot).format(", ");
        match self.suspects.len() {
            0 => f.write_str("Taking out any one given leaves no solution, so several are wrong."),
            1 => write!(f, "Only taking out {spots} would mend it alone."),
            _ => write!(f, "Taking out any one of these would mend it: {spots}."),
        }?;
        let cures = self.suspects.iter().flat_map(|Suspect { given, instead }| {
            instead.iter().map(|&digit| Move::Place(Candidate { digit, ..*given }))
        });
        match cures.format(" or ").to_string().as_str() {
            "" => Ok(()),
            cures => write!(f, " With {cures} instead, it has exactly one solution."),
        }
    }
}
