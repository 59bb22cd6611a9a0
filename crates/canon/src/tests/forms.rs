//! Every vector level that this CPU has, against trying every arrangement.

use std::array;
use std::cmp::Ordering;

use fearless_simd::Level;
use itertools::{Itertools, iproduct};
use ninefold_core::{Board, Cursor, Digit, Spot, Trial};
use pretty_assertions::assert_eq;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::cases;
use crate::{ARRANGEMENTS, Canonical, Transform, canonical, canonical_at, search};

/// No vector unit, the best that this CPU has, and any in between.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [
        Some(Level::fallback()),
        Some(best),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse2().map(Level::Sse2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().map(Level::Avx2),
    ];
    levels.into_iter().flatten().collect()
}

/// The 1,296 orders of nine lines that keep each three together.
fn line_orders() -> Vec<[usize; 9]> {
    let threes = (0..3).permutations(3).collect_vec();
    iproduct!(&threes, &threes, &threes, &threes)
        .map(|(groups, a, b, c)| array::from_fn(|i| 3 * groups[i / 3] + [a, b, c][i / 3][i % 3]))
        .collect()
}

/// Labels the digits in the order that they turn up.
fn relabel(spots: impl Iterator<Item = Option<Digit>>) -> impl Iterator<Item = Option<Digit>> {
    let (mut labels, mut unused) = ([None; 9], Digit::ALL.iter());
    spots.map(move |held| {
        let label = &mut labels[held?.index()];
        *label = label.or_else(|| unused.next().copied());
        *label
    })
}

/// The definition, with no short cut but that a comparison ends at a difference.
fn brute_force(board: &Board) -> Canonical {
    let orders = line_orders();
    let (mut least, mut automorphisms) = ([Digit::new(9); 81], 0);
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for (rows, columns) in iproduct!(&orders, &orders) {
            let from = |spot: usize| rows[spot / 9] * row_step + columns[spot % 9] * column_step;
            let arranged = || relabel((0..81).map(|spot| board.as_array()[from(spot)]));
            match arranged().cmp(least.iter().copied()) {
                Ordering::Less => (least, automorphisms) = (arranged().collect_array().unwrap(), 1),
                Ordering::Equal => automorphisms += 1,
                Ordering::Greater => {}
            }
        }
    }
    Canonical { board: least.into(), automorphisms }
}

fn check(board: &Board, expected: Canonical) {
    for level in levels() {
        assert_eq!(canonical_at(level, board), expected, "{board} at {level:?}");
    }
}

fn disguise(board: &Board, rng: &mut ChaCha8Rng) -> Board {
    Transform::draw(rng.random(), 0, 0).apply(board)
}

/// The board with `value(row, column)` in each spot, and 0 for a blank.
fn board_of(mut value: impl FnMut(u8, u8) -> u8) -> Board {
    array::from_fn(|spot| Digit::new(value(spot as u8 / 9, spot as u8 % 9))).into()
}

fn random_grid(rng: &mut ChaCha8Rng) -> Board {
    // The boxes on the diagonal share no unit, so any digits will do in each.
    let mut boxes = [[1, 2, 3, 4, 5, 6, 7, 8, 9]; 3];
    for digits in &mut boxes {
        digits.shuffle(rng);
    }
    let diagonal = board_of(|row, column| {
        let digit = boxes[usize::from(row / 3)][usize::from(row % 3 * 3 + column % 3)];
        if row / 3 == column / 3 { digit } else { 0 }
    });
    Cursor::new(&diagonal.validate().unwrap()).find_map(Trial::solution).unwrap()
}

fn thin_out(mut board: Board, givens: usize, rng: &mut ChaCha8Rng) -> Board {
    for &spot in Spot::ALL.sample(rng, 81 - givens) {
        board[spot] = None;
    }
    board
}

/// Part of a solved grid.
fn lawful_board(rng: &mut ChaCha8Rng) -> Board {
    thin_out(random_grid(rng), rng.random_range(2..=81), rng)
}

/// A few digits, scattered with no regard for the rules.
fn lawless_board(rng: &mut ChaCha8Rng) -> Board {
    let highest = rng.random_range(1..=9);
    thin_out(board_of(|_, _| rng.random_range(1..=highest)), rng.random_range(2..=81), rng)
}

