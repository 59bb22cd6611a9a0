//! Puts a step into sentences that a player can check on the board.

use std::fmt::Display;

use itertools::Itertools;
use ninefold_core::{Digit, DigitSet, Spot, Unit};

use crate::pattern::{
    Contradiction, ForcingChain, Group, Link, Pattern, Single, StrongLink, WayOut,
};
use crate::sets::{CandidateSet, SpotSet};
use crate::{Candidate, Step};

/// One line, or for a forcing chain one for each link.
pub(crate) fn lines(step: &Step) -> Vec<String> {
    let text = match step.eliminations() {
        [] => reason(step),
        eliminations => format!("{} So {}.", reason(step), cant_be(eliminations)),
    };
    text.lines().map(String::from).collect()
}

/// A forcing chain that goes on as the one of an `earlier` step did.
pub(crate) fn repeat(step: &Step, chain: &ForcingChain, earlier: usize) -> String {
    let (assumption, outcome) = (is(chain.assumption), cant_be(step.eliminations()));
    format!("The chain of step {earlier} also follows if {assumption}. So {outcome}.")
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
        Pattern::EmptyRectangle { digit, home, arms: [near_arm, far_arm], link, .. } => format!(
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
        Pattern::AlmostLocked { sets, links, marks } => {
            almost_locked(sets, *links, marks, step.eliminations())
        }
        Pattern::Forcing(chain) => forcing(chain),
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

fn almost_locked(
    sets: &[Group; 2],
    links: DigitSet,
    marks: &CandidateSet,
    eliminations: &[Candidate],
) -> String {
    let places = |digit: Digit| sets.map(|set| set.spots & marks[digit]);
    let clash = |link| {
        let [first, second] = places(link).map(|spots| any(spots.iter()));
        format!("If {link} is in {first}, it can't be in {second}.")
    };
    let is_doubly_linked = links.len() > 1;
    let outcome = if is_doubly_linked {
        format!("Each side must then hold one of {}", all(links))
    } else {
        format!("One side must then go without {}", all(links))
    };
    // The spots among which an eliminated digit is sure to be.
    let holders = |&Candidate { spot, digit }: &Candidate| {
        let [first, second] = places(digit);
        let is_seen = !first.is_empty() && first.is_within(SpotSet::peers_of(spot));
        let holders = match (is_doubly_linked && !links.contains(digit), is_seen) {
            (false, _) => first | second,
            (true, true) => first,
            (true, false) => second,
        };
        format!("{digit} is in {}", any(holders.iter()))
    };
    format!(
        "{} {} {outcome}, and hold all its other digits: {}.",
        sets.iter().map(side).format(" "),
        links.into_iter().map(clash).format(" "),
        eliminations.iter().map(holders).unique().format("; "),
    )
}

/// An almost locked set, which may be just a spot with two candidates.
fn side(&Group { unit, spots, digits }: &Group) -> String {
    match spots.iter().exactly_one() {
        Ok(spot) => format!("{spot} is {}.", any(digits)),
        Err(spots) => format!("In {unit}, {} hold all but one of {}.", all(spots), all(digits)),
    }
}

fn forcing(chain: &ForcingChain) -> String {
    let label = |link: usize| format!("({})", link + 1);
    let by = |causes: Vec<usize>| match all(causes.into_iter().map(label)) {
        none if none.is_empty() => none,
        labels => format!(", by {labels}"),
    };
    let singles = chain.run.iter().zip(1..).map(|(forced, link)| {
        let Single { candidate, unit } = forced.outcome;
        let last = unit.map_or("candidate".to_owned(), |unit| format!("place in {unit}"));
        format!("{} {}: last {last}{}.\n", label(link), is(candidate), by(forced.causes()))
    });
    let end = match chain.end.outcome {
        Contradiction::NoCandidate(spot) => format!("{spot} has no candidate left"),
        Contradiction::NoPlace(digit, unit) => format!("{unit} has no place left for {digit}"),
    };
    let (assumption, singles) = (is(chain.assumption), singles.format(""));
    format!(
        "{} Suppose that {assumption}.\n{singles}Then {end}{}.",
        label(0),
        by(chain.end.causes())
    )
}

fn cant_be(eliminations: &[Candidate]) -> String {
    let clause = |(spots, digits): (SpotSet, DigitSet)| {
        format!("{} can't be {}", all(spots.iter()), any(digits))
    };
    by_digits(eliminations).into_iter().map(clause).join("; ")
}

/// Gathers the spots that lose the same digits, so that they can share a clause.
pub(crate) fn by_digits(eliminations: &[Candidate]) -> Vec<(SpotSet, DigitSet)> {
    let digits_at = |spot: Spot| -> DigitSet {
        eliminations
            .iter()
            .filter(|target| target.spot == spot)
            .map(|target| target.digit)
            .collect()
    };
    let spots: SpotSet = eliminations.iter().map(|target| target.spot).collect();
    let alike = |digits| (spots.iter().filter(|&spot| digits_at(spot) == digits).collect(), digits);
    spots.iter().map(digits_at).unique().map(alike).collect()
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
