//! How the parts of a step's pattern differ, and what leads to what.

use itertools::Itertools;
use ninefold_core::{DigitSet, Spot};

use crate::pattern::{ForcingChain, Link, Pattern};
use crate::{Candidate, Candidates, Step};

/// What to draw over a step's [`Highlights`](crate::Highlights). Most steps need none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// A fish's candidates that lie outside its cover lines.
    pub fins: Vec<Candidate>,
    /// The second of two almost locked sets.
    pub second_set: Vec<Candidate>,
    /// What a chain takes to be true, in order.
    pub is: Vec<Candidate>,
    /// What it takes to be false.
    pub is_not: Vec<Candidate>,
    /// The ends of an alternating chain: if the first is false, the second is true.
    pub ends: Option<[Candidate; 2]>,
    /// The links of a forcing chain, as its text numbers them from 1.
    pub numbered: Vec<Candidate>,
    /// The spot that a forcing chain leaves with no candidate, or the unit that it
    /// leaves with no place for a digit. Empty for any other step.
    pub runs_out: Vec<Spot>,
    /// Each inference of a chain.
    pub arrows: Vec<Arrow>,
}

/// One candidate's part in settling another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrow {
    /// The cause.
    pub from: Candidate,
    /// What it settles.
    pub to: Candidate,
    /// Whether that becomes true, rather than false.
    pub makes_true: bool,
}

impl Step {
    /// What to draw, given the candidates that the step was found in.
    pub fn diagram(&self, before: &Candidates) -> Diagram {
        match &self.pattern {
            Pattern::Fish { digit, fins, .. } => Diagram {
                fins: before.among(*fins, DigitSet::only(*digit)).to_vec(),
                ..Diagram::default()
            },
            Pattern::AlmostLocked { sets: [_, set], .. } => Diagram {
                second_set: before.among(set.spots, set.digits).to_vec(),
                ..Diagram::default()
            },
            Pattern::Chain(links) => alternating(links),
            Pattern::Forcing(chain) => forcing(chain),
            _ => Diagram::default(),
        }
    }
}

fn alternating(links: &[Link]) -> Diagram {
    let (is_not, is): (Vec<_>, Vec<_>) =
        links.iter().map(|link| (link.unless, link.then.candidate)).unzip();
    let arrow = |(index, (&from, &to))| Arrow { from, to, makes_true: index % 2 == 0_usize };
    let arrows = is_not.iter().interleave(&is).tuple_windows().enumerate().map(arrow).collect();
    let ends = is_not.first().zip(is.last()).map(|(&first, &last)| [first, last]);
    Diagram { is, is_not, ends, arrows, ..Diagram::default() }
}

fn forcing(chain: &ForcingChain) -> Diagram {
    let links = chain.links();
    let mut arrows = Vec::new();
    for forced in &chain.run {
        let to = forced.outcome.candidate;
        let arrow = |cause: usize| Arrow { from: links[cause], to, makes_true: true };
        arrows.extend(forced.causes().into_iter().map(arrow));
    }
    for loss in &chain.end.losses {
        arrows.push(Arrow { from: links[loss.cause], to: loss.candidate, makes_true: false });
    }
    Diagram {
        is: links.clone(),
        is_not: chain.end.losses.iter().map(|loss| loss.candidate).collect(),
        numbered: links,
        runs_out: chain.end.outcome.options().iter().map(|it| it.spot).dedup().collect(),
        arrows,
        ..Diagram::default()
    }
}
