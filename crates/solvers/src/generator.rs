//! Making puzzles: fill a board at random, then blank all that can be spared.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use ninefold_core::{Board, Digit, Puzzle, Spot, Unit};
use ninefold_logic::Level;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::Symmetry;

/// A place in a puzzle's random stream that making the puzzle never reaches.
const FAR_DOWNSTREAM: u128 = 1 << 32;

/// An endless, numbered series of puzzles. Each has exactly one solution, and is
/// minimal: blanking any more of it, symmetry kept, would let in a second.
///
/// A puzzle depends only on the seed, the symmetry and its own number, so the
/// series can be cut up among threads in any way.
///
/// ```
/// use ninefold_solvers::{Generator, Symmetry};
///
/// let generator = Generator::new(7, Symmetry::Rotate180);
/// assert_eq!(generator.make(0..10)[4..], generator.make(4..10));
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    orbits: Vec<Vec<Spot>>,
}

/// A puzzle from a [`Generator`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Generated {
    /// The givens.
    pub puzzle: Puzzle,
    /// Their only solution.
    pub solution: Board,
    /// The level that [`ninefold_logic::rate`] gives it.
    pub level: Level,
}

impl Generated {
    fn new(givens: &Board, solution: &Board) -> Self {
        let puzzle = givens.validate().expect("part of a solution breaks no rule");
        Self { puzzle, solution: *solution, level: ninefold_logic::level(&puzzle, solution) }
    }
}

impl Generator {
    /// The series for this seed and symmetry.
    pub fn new(seed: u64, symmetry: Symmetry) -> Self {
        Self { seed, orbits: symmetry.orbits() }
    }

    /// The puzzles with these numbers. They are made side by side, to fill the
    /// lanes of the fast engine, so a few hundred at a time cost the least each.
    #[expect(clippy::missing_panics_doc, reason = "the panics are for broken invariants")]
    pub fn make(&self, numbers: Range<u64>) -> Vec<Generated> {
        let mut streams = numbers.map(|number| self.stream(number)).collect_vec();
        let starts = streams.iter_mut().map(three_boxes).collect_vec();
        let draft = |(found, stream): (ninefold_fast::Found, _)| {
            let solution = found.solution.expect("the diagonal boxes can always be completed");
            Draft::new(&solution, &self.orbits, stream)
        };
        let mut drafts = ninefold_fast::find_all(starts).zip(&mut streams).map(draft).collect_vec();
        minimise(&mut drafts);

        drafts.iter().map(|draft| Generated::new(&draft.givens, &draft.solution)).collect()
    }

    /// The puzzle that was `made` with this number, with givens added until they are as
    /// many as a draw from `clues`, symmetry kept. Spots that are blank in `preferred` are
    /// given only to reach the range. There is none if the puzzle ends up outside it.
    pub fn add_clues(
        &self,
        number: u64,
        made: &Generated,
        clues: RangeInclusive<usize>,
        preferred: &Board,
    ) -> Option<Generated> {
        let mut givens = *made.puzzle.givens();
        let mut count = givens.filled().count();
        let (least, most) = clues.into_inner();
        let reachable = Some(least.max(count)..=most).filter(|range| !range.is_empty())?;

        let mut stream = self.stream(number);
        stream.set_word_pos(FAR_DOWNSTREAM);
        let target = stream.random_range(reachable);
        let unwanted = |orbit: &[Spot]| orbit.iter().filter(|&&it| preferred[it].is_none()).count();
        let mut blank = self.orbits.iter().filter(|orbit| givens[orbit[0]].is_none()).collect_vec();
        blank.shuffle(&mut stream);
        blank.sort_by_key(|orbit| unwanted(orbit));
        for orbit in blank {
            let more = count + orbit.len();
            if (count < least && more <= most) || (more <= target && unwanted(orbit) == 0) {
                for &spot in orbit {
                    givens[spot] = made.solution[spot];
                }
                count = more;
            }
        }
        (count >= least).then(|| Generated::new(&givens, &made.solution))
    }

    fn stream(&self, number: u64) -> ChaCha8Rng {
        let mut stream = ChaCha8Rng::seed_from_u64(self.seed);
        stream.set_stream(number);
        stream
    }
}

/// Boxes 1, 5 and 9 share no unit, so each can be filled freely.
fn three_boxes(stream: &mut ChaCha8Rng) -> Board {
    let mut board = Board::EMPTY;
    for unit in Unit::ALL[18..].iter().step_by(4) {
        for (spot, digit) in unit.spots().into_iter().zip(shuffled(Digit::ALL, stream)) {
            board[spot] = Some(digit);
        }
    }
    board
}

/// Relabels the digits and reorders the lines, to hide the solver's habits.
fn scrambled(solution: &Board, stream: &mut ChaCha8Rng) -> Board {
    let mut lines = || {
        let thirds = shuffled([0, 3, 6], stream);
        thirds.map(|first| shuffled([first, first + 1, first + 2], stream)).concat()
    };
    let (rows, columns, labels) = (lines(), lines(), shuffled(Digit::ALL, stream));
    Board::from(Spot::ALL.map(|spot| {
        let source = Spot::at(rows[spot.row()], columns[spot.column()])?;
        Some(labels[solution[source]?.index()])
    }))
}

fn shuffled<T, const N: usize>(mut items: [T; N], stream: &mut ChaCha8Rng) -> [T; N] {
    items.shuffle(stream);
    items
}

/// Tries each orbit once. A given that is needed now is needed ever after.
fn minimise(drafts: &mut [Draft<'_>]) {
    loop {
        let questions = drafts.iter_mut().filter_map(|draft| Some((draft.question()?, draft)));
        let (boards, askers): (Vec<_>, Vec<_>) = questions.unzip();
        if boards.is_empty() {
            return;
        }
        let counts = ninefold_fast::count_all(boards.iter().copied(), 2);
        for ((draft, &board), count) in askers.into_iter().zip(&boards).zip(counts) {
            if count == 1 {
                draft.givens = board;
            }
        }
    }
}

/// A puzzle on its way to being minimal. It always has exactly one solution.
struct Draft<'a> {
    givens: Board,
    solution: Board,
    untried: Vec<&'a [Spot]>,
}

impl<'a> Draft<'a> {
    fn new(solution: &Board, orbits: &'a [Vec<Spot>], stream: &mut ChaCha8Rng) -> Self {
        let solution = scrambled(solution, stream);
        let mut untried = orbits.iter().map(Vec::as_slice).collect_vec();
        untried.shuffle(stream);
        Self { givens: solution, solution, untried }
    }

    /// The next board whose uniqueness only a search can settle.
    fn question(&mut self) -> Option<Board> {
        loop {
            let (orbit, mut fewer) = (self.untried.pop()?, self.givens);
            for &spot in orbit {
                fewer[spot] = None;
            }
            // If naked singles put the digits straight back, nothing was lost.
            if orbit.iter().any(|&spot| fewer.free_digits(spot).len() > 1) {
                return Some(fewer);
            }
            self.givens = fewer;
        }
    }
}
