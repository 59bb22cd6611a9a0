//! Where the search of `legacy` stands at one of its trials, and why it makes that trial.
//! The kata's `check.py` says the same in the same words.

use std::cmp::Ordering;

use itertools::Itertools;
use ninefold_core::{Board, Cursor, Digit, Puzzle, Spot, Trial, Verdict};
use ninefold_stages::{Divergence, Event, Outcome};

/// How many of the trials before the one that differs are shown.
const TRIALS_BEFORE: usize = 4;

/// The board, the trials before the one that differs, what was expected and why.
pub(super) fn explain(puzzle: &Puzzle, divergence: &Divergence) -> String {
    let [expected, found] = &divergence.events;
    let (mut cursor, matched) = (Cursor::new(puzzle), divergence.trial as usize - 1);
    let before = (1..).zip(cursor.by_ref().take(matched)).tail(TRIALS_BEFORE).collect_vec();
    let next = matches!(expected, Event::Trial(_)).then(|| cursor.next()).flatten();
    let (board, reasons) = match (next, expected) {
        (Some(trial), _) => {
            let (board, last) = (board_at(puzzle, &cursor), before.last().map(|(_, it)| it.spot));
            let reasons = [why_here(puzzle, last, trial), why_it_fits_or_not(&board, trial)];
            (draw(&board, Some(trial.spot)), reasons.join("\n"))
        }
        (_, Event::End(Outcome::Solved(_))) => (
            draw(&board_at(puzzle, &cursor), None),
            "A digit has fitted at r9c9, so the board is the answer.".to_owned(),
        ),
        _ => (
            draw(puzzle.givens(), None),
            "The search has backed up past r1c1, so there is no solution.".to_owned(),
        ),
    };
    let trials = before.iter().map(|(number, trial)| {
        let result = if trial.verdict == Verdict::Clashes { "clashes" } else { "fits" };
        format!("{:>10}  {}={} {result}\n", format!("trial {number}"), trial.spot, trial.digit)
    });
    format!("{board}\n{}  expected  {expected}\n     found  {found}\n{reasons}", trials.format(""))
}

/// The givens, and the digit that each spot is trying.
fn board_at(puzzle: &Puzzle, cursor: &Cursor) -> Board {
    let mut board = *puzzle.givens();
    cursor.nodes().filter(|node| node.value().is_some()).for_each(|node| node.write(&mut board));
    board
}

fn draw(board: &Board, marked: Option<Spot>) -> String {
    let cell = |&spot: &Spot| {
        let held = board[spot].map_or('.', Digit::to_char);
        if marked == Some(spot) { format!("[{held}]") } else { format!(" {held} ") }
    };
    let row = |(number, spots): (usize, &[Spot])| {
        let threes = spots.chunks(3).map(|three| three.iter().map(cell).join("")).join("|");
        format!("r{number}  {}", threes.trim_end())
    };
    let rows = (1..).zip(Spot::ALL.chunks(9)).map(row).collect_vec();
    let bands = rows.chunks(3).map(|band| band.join("\n"));
    let rule = "\n    ---------+---------+---------\n";
    format!("    c1 c2 c3  c4 c5 c6  c7 c8 c9\n{}", bands.format(rule))
}

/// Why this trial follows one at the spot `last`.
fn why_here(puzzle: &Puzzle, last: Option<Spot>, Trial { spot, digit, .. }: Trial) -> String {
    let first_digit = match puzzle.givens()[spot] {
        Some(_) => format!("It is a given, so {digit} is the only digit to try."),
        None => "It is a blank, so its digits are tried from 9 down.".to_owned(),
    };
    let Some(last) = last else { return format!("The search starts at {spot}. {first_digit}") };
    match last.cmp(&spot) {
        Ordering::Less => {
            format!("The last digit fitted, so the search moves on to {spot}. {first_digit}")
        }
        Ordering::Equal => format!("The last digit clashed, so {spot} tries the next one down."),
        Ordering::Greater => format!(
            "{last} has no digit left, so the search backs up to {spot}, the nearest spot that \
             has one. The blanks that it leaves are blank again."
        ),
    }
}

fn why_it_fits_or_not(board: &Board, Trial { spot, digit, .. }: Trial) -> String {
    let clash = spot.peers().iter().filter(|&&peer| board[peer] == Some(digit)).find_map(|peer| {
        let unit = spot.units().into_iter().find(|unit| peer.units().contains(unit))?;
        Some(format!("{digit} clashes with the {digit} at {peer}, in the same {}.", unit.kind()))
    });
    clash.unwrap_or(format!("No other spot in its row, column or box holds {digit}, so it fits."))
}
