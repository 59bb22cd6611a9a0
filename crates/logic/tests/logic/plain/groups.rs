//! Singles, subsets, wings and almost locked sets.

use std::collections::BTreeSet;

use ninefold_core::{Digit, DigitSet, Spot, Unit};
use ninefold_logic::Candidate;

use super::{Marks, Patterns, choices, common_peers, those};

pub(super) fn naked_singles(marks: &Marks) -> Patterns {
    marks.with_so_many(1).into_iter().map(|spot| marks.among(&[spot], DigitSet::ALL)).collect()
}

pub(super) fn hidden_singles(marks: &Marks) -> Patterns {
    let mut found = Vec::new();
    for unit in Unit::ALL {
        for digit in Digit::ALL {
            if let [spot] = marks.places(digit, &unit.spots())[..] {
                found.push(vec![Candidate::new(spot, digit)]);
            }
        }
    }
    found
}

pub(super) fn naked(marks: &Marks, size: usize) -> Patterns {
    let mut found = Vec::new();
    for unit in Unit::ALL {
        for spots in choices(&marks.blanks(unit), size) {
            if marks.digits(&spots).len() == size {
                found.push(marks.among(&common_peers(&spots), marks.digits(&spots)));
            }
        }
    }
    found
}

pub(super) fn hidden(marks: &Marks, size: usize) -> Patterns {
    let mut found = Vec::new();
    for unit in Unit::ALL {
        for digits in choices(&Vec::from_iter(marks.digits(&unit.spots())), size) {
            let digits = DigitSet::from_iter(digits);
            let spots = those(&unit.spots(), &|spot| !(marks.at(spot) & digits).is_empty());
            if spots.len() == size {
                found.push(marks.among(&spots, DigitSet::ALL - digits));
            }
        }
    }
    found
}

/// Pincers `xz` and `yz` see a pivot that is `xy`, or with three candidates, `xyz`.
pub(super) fn wings(marks: &Marks, pivot_size: usize) -> Patterns {
    let mut found = Vec::new();
    for pivot in marks.with_so_many(pivot_size) {
        let pincers = those(&marks.with_so_many(2), &|spot| spot.is_peer_of(pivot));
        for &one in &pincers {
            for &other in &pincers {
                let Some(z) = (marks.at(one) & marks.at(other)).single() else { continue };
                let xyz = marks.digits(&[one, other]);
                if marks.at(pivot) | DigitSet::only(z) == xyz {
                    found.push(marks.seeing(z, &marks.places(z, &[pivot, one, other])));
                }
            }
        }
    }
    found
}

pub(super) fn w_wings(marks: &Marks) -> Patterns {
    let (pairs, mut found) = (marks.with_so_many(2), Vec::new());
    for &one in &pairs {
        for other in those(&pairs, &|spot| spot != one && marks.at(spot) == marks.at(one)) {
            for linked in marks.at(one) {
                let mut links = marks.strong_links(linked).into_iter();
                if links.any(|(_, near, far)| near.is_peer_of(one) && far.is_peer_of(other)) {
                    let rest = marks.at(one) - DigitSet::only(linked);
                    found.push(marks.among(&common_peers(&[one, other]), rest));
                }
            }
        }
    }
    found
}

pub(super) fn almost_locked(marks: &Marks) -> Patterns {
    let mut sets = BTreeSet::new();
    for unit in Unit::ALL {
        for size in 1..9 {
            let all = choices(&marks.blanks(unit), size).into_iter();
            sets.extend(all.filter(|spots| marks.digits(spots).len() == size + 1));
        }
    }
    let sets = Vec::from_iter(sets);
    let mut found = Vec::new();
    for (index, one) in sets.iter().enumerate() {
        found.extend(sets[..index].iter().map(|other| xz(marks, one, other)));
    }
    found
}

fn xz(marks: &Marks, one: &[Spot], other: &[Spot]) -> Vec<Candidate> {
    let shared = marks.digits(one) & marks.digits(other);
    let is_link = |&digit: &Digit| {
        let lacks = |spot| !marks.at(spot).contains(digit);
        one.iter().all(|&a| lacks(a) || other.iter().all(|&b| lacks(b) || a.is_peer_of(b)))
    };
    let links: DigitSet = shared.into_iter().filter(is_link).collect();
    let held_by = |spots: &[Spot], digits: DigitSet| {
        let seeing = |digit| marks.seeing(digit, &marks.places(digit, spots));
        digits.into_iter().flat_map(seeing).collect::<Vec<_>>()
    };
    match links.len() {
        0 => Vec::new(),
        1 => held_by(&[one, other].concat(), shared - links),
        _ => [
            held_by(&[one, other].concat(), links),
            held_by(one, marks.digits(one) - links),
            held_by(other, marks.digits(other) - links),
        ]
        .concat(),
    }
}
