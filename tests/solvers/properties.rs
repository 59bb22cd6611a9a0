//! What must hold across solvers, on seeded random boards.

use std::mem::discriminant;

use ninefold_core::Board;
use ninefold_solvers::{Outcome, Settings, Solver};
use ninefold_stages::{LADDER, Trace};
use pretty_assertions::assert_eq;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::checker::is_solution;

fn solver(name: &str) -> Solver {
    Solver::named(name).unwrap()
}

/// A random solution: the first one found from a shuffled first row and a last digit.
fn solution(rng: &mut ChaCha8Rng) -> [u8; 81] {
    let mut row = *b"123456789";
    row.shuffle(rng);
    let last = char::from(row[rng.random_range(0..8)]);
    let start = format!("{:.<80}{last}", String::from_utf8_lossy(&row));
    let run = solver("naive").solve(&start.parse().unwrap(), Settings::first_answer());
    run.outcome.answer().unwrap().to_ascii()
}

/// Solutions with up to this many blanks, and often one stray digit, so that
/// unique, multiple, unsolvable and invalid boards all turn up.
fn endless_boards(most_blanks: usize) -> impl Iterator<Item = Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    std::iter::repeat_with(move || {
        let (mut text, count) = (solution(&mut rng), rng.random_range(0..=most_blanks));
        let blanks = (0..81).sample(&mut rng, count);
        for &spot in &blanks {
            text[spot] = b'.';
        }
        if let Some(&spot) = blanks.choose(&mut rng).filter(|_| rng.random()) {
            text[spot] = rng.random_range(b'1'..=b'9');
        }
        String::from_utf8_lossy(&text).parse().unwrap()
    })
}

fn cases() -> usize {
    crate::cases(16, 256)
}

fn boards(most_blanks: usize) -> impl Iterator<Item = Board> {
    endless_boards(most_blanks).take(cases())
}

#[test]
fn every_stage_makes_the_trials_of_legacy() {
    for puzzle in endless_boards(81).filter_map(|board| board.validate().ok()).take(cases()) {
        let original = Trace::record(LADDER[0], &puzzle, 2_000);
        for &stage in &LADDER[1..] {
            assert_eq!(original.check(stage), Ok(()), "{puzzle}");
        }
    }
}

#[test]
fn every_solver_finds_a_true_solution_exactly_when_there_is_one() {
    for board in boards(50) {
        let greatest = solver("cursor").solve(&board, Settings::proof()).outcome;
        for solver in Solver::group("all").unwrap() {
            let outcome = solver.solve(&board, Settings::proof()).outcome;
            let Some(answer) = outcome.answer() else {
                assert_eq!(&outcome, &greatest, "{solver} on {board}");
                continue;
            };
            assert!(is_solution(&board.to_string(), &answer.to_string()), "{solver} on {board}");
            if ["naive", "logic"].contains(&solver.name()) {
                assert!(Some(answer) <= greatest.answer(), "{solver} on {board}");
            } else {
                assert_eq!(Some(answer), greatest.answer(), "{solver} on {board}");
            }
        }
    }
}

#[test]
fn the_solvers_that_prove_agree_on_uniqueness() {
    for board in boards(58) {
        let kind = |name| discriminant(&solver(name).solve(&board, Settings::proof()).outcome);
        assert_eq!([kind("naive"), kind("fast")], [kind("cursor"); 2], "{board}");
    }
}

#[test]
fn a_budget_of_just_the_trials_needed_is_enough_and_one_fewer_is_not() {
    for board in boards(45) {
        for solver in ["legacy", "ask-peers", "cursor", "naive"].map(solver) {
            let within = |budget| solver.solve(&board, Settings::first_answer().max_trials(budget));
            let run = within(u64::MAX);
            assert_eq!(&within(run.trials), &run, "{solver} on {board}");
            if let Some(fewer) = run.trials.checked_sub(1) {
                let cut = within(fewer);
                assert_eq!(
                    (cut.outcome, cut.trials),
                    (Outcome::GaveUp, fewer),
                    "{solver} on {board}"
                );
            }
        }
    }
}

#[test]
fn the_published_fault_shows_only_with_a_given_at_r1c1() {
    for board in boards(45) {
        let run = |name| solver(name).solve(&board, Settings::first_answer());
        let (published, repaired) = (run("legacy-published"), run("legacy"));
        if board.as_array()[0].is_none() {
            assert_eq!(published, repaired, "{board}");
        } else if let Some(answer) = published.outcome.answer() {
            let is_right = is_solution(&board.to_string(), &answer.to_string());
            assert_eq!(is_right, !matches!(published.outcome, Outcome::Wrong(_)), "{board}");
        }
    }
}
