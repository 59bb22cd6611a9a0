//! `ninefold workbook`, and what is read back from its files.

mod expected;
mod libreoffice;
mod xlsx;

use std::fs;

use itertools::Itertools;
use ninefold_logic::Move;
use ninefold_report::workbook::{self, ReadError};
use pretty_assertions::assert_eq;

use self::expected::{ROUTE, assert_models, placements};
use self::xlsx::{Book, edit_sheet, sheet_xml, type_into};
use crate::support::{CORPUS, Folder, IMPROPER, PUZZLE, ninefold, read};

/// Writes a workbook of this puzzle and route, and gives its path.
fn write(folder: &Folder, name: &str, puzzle: &str, route: &str) -> String {
    let (book, route) = (folder.path(name), folder.write("route.txt", route));
    ninefold(&["workbook", puzzle, "--route", &route, "-o", &book]).exits(0);
    book
}

fn saved(path: &str) -> Result<Option<workbook::Saved>, ReadError> {
    workbook::read(&fs::read(path).unwrap())
}

#[test]
fn stored_values_are_right_without_any_calculation() {
    let folder = Folder::new();
    let book = Book::open(&write(&folder, "a.xlsx", PUZZLE, ROUTE));
    let verdicts = assert_models(&book, PUZZLE, &placements(ROUTE));
    assert_eq!(verdicts.len(), 7, "the route should meet every verdict: {verdicts:?}");
    assert_eq!(book.text("Route", "F16"), "r1c2 already holds 8. The grid stays as it was.");
    assert_eq!(book.text("Route", "F18"), "In column 5, only r7c5 can hold 2.");
    assert!(book.text("Route", "F15").contains("cannot tell"));
    assert!(book.text("Puzzle", "B16").contains("cannot tell"));
}

#[test]
fn peers_are_listed_for_every_spot() {
    let folder = Folder::new();
    let book = Book::open(&write(&folder, "a.xlsx", PUZZLE, ""));
    for (row, spot) in (6..).zip(ninefold_core::Spot::ALL) {
        assert_eq!(book.at("Peers", row, 0), spot.to_string());
        let peers = (6..26).map(|column| book.at("Peers", row, column)).collect_vec();
        assert_eq!(peers, spot.peers().map(|peer| peer.to_string()));
    }
}

