use itertools::Itertools;

use super::repeats;
use crate::job::Tables;
use crate::job::sized::{Finding, Shows, SizedCases};
use crate::read::{SizedRecord, Symbols};
use crate::score::MOST_TRIED;
use crate::sizes::{self, Board, Budget, DEFAULT_GUESSES};
use crate::{Basis, Status, Totals};

const COLUMNS: &[Shows] = &[
    Shows::Puzzle,
    Shows::Status,
    Shows::Board("answer"),
    Shows::Count("right"),
    Shows::Blanks,
    Shows::Note,
];

pub(crate) fn run(cases: SizedCases) -> (Tables<'static>, Totals) {
    let mut totals = Totals::default();
    let lines = cases.examine(&mut |record| {
        let (finding, basis) = mark(record, cases);
        totals += Totals {
            puzzles: 1,
            correct: (finding.status == Status::Correct).into(),
            unsolvable: (basis == Some(Basis::NoSolution)).into(),
            blanks: record.puzzle.blanks() as u64,
            right: finding.count,
        };
        finding
    });
    (cases.alone(lines, COLUMNS), totals)
}

/// An answer's row, and what it was counted against, unless no solution was found in time.
fn mark(
    SizedRecord { puzzle, solution, .. }: &SizedRecord,
    cases: SizedCases,
) -> (Finding, Option<Basis>) {
    let board = solution.clone().and_then(Result::ok);
    let (status, fault) = match solution {
        // Its own proof, so the hardest puzzle needs no search.
        Some(Ok(answer)) if answer.solves(puzzle) => {
            let count = puzzle.blanks() as u64;
            return (Finding { board, count, ..Status::Correct.into() }, Some(Basis::Closest));
        }
        Some(Ok(answer)) => {
            let status = if answer.blanks() == 0 { Status::Incorrect } else { Status::Incomplete };
            (status, first_fault(answer, puzzle, &cases.kind.symbols))
        }
        Some(Err(why)) => (Status::Unreadable, Some(format!("the answer cannot be read: {why}"))),
        None => (Status::Missing, None),
    };
    let marked = board.as_ref().unwrap_or(puzzle);
    let (count, basis) = closest(puzzle, marked, cases.budget(DEFAULT_GUESSES));
    let qualifier = basis
        .map_or(Some("the trial budget ran out before any solution was found"), |it| {
            it.note(board.is_some())
        });
    let note = fault.as_deref().into_iter().chain(qualifier).join("; ");
    (Finding { board, count, note, ..status.into() }, basis)
}

/// The most blanks that the answer fills as one solution does, as far as can be found.
fn closest(puzzle: &Board, answer: &Board, budget: Budget) -> (u64, Option<Basis>) {
    let agreement = |solution: &Board| {
        let spots = itertools::izip!(puzzle.digits(), answer.digits(), solution.digits());
        spots.filter(|&(&given, own, right)| given == 0 && own == right).count() as u64
    };
    let entered = itertools::zip_eq(puzzle.digits(), answer.digits());
    let entered = entered.map(|(&given, &own)| if given == 0 { own } else { given }).collect();
    // An answer that is only unfinished leads to the closest solution by itself.
    let entered = Board::new(puzzle.size(), entered).filter(|it| it != puzzle);
    let finished = entered.and_then(|it| sizes::find(&it, budget).solution);
    let is_settled = finished.is_some() || answer == puzzle;

    let (mut best, mut tried) = (finished.as_ref().map_or(0, agreement), 0);
    for found in sizes::solutions(puzzle, budget) {
        match found {
            Ok(_) if is_settled && tried > 0 => return (best, Some(Basis::Closest)),
            Ok(solution) if tried < MOST_TRIED => best = best.max(agreement(&solution)),
            _ => return (best, (tried > 0 || finished.is_some()).then_some(Basis::Close)),
        }
        tried += 1;
    }
    (best, Some([Basis::NoSolution, Basis::Only, Basis::Closest][tried.min(2)]))
}

/// A changed given if there is one, or else a repeat, or else a blank.
fn first_fault(answer: &Board, puzzle: &Board, symbols: &Symbols) -> Option<String> {
    let name = |spot| puzzle.size().name_of(spot);
    let mut spots = itertools::zip_eq(puzzle.digits(), answer.digits());
    let changed = spots.find_position(|&(&given, &own)| given != 0 && own != 0 && own != given);
    let changed = changed.map(|(spot, (&given, &own))| {
        let [given, own] = [given, own].map(|digit| symbols.cell(digit));
        format!("{} is given as {given}, but the answer has {own}", name(spot))
    });
    let blank = || answer.digits().iter().position(|&digit| digit == 0);
    (changed.or_else(|| repeats(answer, symbols).next()))
        .or_else(|| Some(format!("{} is blank", name(blank()?))))
}
