//! What the steps page's template reads.

use askama::Template;
use itertools::Itertools;
use ninefold_core::{Digit, Spot};
use ninefold_logic::{Candidate, Candidates, Step, Told, tell};

use super::StepsPage;
use super::chain::{Drawing, Wording};
use super::geometry::{self, Point};

const STYLE: &str = include_str!("../../assets/steps.css");
const SCRIPT: &str = include_str!("../../assets/steps.js");

/// Every digit, pencil mark and arrow is drawn once, and says at which steps it
/// shows. So the script needs to know nothing of Sudoku.
#[derive(Template)]
#[template(path = "steps.html")]
pub(super) struct View<'a> {
    page: &'a StepsPage<'a>,
    told: Vec<Told<'a>>,
    /// The marks after the last step.
    end: Candidates,
}

/// A pencil mark, and the first moment at which it is gone.
struct Mark {
    id: String,
    digit: Digit,
    at: Point,
    until: usize,
}

/// A full-size digit, and the first moment at which it is there.
struct Filled {
    spot: Spot,
    digit: Digit,
    is_given: bool,
    from: usize,
}

impl<'a> View<'a> {
    pub(super) fn new(page: &'a StepsPage<'a>) -> Self {
        let mut end = page.start.clone();
        page.steps.iter().flat_map(Step::moves).for_each(|change| end.apply(change));
        Self { page, told: tell(page.start, page.steps, page.notation), end }
    }

    /// The first moment at which the marks no longer pass the test.
    fn until(&self, test: impl Fn(&Candidates) -> bool) -> usize {
        self.told.partition_point(|told| test(&told.before)) + usize::from(test(&self.end))
    }

    fn marks(&self) -> Vec<Mark> {
        let at =
            |spot| self.page.start.at(spot).into_iter().map(move |digit| Candidate { spot, digit });
        let mark = |candidate: Candidate| Mark {
            id: id(candidate),
            digit: candidate.digit,
            at: geometry::centre(candidate),
            until: self.until(|marks| marks.contains(candidate)),
        };
        Spot::ALL.into_iter().flat_map(at).map(mark).collect()
    }

    fn filled(&self) -> Vec<Filled> {
        let filled = |(spot, digit): (Spot, Digit)| Filled {
            spot,
            digit,
            is_given: self.page.givens[spot].is_some(),
            from: self.until(|marks| marks.board()[spot].is_none()),
        };
        self.end.board().filled().map(filled).collect()
    }

    fn chains(&self) -> Vec<Drawing> {
        self.told.iter().filter_map(Drawing::of).collect()
    }

    fn wording(&self, told: &Told) -> Wording {
        Wording::of(told, self.page.notation)
    }

    /// The classes that a step gives, each with the ids of the elements that get it.
    fn roles(Told { step, before, .. }: &Told) -> Vec<(&'static str, String)> {
        let (shown, diagram) = (step.highlights(before), step.diagram(before));
        let ids = |candidates: &[Candidate]| candidates.iter().copied().map(id).join(" ");
        let in_units = shown.units.iter().flat_map(|unit| unit.spots());
        let mut lit = in_units.chain(shown.candidates.iter().map(|mark| mark.spot)).unique();
        let special =
            [&diagram.is[..], &diagram.is_not, &diagram.fins, &diagram.second_set].concat();
        let plain = shown.candidates.iter().copied().filter(|it| !special.contains(it));
        let roles = [
            ("lit", lit.join(" ")),
            ("pattern", ids(&plain.collect_vec())),
            ("fin", ids(&diagram.fins)),
            ("second-set", ids(&diagram.second_set)),
            ("is", ids(&diagram.is)),
            ("is-not", ids(&diagram.is_not)),
            ("end", ids(diagram.ends.as_slice().as_flattened())),
            ("runs-out", diagram.runs_out.iter().join(" ")),
            ("placed", ids(step.placements())),
            ("eliminated", ids(step.eliminations())),
        ];
        roles.into_iter().filter(|(_, ids)| !ids.is_empty()).collect()
    }
}

fn id(Candidate { spot, digit }: Candidate) -> String {
    format!("{spot}-{digit}")
}