/// A regular pattern with up to two flaws, so that ties last and then break.
fn patterned_board(rng: &mut ChaCha8Rng) -> Board {
    let [a, b, c, d]: [u8; 4] = array::from_fn(|_| rng.random_range(0..4));
    let values: [u8; 9] = array::from_fn(|_| rng.random_range(0..=9) * rng.random_range(0..=1));
    let mut board = board_of(|row, column| {
        values[usize::from(a * row + b * (row / 3) + c * column + d * (column / 3)) % 9]
    });
    for _ in 0..rng.random_range(0..=2) {
        board[*Spot::ALL.choose(rng).unwrap()] = Digit::new(rng.random_range(0..=9));
    }
    board
}

const KINDS: [fn(&mut ChaCha8Rng) -> Board; 4] =
    [random_grid, lawful_board, lawless_board, patterned_board];

fn random_boards(seed: u64, of_each_kind: usize) -> impl Iterator<Item = Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    iproduct!(KINDS, 0..of_each_kind).map(move |(kind, _)| disguise(&kind(&mut rng), &mut rng))
}

#[test]
fn the_recorded_forms_are_found() {
    let rows = include_str!("../../../../fixtures/canonical.csv").lines().skip(1).collect_vec();
    assert_eq!(rows.len(), 203);
    for row in rows {
        let (puzzle, board, automorphisms) = row.split(',').collect_tuple().unwrap();
        let (board, automorphisms) = (board.parse().unwrap(), automorphisms.parse().unwrap());
        check(&puzzle.parse().unwrap(), Canonical { board, automorphisms });
    }
}

#[test]
#[ignore = "tries every arrangement"]
fn random_boards_agree_with_brute_force() {
    for board in random_boards(1, 5) {
        check(&board, brute_force(&board));
    }
}

#[test]
#[ignore = "tries every arrangement of 120 boards"]
fn many_more_boards_agree_with_brute_force() {
    for board in random_boards(6, 30) {
        check(&board, brute_force(&board));
    }
}

/// Quick tools go wrong here, where most lines are blank and so tie.
#[test]
#[ignore = "tries every arrangement"]
fn boards_of_0_to_16_givens_agree_with_brute_force() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for givens in 0..17 {
        let board = thin_out(random_grid(&mut rng), givens, &mut rng);
        check(&board, brute_force(&board));
    }
}

#[test]
fn a_transform_leaves_the_form_alone() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for board in random_boards(3, cases(10, 200)) {
        let form = canonical(&board);
        assert!(form.board <= board && ARRANGEMENTS.is_multiple_of(form.automorphisms), "{board}");
        assert_eq!(canonical(&form.board), form, "{board}");
        check(&disguise(&board, &mut rng), form);
    }
}

#[test]
fn the_most_symmetric_boards_are_counted() {
    let line_orders = 6_u32.pow(4);
    let least_boards = [
        (Board::EMPTY, ARRANGEMENTS),
        (board_of(|_, _| 1), ARRANGEMENTS),
        (board_of(|row, _| row + 1), ARRANGEMENTS / 2),
        (board_of(|row, column| row / 3 * 3 + column / 3 + 1), ARRANGEMENTS),
        (board_of(|row, column| if row == 8 { column + 1 } else { 0 }), ARRANGEMENTS / 18),
        (board_of(|row, column| u8::from(row + column == 8)), 2 * line_orders),
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for (board, automorphisms) in least_boards {
        check(&disguise(&board, &mut rng), Canonical { board, automorphisms });
    }
}

#[test]
fn the_short_cut_for_grids_agrees_with_the_search() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..cases(10, 100) {
        let grid = random_grid(&mut rng);
        assert_eq!(canonical(&grid), search::canonical(Level::new(), &grid), "{grid}");
    }
}

/// The slowest kind of board that is known: thousands of labellings tie to the end.
#[test]
#[ignore = "tries every arrangement"]
fn three_latin_boxes_agree_with_brute_force() {
    let board =
        board_of(
            |row, column| {
                if row / 3 == column / 3 { row / 3 * 3 + (row + column) % 3 + 1 } else { 0 }
            },
        );
    check(&board, brute_force(&board));
}

#[test]
#[ignore = "tries every arrangement"]
fn a_latin_square_is_not_taken_for_a_grid() {
    let square = board_of(|row, column| (row + column) % 9 + 1);
    check(&square, brute_force(&square));
}
