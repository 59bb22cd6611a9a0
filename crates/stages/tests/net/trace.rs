//! One stage held to the trace of another.

use ninefold_core::{Board, Puzzle};
use ninefold_stages::{LADDER, Outcome, Stage, Trace};

const LEGACY: Stage = LADDER[0];
const PROPER: &str =
    "600708004002001000800200090000000430493000587085000000040003008000600100200409005";

fn puzzle(start: &str) -> Puzzle {
    format!("{start:.<81}").parse::<Board>().unwrap().validate().unwrap()
}

fn complaint(start: &str, stage: Stage) -> String {
    Trace::record(LEGACY, &puzzle(start), u64::MAX).check(stage).unwrap_err().to_string()
}

#[test]
fn a_search_that_ends_early_is_caught() {
    let quitter = Stage::new("quitter", "", |_, _| Outcome::NoSolution);
    assert_eq!(
        complaint(PROPER, quitter),
        "trial 1 differs: in legacy, r1c1=6 fits; in quitter, the search ends with no solution"
    );
}

#[test]
fn a_search_that_goes_on_is_caught() {
    let twice = Stage::new("twice", "", |puzzle, observe| {
        LEGACY.solve(puzzle, observe);
        LEGACY.solve(puzzle, observe)
    });
    assert_eq!(
        complaint(".123456789", twice),
        "trial 10 differs: in legacy, the search ends with no solution; in twice, r1c1=9 clashes"
    );
}

#[test]
fn the_right_trials_do_not_excuse_a_wrong_answer() {
    let liar = Stage::new("liar", "", |puzzle, observe| {
        LEGACY.solve(puzzle, observe);
        Outcome::Solved("123".into())
    });
    assert!(complaint(PROPER, liar).ends_with("in liar, the search ends with 123"));
}

#[test]
fn a_recording_that_was_cut_short_is_checked_as_far_as_it_goes() {
    for (max_trials, is_cut) in [(0, true), (3_996, true), (3_997, false)] {
        let trace = Trace::record(LEGACY, &puzzle(PROPER), max_trials);
        assert_eq!(trace.trials().len() as u64, max_trials);
        assert_eq!(*trace.outcome() == Outcome::Stopped, is_cut);
        for &stage in LADDER {
            assert_eq!(trace.check(stage), Ok(()));
        }
    }
}
