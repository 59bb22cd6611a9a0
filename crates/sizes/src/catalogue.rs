//! There are only 288 grids of 4 × 4, so such a puzzle is looked up and not searched.

use std::sync::LazyLock;

use crate::search::Search;
use crate::singles::Reduced;
use crate::{Board, Budget, Size};

/// A bit for each grid.
type GridSet = [u64; 288_usize.div_ceil(64)];

struct Catalogue {
    grids: Vec<Board>,
    /// For each spot and digit, the grids that have it there. Any grid agrees with a blank.
    agreeing: [[GridSet; 5]; 16],
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let empty = Board::empty(Size::of_box(2, 2).expect("the smallest box"));
    let mut catalogue = Catalogue { grids: Vec::new(), agreeing: Default::default() };
    let mut search = Search::new(Reduced::of(&empty).expect("an empty board has solutions"));
    while let Ok(Some(grid)) = search.next(Budget::UNLIMITED) {
        let number = catalogue.grids.len();
        for (sets, &digit) in catalogue.agreeing.iter_mut().zip(&grid.digits) {
            for given in [0, usize::from(digit)] {
                sets[given][number / 64] |= 1 << (number % 64);
            }
        }
        catalogue.grids.push(grid);
    }
    catalogue
});

/// The grids that agree with a puzzle's givens.
pub(crate) struct Matches(GridSet);

impl Matches {
    pub(crate) fn of(puzzle: &Board) -> Self {
        let mut matches: GridSet = [u64::MAX; _];
        for (sets, &digit) in CATALOGUE.agreeing.iter().zip(&puzzle.digits) {
            for (word, agreeing) in matches.iter_mut().zip(sets[usize::from(digit)]) {
                *word &= agreeing;
            }
        }
        Self(matches)
    }

    pub(crate) fn next(&mut self) -> Option<Board> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let number = at * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(CATALOGUE.grids[number].clone())
    }
}
