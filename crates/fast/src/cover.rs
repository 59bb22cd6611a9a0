//! A scalar search that learns where a board is hard.
//!
//! Guessing at spots alone can take millions of guesses on a sparse board whose
//! contradiction lies elsewhere. Here a board is an exact cover problem: 324
//! *constraints*, each to be met by exactly one of its nine *options*. A
//! constraint gains weight whenever it runs out of options, and the search
//! branches on the fewest options for the weight, so it homes in on the trouble.

use ninefold_core::{Board, Digit};

use crate::candidates::{ALL_DIGITS, Candidates};

/// Every spot needs a digit; every row, column and box needs each digit.
const CONSTRAINTS: usize = 4 * 81;

/// One of a constraint's nine ways to be met. It stands for a digit at a spot.
#[derive(Clone, Copy)]
struct Choice {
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

    fn aliases(self) -> [Self; 4] {
        ALIASES[usize::from(self.constraint)][usize::from(self.option)]
    }

    /// The choices that the bits of `options` stand for.
    fn each(constraint: usize, mut options: u16) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let option = (options != 0).then(|| options.trailing_zeros())?;
            options &= options - 1;
            Some(Self::new(constraint, option as usize))
        })
    }
}

/// The constraint that ran out of options.
struct Exhausted(usize);

/// The options that each constraint has left, one bit each.
#[derive(Clone)]
struct Options([u16; CONSTRAINTS]);

impl Options {
    /// Rules out these choices, and all that follows from that.
    fn rule_out(&mut self, choices: impl Iterator<Item = Choice>) -> Result<(), Exhausted> {
        for choice in choices {
            self.rule_out_one(choice)?;
        }
        Ok(())
    }

    fn rule_out_one(&mut self, choice: Choice) -> Result<(), Exhausted> {
        if self.0[usize::from(choice.constraint)] & 1 << choice.option == 0 {
            return Ok(());
        }
        let aliases = choice.aliases().map(|alias| {
            let constraint = usize::from(alias.constraint);
            self.0[constraint] &= !(1 << alias.option);
            (constraint, self.0[constraint])
        });
        if let Some(&(constraint, _)) = aliases.iter().find(|(_, left)| *left == 0) {
            return Err(Exhausted(constraint));
        }
        for (constraint, left) in aliases {
            if left.is_power_of_two() {
                self.take(Choice::new(constraint, left.trailing_zeros() as usize))?;
            }
        }
        Ok(())
    }

    /// Takes a choice by ruling out its rivals in all four constraints.
    fn take(&mut self, choice: Choice) -> Result<(), Exhausted> {
        for Choice { constraint, option } in choice.aliases() {
            let constraint = usize::from(constraint);
            self.rule_out(Choice::each(constraint, self.0[constraint] & !(1 << option)))?;
        }
        Ok(())
    }

    fn to_solution(&self) -> Board {
        Board::from(std::array::from_fn(|spot| Digit::new(self.0[spot].trailing_zeros() as u8 + 1)))
    }
}

/// An iterator over the solutions that some candidates allow.
pub(crate) struct Cover {
    /// The positions yet to be searched, the next one last.
    stack: Vec<Options>,
    weights: [u64; CONSTRAINTS],
    pub(crate) guesses: u64,
    pub(crate) backtracks: u64,
}

impl Cover {
    pub(crate) fn new(candidates: &Candidates) -> Self {
        let mut cover = Self { stack: Vec::new(), weights: [1; _], guesses: 0, backtracks: 0 };
        cover.restart(candidates);
        cover
    }

    /// Starts on other candidates, keeping what was learnt.
    pub(crate) fn restart(&mut self, candidates: &Candidates) {
        let spots = candidates.spots().iter().enumerate();
        let excluded = spots.flat_map(|(spot, bits)| Choice::each(spot, ALL_DIGITS & !bits));
        self.stack.clear();
        self.explore(Options([ALL_DIGITS; _]), |options| options.rule_out(excluded));
    }

    /// Stacks the changed position, or learns from its failure.
    fn explore(
        &mut self,
        mut options: Options,
        change: impl FnOnce(&mut Options) -> Result<(), Exhausted>,
    ) {
        match change(&mut options) {
            Ok(()) => self.stack.push(options),
            Err(Exhausted(constraint)) => {
                self.weights[constraint] += 1;
                self.backtracks += 1;
            }
        }
    }

    /// The first option of the open constraint with the fewest for its weight.
    fn best_guess(&self, options: &Options) -> Option<Choice> {
        let open = options.0.iter().enumerate().filter(|&(_, &left)| left & (left - 1) != 0);
        let sized = open.map(|(constraint, left)| (constraint, u64::from(left.count_ones())));
        let (constraint, _) = sized.min_by(|&(a, a_size), &(b, b_size)| {
            (a_size * self.weights[b]).cmp(&(b_size * self.weights[a]))
        })?;
        Choice::each(constraint, options.0[constraint]).next()
    }
}

impl Iterator for Cover {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            let options = self.stack.pop()?;
            let Some(guess) = self.best_guess(&options) else { return Some(options.to_solution()) };
            self.guesses += 1;
            self.explore(options.clone(), |options| options.rule_out_one(guess));
            self.explore(options, |options| options.take(guess));
        }
    }
}
