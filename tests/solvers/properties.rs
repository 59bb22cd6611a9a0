//! What must hold across solvers, on seeded random boards.

use std::mem::discriminant;

use ninefold_core::Board;
use ninefold_solvers::{Outcome, Settings, Solver};
use ninefold_stages::{LADDER, Trace};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use crate::checker::is_solution;

fn solver(name: &str) -> Solver {
    Solver::named(name).unwrap()
}

/// A random solution: the first one found from a shuffled first row and a last digit.
fn solutions() -> impl Strategy<Value = Vec<u8>> {
    (Just(b"123456789".to_vec()).prop_shuffle(), 0..8_usize).prop_map(|(row, place)| {
        let last = char::from(row[place]);
        let start = format!("{:.<80}{last}", String::from_utf8(row).unwrap());
        let run = solver("naive").solve(&start.parse().unwrap(), Settings::first_answer());
        run.outcome.answer().unwrap().to_ascii().to_vec()
    })
}

/// A solution with up to this many blanks, and often one stray digit, so that
/// unique, multiple, unsolvable and invalid boards all turn up.
fn boards(most_blanks: usize) -> impl Strategy<Value = Board> {
    let blanks = subsequence((0..81).collect::<Vec<_>>(), 0..=most_blanks);
    let stray = proptest::option::of((any::<prop::sample::Index>(), b'1'..=b'9'));
    (solutions(), blanks, stray).prop_map(|(mut text, blanks, stray)| {
        for &spot in &blanks {
            text[spot] = b'.';
        }
        if let Some((place, digit)) = stray.filter(|_| !blanks.is_empty()) {
            text[*place.get(&blanks)] = digit;
        }
        String::from_utf8(text).unwrap().parse().unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_stage_makes_the_trials_of_legacy(board in boards(81)) {
        prop_assume!(board.validate().is_ok());
        let original = Trace::record(LADDER[0], &board.validate()?, 2_000);
        for &stage in &LADDER[1..] {
            original.check(stage)?;
        }
    }

    #[test]
    fn every_solver_finds_a_true_solution_exactly_when_there_is_one(board in boards(50)) {
        let greatest = solver("cursor").solve(&board, Settings::proof()).outcome;
        for solver in Solver::group("all").unwrap() {
            let outcome = solver.solve(&board, Settings::proof()).outcome;
            let Some(answer) = outcome.answer() else {
                prop_assert_eq!(&outcome, &greatest, "{}", solver);
                continue;
            };
            prop_assert!(is_solution(&board.to_string(), &answer.to_string()), "{}", solver);
            if ["naive", "logic"].contains(&solver.name()) {
                prop_assert!(Some(answer) <= greatest.answer(), "{}", solver);
            } else {
                prop_assert_eq!(Some(answer), greatest.answer(), "{}", solver);
            }
        }
    }

    #[test]
    fn the_solvers_that_prove_agree_on_uniqueness(board in boards(58)) {
        let kind = |name| discriminant(&solver(name).solve(&board, Settings::proof()).outcome);
        prop_assert_eq!([kind("naive"), kind("fast")], [kind("cursor"); 2]);
    }

    #[test]
    fn a_budget_of_just_the_trials_needed_is_enough_and_one_fewer_is_not(board in boards(45)) {
        for solver in ["legacy", "ask-peers", "cursor", "naive"].map(solver) {
            let within = |budget| solver.solve(&board, Settings::first_answer().max_trials(budget));
            let run = within(u64::MAX);
            prop_assert_eq!(&within(run.trials), &run, "{}", solver);
            if let Some(fewer) = run.trials.checked_sub(1) {
                let cut = within(fewer);
                prop_assert_eq!((cut.outcome, cut.trials), (Outcome::GaveUp, fewer), "{}", solver);
            }
        }
    }

    #[test]
    fn the_published_fault_shows_only_with_a_given_at_r1c1(board in boards(45)) {
        let run = |name| solver(name).solve(&board, Settings::first_answer());
        let (published, repaired) = (run("legacy-published"), run("legacy"));
        if board.as_array()[0].is_none() {
            prop_assert_eq!(published, repaired);
        } else if let Some(answer) = published.outcome.answer() {
            let is_right = is_solution(&board.to_string(), &answer.to_string());
            prop_assert_eq!(is_right, !matches!(published.outcome, Outcome::Wrong(_)));
        }
    }
}
