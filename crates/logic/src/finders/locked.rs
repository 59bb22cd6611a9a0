//! Locked candidates: a digit that one unit confines to its crossing with another.

use std::ops::ControlFlow::Continue;

use ninefold_core::Digit;

use super::{Findings, Flow};
use crate::Candidates;
use crate::pattern::Pattern;
use crate::sets::{CandidateSet, SpotSet};

pub(crate) fn find(candidates: &Candidates, found: &mut Findings<'_>) -> Flow {
    for digit in Digit::ALL {
        let spots = candidates.spots(digit);
        // Two units cross at three spots at most.
        for base in candidates.units_with(digit, 2).chain(candidates.units_with(digit, 3)) {
            let inside = spots & SpotSet::of(base);
            let targets = spots & inside.common_peers();
            if let Some(target) = targets.first()
                && let Some(cover) = (inside | SpotSet::only(target)).common_units().next()
            {
                let pattern = || Pattern::Locked { digit, base, cover };
                found.eliminate(&CandidateSet::of(digit, targets), pattern)?;
            }
        }
    }
    Continue(())
}
