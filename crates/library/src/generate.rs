//! Making puzzles, and keeping those that are as they were asked for.

use std::ops::{Range, RangeInclusive};
use std::vec;

use ninefold_solvers::Generator;

use crate::wish::MOST_MISSES;
use crate::{Generated, Level, Symmetry, Technique, Threads, Unmet, Wish};

/// Enough puzzles side by side to keep the fast engine's lanes full.
const PIECE: u64 = 512;

/// Makes `count` puzzles, each with exactly one solution. They are minimal,
/// unless [`Generation::clues`] asks for more.
///
/// The same seed and settings give the same puzzles, on any number of threads. A seed has
/// the same solution grids whatever the other settings, so give each part of a data set its own.
pub fn generate(count: u64, seed: u64) -> Generation {
    Generation {
        seed,
        wish: Wish::default(),
        symmetry: Symmetry::None,
        threads: Threads::ONE,
        wanted: count,
        misses: 0,
        next_number: 0,
        made: Vec::new().into_iter(),
    }
}

/// The settings of [`generate`], and an iterator of its puzzles. It makes them as they
/// are asked for, and ends after an error.
#[derive(Clone, Debug)]
#[must_use = "no puzzle is made until one is asked for"]
pub struct Generation {
    seed: u64,
    wish: Wish,
    symmetry: Symmetry,
    threads: Threads,
    wanted: u64,
    /// How many puzzles have missed the wish since one met it.
    misses: u64,
    /// The number of the first puzzle of the seed's series that has not been made.
    next_number: u64,
    made: vec::IntoIter<Option<Generated>>,
}

impl Generation {
    /// Keeps only the puzzles that [`rate`](crate::rate) gives this level.
    pub fn level(mut self, level: impl Into<Option<Level>>) -> Self {
        self.wish.level = level.into();
        self
    }

    /// Gives each puzzle a number of clues in this range, by adding to a minimal one.
    pub fn clues(mut self, clues: impl Into<Option<RangeInclusive<usize>>>) -> Self {
        self.wish.clues = clues.into();
        self
    }

    /// Keeps only the puzzles for which [`explain`](crate::explain) uses this technique.
    pub fn technique(mut self, technique: impl Into<Option<Technique>>) -> Self {
        self.wish.technique = technique.into();
        self
    }

    /// Gives the pattern of givens this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Works on this many threads, instead of one.
    pub fn threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// Judges the settings without making a puzzle. The iterator does this too, first.
    ///
    /// # Errors
    ///
    /// If they contradict each other, or ask for what is known to be out of reach.
    pub fn check(&self) -> Result<(), Unmet> {
        self.wish.check(self.symmetry)
    }

    /// Like the iterator, but with `Ok(None)` for each puzzle that is discarded, so that
    /// a caller can show progress, or stop, in a long search.
    pub fn attempts(&mut self) -> impl Iterator<Item = Result<Option<Generated>, Unmet>> {
        std::iter::from_fn(|| {
            let attempt = (self.wanted > 0).then(|| self.attempt())?;
            (self.wanted, self.misses) = match attempt {
                Ok(Some(_)) => (self.wanted - 1, 0),
                Ok(None) => (self.wanted, self.misses + 1),
                Err(_) => (0, 0),
            };
            Some(attempt)
        })
    }

    /// The next puzzle of the seed's series, unless it misses the wish.
    fn attempt(&mut self) -> Result<Option<Generated>, Unmet> {
        if self.misses == MOST_MISSES {
            return Err(Unmet::TooRare(self.wish.clone()));
        }
        if self.made.as_slice().is_empty() {
            self.check()?;
            let pieces = self.next_pieces();
            let make = |pieces: &[_]| pieces.iter().flat_map(|piece| self.make(piece)).collect();
            self.made = self.threads.map(&pieces, make).into_iter();
        }
        Ok(self.made.next().flatten())
    }

    fn make(&self, numbers: &Range<u64>) -> Vec<Option<Generated>> {
        let generator = Generator::new(self.seed, self.symmetry);
        let made = numbers.clone().zip(generator.make(numbers.clone()));
        made.map(|(number, made)| self.wish.grant(&generator, number, &made)).collect()
    }

    /// The numbers for each thread to make next.
    fn next_pieces(&mut self) -> Vec<Range<u64>> {
        // Without a wish every puzzle counts, so it is known where to stop. With one, make as
        // many again as were made so far: a rare kind soon fills the lanes, and at most half is waste.
        let spare = if self.wish == Wish::default() { 0 } else { self.next_number };
        let useful = self.wanted.max(spare);
        let start = self.next_number;
        self.next_number += useful.min(PIECE * self.threads.get() as u64);
        let starts = (start..self.next_number).step_by(PIECE as usize);
        starts.map(|start| start..self.next_number.min(start + PIECE)).collect()
    }
}

impl Iterator for Generation {
    type Item = Result<Generated, Unmet>;

    fn next(&mut self) -> Option<Self::Item> {
        self.attempts().find_map(Result::transpose)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_puzzles_cost_only_a_few_and_are_the_first_of_many() {
        let mut one = generate(1, 7).clues(31..=51).threads(Threads::new(8));
        let first = one.next();
        assert_eq!(one.next_number, 1);
        assert_eq!(first, generate(20, 7).clues(31..=51).next());

        let mut picky = generate(1, 7).level(Level::Hard);
        let tried = picky.attempts().count() as u64;
        assert!(tried > 1 && picky.next_number < 2 * tried);
    }
}
