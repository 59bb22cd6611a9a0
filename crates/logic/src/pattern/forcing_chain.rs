//! A forcing chain, with the earlier links that cause each one.

use std::iter::once;

use itertools::Itertools;

use super::single::{Contradiction, Single};
use crate::{Candidate, Candidates};

/// The assumption forces each single in turn, and then a contradiction.
///
/// Its *links* are the assumption and those singles, indexed from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ForcingChain {
    pub(crate) assumption: Candidate,
    pub(crate) run: Vec<Forced<Single>>,
    pub(crate) end: Forced<Contradiction>,
}

/// What is left once earlier links have ruled some candidates out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forced<T> {
    pub(crate) outcome: T,
    pub(crate) losses: Vec<Loss>,
}

/// A candidate, and the first link that rules it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    pub(crate) candidate: Candidate,
    pub(crate) cause: usize,
}

impl ForcingChain {
    /// Traces the causes of a run that was found in `before`.
    pub(crate) fn trace(
        before: &Candidates,
        assumption: Candidate,
        run: &[Single],
        contradiction: Contradiction,
    ) -> Self {
        let links = once(assumption).chain(run.iter().map(|single| single.candidate)).collect_vec();
        let losses = |options: [Candidate; 9], earlier: &[Candidate]| {
            let loss = |candidate| {
                let cause = earlier.iter().position(|link| link.excludes(candidate))?;
                before.contains(candidate).then_some(Loss { candidate, cause })
            };
            options.into_iter().filter_map(loss).collect()
        };
        let forced = |(index, &outcome): (usize, &Single)| Forced {
            outcome,
            losses: losses(outcome.options(), &links[..=index]),
        };
        Self {
            assumption,
            run: run.iter().enumerate().map(forced).collect(),
            end: Forced { outcome: contradiction, losses: losses(contradiction.options(), &links) },
        }
    }

    /// The assumption, and then each candidate that it makes true.
    pub(crate) fn links(&self) -> Vec<Candidate> {
        once(self.assumption).chain(self.run.iter().map(|it| it.outcome.candidate)).collect()
    }

    /// Whether all that is said of `earlier`, after its assumption, is a proof of this too.
    pub(crate) fn repeats(&self, earlier: &Self) -> bool {
        !self.run.is_empty()
            && self.run.len() == earlier.run.len()
            && self.run.iter().zip(&earlier.run).all(|(ours, theirs)| ours.repeats(theirs))
            && self.end.repeats(&earlier.end)
    }
}

impl<T: PartialEq> Forced<T> {
    /// The links that cause it, in order.
    pub(crate) fn causes(&self) -> Vec<usize> {
        self.losses.iter().map(|loss| loss.cause).sorted().dedup().collect()
    }

    /// Marks are only ever removed, so a repeat may need fewer causes.
    fn repeats(&self, earlier: &Self) -> bool {
        self.outcome == earlier.outcome
            && self.losses.iter().all(|loss| earlier.causes().contains(&loss.cause))
    }
}
