//! Judging the route that a player took.

use itertools::Itertools;
use ninefold_logic::Audit;

use crate::words::counted;
use crate::{Board, Improper, Judgement, Move, Proper, RouteEntry, Threads, Verdict, read_route};

/// A player's route, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Audited {
    /// Each entry of the route, in order.
    pub moves: Vec<JudgedMove>,
    /// The board after the sound ones.
    pub board: Board,
}

/// One entry of a route, and what was made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct JudgedMove {
    /// Where it was written, counting from 1.
    pub line: u64,
    /// The move, unless it could not be read.
    pub change: Option<Move>,
    /// The verdict, and its reason.
    pub judgement: Judgement,
}

/// Judges each move of a `route`, written as [`read_route`] takes it.
///
/// # Errors
///
/// If the puzzle has no solution, or several.
pub fn audit(board: &Board, route: &str) -> Result<Audited, Improper> {
    Ok(crate::prove(board)?.audit(read_route(route)))
}

/// [`audit`] for each board and its route, in order.
pub fn audit_many(games: &[(Board, &str)], threads: Threads) -> Vec<Result<Audited, Improper>> {
    threads.map(games, |games| games.iter().map(|(board, route)| audit(board, route)).collect())
}

impl Proper {
    /// Judges each move of a route that has been read.
    pub fn audit(&self, route: impl IntoIterator<Item = RouteEntry>) -> Audited {
        let mut audit = Audit::new(self.puzzle(), self.solution());
        let judge = |RouteEntry { line, read }| JudgedMove {
            line,
            change: read.as_ref().ok().copied(),
            judgement: read.map_or_else(Judgement::from, |change| audit.judge(change)),
        };
        let moves = route.into_iter().map(judge).collect();
        Audited { moves, board: *audit.board() }
    }
}

impl Audited {
    /// Whether no move is wrong or illegal. A right guess is sound.
    pub fn is_sound(&self) -> bool {
        self.verdicts().all(|verdict| matches!(verdict, Verdict::Justified | Verdict::Guess))
    }

    /// One line, such as `9 moves: 8 justified, 1 wrong; 44 spots left`.
    pub fn summary(&self) -> String {
        let all = [Verdict::Justified, Verdict::Guess, Verdict::Wrong, Verdict::Illegal];
        let counts = all.map(|one| (self.verdicts().filter(|&it| it == one).count(), one.name()));
        let verdicts =
            counts.iter().filter(|it| it.0 > 0).map(|(count, name)| format!("{count} {name}"));
        let left = match 81 - self.board.filled().count() as u64 {
            0 => "solved".to_owned(),
            blanks => format!("{} left", counted(blanks, "spot")),
        };
        match self.moves.len() as u64 {
            0 => format!("no moves; {left}"),
            moves => format!("{}: {}; {left}", counted(moves, "move"), verdicts.format(", ")),
        }
    }

    fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.moves.iter().map(|judged| judged.judgement.verdict)
    }
}
