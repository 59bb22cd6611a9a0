use std::ops::ControlFlow;

use ninefold_core::{Board, Puzzle, Spot};
use ninefold_logic::naive::{self, Event};
use ninefold_logic::{Candidate, Candidates, Move};

fn puzzle() -> Puzzle {
    let text = "038970021007000090001036005300092006050000000682000000090265000000700000000000030";
    text.parse::<Board>().unwrap().validate().unwrap()
}

/// The trials of a search that knows only which digits the peers hold.
fn blind_trials(board: Board, trials: &mut Vec<Candidate>) {
    let blanks = Spot::ALL.into_iter().filter(|&spot| board[spot].is_none());
    let Some(spot) = blanks.min_by_key(|&spot| board.free_digits(spot).len()) else { return };
    for digit in board.free_digits(spot) {
        trials.push(Candidate { spot, digit });
        let mut next = board;
        next[spot] = Some(digit);
        blind_trials(next, trials);
    }
}

#[test]
fn it_makes_exactly_the_trials_of_a_search_with_no_look_ahead() {
    let (mut trials, mut expected) = (Vec::new(), Vec::new());
    let _ = naive::search(&puzzle(), |event| {
        if let Event::Trial(trial) = event {
            trials.push(trial);
        }
        ControlFlow::<()>::Continue(())
    });
    blind_trials(*puzzle().givens(), &mut expected);
    assert_eq!(trials, expected);
}

#[test]
fn it_guesses_while_a_hidden_single_is_on_the_board() {
    // The four 1s leave r1c1 as the only place for a 1 in box 1.
    let text = ".......23...1...........1...1..........................".to_owned()
        + ".1........................";
    let puzzle = text.parse::<Board>().unwrap().validate().unwrap();
    let mut candidates = Candidates::new(&puzzle);
    let single = Candidate::new(Spot::FIRST, ninefold_core::Digit::ALL[0]);
    assert!(candidates.hidden_single_in(single).is_some());

    let first = naive::search(&puzzle, |event| match event {
        Event::Trial(trial) => ControlFlow::Break(trial),
        _ => ControlFlow::Continue(()),
    });
    let first = first.break_value().unwrap();
    assert!(!candidates.is_naked_single(first) && candidates.hidden_single_in(first).is_none());
    candidates.apply(Move::Place(first));
    assert!(candidates.contains(single));
}
