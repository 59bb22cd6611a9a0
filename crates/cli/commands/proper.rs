//! What `rate`, `explain` and `audit` need of a puzzle: exactly one solution.

use ninefold_core::{Board, Puzzle, Spot};
use ninefold_solvers::{Outcome, Settings, Solver};

use crate::batch::Status;

/// Every status that [`prove`] or reading can give.
pub(super) const STATUSES: &[Status] =
    &[Status::Unique, Status::Multiple, Status::Unsolvable, Status::Invalid, Status::Malformed];

/// A puzzle, and its only solution.
pub(crate) struct Proper {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Board,
}

/// Why a board is not a proper puzzle.
#[derive(Debug)]
pub(crate) struct Improper {
    pub(super) status: Status,
    pub(super) reason: String,
}

impl std::fmt::Display for Improper {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.status.name(), self.reason)
    }
}

pub(super) fn status_of<T>(finding: &Result<T, Improper>) -> Status {
    finding.as_ref().map_or_else(|improper| improper.status, |_| Status::Unique)
}

/// Tells, for each board, whether it is a proper puzzle.
pub(super) fn prove(boards: &[Board]) -> impl Iterator<Item = Result<Proper, Improper>> {
    let fast = Solver::named("fast").expect("fast is registered");
    boards.iter().zip(fast.solve_all(boards, Settings::proof())).map(|(board, outcome)| {
        let reason = match (board.validate(), &outcome) {
            (Ok(puzzle), &Outcome::Unique(solution)) => return Ok(Proper { puzzle, solution }),
            (Err(conflicts), _) => conflicts.to_string(),
            (_, Outcome::Multiple(solution)) => ambiguity(board, solution),
            _ => dead_end(board),
        };
        Err(Improper { status: Status::from(&outcome), reason })
    })
}

/// The same, for one puzzle.
pub(super) fn prove_one(puzzle: &Puzzle) -> Result<Proper, Improper> {
    prove(&[*puzzle.givens()]).next().expect("a finding for each board")
}

fn ambiguity(board: &Board, solution: &Board) -> String {
    let example = ninefold_fast::solutions(board).find_map(|other| {
        let mut digits = solution.filled().zip(other.filled());
        let ((spot, one), (_, another)) = digits.find(|(ours, theirs)| ours != theirs)?;
        Some(format!("; {spot} is {one} in one and {another} in another"))
    });
    format!("it has more than one solution{}", example.unwrap_or_default())
}

fn dead_end(board: &Board) -> String {
    let is_starved = |&spot: &Spot| board[spot].is_none() && board.free_digits(spot).is_empty();
    match Spot::ALL.into_iter().find(is_starved) {
        Some(spot) => format!("the givens leave no digit for {spot}"),
        None => "the givens break no rule, but no solution keeps them all".to_owned(),
    }
}
