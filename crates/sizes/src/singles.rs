//! The cheap start: filling in naked and hidden singles, which is all that most puzzles need.

use crate::bits::has_no_choice;
use crate::{Board, Size};

/// A blank spot, and the digits that it may take. Digit 1 is the lowest bit.
#[derive(Clone, Copy)]
pub(crate) struct Blank {
    pub(crate) spot: u16,
    /// Its row, its column and its box, each numbered among all of the board's units.
    pub(crate) units: [u8; 3],
    pub(crate) candidates: u32,
}

/// A set of digits for each unit.
type ByUnit = [u32; 3 * Size::LONGEST];

/// A board with no single left to fill in.
pub(crate) struct Reduced {
    pub(crate) board: Board,
    /// In reading order.
    pub(crate) blanks: Vec<Blank>,
    /// The digits that each unit has.
    placed: ByUnit,
}

impl Reduced {
    /// `None` if the singles show that there is no solution.
    pub(crate) fn of(puzzle: &Board) -> Option<Self> {
        let mut reduced = Self::start(puzzle)?;
        while !reduced.blanks.is_empty() && reduced.fill_singles()? {}
        Some(reduced)
    }

    fn start(puzzle: &Board) -> Option<Self> {
        let (side, spots) = (puzzle.size.side(), puzzle.size.spots());
        let blanks = Vec::with_capacity(spots);
        let mut this = Self { board: puzzle.clone(), blanks, placed: [0; _] };
        let mut stacks = [0; Size::LONGEST];
        for (stack, columns) in stacks[..side].chunks_mut(puzzle.size.box_columns()).enumerate() {
            columns.fill(stack);
        }
        for (row, digits) in puzzle.digits.chunks(side).enumerate() {
            let first_box = 2 * side + row - row % puzzle.size.box_rows();
            for (column, &digit) in digits.iter().enumerate() {
                let units = [row, side + column, first_box + stacks[column]].map(|it| it as u8);
                let spot = (row * side + column) as u16;
                match digit {
                    0 => this.blanks.push(Blank { spot, units, candidates: this.all_digits() }),
                    _ => place(&mut this.placed, units, 1 << (digit - 1))?,
                }
            }
        }
        Some(this)
    }

    const fn all_digits(&self) -> u32 {
        (1 << self.board.size.side()) - 1
    }

    /// Goes over the blanks once, and tells whether any was filled.
    fn fill_singles(&mut self) -> Option<bool> {
        let (mut once, mut twice): (ByUnit, ByUnit) = (self.placed, [0; _]);
        for blank in &mut self.blanks {
            blank.candidates &= !union(&self.placed, blank.units);
            for unit in blank.units.map(usize::from) {
                twice[unit] |= once[unit] & blank.candidates;
                once[unit] |= blank.candidates;
            }
        }
        if once[..3 * self.board.size.side()].iter().any(|&digits| digits != self.all_digits()) {
            return None;
        }
        let (lone, mut kept) = (twice.map(|digits| !digits), 0);
        for at in 0..self.blanks.len() {
            let blank = self.blanks[at];
            let hidden = blank.candidates & union(&lone, blank.units);
            let digits = if hidden == 0 { blank.candidates } else { hidden };
            if has_no_choice(digits) && digits != 0 {
                place(&mut self.placed, blank.units, digits)?;
                self.board.digits[usize::from(blank.spot)] = digits.trailing_zeros() as u8 + 1;
            } else if digits == 0 || hidden != 0 {
                // No digit can go here, or two must.
                return None;
            } else {
                self.blanks[kept] = blank;
                kept += 1;
            }
        }
        let has_filled = kept < self.blanks.len();
        self.blanks.truncate(kept);
        Some(has_filled)
    }
}

fn union(sets: &ByUnit, units: [u8; 3]) -> u32 {
    units.iter().fold(0, |union, &unit| union | sets[usize::from(unit)])
}

/// `None` if one of the units has the digit already.
fn place(placed: &mut ByUnit, units: [u8; 3], digit: u32) -> Option<()> {
    let is_free = union(placed, units) & digit == 0;
    for unit in units {
        placed[usize::from(unit)] |= digit;
    }
    is_free.then_some(())
}
