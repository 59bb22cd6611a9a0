//! Patterns in the places of a single digit.

use ninefold_core::UnitKind::{self, Box, Column, Row};
use ninefold_core::{Digit, Spot, Unit};
use ninefold_logic::Candidate;

use super::{Marks, Patterns, choices, common_peers, those};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fins {
    None,
    Finned,
    Sashimi,
}

fn lies_in(spot: Spot, units: &[Unit]) -> bool {
    units.iter().any(|&unit| spot.unit(unit.kind()) == unit)
}

/// The units of one kind in which any of these spots lies.
fn units_of(spots: &[Spot], kind: UnitKind) -> Vec<Unit> {
    Unit::ALL.into_iter().filter(|&unit| spots.iter().any(|it| it.unit(kind) == unit)).collect()
}

fn struck(digit: Digit, spots: &[Spot]) -> Vec<Candidate> {
    spots.iter().map(|&spot| Candidate::new(spot, digit)).collect()
}

pub(super) fn locked(marks: &Marks) -> Patterns {
    let mut found = Vec::new();
    for digit in Digit::ALL {
        for unit in Unit::ALL {
            let places = marks.places(digit, &unit.spots());
            if places.len() > 1 {
                found.push(marks.seeing(digit, &places));
            }
        }
    }
    found
}

pub(super) fn fish(marks: &Marks, size: usize, wanted: Fins) -> Patterns {
    let mut found = Vec::new();
    for digit in Digit::ALL {
        let places = marks.places(digit, &Spot::ALL);
        for (along, across) in [(Row, Column), (Column, Row)] {
            for base in choices(&units_of(&places, along), size) {
                let in_base = those(&places, &|spot| lies_in(spot, &base));
                for cover in choices(&units_of(&in_base, across), size) {
                    let fins = those(&in_base, &|spot| !lies_in(spot, &cover));
                    let is_target = |spot: Spot| {
                        fins.iter().all(|fin| fin.is_peer_of(spot))
                            && lies_in(spot, &cover)
                            && !lies_in(spot, &base)
                    };
                    let targets = those(&places, &is_target);
                    if !targets.is_empty() && kind_of_fish(&base, &in_base, &fins) == wanted {
                        found.push(struck(digit, &targets));
                    }
                }
            }
        }
    }
    found
}

fn kind_of_fish(base: &[Unit], in_base: &[Spot], fins: &[Spot]) -> Fins {
    let body = |line| those(in_base, &|spot| lies_in(spot, &[line]) && !fins.contains(&spot));
    match fins {
        [] => Fins::None,
        _ if base.iter().all(|&line| body(line).len() >= 2) => Fins::Finned,
        _ => Fins::Sashimi,
    }
}

pub(super) fn skyscrapers(marks: &Marks) -> Patterns {
    [two_links(marks, [Row, Row], Column), two_links(marks, [Column, Column], Row)].concat()
}

pub(super) fn kites(marks: &Marks) -> Patterns {
    two_links(marks, [Row, Column], Box)
}

/// Strong links in units of these kinds, whose near ends share a unit of the kind `joint`.
fn two_links(marks: &Marks, kinds: [UnitKind; 2], joint: UnitKind) -> Patterns {
    let mut found = Vec::new();
    for digit in Digit::ALL {
        let links = marks.strong_links(digit);
        for &(unit, near, far) in &links {
            for &(other_unit, other_near, other_far) in &links {
                let is_joined = near != other_near && near.unit(joint) == other_near.unit(joint);
                if [unit.kind(), other_unit.kind()] == kinds && is_joined {
                    let seen = marks.places(digit, &common_peers(&[far, other_far]));
                    found.push(struck(digit, &those(&seen, &|it| it != near && it != other_near)));
                }
            }
        }
    }
    found
}

/// A box's places all lie in the two lines through its `hinge`, and not in just one of them.
pub(super) fn empty_rectangles(marks: &Marks) -> Patterns {
    let mut found = Vec::new();
    for digit in Digit::ALL {
        let links = marks.strong_links(digit);
        for hinge in Spot::ALL {
            let [row, column, home] = hinge.units();
            let inside = marks.places(digit, &home.spots());
            let is_within = |arms: &[Unit]| inside.iter().all(|&spot| lies_in(spot, arms));
            if !is_within(&[row, column]) || is_within(&[row]) || is_within(&[column]) {
                continue;
            }
            for (arm, other_arm) in [(row, column), (column, row)] {
                for &(unit, near, far) in &links {
                    let crosses = unit.kind() == other_arm.kind() && lies_in(near, &[arm]);
                    if crosses && !lies_in(near, &[home]) {
                        let is_target = |spot| {
                            lies_in(spot, &[far.unit(arm.kind())]) && !lies_in(spot, &[home])
                        };
                        let places = marks.places(digit, &other_arm.spots());
                        found.push(struck(digit, &those(&places, &is_target)));
                    }
                }
            }
        }
    }
    found
}
