//! What a workbook should show, according to `ninefold_logic`.

use std::collections::BTreeSet;

use itertools::iproduct;
use ninefold_core::{Board, Digit, Spot};
use ninefold_logic::{Candidate, Candidates, Move, read_route};
use pretty_assertions::assert_eq;

use super::xlsx::Book;

/// A route through `PUZZLE` that meets every verdict.
pub(super) const ROUTE: &str = "r3c4=4 r1c1=8 r1c2=3 r7c5=2 r9c4=1 r3c5=1 r1c6=5 r6c6=1 r4c4=7 \
    r8c4=5 r2c3=5 r3c3=2 r3c7=5 r1c1=9 r2c2=9 r5c1=6 r9c9=8";

pub(super) fn placements(route: &str) -> Vec<Candidate> {
    read_route(route).into_iter().map(|entry| entry.read.unwrap().candidate()).collect()
}

fn verdict(candidates: &Candidates, placement: Candidate) -> String {
    if candidates.board()[placement.spot].is_some() {
        "already filled".into()
    } else if !candidates.contains(placement) {
        "in conflict".into()
    } else if candidates.is_naked_single(placement) {
        "naked single".into()
    } else if let Some(unit) = candidates.hidden_single_in(placement) {
        format!("hidden single in its {}", unit.kind())
    } else {
        "allowed, not forced".into()
    }
}

fn shown(digit: Option<Digit>) -> String {
    digit.map(|digit| digit.to_string()).unwrap_or_default()
}

/// Checks every verdict, digit, candidate and elimination, and gives the verdicts met.
pub(super) fn assert_models(book: &Book, puzzle: &str, route: &[Candidate]) -> BTreeSet<String> {
    let mut candidates = Candidates::new(&puzzle.parse::<Board>().unwrap().validate().unwrap());
    let mut verdicts = BTreeSet::new();
    for (row, &placement) in (14..).zip(route) {
        let expected = verdict(&candidates, placement);
        assert_eq!(book.at("Route", row, 4), expected, "{placement:?} in row {}", row + 1);
        verdicts.insert(expected);
        candidates.apply(Move::Place(placement));
    }
    let board = candidates.board();
    for (spot, digit) in iproduct!(Spot::ALL, Digit::ALL) {
        let (row, column) = (spot.row(), spot.column());
        assert_eq!(book.at("Puzzle", 5 + row, 1 + column), shown(board[spot]), "{spot}");

        let peers = spot.peers().iter().filter(|&&peer| board[peer] == Some(digit)).count();
        let counted = book.at("Eliminations", 6 + spot.index(), 2 + digit.index());
        assert_eq!(counted, peers.to_string(), "{digit} at {spot}");

        let mark = match board[spot] {
            Some(held) => (digit.get() == 5).then_some(held),
            None => candidates.at(spot).contains(digit).then_some(digit),
        };
        let (row, column) = (5 + 3 * row + digit.index() / 3, 1 + 3 * column + digit.index() % 3);
        assert_eq!(book.at("Candidates", row, column), shown(mark), "{digit} at {spot}");
    }
    verdicts
}
