//! The port's own interface. The workspace's `recorded_runs` test holds it to the original.

use std::ops::ControlFlow;

use ninefold_legacy::{FirstClue, Outcome, SudokuBoard, solve};
use pretty_assertions::assert_eq;

fn run(start: &str, first_clue: FirstClue) -> Outcome {
    let puzzle = SudokuBoard::parse(&format!("{start:0<81}")).unwrap();
    solve(&puzzle, first_clue, |_| ControlFlow::Continue(()))
}

#[test]
fn only_81_digits_make_a_board() {
    for text in ["0".repeat(80), "0".repeat(82), ".".repeat(81), "٣".repeat(81)] {
        assert_eq!(SudokuBoard::parse(&text), None);
    }
}

#[test]
fn the_published_program_overwrites_the_first_clue() {
    let first_digit = |first_clue| match run("1", first_clue) {
        Outcome::Solved(answer) => answer.chars().next(),
        Outcome::NoSolution | Outcome::Stopped => None,
    };
    assert_eq!([FirstClue::Ignored, FirstClue::Kept].map(first_digit), [Some('9'), Some('1')]);
}

#[test]
fn backing_up_past_the_head_is_an_outcome() {
    assert_eq!(run("0123456789", FirstClue::Kept), Outcome::NoSolution);
}

#[test]
fn the_observer_can_call_a_halt() {
    let puzzle = SudokuBoard::parse(&"0".repeat(81)).unwrap();
    let mut seen = Vec::new();
    let outcome = solve(&puzzle, FirstClue::Kept, |trial| {
        seen.push((trial.index, trial.value, trial.passed));
        if seen.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(outcome, Outcome::Stopped);
    assert_eq!(seen, [(0, '9', true), (1, '9', false), (1, '8', true)]);
}

#[test]
fn a_search_that_backtracks_matches_the_original() {
    let puzzle =
        "000700650000051007005806020000208060800010003020309000060903700700680000083004000";
    let answer =
        "948732651632451987175896324357248169896517243421369875564923718719685432283174596";
    let mut trials = Vec::new();
    let outcome = solve(&SudokuBoard::parse(puzzle).unwrap(), FirstClue::Kept, |trial| {
        trials.push(trial.to_string());
        ControlFlow::Continue(())
    });
    assert_eq!(outcome, Outcome::Solved(answer.into()));
    assert_eq!(trials.len(), 1030);
    assert_eq!(trials[..2], ["r1c1=9 fits", "r1c2=9 clashes"]);
}
