//! A board as an exact cover problem: 324 *constraints*, each to be met by
//! exactly one of its nine *options*.

use std::array;

use arrayvec::ArrayVec;
use ninefold_core::{Board, Digit, DigitSet, Spot};

use crate::candidates::ALL_DIGITS;

/// Every spot needs a digit; every row, column and box needs each digit.
pub(crate) const CONSTRAINTS: usize = 4 * 81;

/// One of a constraint's nine ways to be met. It stands for a digit at a spot.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    constraint: u16,
    option: u8,
}

/// For each choice, the same digit at the same spot as seen by all four of its
/// constraints. The first 81 constraints are the spots, with digits for options.
static ALIASES: [[[Choice; 4]; 9]; CONSTRAINTS] = {
    let mut table = [[[Choice { constraint: 0, option: 0 }; 4]; 9]; CONSTRAINTS];
    let mut index = 0;
    while index < 81 * 9 * 4 {
        let aliases = aliases_of(index / 36, index / 4 % 9);
        let Choice { constraint, option } = aliases[index % 4];
        table[constraint as usize][option as usize] = aliases;
        index += 1;
    }
    table
};

const fn aliases_of(spot: usize, digit: usize) -> [Choice; 4] {
    let (row, column) = (spot / 9, spot % 9);
    let (box_number, place) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
    [
        Choice::new(spot, digit),
        Choice::new(81 + row * 9 + digit, column),
        Choice::new(2 * 81 + column * 9 + digit, row),
        Choice::new(3 * 81 + box_number * 9 + digit, place),
    ]
}

impl Choice {
    const fn new(constraint: usize, option: usize) -> Self {
        Self { constraint: constraint as u16, option: option as u8 }
    }

    fn aliases(self) -> &'static [Self; 4] {
        &ALIASES[usize::from(self.constraint)][usize::from(self.option)]
    }

    pub(crate) const fn of(spot: Spot, digit: Digit) -> Self {
        Self::new(spot.index(), digit.index())
    }

    /// The lowest of a constraint's options.
    pub(crate) const fn first(constraint: usize, options: u16) -> Self {
        Self::new(constraint, options.trailing_zeros() as usize)
    }
}

/// The constraint that ran out of options.
pub(crate) struct Exhausted(pub(crate) usize);

/// Constraints that are down to one option, which is yet to be taken. None
/// comes down to one twice, so they all fit.
type Forced = ArrayVec<u16, CONSTRAINTS>;

/// The options that each constraint has left, one bit each.
#[derive(Clone)]
pub(crate) struct Options(pub(crate) [u16; CONSTRAINTS]);

impl Options {
    /// The position that the givens lead to.
    pub(crate) fn of(board: &Board) -> Result<Self, Exhausted> {
        let all = Self([ALL_DIGITS; _]);
        board.filled().try_fold(all, |options, (spot, digit)| options.with(Choice::of(spot, digit)))
    }

    /// The position that pencil marks lead to.
    pub(crate) fn within(marks: &[DigitSet; 81]) -> Result<Self, Exhausted> {
        let (mut options, mut forced) = (Self([ALL_DIGITS; _]), Forced::new());
        for (spot, &digits) in Spot::ALL.into_iter().zip(marks) {
            for digit in DigitSet::ALL - digits {
                options.rule_out(Choice::of(spot, digit), &mut forced)?;
            }
        }
        options.follow(&mut forced).map(|()| options)
    }

    /// The position after taking a choice, and all that it forces.
    pub(crate) fn with(mut self, choice: Choice) -> Result<Self, Exhausted> {
        let mut forced = Forced::new();
        self.take(choice, &mut forced)?;
        self.follow(&mut forced).map(|()| self)
    }

    /// The position after ruling out an open choice, and all that it forces.
    pub(crate) fn without(mut self, choice: Choice) -> Result<Self, Exhausted> {
        let mut forced = Forced::new();
        self.rule_out(choice, &mut forced)?;
        self.follow(&mut forced).map(|()| self)
    }

    /// The board, once every constraint is down to one option.
    pub(crate) fn solution(&self) -> Board {
        Board::from(array::from_fn(|spot| Digit::new(self.0[spot].trailing_zeros() as u8 + 1)))
    }

    fn follow(&mut self, forced: &mut Forced) -> Result<(), Exhausted> {
        while let Some(constraint) = forced.pop().map(usize::from) {
            self.take(Choice::first(constraint, self.0[constraint]), forced)?;
        }
        Ok(())
    }

    /// Rules out the choice's rivals in all four of its constraints.
    fn take(&mut self, choice: Choice, forced: &mut Forced) -> Result<(), Exhausted> {
        for &Choice { constraint, option } in choice.aliases() {
            let constraint = usize::from(constraint);
            let mut rivals = self.0[constraint] & !(1 << option);
            while rivals != 0 {
                self.rule_out(Choice::first(constraint, rivals), forced)?;
                rivals &= rivals - 1;
            }
        }
        Ok(())
    }

    fn rule_out(&mut self, choice: Choice, forced: &mut Forced) -> Result<(), Exhausted> {
        for &Choice { constraint, option } in choice.aliases() {
            let left = &mut self.0[usize::from(constraint)];
            *left &= !(1 << option);
            if *left == 0 {
                return Err(Exhausted(usize::from(constraint)));
            }
            if left.is_power_of_two() {
                forced.push(constraint);
            }
        }
        Ok(())
    }
}
