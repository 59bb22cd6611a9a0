//! The search, against `fast`, the known numbers of grids, and trying every digit.

use std::collections::HashSet;
use std::env;
use std::sync::atomic::{AtomicU32, Ordering};

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::{Board, Budget, GaveUp, Size, solutions};

/// The few cases that keep `cargo test` quick, or the many that `.ci/run` asks for.
fn cases(few: usize, many: usize) -> usize {
    if env::var_os("NINEFOLD_MANY_CASES").is_some() { many } else { few }
}

fn size(shape: &str) -> Size {
    shape.parse().unwrap()
}

/// Up to `most` solutions, each checked, and none twice.
fn listed(puzzle: &Board, most: usize) -> HashSet<Board> {
    let all: Vec<_> = solutions(puzzle, Budget::UNLIMITED).take(most).map(Result::unwrap).collect();
    assert!(all.iter().all(|it| it.solves(puzzle)), "{puzzle}");
    let distinct: HashSet<_> = all.iter().cloned().collect();
    assert_eq!(distinct.len(), all.len(), "{puzzle}");
    distinct
}

/// A full grid that grew from some random givens.
fn random_grid(size: Size, rng: &mut ChaCha8Rng) -> Board {
    let mut seed = Board::empty(size);
    for digit in 1..=size.side() as u8 {
        seed.digits[rng.random_range(..size.spots())] = digit;
    }
    listed(&seed, 1).into_iter().next().unwrap_or_else(|| random_grid(size, rng))
}

/// The grid, with only so many of its digits.
fn thinned(grid: &Board, givens: usize, rng: &mut ChaCha8Rng) -> Board {
    let (mut puzzle, mut spots) = (grid.clone(), (0..grid.size.spots()).collect::<Vec<_>>());
    spots.shuffle(rng);
    for &spot in &spots[givens..] {
        puzzle.digits[spot] = 0;
    }
    puzzle
}

/// A puzzle that may have a stray digit, and so no solution.
fn random_puzzle(size: Size, givens: usize, rng: &mut ChaCha8Rng) -> Board {
    let mut puzzle = thinned(&random_grid(size, rng), givens, rng);
    if rng.random_bool(0.4) {
        puzzle.digits[rng.random_range(..size.spots())] = rng.random_range(1..=size.side() as u8);
    }
    puzzle
}

fn count_by_trying(board: &mut Board) -> usize {
    if !board.is_valid() {
        return 0;
    }
    let Some(spot) = board.digits.iter().position(|&digit| digit == 0) else { return 1 };
    let mut count = 0;
    for digit in 1..=board.size.side() as u8 {
        board.digits[spot] = digit;
        count += count_by_trying(board);
    }
    board.digits[spot] = 0;
    count
}

#[test]
fn there_are_288_grids_of_four() {
    assert_eq!(listed(&Board::empty(size("2x2")), usize::MAX).len(), 288);
}

#[test]
fn there_are_28_200_960_grids_of_six() {
    /// The ways to fill the first row.
    const RELABELLINGS: usize = 720;
    for shape in ["2x3", "3x2"] {
        let puzzle = Board::parse(size(shape), &format!("{:.<36}", "123456")).unwrap();
        assert_eq!(listed(&puzzle, usize::MAX).len() * RELABELLINGS, 28_200_960);
    }
}

#[test]
#[ignore = "it takes half a minute"]
fn all_the_grids_of_six_are_listed() {
    let all = solutions(&Board::empty(size("2x3")), Budget::UNLIMITED);
    assert_eq!(all.flatten().filter(Board::is_valid).count(), 28_200_960);
}

