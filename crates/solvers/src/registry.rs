//! The list of solvers. A new one needs an entry here and an engine.

use ninefold_legacy::FirstClue;

use crate::{Settings, Solver, engines, naive};

/// For solvers whose trials take nanoseconds: a few seconds' worth.
const GENEROUS_BUDGET: u64 = 500_000_000;

pub(crate) const SOLVERS: &[Solver] = &[
    Solver {
        name: "legacy",
        summary: "the original linked-list solver, with its first-clue fault repaired",
        budget: Settings::DEFAULT_MAX_TRIALS,
        engine: |puzzle, _, budget| engines::legacy(puzzle, FirstClue::Kept, budget),
    },
    Solver {
        name: "legacy-published",
        summary: "the original, fault included",
        budget: Settings::DEFAULT_MAX_TRIALS,
        engine: |puzzle, _, budget| engines::legacy(puzzle, FirstClue::Ignored, budget),
    },
    Solver {
        name: "cursor",
        summary: "the refactored backtracker",
        budget: GENEROUS_BUDGET,
        engine: engines::cursor,
    },
    Solver {
        name: "naive",
        summary: "fewest candidates first, no look-ahead",
        budget: GENEROUS_BUDGET,
        engine: naive::run,
    },
];
