//! The change that the case study is for: "tell me whether the solution is the only one".
#![cfg_attr(not(test), expect(dead_code, reason = "the text shows it, and the tests run it"))]

mod in_legacy;

use ninefold_core::{Cursor, Puzzle, Trial};

pub(crate) fn is_unique(puzzle: &Puzzle) -> bool {
    Cursor::new(puzzle).filter_map(Trial::solution).take(2).count() == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kata;

    #[test]
    fn both_ways_of_making_the_change_tell_a_unique_solution() -> anyhow::Result<()> {
        for kata::Case { name, puzzle, verdict } in kata::cases()? {
            let told = [is_unique(&puzzle), in_legacy::is_unique(&puzzle)];
            assert_eq!(told, [verdict == "unique"; 2], "{name}");
        }
        Ok(())
    }
}
