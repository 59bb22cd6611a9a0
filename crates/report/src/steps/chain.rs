//! A chain as the steps page draws and tells it.

use std::slice;

use ninefold_logic::{Diagram, Notation, Technique, Told, tell};

use super::geometry::{self, Point};

/// With more arrows than this, they are drawn thin so as not to hide the marks.
const MOST_BOLD_ARROWS: usize = 12;

/// What is drawn over the marks for a step that has arrows.
pub(super) struct Drawing {
    /// The index of the step.
    pub(super) moment: usize,
    pub(super) class: &'static str,
    /// The path round the spot or the unit that runs out.
    pub(super) outline: Option<String>,
    pub(super) arrows: Vec<Stroke>,
    /// Where the number of each link goes. Only a forcing chain has them.
    pub(super) tags: Vec<Point>,
}

/// An arrow. In a forcing chain, it goes from the link with one number to that with another.
pub(super) struct Stroke {
    pub(super) points: String,
    pub(super) makes_true: bool,
    pub(super) cause: usize,
    pub(super) link: usize,
}

impl Drawing {
    pub(super) fn of(told: &Told) -> Option<Self> {
        let Diagram { arrows, numbered, runs_out, ends, .. } = told.step.diagram(&told.before);
        // The contradiction counts as one more link.
        let number = |mark| numbered.iter().take_while(|&&link| link != mark).count() + 1;
        let strokes = arrows.iter().map(|arrow| Stroke {
            points: geometry::curve(*arrow),
            makes_true: arrow.makes_true,
            cause: number(arrow.from),
            link: if arrow.makes_true { number(arrow.to) } else { numbered.len() + 1 },
        });
        let tags = numbered.iter().map(|&link| geometry::beside(link, told.before.at(link.spot)));
        (!arrows.is_empty()).then(|| Self {
            moment: told.number - 1,
            class: match (ends, arrows.len()) {
                (Some(_), _) => "alternating",
                (None, ..=MOST_BOLD_ARROWS) => "forcing",
                (None, _) => "forcing crowded",
            },
            outline: geometry::outline(&runs_out),
            arrows: strokes.collect(),
            tags: tags.collect(),
        })
    }
}

/// What is said of a step.
#[derive(Default)]
pub(super) struct Wording {
    /// A forcing chain's conclusion, which would otherwise come after many lines.
    pub(super) lead: String,
    pub(super) text: String,
    /// A line for each number on the grid, and one for the contradiction.
    pub(super) links: Vec<String>,
}

impl Wording {
    pub(super) fn of(told: &Told, notation: Notation) -> Self {
        let text = told.lines.join("\n");
        let (Technique::ForcingChain, [refuted]) =
            (told.step.technique(), told.step.eliminations())
        else {
            return Self { text, ..Self::default() };
        };
        // Told alone and in words, even a chain that repeats another has its numbered lines.
        let alone = tell(&told.before, slice::from_ref(told.step), Notation::Words);
        let links: Vec<_> = alone.into_iter().flat_map(|told| told.lines).collect();
        Self {
            lead: match notation {
                Notation::Eureka => format!("{}<>{}", refuted.spot, refuted.digit),
                _ => format!("{} can't be {}.", refuted.spot, refuted.digit),
            },
            text: if links == told.lines { String::new() } else { text },
            links,
        }
    }
}
