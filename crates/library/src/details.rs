//! A rating, with more of what it takes to label a puzzle.

use std::collections::BTreeMap;

use itertools::Itertools;
use ninefold_logic::{Solution, Walk, rate_walk};

use crate::proper::map_proper;
use crate::{Board, Improper, Proper, Rating, Spot, Technique, Threads};

/// A puzzle's rating, and what lies behind it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Details {
    /// What [`rate`](crate::rate) gives.
    pub rating: Rating,
    /// How many givens it has.
    pub clues: u32,
    /// Whether blanking any one of them would let in a second solution.
    pub minimal: bool,
    /// How many steps each technique took, simplest first. Those with none are left out.
    pub techniques: BTreeMap<Technique, u32>,
}

impl Details {
    /// Each technique as its name and its count, such as `x-wing:2`.
    pub fn uses(&self) -> Vec<String> {
        self.techniques.iter().map(|(used, times)| format!("{used}:{times}")).collect()
    }
}

/// Rates a puzzle, and gives its [`Details`].
///
/// # Errors
///
/// If it has no solution, or several.
pub fn details(board: &Board) -> Result<Details, Improper> {
    Ok(crate::prove(board)?.details())
}

/// [`details`] for each board, in order.
pub fn details_many(boards: &[Board], threads: Threads) -> Vec<Result<Details, Improper>> {
    map_proper(boards, threads, Proper::details)
}

impl Proper {
    /// Its rating, and what lies behind that.
    pub fn details(&self) -> Details {
        let mut techniques = BTreeMap::new();
        let walk = Walk::new(self.puzzle(), Solution::Unique(*self.solution()));
        let rating = rate_walk(walk, |step| {
            *techniques.entry(step.technique()).or_default() += 1;
        });
        let clues = self.puzzle().givens().filled().count() as u32;
        Details { rating, clues, minimal: self.is_minimal(), techniques }
    }

    /// Whether blanking any one given would let in a second solution.
    pub fn is_minimal(&self) -> bool {
        let givens = self.puzzle().givens();
        let blanking = |spot: Spot| {
            let mut fewer = *givens;
            fewer[spot] = None;
            // If the other givens leave the spot one digit, there is no need to search.
            (fewer.free_digits(spot).len() > 1).then_some(fewer)
        };
        let fewer: Option<Vec<Board>> = givens.filled().map(|(spot, _)| blanking(spot)).collect();
        fewer.is_some_and(|boards| !ninefold_fast::count_all(boards, 2).contains(&1))
    }
}
