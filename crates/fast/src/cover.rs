//! A scalar search that learns where a board is hard.
//!
//! Guessing at spots alone can take millions of guesses on a sparse board whose
//! contradiction lies elsewhere. Here a constraint gains weight whenever it runs
//! out of options, and the search branches on the fewest options for the weight,
//! so it homes in on the trouble.

use ninefold_core::{Board, Digit, Spot};

use crate::constraints::{CONSTRAINTS, Choice, Exhausted, Options};

/// An iterator over a board's solutions.
pub(crate) struct Cover {
    /// The positions yet to be searched, the next one last.
    stack: Vec<Options>,
    weights: [u64; CONSTRAINTS],
    pub(crate) guesses: u64,
    pub(crate) backtracks: u64,
}

impl Cover {
    pub(crate) fn new(board: &Board) -> Self {
        Self::starting_at(Options::of(board).ok())
    }

    /// A search from a position, or from none if it has failed already.
    pub(crate) fn starting_at(start: Option<Options>) -> Self {
        let stack = Vec::from_iter(start);
        Self { stack, weights: [1; _], guesses: 0, backtracks: 0 }
    }

    /// The next solution, unless `is_stopped` says so first. It is asked before each guess.
    pub(crate) fn next_until(&mut self, mut is_stopped: impl FnMut() -> bool) -> Option<Board> {
        loop {
            let options = self.stack.pop_if(|_| !is_stopped())?;
            let Some(guess) = self.best_guess(&options) else { return Some(options.solution()) };
            self.guesses += 1;
            self.explore(options.clone().without(guess));
            self.explore(options.with(guess));
        }
    }

    /// Whether it has given every solution.
    pub(crate) const fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    /// Any solution from another position, with what was learnt so far.
    fn solve_from(&mut self, position: Options, is_stopped: &dyn Fn() -> bool) -> Option<Board> {
        self.stack.clear();
        self.stack.push(position);
        self.next_until(is_stopped)
    }

    /// Stacks a position, or learns from its failure.
    fn explore(&mut self, position: Result<Options, Exhausted>) {
        match position {
            Ok(options) => self.stack.push(options),
            Err(Exhausted(constraint)) => {
                self.weights[constraint] += 1;
                self.backtracks += 1;
            }
        }
    }

    /// The first option of the open constraint with the fewest for its weight.
    fn best_guess(&self, Options(options): &Options) -> Option<Choice> {
        let open = (0..CONSTRAINTS).filter(|&constraint| !options[constraint].is_power_of_two());
        let sized =
            open.map(|constraint| (constraint, u64::from(options[constraint].count_ones())));
        let (best, _) = sized.min_by(|&(a, a_size), &(b, b_size)| {
            (a_size * self.weights[b]).cmp(&(b_size * self.weights[a]))
        })?;
        Some(Choice::first(best, options[best]))
    }
}

impl Iterator for Cover {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.next_until(|| false)
    }
}

/// Raises any solution to the greatest: spot by spot, fixes the highest digit
/// with which the board can still be completed.
pub(crate) fn greatest(board: &Board) -> Option<Board> {
    greatest_from(Options::of(board).ok()?, &|| false)
}

/// The same, from any position. If it is stopped, the solution may not be the greatest.
pub(crate) fn greatest_from(mut fixed: Options, is_stopped: &dyn Fn() -> bool) -> Option<Board> {
    let mut cover = Cover::starting_at(Some(fixed.clone()));
    let mut best = cover.next_until(is_stopped)?;
    for spot in Spot::ALL {
        let with = |digit| fixed.clone().with(Choice::of(spot, digit)).ok();
        let higher = Digit::ALL.into_iter().rev().take_while(|&digit| Some(digit) > best[spot]);
        let solve = |position| cover.solve_from(position, is_stopped);
        best = higher.filter_map(with).find_map(solve).unwrap_or(best);
        fixed = with(best[spot]?)?;
    }
    Some(best)
}
