//! Forcing chains: assume a candidate, and follow singles to a contradiction.

use std::ops::ControlFlow::Continue;

use super::supposition::{Outcome, Supposition};
use super::{Findings, Flow};
use crate::Candidates;
use crate::pattern::{ForcingChain, Pattern};
use crate::sets::{CandidateSet, SpotSet};

/// Reports every candidate that singles refute, the shortest run first.
pub(crate) fn find(candidates: &Candidates, found: &mut Findings<'_>) -> Flow {
    let mut supposition = Supposition::new(candidates);
    let mut refuted = Vec::new();
    let mut harmless = CandidateSet::EMPTY;
    let mut to_beat = usize::MAX;
    for assumption in candidates.all().iter() {
        if harmless.contains(assumption) {
            continue;
        }
        match supposition.follow(assumption, to_beat) {
            Outcome::Refuted(run, contradiction) => {
                if !found.scope.is_exhaustive {
                    to_beat = run.len();
                }
                refuted.push((assumption, run, contradiction));
            }
            // If an assumption leads to no contradiction, nor do the singles that it forces.
            Outcome::Harmless => supposition.forced().for_each(|single| harmless.insert(single)),
            Outcome::TooLong => {}
        }
    }
    refuted.sort_by_key(|(_, run, _)| run.len());
    for (assumption, run, contradiction) in refuted {
        let chain = || ForcingChain::trace(candidates, assumption, &run, contradiction);
        found.eliminate_digit(assumption.digit, SpotSet::only(assumption.spot), || {
            Pattern::Forcing(chain())
        })?;
    }
    Continue(())
}
