//! What real searches do with a puzzle.

use anyhow::{Result, bail};
use ninefold_core::{Board, Digit, Puzzle, Spot};
use ninefold_stages::{LADDER, Outcome, PUBLISHED, Stage, Trace, Trial};

/// A table of the first trials, each with the first row as it then stands.
pub(crate) fn trials(puzzle: &Puzzle, count: u64) -> String {
    let mut rows = vec!["| Trial | Digit | Row 1 | Result |\n|--:|---|---|---|".to_owned()];
    let (mut board, mut position) = (*puzzle.givens(), 0);
    for (number, &trial) in (1..).zip(Trace::record(LADDER[0], puzzle, count).trials()) {
        for &spent in Spot::ALL[..=position].iter().skip(trial.index + 1).rev() {
            board[spent] = puzzle.givens()[spent];
            rows.push(format!("| | | | {spent} has no digit left: **backtrack** |"));
        }
        position = trial.index;
        let spot = Spot::ALL[position];
        board[spot] = Digit::from_char(trial.value);
        let result = result(trial, &board, puzzle);
        rows.push(format!("| {number} | {spot}={} | `{board:.9}` | {result} |", trial.value));
    }
    rows.join("\n")
}

fn result(trial: Trial, board: &Board, puzzle: &Puzzle) -> String {
    let spot = Spot::ALL[trial.index];
    match spot.peers().iter().find(|&&peer| board[peer] == board[spot]) {
        Some(peer) if !trial.passed => format!("clashes with {peer}"),
        _ if puzzle.givens()[spot].is_some() => "fits; it is the given".to_owned(),
        _ => "fits".to_owned(),
    }
}

/// The first row of the puzzle, of its solution, and of the published program's answer.
pub(crate) fn fault(puzzle: &Puzzle) -> Result<String> {
    let first_row = |stage: Stage| match Trace::record(stage, puzzle, u64::MAX).outcome() {
        Outcome::Solved(answer) => Ok(format!("{:16}  {answer:.9}", stage.name())),
        other => bail!("{stage:?} ends with {other:?}"),
    };
    Ok(format!(
        "{:16}  {puzzle:.9}\n{}\n{}",
        "the puzzle",
        first_row(LADDER[0])?,
        first_row(PUBLISHED)?
    ))
}
