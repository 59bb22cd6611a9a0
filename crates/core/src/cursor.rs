use std::iter::FusedIterator;
use std::slice;

use crate::{Board, Node, Puzzle, Spot, Trial, Verdict};

/// A backtracking search, as an iterator over its trials.
///
/// The cursor walks the spots in row order and tries digits from 9 down to 1,
/// so solutions arrive greatest first. It steps forward when a digit fits, and
/// back when a spot has none left. It never allocates.
///
/// The cursor only moves. What to do with the search is up to the caller:
///
/// ```
/// use ninefold_core::{Board, Cursor, Trial};
///
/// let board: Board = "\
///     .8.27..3.6...8..4.7....6..9\
///     ....62....2.3.9.5....85....\
///     8..6....5.7..9...1.5..34.7."
///     .parse()?;
/// let puzzle = board.validate()?;
/// let trials = || Cursor::new(&puzzle);
///
/// // Solve.
/// let solution = trials().find_map(Trial::solution);
/// assert!(solution.is_some());
///
/// // Solve on a budget.
/// assert_eq!(trials().take(1_000).find_map(Trial::solution), None);
///
/// // Count the trials that come before the solution.
/// assert_eq!(trials().position(|trial| trial.solution().is_some()), Some(54_652));
///
/// // List every solution.
/// let all: Vec<Board> = trials().filter_map(Trial::solution).collect();
/// assert_eq!(all, [solution.unwrap()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    givens: Board,
    /// The givens, and the digits that fit on the way to `position`.
    board: Board,
    nodes: [Node; 81],
    position: Spot,
}

impl Cursor {
    /// A cursor at the first spot, with nothing tried.
    pub fn new(puzzle: &Puzzle) -> Self {
        let givens = *puzzle.givens();
        let nodes = Spot::ALL.map(Node::new);
        let mut cursor = Self { givens, board: givens, nodes, position: Spot::FIRST };
        cursor.enter(Spot::FIRST);
        cursor
    }

    /// The 81 nodes, in row order.
    pub fn nodes(&self) -> slice::Iter<'_, Node> {
        self.nodes.iter()
    }

    /// Writes the current digit in, and steps forward unless the board is full.
    #[inline]
    fn advance(&mut self) -> Verdict {
        self.nodes[self.position.index()].write(&mut self.board);
        match self.position.next() {
            Some(spot) => {
                self.enter(spot);
                Verdict::Fits
            }
            None => Verdict::Completes(self.board),
        }
    }

    /// Steps back, leaving this spot as it was found. There is no way back from
    /// the first spot, which ends the search.
    #[inline]
    fn retreat(&mut self) -> Option<()> {
        let spot = self.position;
        self.position = spot.previous()?;
        self.nodes[spot.index()] = Node::new(spot);
        self.board[spot] = self.givens[spot];
        Some(())
    }

    /// The one way into a new spot, so that no given can be missed.
    #[inline]
    fn enter(&mut self, spot: Spot) {
        self.position = spot;
        let node = &mut self.nodes[spot.index()];
        node.check_solved(&self.givens);
        node.check_peers(&self.board);
    }
}

impl Iterator for Cursor {
    type Item = Trial;

    #[inline]
    fn next(&mut self) -> Option<Trial> {
        loop {
            let spot = self.position;
            let node = &mut self.nodes[spot.index()];
            if let Some(digit) = node.next() {
                let verdict = if node.is_value_valid() { self.advance() } else { Verdict::Clashes };
                return Some(Trial { spot, digit, verdict });
            }
            self.retreat()?;
        }
    }
}

/// The search ends on the first node, which is never reset.
impl FusedIterator for Cursor {}
