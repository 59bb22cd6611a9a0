//! The canonical form of a board, and random equivalents of it.

use itertools::Itertools;

use crate::{Board, Canonical, Threads, Transform, canonical};

/// [`canonical`] for each board, in order.
pub fn canonical_many(boards: &[Board], threads: Threads) -> Vec<Canonical> {
    threads.map(boards, |boards| boards.iter().map(canonical).collect())
}

/// An endless series of random equivalents of the board in this `row` of a data
/// set, counting from 0. Every [`Transform`] is as likely as any other.
///
/// The transforms depend on the seed and the row alone, in every release. So the
/// same call on a puzzle's solution gives the solutions of its copies.
///
/// ```
/// # let puzzle: ninefold::Board = ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.".parse()?;
/// let solution = *ninefold::prove(&puzzle)?.solution();
/// let (puzzles, solutions) = (ninefold::shuffle(&puzzle, 7, 0), ninefold::shuffle(&solution, 7, 0));
/// assert!(puzzles.zip(solutions).take(10).all(|(puzzle, solution)| solution.solves(&puzzle)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn shuffle(board: &Board, seed: u64, row: u64) -> impl Iterator<Item = Board> + use<> {
    let board = *board;
    (0..).map(move |copy| Transform::draw(seed, row, copy).apply(&board))
}

/// The first `copies` that [`shuffle`] gives for each board, board after board.
/// The boards are the rows from `first_row` on, so a data set may come in parts.
pub fn shuffle_many(
    boards: &[Board],
    copies: usize,
    seed: u64,
    first_row: u64,
    threads: Threads,
) -> Vec<Board> {
    let rows = boards.iter().zip(first_row..).collect_vec();
    threads.map(&rows, |rows| {
        rows.iter().flat_map(|&(board, row)| shuffle(board, seed, row).take(copies)).collect()
    })
}
