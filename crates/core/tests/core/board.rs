//! Boards, their geometry and their validation.

use std::collections::BTreeSet;

use ninefold_core::{Board, Cursor, Digit, DigitSet, ParseBoardError, Spot, Trial, Unit};
use pretty_assertions::assert_eq;

const SOLVED: &str =
    "489275136615983742732416589594762813128349657367851924841627395273598461956134278";

/// A board that begins with `start` and is blank from there on.
fn board(start: &str) -> Board {
    format!("{start:.<81}").parse().unwrap()
}

fn spot(row: usize, column: usize) -> Spot {
    Spot::at(row - 1, column - 1).unwrap()
}

fn conflicts(board: &Board) -> Vec<String> {
    board.validate().unwrap_err().conflicts().iter().map(ToString::to_string).collect()
}

#[test]
fn the_peers_of_r4c2_outside_its_row_and_column() {
    let r4c2 = spot(4, 2);
    let outside = r4c2.peers().iter().filter(|peer| peer.row() != 3 && peer.column() != 1);
    assert_eq!(format!("{:?}", outside.collect::<Vec<_>>()), "[r5c1, r5c3, r6c1, r6c3]");
}

#[test]
fn peers_are_the_other_spots_of_the_three_units() {
    for spot in Spot::ALL {
        let sharing = spot.units().into_iter().flat_map(Unit::spots).filter(|&other| other != spot);
        assert_eq!(spot.peers().to_vec(), Vec::from_iter(sharing.collect::<BTreeSet<_>>()));
    }
}

#[test]
fn spots_and_units_agree_on_who_holds_whom() {
    for (index, unit) in Unit::ALL.into_iter().enumerate() {
        assert_eq!(unit.index(), index);
        let members = Spot::ALL.into_iter().filter(|spot| spot.unit(unit.kind()) == unit);
        assert_eq!(unit.spots().to_vec(), members.collect::<Vec<_>>());
    }
    assert_eq!(format!("{:?}", spot(4, 8).units()), "[row 4, column 8, box 6]");
}

#[test]
fn nothing_exists_off_the_board() {
    assert_eq!([Spot::new(81), Spot::at(9, 0), Spot::at(0, 9)], [None; 3]);
    assert_eq!([Spot::FIRST.previous(), spot(9, 9).next()], [None; 2]);
    assert_eq!([Digit::new(0), Digit::new(10), Digit::from_char('0')], [None; 3]);
}

#[test]
fn digits_spell_themselves() {
    assert_eq!(Digit::ALL.map(Digit::to_char).iter().collect::<String>(), "123456789");
    assert_eq!(Digit::ALL.map(Digit::index), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn digit_sets_are_sets() {
    let set = |text: &str| text.chars().filter_map(Digit::from_char).collect::<DigitSet>();
    assert_eq!(set("129") | set("23"), set("1239"));
    assert_eq!(set("129") & set("23"), set("2"));
    assert_eq!(set("129") - set("23"), set("19"));
    assert_eq!(format!("{:?}", set("921")), "{1, 2, 9}");
    assert_eq!(["", "7", "78"].map(|text| set(text).single()), [None, Digit::new(7), None]);
    assert_eq!(["", "7", "78"].map(|text| set(text).len()), [0, 1, 2]);
    assert_eq!(["", "7"].map(|text| set(text).is_empty()), [true, false]);

    let mut growing = set("1");
    growing.insert(Digit::ALL[0]);
    growing.insert(Digit::ALL[4]);
    assert_eq!(growing, set("15"));
}

#[test]
fn a_board_prints_what_it_parsed_with_dots_for_blanks() {
    assert_eq!(board("102").to_string(), format!("{:.<81}", "1.2"));
    assert_eq!(
        board("102").filled().map(|(spot, _)| spot).collect::<Vec<_>>(),
        [spot(1, 1), spot(1, 3)]
    );
    assert_eq!([board("102").is_full(), board(SOLVED).is_full()], [false, true]);
}

#[test]
fn parsing_names_what_is_wrong() {
    assert_eq!(SOLVED[1..].parse::<Board>(), Err(ParseBoardError::Length(80)));
    let accented = format!("{:.<81}", "..........é").parse::<Board>();
    assert_eq!(accented, Err(ParseBoardError::Character(spot(2, 2), 'é')));
    assert_eq!(ParseBoardError::Length(80).to_string(), "a board has 81 characters, not 80");
    assert!(accented.unwrap_err().to_string().starts_with("r2c2 holds 'é', which is neither"));
}

#[test]
fn a_repeat_in_a_box_alone_is_caught() {
    assert_eq!(conflicts(&board("1.........1")), ["1 repeats in box 1 at r1c1 and r2c2"]);
}

#[test]
fn every_conflict_is_reported() {
    assert_eq!(
        conflicts(&board("55..5...3........3")),
        [
            "5 repeats in row 1 at r1c1 and r1c2",
            "5 repeats in row 1 at r1c1 and r1c5",
            "5 repeats in row 1 at r1c2 and r1c5",
            "3 repeats in column 9 at r1c9 and r2c9",
            "5 repeats in box 1 at r1c1 and r1c2",
            "3 repeats in box 3 at r1c9 and r2c9",
        ]
    );
}

#[test]
fn valid_does_not_mean_solvable() {
    let puzzle = board(".123456789").validate().unwrap();
    assert_eq!(Cursor::new(&puzzle).find_map(Trial::solution), None);
}

#[test]
fn a_solution_keeps_the_givens_and_the_rules() {
    let solved = board(SOLVED);
    assert!(solved.solves(&board("4.9")));
    assert!(!solved.solves(&board("4.8")), "a given was changed");
    assert!(!board(&SOLVED[..80]).solves(&Board::EMPTY), "a spot is blank");

    let swapped = board(&SOLVED.replacen("48", "84", 1));
    assert!(!swapped.solves(&Board::EMPTY), "only columns repeat");
    let shifted = |index: usize| Digit::ALL[(index / 9 + index % 9) % 9].to_char();
    let shifted_rows: String = (0..81).map(shifted).collect();
    assert!(!board(&shifted_rows).solves(&Board::EMPTY), "only boxes repeat");
}

#[test]
fn everything_prints_as_people_write_it() {
    let puzzle = board(SOLVED).validate().unwrap();
    assert_eq!([puzzle.to_string(), format!("{:?}", puzzle.givens())], [SOLVED; 2]);
    assert_eq!(format!("{0} {0:?}", spot(4, 2)), "r4c2 r4c2");
}
