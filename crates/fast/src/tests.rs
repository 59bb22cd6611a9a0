//! Every vector level that this CPU has, and the scalar search, against `Cursor`.

use std::cell::Cell;
use std::env;

use fearless_simd::Level;
use ninefold_core::{Board, Cursor, Digit, DigitSet, Spot, Trial};
use pretty_assertions::assert_eq;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::{Answer, batch, cover, marks, solutions};

const LIMIT: u64 = 20;

/// Norvig's impossible board and his "hard1", which defeat guessing at spots.
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const SPARSE: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

/// The few cases that keep `cargo test` quick, or the many that `.ci/run` asks for.
fn cases(few: usize, many: usize) -> usize {
    if env::var_os("NINEFOLD_MANY_CASES").is_some() { many } else { few }
}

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

fn random_grid(rng: &mut ChaCha8Rng) -> Board {
    let mut first_row = Digit::ALL.map(Some);
    first_row.shuffle(rng);
    let mut seed = [None; 81];
    seed[..9].copy_from_slice(&first_row);
    seed[rng.random_range(27..81)] = Digit::ALL.choose(rng).copied();
    crate::find(&seed.into()).solution.unwrap_or_else(|| random_grid(rng))
}

/// Part of a solved grid, sometimes with a given changed, so that boards with
/// repeats and with no, one and many solutions all turn up.
fn random_board(rng: &mut ChaCha8Rng) -> Board {
    let mut board = random_grid(rng);
    let mut spots = Spot::ALL;
    spots.shuffle(rng);
    for &spot in &spots[..rng.random_range(30..55)] {
        board[spot] = None;
    }
    match rng.random_range(0..8) {
        0 => board[spots[0]] = Digit::ALL.choose(rng).copied(),
        1 | 2 => board[spots[0]] = board.free_digits(spots[0]).into_iter().choose(rng),
        _ => {}
    }
    board
}

/// Seeded boards, and the greatest few solutions that `Cursor` finds for each.
fn witnessed(boards: usize) -> (Vec<Board>, Vec<Vec<Board>>) {
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    let by_cursor = |board: Board| {
        let trials = board.validate().into_iter().flat_map(|puzzle| Cursor::new(&puzzle));
        (board, trials.filter_map(Trial::solution).take(LIMIT as usize).collect())
    };
    (0..boards).map(|_| random_board(&mut rng)).map(by_cursor).unzip()
}

fn answer(solutions: &[Board]) -> Answer {
    match *solutions {
        [] => Answer::Unsolvable,
        [only] => Answer::Unique(only),
        [greatest, ..] => Answer::Multiple(greatest),
    }
}

#[test]
fn every_level_agrees_with_the_cursor() {
    let (boards, expected) = witnessed(cases(400, 5000));
    let answers: Vec<Answer> = expected.iter().map(|solutions| answer(solutions)).collect();
    let counts: Vec<u64> = expected.iter().map(|solutions| solutions.len() as u64).collect();
    for kind in [0, 1, LIMIT] {
        let of_this_kind = counts.iter().filter(|&&count| count == kind).count();
        assert!(of_this_kind > boards.len() / 25, "too few of {kind}");
    }
    for level in levels() {
        assert_eq!(batch::solve(level, &boards), answers, "{level:?}");
        assert_eq!(batch::count(level, &boards, LIMIT), counts, "{level:?}");
    }
}

#[test]
fn the_first_solution_and_its_cost_depend_on_neither_level_nor_company() {
    let (mut boards, _) = witnessed(cases(60, 300));
    boards.extend([Board::EMPTY, IMPOSSIBLE.parse().unwrap(), SPARSE.parse().unwrap()]);
    let alone: Vec<_> = boards.iter().map(crate::find).collect();
    for (board, found) in boards.iter().zip(&alone) {
        let solves = found.solution.map(|solution| solution.solves(board));
        assert_eq!(solves, (crate::count(board, 1) == 1).then_some(true), "{board}");
    }
    for level in levels() {
        assert_eq!(batch::find(level, &boards), alone, "{level:?}");
    }
}

#[test]
fn a_board_alone_is_shared_among_the_lanes_with_the_same_result() {
    let (boards, expected) = witnessed(cases(30, 300));
    for level in levels() {
        for (&board, solutions) in boards.iter().zip(&expected) {
            assert_eq!(batch::solve(level, &[board]), [answer(solutions)], "{level:?}");
            assert_eq!(batch::count(level, &[board], LIMIT), [solutions.len() as u64]);
        }
    }
}

#[test]
fn the_scalar_search_agrees_with_the_cursor() {
    let (boards, expected) = witnessed(cases(50, 1000));
    for (board, expected) in boards.iter().zip(expected) {
        assert_eq!(cover::greatest(board), expected.first().copied());
        if expected.len() < LIMIT as usize {
            let mut listed: Vec<Board> = solutions(board).collect();
            listed.sort_by(|a, b| b.cmp(a));
            assert_eq!(listed, expected);
        }
    }
}

#[test]
fn boards_that_defeat_the_lanes_are_settled_in_few_guesses() {
    let [impossible, sparse] = [IMPOSSIBLE, SPARSE].map(|text| text.parse::<Board>().unwrap());
    assert!(crate::find(&impossible).guesses < 5_000);
    let greatest = cover::greatest(&sparse).unwrap();
    for level in levels() {
        let answers = batch::solve(level, &[impossible, sparse]);
        assert_eq!(answers, [Answer::Unsolvable, Answer::Multiple(greatest)]);
        assert_eq!(batch::count(level, &[impossible, sparse], 500), [0, 500]);
    }
}

#[test]
fn streams_keep_their_order_across_batches() {
    let (boards, expected) = witnessed(2 * crate::BATCH + 1);
    let answers = expected.iter().map(|solutions| answer(solutions));
    assert!(crate::solve_all(boards.iter().copied()).eq(answers));
    assert_eq!(crate::solve_all([]).next(), None);
    assert_eq!(crate::count_all(boards, 0).max(), Some(0));
}

#[test]
fn the_lanes_settle_marks_as_the_scalar_search_does() {
    let (mut rng, mut kinds) = (ChaCha8Rng::seed_from_u64(7), [0; 3]);
    for _ in 0..cases(100, 3_000) {
        let (grid, share) = (random_grid(&mut rng), rng.random_range(0.15..0.35));
        let marks = Spot::ALL.map(|spot| {
            // Now and then a spot loses its true digit.
            let odds = |digit| if grid[spot] == Some(digit) { 0.997 } else { share };
            Digit::ALL.into_iter().filter(|&digit| rng.random_bool(odds(digit))).collect()
        });
        let all: Vec<Board> = marks::solutions(&marks).collect();
        let expected = match all[..] {
            [] => Answer::Unsolvable,
            [only] => Answer::Unique(only),
            _ => Answer::Multiple(*all.iter().max().unwrap()),
        };
        assert_eq!(marks::solve(&marks), expected);
        kinds[all.len().min(2)] += 1;
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}

#[test]
fn a_search_within_marks_gives_no_answer_once_it_is_stopped() {
    let (open, looks) = ([DigitSet::ALL; 81], Cell::new(0));
    let stop_after = |most: u32| {
        looks.set(0);
        marks::solve_until(&open, &|| looks.replace(looks.get() + 1) >= most)
    };
    assert_eq!(stop_after(u32::MAX), Some(marks::solve(&open)));
    for most in (0..looks.get()).step_by(97) {
        assert_eq!(stop_after(most), None, "after {most} looks");
    }
    assert_eq!(marks::solutions_until(&open, &|| true).next(), None);
}
