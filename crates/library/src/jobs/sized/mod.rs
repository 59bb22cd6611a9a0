//! The same jobs for records of another size. They have the columns and the statuses of 9 × 9.

pub(super) mod count;
pub(super) mod score;
pub(super) mod solve;

use itertools::Itertools;

use crate::job::Tables;
use crate::job::sized::{Finding, Shows, SizedCases};
use crate::read::Symbols;
use crate::sizes::{self, Board, Repeat};
use crate::{Outcome, Status};

pub(super) fn validate(cases: SizedCases) -> Tables<'static> {
    let lines = cases.examine(&mut |it| finding(sizes::validate(&it.puzzle), &it.puzzle, cases));
    cases.alone(lines, &[Shows::Puzzle, Shows::Status, Shows::Note])
}

/// A status, with whatever note it calls for.
#[inline]
fn finding(status: Status, puzzle: &Board, cases: SizedCases) -> Finding {
    let note = match status {
        Status::Invalid => repeats(puzzle, &cases.kind.symbols).join("; "),
        Status::GaveUp => out_of_budget(&Outcome::GaveUp),
        Status::Solved => out_of_budget(&Outcome::Unproven(crate::Board::EMPTY)),
        Status::Wrong => Outcome::Wrong(crate::Board::EMPTY).note().unwrap_or_default(),
        _ => String::new(),
    };
    Finding { note, ..status.into() }
}

/// The note that 9 × 9 has for this `outcome`, and its cure, which only the command has.
fn out_of_budget(outcome: &Outcome) -> String {
    format!("{}; the command's --max-trials raises it", outcome.note().unwrap_or_default())
}

/// Each repeat, in words.
pub(super) fn repeats(board: &Board, symbols: &Symbols) -> impl Iterator<Item = String> {
    board.repeats().into_iter().map(|Repeat { digit, unit, number, spots, .. }| {
        let [first, second] = spots.map(|spot| board.size().name_of(spot));
        format!("{} repeats in {unit} {number} at {first} and {second}", symbols.cell(digit))
    })
}
