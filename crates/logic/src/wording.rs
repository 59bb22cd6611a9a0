//! Puts a step into sentences that a player can check on the board.

use std::fmt::Display;

use itertools::Itertools;
use ninefold_core::{Digit, DigitSet, Spot, Unit};

use crate::pattern::{Contradiction, Group, Link, Pattern, Single, StrongLink, WayOut};
use crate::sets::SpotSet;
use crate::{Candidate, Step};

pub(crate) fn explain(step: &Step) -> String {
    let reason = reason(step);
    match step.eliminations() {
        [] => reason,
        eliminations => format!("{reason} So {}.", cant_be(eliminations)),
    }
}

fn reason(step: &Step) -> String {
    match &step.pattern {
        Pattern::Single(Single { candidate: Candidate { spot, digit }, unit }) => match unit {
            Some(unit) => format!("In {unit}, only {spot} can hold {digit}."),
            None => format!("Every digit but {digit} is ruled out at {spot}."),
        },
        Pattern::Locked { digit, base, cover } => {
            format!(
                "In {base}, {digit} can go only in {cover}, which has room for just one {digit}."
            )
        }
        Pattern::NakedSubset(Group { unit, spots, digits }) => {
            let (spots, digits) = (all(spots.iter()), all(*digits));
            format!("In {unit}, {spots} can hold only {digits}, and need them all.")
        }
        Pattern::HiddenSubset(Group { unit, spots, digits }) => {
            format!(
                "In {unit}, {} can go only in {}, and fill them.",
                all(*digits),
                all(spots.iter())
            )
        }
        Pattern::Fish { digit, base, cover, fins } => fish(*digit, base, cover, *fins),
        Pattern::EmptyRectangle { digit, home, arms: [near_arm, far_arm], link } => format!(
            "In {home}, {digit} can go only in {near_arm} or {far_arm}. {}; if it is in {}, \
             then {home} has its {digit} in {far_arm}.",
            either(*digit, *link),
            link.near,
        ),
        Pattern::Wing { digit, pivot, pivot_digits, pincers } => {
            let case = |Candidate { spot, digit: own }: &Candidate| {
                format!("If it is {own}, then {spot} ({own} or {digit}) is {digit}.")
            };
            format!("{pivot} is {}. {}", any(*pivot_digits), pincers.iter().map(case).join(" "))
        }
        Pattern::WWing { digit, linked, pincers: [first, second], link } => format!(
            "{first} and {second} can each be only {linked} or {digit}. {}, so \
             {first} or {second} is {digit}.",
            either(*linked, *link),
        ),
        Pattern::Rectangle { pair, floor, roof, way_out } => {
            rectangle(*pair, *floor, *roof, *way_out)
        }
        Pattern::Bug(Candidate { spot, digit }) => format!(
            "Without {digit} at {spot}, every blank spot would have two candidates, and every \
             candidate two places in each unit, which never gives exactly one solution. \
             So {spot} is {digit}."
        ),
        Pattern::Chain(links) => chain(links),
        Pattern::AlmostLocked { sets, links } => almost_locked(sets, *links, step.eliminations()),
        Pattern::Forcing { assumption, run, contradiction } => {
            forcing(*assumption, run, *contradiction)
        }
        Pattern::Guess(spot, digits) => format!(
            "No technique in use applies. {spot} can be {}; guess {}, which the solution bears out.",
            any(*digits),
            all(step.placements().iter().map(|placed| placed.digit)),
        ),
    }
}

fn fish(digit: Digit, base: &[Unit], cover: &[Unit], fins: SpotSet) -> String {
    let lines = |units: &[Unit]| {
        let numbers = all(units.iter().map(|unit| unit.index() % 9 + 1));
        format!("{}s {numbers}", units[0].kind())
    };
    let confined = format!("In {}, {digit} can go only in {}", lines(base), lines(cover));
    let used_up =
        format!("those {}s take every {digit} of those {}s", base[0].kind(), cover[0].kind());
    if fins.is_empty() {
        format!("{confined}: {used_up}.")
    } else {
        let fins = any(fins.iter());
        format!("{confined}, or in {fins}. Either {fins} is {digit}, or {used_up}.")
    }
}

fn either(digit: Digit, StrongLink { unit, near, far }: StrongLink) -> String {
    format!("In {unit}, {digit} is in {near} or {far}")
}

