//! Where things lie on the steps page's grid, in the units of its SVG.

use std::ops::{Add, Mul, Sub};

use itertools::Itertools;
use ninefold_core::{Digit, DigitSet, Spot};
use ninefold_logic::{Arrow, Candidate};

/// The side of a spot.
const SPOT: usize = 60;

/// From one pencil mark to the next.
const PITCH: usize = 19;

/// An arrow stops this far from a mark's centre, just outside its ring.
const GAP: f64 = 10.5;

/// Arrows bend by this share of their length, so that those along one line stay apart.
const BEND: f64 = 0.14;

/// With less bend, an arrow between neighbouring marks would have no room to be seen.
const LEAST_BEND: f64 = 24.0;

/// Enough straight pieces to look like a curve.
const PIECES: u8 = 10;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

/// A spot's top left corner.
fn corner(spot: Spot) -> Point {
    Point { x: (spot.column() * SPOT) as f64, y: (spot.row() * SPOT) as f64 }
}

/// The centre of a pencil mark.
pub(super) fn centre(Candidate { spot, digit }: Candidate) -> Point {
    let offset = |third: usize| (SPOT / 2 + third * PITCH - PITCH) as f64;
    corner(spot) + Point { x: offset(digit.index() % 3), y: offset(digit.index() / 3) }
}

/// Where a mark's number goes: inside its spot, in the nearest place that none of its `marks` has.
pub(super) fn beside(mark: Candidate, marks: DigitSet) -> Point {
    let place = |digit| centre(Candidate { digit, ..mark });
    let cost = |&digit: &Digit| (marks.contains(digit), (place(digit) - centre(mark)).length());
    let others = Digit::ALL.into_iter().filter(|&digit| digit != mark.digit);
    let best = others.min_by(|one, other| {
        let (one, other) = (cost(one), cost(other));
        one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))
    });
    place(best.unwrap_or(mark.digit))
}

/// The path round a spot or a unit, given its spots in reading order.
pub(super) fn outline(spots: &[Spot]) -> Option<String> {
    let (first, last) = (corner(*spots.first()?), corner(*spots.last()?));
    let (right, bottom) = (last.x + SPOT as f64, last.y + SPOT as f64);
    Some(format!("M{0} {1}H{right}V{bottom}H{0}Z", first.x, first.y))
}

/// The points of an arrow. It bends towards the middle of the grid, so never leaves it.
pub(super) fn curve(arrow: Arrow) -> String {
    let (from, to) = (centre(arrow.from), centre(arrow.to));
    let (along, halfway) = (to - from, (from + to) * 0.5);
    let aside = Point { x: -along.y, y: along.x }.resized(LEAST_BEND.max(along.length() * BEND));
    let middle = (9 * SPOT / 2) as f64;
    let from_middle = |point: Point| (point - Point { x: middle, y: middle }).length();
    let is_inward = from_middle(halfway + aside) < from_middle(halfway - aside);
    let control = if is_inward { halfway + aside } else { halfway - aside };

    let [start, end] = [from, to].map(|mark| mark + (control - mark).resized(GAP));
    let point = |piece: u8| {
        let done = f64::from(piece) / f64::from(PIECES);
        let between = |one: Point, other: Point| one + (other - one) * done;
        let Point { x, y } = between(between(start, control), between(control, end));
        format!("{x:.1},{y:.1}")
    };
    (0..=PIECES).map(point).join(" ")
}

impl Point {
    fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    fn resized(self, length: f64) -> Self {
        self * (length / self.length())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
