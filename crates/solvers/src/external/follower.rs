//! Reads what a program prints about one puzzle, and checks any trials as they come.

use std::ops::ControlFlow::{Break, Continue};

use ninefold_core::{Board, Puzzle};
use ninefold_stages::{self as stages, Divergence, Event, LADDER, Stage};

use super::line::Line;
use super::process::Halt;
use super::{FaultKind, Program};
use crate::Outcome;
use crate::trial_counter::TrialCounter;

/// `cursor` makes the trials of `legacy`, which is itself too slow to keep up with a program.
const REFERENCE: Stage = LADDER[LADDER.len() - 1];

/// Takes lines up to the answer, or until the budget is spent. The outcome is unchecked.
pub(super) fn follow(
    name: &'static str,
    program: &Program,
    puzzle: &Puzzle,
    counter: &mut TrialCounter,
    mut next_line: impl FnMut() -> Result<Line, Halt>,
) -> Result<Outcome, Halt> {
    let mut line = next_line()?;
    if let Line::Answer(answer) = line {
        if program.must_print_trials {
            return Err(FaultKind::NoTrials.into());
        }
        return Ok(outcome(answer));
    }
    let mut number = 1;
    // Holds the current line to what the reference does. It gives `None` to go on.
    let mut check = |expected: Event| -> Result<Option<Outcome>, Halt> {
        let found = match (line, &expected) {
            (Line::Answer(answer), Event::End(_)) => return Ok(Some(outcome(answer))),
            (Line::Answer(answer), Event::Trial(_)) => ending(answer),
            (Line::Trial(trial), _) => match counter.count(trial.index) {
                Break(()) => return Ok(Some(Outcome::GaveUp)),
                Continue(()) => Event::Trial(trial),
            },
        };
        if found != expected {
            let divergence = Divergence::new(number, [LADDER[0].name(), name], [expected, found]);
            return Err(FaultKind::OtherTrial(Box::new(divergence)).into());
        }
        (line, number) = (next_line()?, number + 1);
        Ok(None)
    };

    let mut result = None;
    let end = REFERENCE.solve(puzzle, &mut |trial| {
        result = check(Event::Trial(trial)).transpose();
        if result.is_some() { Break(()) } else { Continue(()) }
    });
    result.or_else(|| check(Event::End(end)).transpose()).expect("no trial matches an end")
}

fn outcome(answer: Option<Board>) -> Outcome {
    answer.map_or(Outcome::Unsolvable, Outcome::Solved)
}

fn ending(answer: Option<Board>) -> Event {
    let solved = answer.map(|board| stages::Outcome::Solved(board.to_string()));
    Event::End(solved.unwrap_or(stages::Outcome::NoSolution))
}
