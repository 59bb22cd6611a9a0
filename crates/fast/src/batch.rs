//! Each question, for a batch of boards: the lanes first, then the scalar search
//! for the few that they abandon.

use fearless_simd::Level;
use ninefold_core::Board;

use crate::branching::Branching;
use crate::cover::{self, Cover};
use crate::search::{Goal, Search};
use crate::tally::Tally;
use crate::{Answer, Found};

/// The guesses that a board gets in the lanes: ten times what the hardest known
/// puzzles take on average.
const BUDGET: u64 = 2048;

pub(crate) fn solve(level: Level, boards: &[Board]) -> Vec<Answer> {
    tally(level, boards).iter().map(Tally::answer).collect()
}

/// Each board's count up to two, and its greatest solution.
pub(crate) fn tally(level: Level, boards: &[Board]) -> Vec<Tally> {
    let mut tallies = settle(level, boards, 2, Branching::Chute);
    let ambiguous = tallies.iter_mut().zip(boards).filter(|(tally, _)| tally.solutions > 1);
    let (ambiguous, boards): (Vec<_>, Vec<Board>) = ambiguous.unzip();
    for (tally, greatest) in ambiguous.into_iter().zip(greatest_solutions(level, &boards)) {
        tally.solution = greatest;
    }
    tallies
}

pub(crate) fn find(level: Level, boards: &[Board]) -> Vec<Found> {
    let found =
        |Tally { solution, guesses, backtracks, .. }| Found { solution, guesses, backtracks };
    settle(level, boards, 1, Branching::Spot).into_iter().map(found).collect()
}

pub(crate) fn count(level: Level, boards: &[Board], limit: u64) -> Vec<u64> {
    // Lanes that share a board can pass the limit in the same round.
    let tallies = settle(level, boards, limit, Branching::Chute);
    tallies.iter().map(|tally| tally.solutions.min(limit)).collect()
}

/// Searches each board to the end, or to `limit` solutions.
fn settle(level: Level, boards: &[Board], limit: u64, branching: Branching) -> Vec<Tally> {
    let goal = Goal { limit, budget: BUDGET, branching };
    let mut tallies = search_lanes(level, boards, goal);
    for (tally, board) in tallies.iter_mut().zip(boards).filter(|(tally, _)| tally.abandoned) {
        let mut cover = Cover::new(board);
        tally.solution = cover.next();
        tally.solutions = u64::from(tally.solution.is_some());
        while tally.solutions < limit && cover.next().is_some() {
            tally.solutions += 1;
        }
        tally.guesses += cover.guesses;
        tally.backtracks += cover.backtracks;
    }
    tallies
}

fn greatest_solutions(level: Level, boards: &[Board]) -> Vec<Option<Board>> {
    let goal = Goal { limit: u64::MAX, budget: BUDGET, branching: Branching::RowOrder };
    let greatest = |(tally, board): (&Tally, _)| {
        if tally.abandoned { cover::greatest(board) } else { tally.solution }
    };
    search_lanes(level, boards, goal).iter().zip(boards).map(greatest).collect()
}

fn search_lanes(level: Level, boards: &[Board], goal: Goal) -> Vec<Tally> {
    if boards.is_empty() {
        return Vec::new();
    }
    let mut search = Search::new(boards, goal);
    search.run(level, u64::MAX);
    search.tallies
}
