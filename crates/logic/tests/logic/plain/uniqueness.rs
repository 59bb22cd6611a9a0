//! Unique rectangles, and BUG+1.

use ninefold_core::{Digit, DigitSet, Spot, Unit, UnitKind};
use ninefold_logic::Candidate;

use super::{Marks, Patterns, choices, common_peers, those};

/// The pair and the roof of each rectangle in two boxes whose floor holds only that pair.
fn rectangles(marks: &Marks) -> Vec<(DigitSet, [Spot; 2])> {
    let mut found = Vec::new();
    for first in marks.with_so_many(2) {
        let pair = marks.at(first);
        for opposite in Spot::ALL {
            let in_row = Spot::at(first.row(), opposite.column()).unwrap();
            let in_column = Spot::at(opposite.row(), first.column()).unwrap();
            let is_at_home = |spot: Spot| spot.unit(UnitKind::Box) == first.unit(UnitKind::Box);
            if first == in_row || first == in_column || is_at_home(in_row) == is_at_home(in_column)
            {
                continue;
            }
            for (second, third) in [(in_row, in_column), (in_column, in_row)] {
                let roof = [third, opposite];
                let can_hold = |&corner: &Spot| !(marks.at(corner) & pair).is_empty();
                if marks.at(second) == pair && roof.iter().all(can_hold) {
                    found.push((pair, roof));
                }
            }
        }
    }
    found
}

fn units_holding([one, other]: [Spot; 2]) -> Vec<Unit> {
    one.units().into_iter().filter(|unit| other.units().contains(unit)).collect()
}

fn with_extras(marks: &Marks, pair: DigitSet, roof: [Spot; 2]) -> Vec<Spot> {
    those(&roof, &|corner| !(marks.at(corner) - pair).is_empty())
}

pub(super) fn lone_corners(marks: &Marks) -> Patterns {
    let mut found = Vec::new();
    for (pair, roof) in rectangles(marks) {
        if let [corner] = with_extras(marks, pair, roof)[..] {
            found.push(marks.among(&[corner], pair));
        }
    }
    found
}

pub(super) fn shared_extras(marks: &Marks) -> Patterns {
    let mut found = Vec::new();
    for (pair, roof) in rectangles(marks) {
        if let Some(extra) = (marks.digits(&roof) - pair).single()
            && with_extras(marks, pair, roof) == roof
        {
            found.push(marks.seeing(extra, &roof));
        }
    }
    found
}

/// The subset has up to four spots beside the roof. One of several leaves a spot of its unit out.
pub(super) fn extras_in_subsets(marks: &Marks) -> Patterns {
    let mut found = Vec::new();
    for (pair, roof) in rectangles(marks) {
        if with_extras(marks, pair, roof) != roof {
            continue;
        }
        for unit in units_holding(roof) {
            let others = those(&marks.blanks(unit), &|spot| !roof.contains(&spot));
            for size in (1..=4).filter(|&size| size == 1 || size < others.len()) {
                for spots in choices(&others, size) {
                    let digits = marks.digits(&spots) | (marks.digits(&roof) - pair);
                    if digits.len() <= size + 1 {
                        found.push(
                            marks.among(&common_peers(&[&spots, &roof[..]].concat()), digits),
                        );
                    }
                }
            }
        }
    }
    found
}

pub(super) fn locked_roofs(marks: &Marks) -> Patterns {
    let mut found = Vec::new();
    for (pair, roof) in rectangles(marks) {
        for digit in pair {
            if marks.strong_links(digit).iter().any(|&(_, near, far)| [near, far] == roof) {
                found.push(marks.among(&roof, pair - DigitSet::only(digit)));
            }
        }
    }
    found
}

/// The candidates without which every spot, and every digit of every unit, has two or none.
pub(super) fn bugs(marks: &Marks) -> Patterns {
    let is_needed = |candidate: &Candidate| {
        let mut rest = marks.clone();
        rest.0[candidate.spot.index()].remove(candidate.digit);
        let in_twos = |digit| {
            Unit::ALL.iter().all(|unit| matches!(rest.places(digit, &unit.spots()).len(), 0 | 2))
        };
        rest.0.iter().all(|it| matches!(it.len(), 0 | 2)) && Digit::ALL.into_iter().all(in_twos)
    };
    let suspects = marks.among(&marks.with_so_many(3), DigitSet::ALL);
    suspects.into_iter().filter(is_needed).map(|candidate| vec![candidate]).collect()
}