#[test]
fn only_the_move_cells_are_open_and_nothing_is_hidden() {
    let folder = Folder::new();
    let path = write(&folder, "a.xlsx", PUZZLE, "");
    for sheet in 1..=5 {
        let xml = sheet_xml(&path, sheet);
        assert!(xml.contains(r#"<sheetProtection sheet="1""#) && !xml.contains("password"));
        assert!(!xml.contains("hidden=\""));
    }
    let moves = (15..165).flat_map(|row| ["B", "C", "D"].map(|column| format!("{column}{row}")));
    assert_eq!(xlsx::unlocked_cells(&path), moves.map(|cell| (2, cell)).collect_vec());
    let route = sheet_xml(&path, 2);
    assert!(route.contains(r#"<dataValidation type="whole""#));
    assert!(route.contains(r#"sqref="B15:D164"><formula1>1</formula1><formula2>9</formula2>"#));
}

#[test]
fn the_same_puzzle_makes_the_same_bytes() {
    let folder = Folder::new();
    let first = write(&folder, "a.xlsx", PUZZLE, ROUTE);
    let second = folder.path("b.xlsx");
    ninefold(&["workbook", &first, "-o", &second]).exits(0);
    assert!(fs::read(first).unwrap() == fs::read(second).unwrap());
}

#[test]
fn other_commands_take_a_workbook_as_its_givens() {
    let folder = Folder::new();
    let book = write(&folder, "a.xlsx", PUZZLE, ROUTE);
    assert_eq!(ninefold(&["solve", &book]).exits(0).column("puzzle"), [PUZZLE]);
}

#[test]
fn eliminations_are_left_out_and_counted() {
    let folder = Folder::new();
    let route = folder.write("route.txt", "r1c1<>9\nr1c1=4\n");
    let book = folder.path("a.xlsx");
    ninefold(&["workbook", PUZZLE, "--route", &route, "-o", &book])
        .exits(0)
        .says("28 givens, 1 move; 1 elimination left out");
    assert_models(&Book::open(&book), PUZZLE, &placements("r1c1=4"));
}

#[test]
fn one_of_several_puzzles_must_be_picked() {
    let folder = Folder::new();
    let book = folder.path("a.xlsx");
    ninefold(&["workbook", CORPUS, "-o", &book]).exits(2).says("--puzzle N");
    ninefold(&["workbook", CORPUS, "-o", &book, "--puzzle", "2"]).exits(0);
    let second = read(CORPUS).lines().nth(2).unwrap()[..81].parse().unwrap();
    assert_eq!(saved(&book).unwrap().unwrap().givens, second);
}

#[test]
fn what_cannot_be_modelled_is_refused_with_its_cause() {
    let folder = Folder::new();
    let book = folder.path("a.xlsx");
    let refused = |args: &[&str]| ninefold(&[&["workbook", "-o", &book], args].concat()).exits(2);
    refused(&[IMPROPER, "--puzzle", "8"])
        .says("improper.csv, line 9: the puzzle is invalid: 7 repeats in row 1 at r1c1 and r1c5");
    refused(&[IMPROPER, "--puzzle", "12"]).says("line 13: the puzzle is malformed");
    refused(&[PUZZLE, "--route", &folder.write("bad.txt", "r1c1=4\nr0c1=4")])
        .says("bad.txt, line 2");
    refused(&[PUZZLE, "--route", &folder.write("long.txt", "r1c1=4\n".repeat(1001))])
        .says("at most 1000 placements");
    assert!(!fs::exists(&book).unwrap());
    ninefold(&["workbook", PUZZLE, "-o", &folder.path("a.csv")]).exits(2).says(".xlsx");
}

/// Never regenerate this fixture: it stands for the files that players have saved.
#[test]
fn a_workbook_of_format_1_is_still_read() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/format-1/workbook.xlsx");
    let saved = saved(path).unwrap().unwrap();
    assert_eq!(saved.givens.to_string(), PUZZLE);
    let moves = saved.route.into_iter().map(|entry| (entry.line, entry.read.unwrap().to_string()));
    assert!(moves.eq((15..).zip(["r3c4=4", "r1c1=8", "r7c5=2"].map(String::from))));
}

#[test]
fn moves_are_read_past_gaps_and_slips_are_kept() {
    let folder = Folder::new();
    let path = write(&folder, "a.xlsx", PUZZLE, "");
    type_into(
        &path,
        &[["1", "1", "4"], ["", "", ""], ["2", "", "1"], [" 9", "9", "8"], ["1", "3", "9.5"]],
    );
    let route = saved(&path).unwrap().unwrap().route;
    let read = route.iter().map(|entry| (entry.line, entry.read.clone().ok())).collect_vec();
    let placed = |text| Some(Move::Place(placements(text)[0]));
    assert_eq!(read, [(15, placed("r1c1=4")), (17, None), (18, placed("r9c9=8")), (19, None)]);
}

#[test]
fn a_later_format_or_a_damaged_given_is_refused() {
    let folder = Folder::new();
    let path = write(&folder, "a.xlsx", PUZZLE, "");
    edit_sheet(&path, 1, &[("M6".into(), "ten")]);
    assert_eq!(saved(&path), Err(ReadError::Given("M6".into(), "ten".into())));
    edit_sheet(&path, 1, &[("B19".into(), "Ninefold workbook, format 999")]);
    ninefold(&["workbook", &path, "-o", &folder.path("b.xlsx")]).exits(2).says("upgrade Ninefold");
}
