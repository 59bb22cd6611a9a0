//! Puts a step into Eureka, the notation of the players' forums.
//!
//! `(5)r1c23` is a 5 in r1c2 or r1c3. Of two things joined by `=`, one must be
//! true; of two joined by `-`, one must be false. What follows `=>` is proven.

use std::collections::BTreeMap;

use itertools::Itertools;
use ninefold_core::{Digit, DigitSet, Spot, Unit, UnitKind};

use crate::pattern::{
    Contradiction, ForcingChain, Group, Link, Loss, Pattern, Single, StrongLink, WayOut,
};
use crate::sets::SpotSet;
use crate::{Candidate, Step, wording};

/// One line, or for a forcing chain one for each strand.
pub(crate) fn lines(step: &Step) -> Vec<String> {
    let text = format!("{} => {}", pattern(&step.pattern), conclusion(step));
    text.lines().map(String::from).collect()
}

/// A forcing chain that goes on as the one of an `earlier` step did.
pub(crate) fn repeat(step: &Step, chain: &ForcingChain, earlier: usize) -> String {
    format!("{} - as in step {earlier} => {}", node(chain.assumption), conclusion(step))
}

fn pattern(pattern: &Pattern) -> String {
    match pattern {
        Pattern::Single(Single { candidate, unit: Some(unit) }) => {
            format!("{} in {}", node(*candidate), units(&[*unit]))
        }
        Pattern::Single(Single { candidate, unit: None }) | Pattern::Bug(candidate) => {
            node(*candidate)
        }
        Pattern::Locked { digit, base, cover } => fish(*digit, &[*base], &[*cover], SpotSet::EMPTY),
        Pattern::NakedSubset(set) | Pattern::HiddenSubset(set) => group(set.digits, set.spots),
        Pattern::Fish { digit, base, cover, fins } => fish(*digit, base, cover, *fins),
        Pattern::EmptyRectangle { digit, inside, arms: [near_arm, _], link, .. } => {
            let near = *inside & SpotSet::of(*near_arm);
            let [near, far] = [near, *inside - near].map(|arm| group(DigitSet::only(*digit), arm));
            format!("{} - {near} = {far}", either(*digit, link.far, link.near))
        }
        Pattern::Wing { digit, pivot, pivot_digits, pincers } => {
            wing(*digit, *pivot, *pivot_digits, *pincers)
        }
        Pattern::WWing { digit, linked, pincers: [first, second], link } => {
            let StrongLink { near, far, .. } = *link;
            let link = either(*linked, near, far);
            format!("({digit}={linked}){first} - {link} - ({linked}={digit}){second}")
        }
        Pattern::Rectangle { pair, floor, roof, way_out } => {
            rectangle(*pair, *floor, *roof, *way_out)
        }
        Pattern::Chain(links) => links.iter().copied().map(link).join(" - "),
        Pattern::AlmostLocked { sets, links, .. } => almost_locked(sets, *links),
        Pattern::Forcing(chain) => forcing(chain),
        Pattern::Guess(spot, digits) => group(*digits, SpotSet::only(*spot)),
    }
}

fn fish(digit: Digit, base: &[Unit], cover: &[Unit], fins: SpotSet) -> String {
    let fins = if fins.is_empty() { String::new() } else { format!(" f{}", spots(fins)) };
    format!("({digit}){}\\{}{fins}", units(base), units(cover))
}

/// A pivot that has the digit too makes an almost locked set with the second pincer.
fn wing(digit: Digit, pivot: Spot, pivot_digits: DigitSet, pincers: [Candidate; 2]) -> String {
    let [Candidate { spot: first, digit: one }, Candidate { spot: second, digit: other }] = pincers;
    let rest = if pivot_digits.contains(digit) {
        format!("({one}={other}{digit}){}", spots([pivot, second].into_iter().collect()))
    } else {
        format!("({one}={other}){pivot} - ({other}={digit}){second}")
    };
    format!("({digit}={one}){first} - {rest}")
}

fn rectangle(pair: DigitSet, floor: SpotSet, roof: SpotSet, way_out: WayOut) -> String {
    let corners = format!("UR{}", group(pair, floor | roof));
    match way_out {
        WayOut::LoneCorner(_) => corners,
        WayOut::SharedExtra(digit) | WayOut::Locked(digit, _) => {
            let ends = roof.iter().map(|spot| node(Candidate { spot, digit }));
            format!("{corners}: {}", ends.format(" = "))
        }
        WayOut::Subset { extras, subset } => {
            format!("{corners}: {} & {}", group(extras, roof), group(subset.digits, subset.spots))
        }
    }
}

