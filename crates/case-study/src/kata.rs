//! The kata's puzzles, and the trials that its `check.py` holds a student to.

use anyhow::{Context, Result};
use itertools::Itertools;
use ninefold_core::Puzzle;
use ninefold_stages::{LADDER, Outcome, Trace};

use crate::{parse, read};

/// Quick to check, and they include puzzles with no solution and with several.
pub(crate) const PUZZLES: &str = "docs/kata/puzzles.csv";

pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) puzzle: Puzzle,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests check it"))]
    pub(crate) verdict: String,
}

pub(crate) fn cases() -> Result<Vec<Case>> {
    let case = |row: &str| {
        let (name, puzzle, verdict) = row.split(',').next_tuple().context("a row is short")?;
        Ok(Case { name: name.into(), puzzle: parse(puzzle)?, verdict: verdict.into() })
    };
    read(PUZZLES)?.lines().skip(1).map(case).collect()
}

impl Case {
    /// The path of its trials, and what `legacy` says belongs there.
    pub(crate) fn recording(&self) -> (String, String) {
        let trace = Trace::record(LADDER[0], &self.puzzle, u64::MAX);
        let answer = if let Outcome::Solved(it) = trace.outcome() { it } else { "unsolvable" };
        let path = format!("docs/kata/trials/{}.txt", self.name);
        (path, format!("{}\n{answer}\n", trace.trials().iter().join("\n")))
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::{Cursor, Trial};

    use super::*;

    #[test]
    fn each_verdict_is_true_and_each_kind_is_there() -> Result<()> {
        let cases = cases()?;
        for Case { name, puzzle, verdict } in &cases {
            let solutions = Cursor::new(puzzle).filter_map(Trial::solution).take(2).count();
            assert_eq!(verdict, ["unsolvable", "unique", "multiple"][solutions], "{name}");
        }
        assert_eq!(cases.iter().map(|case| &case.verdict).unique().count(), 3);
        Ok(())
    }
}