#[test]
fn nine_by_nine_has_the_solutions_that_fast_finds() {
    const MOST: usize = 3000;
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for _ in 0..cases(300, 20_000) {
        let puzzle = random_puzzle(size("3x3"), rng.random_range(22..40), rng);
        let board: ninefold_core::Board = puzzle.to_string().parse().unwrap();
        let theirs = ninefold_fast::solutions(&board).take(MOST);
        let theirs = theirs.map(|it| Board::parse(puzzle.size, &it.to_string()).unwrap());
        let (ours, theirs) = (listed(&puzzle, MOST), theirs.collect::<HashSet<_>>());
        assert_eq!(ours.len(), theirs.len(), "{puzzle}");
        assert!(ours.len() == MOST || ours == theirs, "{puzzle}");
        assert_eq!(puzzle.is_valid(), board.validate().is_ok(), "{puzzle}");
    }
}

#[test]
fn small_boards_have_as_many_solutions_as_trying_every_digit_finds() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for (shape, givens) in [("2x2", 3), ("2x3", 10), ("3x2", 10), ("2x4", 26), ("5x2", 50)] {
        for _ in 0..cases(20, 1000) {
            let mut puzzle = random_puzzle(size(shape), givens, rng);
            assert_eq!(listed(&puzzle, usize::MAX).len(), count_by_trying(&mut puzzle), "{puzzle}");
            assert_eq!(puzzle.repeats().is_empty(), puzzle.is_valid(), "{puzzle}");
        }
    }
}

#[test]
fn a_puzzle_of_any_box_has_its_own_grid_among_its_solutions() {
    let rng = &mut ChaCha8Rng::seed_from_u64(3);
    for size in (0..=30).flat_map(Size::all_of_side) {
        let grid = random_grid(size, rng);
        let puzzle = thinned(&grid, size.spots() * 7 / 10, rng);
        assert!(listed(&puzzle, usize::MAX).contains(&grid), "{puzzle}");
    }
}

/// These take enough conflicts for restarts and forgetting to come between their solutions.
#[test]
fn a_hard_board_and_its_mirror_image_have_as_many_solutions() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    for _ in 0..cases(1, 20) {
        let puzzle = thinned(&random_grid(size("4x4"), rng), 116, rng);
        let mut mirrored = puzzle.clone();
        mirrored.digits.reverse();
        assert_eq!(listed(&puzzle, 50_000).len(), listed(&mirrored, 50_000).len(), "{puzzle}");
    }
}

#[test]
fn a_search_says_once_that_its_budget_ran_out() {
    let empty = Board::empty(size("5x5"));
    assert_eq!(solutions(&empty, Budget::of(10)).collect::<Vec<_>>(), [Err(GaveUp)]);

    let asked = AtomicU32::new(0);
    let is_stopped = || asked.fetch_add(1, Ordering::Relaxed) > 0;
    assert_eq!(
        solutions(&empty, Budget::UNLIMITED.until(&is_stopped)).collect::<Vec<_>>(),
        [Err(GaveUp)]
    );
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    let board = |text| Board::parse(size("2x2"), text).unwrap();
    let puzzle = board("1...............");
    assert!(board("1234341221434321").solves(&puzzle));
    for wrong in ["2143341212344321", "123434122143432.", "1234234134124123", "1234341221433421"] {
        assert!(!board(wrong).solves(&puzzle), "{wrong}");
    }
    let repeats = board("..3....3........").repeats();
    let repeats =
        repeats.iter().map(|it| (it.digit, it.unit, it.number, it.spots)).collect::<Vec<_>>();
    assert_eq!(repeats, [(3, "box", 2, [2, 7])]);
}

#[test]
fn the_usual_box_is_the_squarest_that_is_no_taller_than_wide() {
    for (side, shape) in [(4, "2x2"), (6, "2x3"), (12, "3x4"), (16, "4x4"), (24, "4x6")] {
        assert_eq!(Size::of_side(side), Ok(size(shape)));
    }
    assert!([0, 1, 7, 26, 36].into_iter().all(|side| Size::of_side(side).is_err()));
    assert!(["1x4", "5x6", "4", "x"].into_iter().all(|text| text.parse::<Size>().is_err()));
}
