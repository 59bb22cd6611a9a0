//! What is asked of generated puzzles, and whether it can be had.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use ninefold_logic::{Solution, Walk};
use ninefold_solvers::Generator;

use crate::words::counted;
use crate::{Board, Generated, Level, Step, Symmetry, Technique};

/// How many puzzles in a row may miss the wish. Any one level or technique turns up
/// dozens of times as often.
pub(crate) const MOST_MISSES: u64 = 200_000;

/// No board with fewer clues has just one solution, and one with more has no blank.
const POSSIBLE_CLUES: RangeInclusive<usize> = 17..=80;

/// What a [`Generation`](crate::Generation) asks of each puzzle. It prints as a
/// phrase: `a hard puzzle with 30 to 35 clues that uses swordfish`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wish {
    /// Its level.
    pub level: Option<Level>,
    /// How many givens it has.
    pub clues: Option<RangeInclusive<usize>>,
    /// A technique that its walk uses.
    pub technique: Option<Technique>,
}

/// Why no puzzle can be made as it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmet {
    /// No puzzle has a number of clues in the range.
    #[error("a puzzle has from {} to {} clues", POSSIBLE_CLUES.start(), POSSIBLE_CLUES.end())]
    ImpossibleClues,
    /// No pattern with this symmetry has.
    #[error("no pattern with {0} symmetry has that number of clues")]
    UnevenClues(Symmetry),
    /// Such puzzles may exist, but this generator all but never gets below this many clues.
    #[error("puzzles with fewer than {0} clues are too rare to find")]
    TooFewClues(usize),
    /// With more than this many clues, puzzles all but never reach this level.
    #[error("{0} steps are too rare to find in puzzles with more than {1} clues")]
    TooManyClues(Level, usize),
    /// The technique would lift a puzzle above the level.
    #[error("a puzzle that uses {0} is at least {least}, so it can't be {1}", least = .0.level())]
    TooHard(Technique, Level),
    /// Generated puzzles all but never need a guess.
    #[error("puzzles that need a guess are too rare to find")]
    Guess,
    /// It was tried, and hardly ever turns up.
    #[error("{} in a row failed to give {}", counted(MOST_MISSES, "attempt"), .0)]
    TooRare(Wish),
}

impl Wish {
    /// Refuses what is sure, or all but sure, to fail.
    pub(crate) fn check(&self, symmetry: Symmetry) -> Result<(), Unmet> {
        match (self.technique, self.level) {
            (Some(Technique::Guess), _) => Err(Unmet::Guess),
            (Some(technique), Some(level)) if technique.level() > level => {
                Err(Unmet::TooHard(technique, level))
            }
            _ => self.check_clues(symmetry),
        }
    }

    fn check_clues(&self, symmetry: Symmetry) -> Result<(), Unmet> {
        let Some(clues) = self.possible_clues() else { return Ok(()) };
        if clues.is_empty() {
            return Err(Unmet::ImpossibleClues);
        }
        let allowed = clues.filter(|&count| symmetry.allows(count)).minmax().into_option();
        let (least, greatest) = allowed.ok_or(Unmet::UnevenClues(symmetry))?;
        let (fewest, level) = (fewest_clues(symmetry), self.least_level());
        if greatest < fewest {
            return Err(Unmet::TooFewClues(fewest));
        }
        if least > most_clues(level) {
            return Err(Unmet::TooManyClues(level, most_clues(level)));
        }
        Ok(())
    }

    fn possible_clues(&self) -> Option<RangeInclusive<usize>> {
        let (least, greatest) = self.clues.clone()?.into_inner();
        Some(least.max(*POSSIBLE_CLUES.start())..=greatest.min(*POSSIBLE_CLUES.end()))
    }

    fn least_level(&self) -> Level {
        self.level.max(self.technique.map(Technique::level)).unwrap_or(Level::Easy)
    }

    /// The generator's puzzle with this number, with clues added if they are wanted,
    /// unless it misses the wish.
    pub(crate) fn grant(
        &self,
        generator: &Generator,
        number: u64,
        made: &Generated,
    ) -> Option<Generated> {
        // More clues hardly ever make a puzzle harder.
        if made.level < self.least_level() {
            return None;
        }
        let made = match self.possible_clues() {
            // Asked first, as it costs far less than a walk.
            Some(clues) if made.puzzle.givens().filled().count() > *clues.end() => return None,
            Some(clues) => generator.add_clues(number, made, clues, &self.harmless(made)?)?,
            None => *made,
        };
        let uses = |wanted| walk(&made).any(|step| step.technique() == wanted);
        (self.level.is_none_or(|level| level == made.level) && self.technique.is_none_or(uses))
            .then_some(made)
    }

    /// The digits that are found before the last step of the kind that is wished for.
    /// Giving them away leaves that step to be taken; random clues would nearly always
    /// make the puzzle easy.
    fn harmless(&self, made: &Generated) -> Option<Board> {
        if self.least_level() == Level::Easy {
            return Some(made.solution);
        }
        let steps = walk(made).collect_vec();
        let mut needed = steps.as_slice();
        if let Some(wanted) = self.technique {
            needed = &steps[..steps.iter().rposition(|step| step.technique() == wanted)?];
        }
        let is_hard_enough = |step: &Step| step.technique().level() == self.least_level();
        let count = steps.iter().rposition(is_hard_enough)?;
        let mut board = *made.puzzle.givens();
        for placed in needed.iter().take(count).flat_map(Step::placements) {
            board[placed.spot] = Some(placed.digit);
        }
        Some(board)
    }
}

fn walk(made: &Generated) -> Walk {
    Walk::new(&made.puzzle, Solution::Unique(made.solution))
}

/// The fewest clues that a minimal puzzle had, in 100,000 or more of each kind.
const fn fewest_clues(symmetry: Symmetry) -> usize {
    match symmetry {
        Symmetry::None => 20,
        Symmetry::Rotate90 => 24,
        _ => 21,
    }
}

/// The most digits that stood before a step of this level, in the walks of 200,000 puzzles.
const fn most_clues(level: Level) -> usize {
    match level {
        Level::Easy => *POSSIBLE_CLUES.end(),
        Level::Medium | Level::Hard => 70,
        Level::Expert => 65,
        Level::Extreme => 56,
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level {
            None => f.write_str("a puzzle")?,
            Some(level @ (Level::Medium | Level::Hard)) => write!(f, "a {level} puzzle")?,
            Some(level) => write!(f, "an {level} puzzle")?,
        }
        match self.clues.clone().map(RangeInclusive::into_inner) {
            Some((least, greatest)) if least == greatest => write!(f, " with {least} clues")?,
            Some((least, greatest)) => write!(f, " with {least} to {greatest} clues")?,
            None => {}
        }
        self.technique.map_or(Ok(()), |technique| write!(f, " that uses {technique}"))
    }
}
