//! Transforms, judged only by what they do to boards.

use std::array;
use std::hash::Hash;

use itertools::{Itertools, iproduct};
use ninefold_core::{Board, Digit, Spot};
use pretty_assertions::assert_eq;

use super::cases;
use crate::Transform;

const PUZZLE: &str =
    ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.";

/// It has no automorphism but the identity, so no two transforms treat it alike.
const GRID: &str =
    "368742195197635824254189673813254769529867431476913582731426958985371246642598317";

const DRAWS: u64 = 60_000;

/// How many standard deviations a chi-squared statistic may stray.
const TOLERANCE: f64 = 5.0;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn transforms() -> impl Iterator<Item = Transform> {
    (0..cases(100, 1_000) as u64).map(|row| Transform::draw(1, row, 0))
}

#[test]
fn the_identity_changes_nothing() {
    assert_eq!(Transform::IDENTITY.apply(&board(PUZZLE)), board(PUZZLE));
    assert_eq!(Transform::IDENTITY.inverse(), Transform::IDENTITY);
}

#[test]
fn the_inverse_undoes_a_transform_from_either_side() {
    for (transform, board) in iproduct!(transforms(), [board(PUZZLE), board(GRID)]) {
        let inverse = transform.inverse();
        assert_eq!(inverse.apply(&transform.apply(&board)), board);
        assert_eq!(transform.apply(&inverse.apply(&board)), board);
        assert_eq!(inverse.inverse(), transform);
    }
}

#[test]
fn a_solution_follows_its_puzzle() {
    let grid = board(GRID);
    let puzzle = array::from_fn(|spot| grid.as_array()[spot].filter(|_| spot % 4 == 0)).into();
    for transform in transforms() {
        let copy = transform.apply(&puzzle);
        assert_eq!(copy.filled().count(), 21);
        assert!(transform.apply(&grid).solves(&copy));
    }
}

/// People keep seeds to rebuild their data sets. These values must never change.
#[test]
fn draws_are_the_same_in_every_release() {
    let pinned = [
        (
            (0, 0, 0),
            "756984213431265978892731654628157349519346782374892561285613497163479825947528136",
        ),
        (
            (1, 0, 0),
            "679458312231796458458132679945267183317985246862314795583641927794823561126579834",
        ),
        (
            (0, 1, 0),
            "382174596461985237759326148675491823298753614143862759817239465926548371534617982",
        ),
        (
            (0, 0, 1),
            "481237569735961482296854371612795834843126795957348126569473218174682953328519647",
        ),
        (
            (42, 1_000_000, 7),
            "296457138837169425415823769789612543162534987354798216521986374948371652673245891",
        ),
        (
            (u64::MAX, u64::MAX, u64::MAX),
            "812934576374625198596178324938761452641259837257843619783412965465397281129586743",
        ),
    ];
    for ((seed, row, copy), expected) in pinned {
        assert_eq!(Transform::draw(seed, row, copy).apply(&board(GRID)), board(expected));
    }
}

#[test]
fn nearby_keys_draw_different_transforms() {
    let keys = iproduct!(0..30, 0..30, 0..30);
    assert!(keys.map(|(seed, row, copy)| Transform::draw(seed, row, copy)).all_unique());
}

/// What a transform was seen to do.
struct Effect {
    transposed: bool,
    /// For each row of a copy, the line of the original that it came from.
    rows: [usize; 9],
    columns: [usize; 9],
    labels: [Option<Digit>; 9],
}

impl Effect {
    fn of(transform: Transform) -> Self {
        let labels =
            Digit::ALL.map(|digit| transform.apply(&[Some(digit); 81].into())[Spot::FIRST]);
        let trace = |line_of: fn(Spot) -> usize| {
            let copy =
                transform.apply(&Spot::ALL.map(|spot| Some(Digit::ALL[line_of(spot)])).into());
            copy.as_array().map(|held| labels.iter().position(|&label| label == held).unwrap())
        };
        let (by_row, by_column) = (trace(Spot::row), trace(Spot::column));
        let transposed = by_row[0] != by_row[1];
        let (down, across) = if transposed { (by_column, by_row) } else { (by_row, by_column) };
        let (rows, columns) =
            (array::from_fn(|row| down[9 * row]), array::from_fn(|at| across[at]));
        Self { transposed, rows, columns, labels }
    }
}

/// Pearson's test that there are this many `outcomes`, all equally likely.
fn assert_uniform<T: Eq + Hash>(samples: impl Iterator<Item = T>, outcomes: usize) {
    let counts = samples.counts();
    assert_eq!(counts.len(), outcomes);
    let expected = DRAWS as f64 / outcomes as f64;
    let chi_squared: f64 =
        counts.values().map(|&count| (count as f64 - expected).powi(2) / expected).sum();
    let freedom = (outcomes - 1) as f64;
    let deviations = (chi_squared - freedom) / (2.0 * freedom).sqrt();
    assert!(deviations.abs() < TOLERANCE, "{deviations} over {outcomes} outcomes");
}

#[test]
#[ignore = "needs 180,000 draws to tell"]
fn draws_are_uniform_whichever_number_changes() {
    let draws: [fn(u64) -> Transform; 3] = [
        |seed| Transform::draw(seed, 0, 0),
        |row| Transform::draw(0, row, 0),
        |copy| Transform::draw(0, 0, copy),
    ];
    for draw in draws {
        let effects = (0..DRAWS).map(draw).map(Effect::of).collect_vec();
        let each = || effects.iter();
        assert_uniform(each().map(|effect| (effect.transposed, effect.rows)), 2 * 1296);
        assert_uniform(each().map(|effect| (effect.transposed, effect.columns)), 2 * 1296);
        for first in 0..=5 {
            assert_uniform(each().map(|effect| &effect.labels[first..][..4]), 9 * 8 * 7 * 6);
        }
        // The three parts must not depend on each other.
        for at in 0..9 {
            let parts =
                each().map(|effect| (effect.rows[at], effect.columns[at], effect.labels[at]));
            assert_uniform(parts, 9 * 9 * 9);
        }
    }
}
