//! Chains, followed one inference at a time.

use ninefold_core::{DigitSet, Spot, Unit};
use ninefold_logic::Candidate;

use super::{Marks, Patterns, groups};

/// Whether a chain may go from one candidate to another that it excludes.
type Rule = fn(Candidate, Candidate) -> bool;

const SAME_DIGIT: Rule = |one, other| one.digit == other.digit;
const SAME_SPOT: Rule = |one, other| one.spot == other.spot;
const EITHER: Rule = |_, _| true;

pub(super) fn x_chains(marks: &Marks) -> Patterns {
    chains(marks, SAME_DIGIT, SAME_DIGIT)
}

pub(super) fn xy_chains(marks: &Marks) -> Patterns {
    chains(marks, SAME_SPOT, SAME_DIGIT)
}

pub(super) fn aics(marks: &Marks) -> Patterns {
    chains(marks, EITHER, EITHER)
}

/// The candidates that are false if this one is true.
fn rivals(marks: &Marks, Candidate { spot, digit }: Candidate) -> Vec<Candidate> {
    let only = DigitSet::only(digit);
    [marks.among(&[spot], DigitSet::ALL - only), marks.among(spot.peers(), only)].concat()
}

/// The candidates that are true if this one is false.
fn heirs(marks: &Marks, candidate @ Candidate { spot, digit }: Candidate) -> Vec<Candidate> {
    let in_units = spot.units().map(|unit| marks.among(&unit.spots(), DigitSet::only(digit)));
    let groups = [&in_units[..], &[marks.among(&[spot], DigitSet::ALL)]].concat();
    let pairs = groups.into_iter().filter(|group| group.len() == 2);
    pairs.flatten().filter(|&other| other != candidate).collect()
}

/// For each two ends that only a chain of several strong links joins, what both exclude.
fn chains(marks: &Marks, strong: Rule, weak: Rule) -> Patterns {
    let follow = |links: fn(&Marks, Candidate) -> Vec<Candidate>, rule: Rule, from| {
        links(marks, from).into_iter().filter(|&to| rule(from, to)).collect::<Vec<_>>()
    };
    let mut found = Vec::new();
    for start in marks.among(&Spot::ALL, DigitSet::ALL) {
        let mut made_true = follow(heirs, strong, start);
        let (direct, mut done) = (made_true.len(), 0);
        while let Some(&next) = made_true.get(done) {
            done += 1;
            for made_false in follow(rivals, weak, next) {
                for heir in follow(heirs, strong, made_false) {
                    if !made_true.contains(&heir) {
                        made_true.push(heir);
                    }
                }
            }
        }
        for &end in &made_true[direct..] {
            let (mut targets, also) = (follow(rivals, weak, start), follow(rivals, weak, end));
            targets.retain(|target| also.contains(target));
            found.push(targets);
        }
    }
    found
}

pub(super) fn forcing(marks: &Marks) -> Patterns {
    let all = marks.among(&Spot::ALL, DigitSet::ALL).into_iter();
    all.filter(|&it| is_refuted(marks, it)).map(|it| vec![it]).collect()
}

/// Places the assumption and then singles, and sees whether a spot or a digit is left with nothing.
fn is_refuted(before: &Marks, assumption: Candidate) -> bool {
    // A placed candidate stays in the marks, alone in its spot and in its units.
    let (mut marks, mut singles) = (before.clone(), vec![assumption]);
    loop {
        let old = marks.0;
        for single in singles {
            for rival in rivals(&marks, single) {
                marks.0[rival.spot.index()].remove(rival.digit);
            }
        }
        let has_lost = |unit: &Unit| {
            marks.blanks(*unit) != before.blanks(*unit)
                || marks.digits(&unit.spots()) != before.digits(&unit.spots())
        };
        if Unit::ALL.iter().any(has_lost) {
            return true;
        }
        singles = [groups::naked_singles(&marks), groups::hidden_singles(&marks)].concat().concat();
        if marks.0 == old && singles.iter().all(|&single| rivals(&marks, single).is_empty()) {
            return false;
        }
    }
}