fn link(Link { unless, then: Single { candidate: then, .. } }: Link) -> String {
    if unless.spot == then.spot {
        format!("({}={}){}", unless.digit, then.digit, then.spot)
    } else {
        either(then.digit, unless.spot, then.spot)
    }
}

/// A set holds the linking digit or else all the others. A second link closes a loop.
fn almost_locked([first, second]: &[Group; 2], links: DigitSet) -> String {
    let link: DigitSet = links.into_iter().take(1).collect();
    let rest = |set: &Group| digits(set.digits - link);
    let (into, out) = (rest(first), rest(second));
    let close = if links == link { "" } else { " - loop" };
    let (link, first, second) = (digits(link), spots(first.spots), spots(second.spots));
    format!("({into}={link}){first} - ({link}={out}){second}{close}")
}

/// A strand goes on while each link rests on the one before alone. Any other
/// link starts a strand of its own, from its causes.
fn forcing(chain: &ForcingChain) -> String {
    let links = chain.links();
    let lead = |last: usize, causes: Vec<usize>| {
        let start = causes.iter().map(|&cause| node(links[cause])).join(" & ");
        match causes[..] {
            [] => ";\n".to_owned(),
            [cause] if cause == last => " - ".to_owned(),
            _ => format!(";\n{start} - "),
        }
    };
    let singles = chain.run.iter().enumerate().map(|(last, forced)| {
        lead(last, forced.causes()) + &single(forced.outcome, &forced.losses)
    });
    let end = match chain.end.outcome {
        Contradiction::NoCandidate(spot) => format!("nothing in {spot}"),
        Contradiction::NoPlace(digit, unit) => format!("no {digit} in {}", units(&[unit])),
    };
    let (last_lead, (digits, spots)) =
        (lead(chain.run.len(), chain.end.causes()), lost(&chain.end.losses));
    let (first, singles) = (node(chain.assumption), singles.format(""));
    format!("{first}{singles}{last_lead}{} = {end}", group(digits, spots))
}

fn single(Single { candidate, unit }: Single, losses: &[Loss]) -> String {
    let (lost_digits, lost_spots) = lost(losses);
    match unit {
        _ if losses.is_empty() => node(candidate),
        Some(_) => format!("{} = {}", group(lost_digits, lost_spots), node(candidate)),
        None => format!("({}={}){}", digits(lost_digits), candidate.digit, candidate.spot),
    }
}

fn lost(losses: &[Loss]) -> (DigitSet, SpotSet) {
    let candidates = losses.iter().map(|loss| loss.candidate);
    (candidates.clone().map(|it| it.digit).collect(), candidates.map(|it| it.spot).collect())
}

fn conclusion(step: &Step) -> String {
    let placed = step.placements().iter().map(|it| format!("{}={}", it.spot, it.digit));
    let clause = |(alike, lost)| format!("{}<>{}", spots(alike), digits(lost));
    placed.chain(wording::by_digits(step.eliminations()).into_iter().map(clause)).join(", ")
}

fn either(digit: Digit, one: Spot, other: Spot) -> String {
    format!("({digit}){one} = ({digit}){other}")
}

fn node(Candidate { spot, digit }: Candidate) -> String {
    format!("({digit}){spot}")
}

fn group(held: DigitSet, within: SpotSet) -> String {
    format!("({}){}", digits(held), spots(within))
}

fn digits(digits: DigitSet) -> String {
    digits.into_iter().join("")
}

/// Rows that have the same columns are written together: `r37c89,r5c1`.
fn spots(spots: SpotSet) -> String {
    let mut rows_with = BTreeMap::<String, String>::new();
    for (row, spots) in &spots.iter().chunk_by(|spot| spot.row() + 1) {
        let columns = spots.map(|spot| spot.column() + 1).join("");
        *rows_with.entry(columns).or_default() += &row.to_string();
    }
    rows_with.iter().map(|(columns, rows)| format!("r{rows}c{columns}")).sorted().join(",")
}

/// Units of one kind: `r67`.
fn units(units: &[Unit]) -> String {
    let letter = match units[0].kind() {
        UnitKind::Row => 'r',
        UnitKind::Column => 'c',
        UnitKind::Box => 'b',
    };
    format!("{letter}{}", units.iter().map(|unit| unit.index() % 9 + 1).format(""))
}