fn rectangle(pair: DigitSet, floor: SpotSet, roof: SpotSet, way_out: WayOut) -> String {
    let (corners, pair) = (all((floor | roof).iter()), all(pair));
    let danger =
        format!("If {corners} held only {pair}, the two could swap and give a second solution.");
    let (floor, roof) = (all(floor.iter()), any(roof.iter()));
    let settled = format!("{danger} {floor} can hold nothing else");
    match way_out {
        WayOut::LoneCorner(corner) => format!("{danger} Only {corner} can hold anything else."),
        WayOut::SharedExtra(digit) => format!("{settled}, so {roof} is {digit}."),
        WayOut::Subset { extras, subset: Group { unit, spots, digits } } => format!(
            "{settled}, so {roof} is {}. Together with {}, that uses up {} in {unit}.",
            any(extras),
            all(spots.iter()),
            all(digits),
        ),
        WayOut::Locked(digit, unit) => format!("{settled}, and in {unit}, {digit} is in {roof}."),
    }
}

fn chain(links: &[Link]) -> String {
    let word = |&Link { unless: Candidate { spot, digit }, then }: &Link| match then.unit {
        Some(unit) => {
            format!("{spot} is not {digit}, {unit} has its {digit} in {}", then.candidate.spot)
        }
        None => format!("{spot} is not {digit}, it is {}", then.candidate.digit),
    };
    let mut clauses = links.iter().map(word);
    let opening = clauses.next().unwrap_or_default();
    let rest =
        clauses.map(|clause| format!("; then {}", clause.replacen(", ", ", so ", 1))).join("");
    let ends = links.first().zip(links.last());
    let ends = ends.into_iter().flat_map(|(first, last)| [first.unless, last.then.candidate]);
    format!("If {opening}{rest}. That proves that {}.", any(ends.dedup().map(is)))
}

fn almost_locked(sets: &[Group; 2], links: DigitSet, eliminations: &[Candidate]) -> String {
    let name = |(name, set): (char, &Group)| {
        let (spots, digits) = (all(set.spots.iter()), all(set.digits));
        format!("Set {name}, {spots} in {}, holds all but one of {digits}.", set.unit)
    };
    let sets = ['A', 'B'].into_iter().zip(sets).map(name).join(" ");
    let outcome = if links.len() == 1 {
        let digits = all(eliminations.iter().map(|target| target.digit).dedup());
        format!("one set goes without it, and holds {digits}")
    } else {
        "each set holds one of the two, and all of its other digits".to_owned()
    };
    let reasons = links.into_iter().map(|link| format!("every {link} in A sees every {link} in B"));
    format!("{sets} Since {}, {outcome}.", all(reasons))
}

fn forcing(assumption: Candidate, run: &[Single], contradiction: Contradiction) -> String {
    let word = |single: &Single| match single.unit {
        Some(unit) => format!("{} (last place in {unit}), ", is(single.candidate)),
        None => format!("{} (last candidate), ", is(single.candidate)),
    };
    let end = match contradiction {
        Contradiction::NoCandidate(spot) => format!("{spot} has no candidate left"),
        Contradiction::NoPlace(digit, unit) => format!("{unit} has no place left for {digit}"),
    };
    let and = if run.is_empty() { "" } else { "and " };
    format!("Suppose that {}. Then {}{and}{end}.", is(assumption), run.iter().map(word).join(""))
}

/// Spots that lose the same digits share a clause.
fn cant_be(eliminations: &[Candidate]) -> String {
    let digits_at = |spot: Spot| -> DigitSet {
        eliminations
            .iter()
            .filter(|target| target.spot == spot)
            .map(|target| target.digit)
            .collect()
    };
    let spots: SpotSet = eliminations.iter().map(|target| target.spot).collect();
    let clause = |digits| {
        let alike = spots.iter().filter(|&spot| digits_at(spot) == digits);
        format!("{} can't be {}", all(alike), any(digits))
    };
    spots.iter().map(digits_at).unique().map(clause).join("; ")
}

fn is(Candidate { spot, digit }: Candidate) -> String {
    format!("{spot} is {digit}")
}

fn all(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

fn any(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    match items.into_iter().collect_vec().as_slice() {
        [leading @ .., last] if !leading.is_empty() => {
            format!("{} {conjunction} {last}", leading.iter().format(", "))
        }
        short => short.iter().join(""),
    }
}
