//! The formulas themselves, as a real spreadsheet calculates them.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use assert_cmd::Command;
use itertools::Itertools;
use ninefold_core::{Board, Digit, Spot};
use ninefold_logic::{Candidate, Move};
use pretty_assertions::assert_eq;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::expected::{ROUTE, assert_models, placements};
use super::xlsx::{Book, type_into};
use super::{saved, write};
use crate::support::{CORPUS, Folder, PUZZLE, ninefold};

/// The setting "Recalculation on file load: always".
const ALWAYS_RECALCULATE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
  <item oor:path="/org.openoffice.Office.Calc/Formula/Load">
    <prop oor:name="OOXMLRecalcMode" oor:op="fuse"><value>0</value></prop>
  </item>
</oor:items>"#;

/// Opens each workbook, recalculates it in full, and saves it under `saved`.
fn recalculate(folder: &Folder, books: &[String]) {
    fs::create_dir_all(folder.path("profile/user")).unwrap();
    folder.write("profile/user/registrymodifications.xcu", ALWAYS_RECALCULATE);
    Command::new("soffice")
        .arg(format!("-env:UserInstallation=file://{}", folder.path("profile")))
        .args(["--headless", "--convert-to", "xlsx", "--outdir", &folder.path("saved")])
        .args(books)
        .timeout(Duration::from_secs(170))
        .assert()
        .success();
}

/// The solution in a random order, with a random move after some of its digits.
fn wander(solution: &Board, slips: f64, random: &mut ChaCha8Rng) -> Vec<Candidate> {
    let mut digits = solution.filled().collect_vec();
    digits.shuffle(random);
    let mut route = Vec::new();
    for (spot, digit) in digits {
        route.push(Candidate::new(spot, digit));
        if random.random_bool(slips) {
            let spot = *Spot::ALL.choose(random).unwrap();
            route.push(Candidate::new(spot, *Digit::ALL.choose(random).unwrap()));
        }
    }
    route.truncate(150);
    route
}

/// Puzzles with routes: solved, spoilt, half done, and not begun.
fn games() -> Vec<(String, Vec<Candidate>)> {
    let random = &mut ChaCha8Rng::seed_from_u64(9);
    let empty = Board::EMPTY.to_string();
    let rows = ninefold(&["solve", CORPUS]).rows().into_iter().step_by(12);
    let rows = rows.chain(ninefold(&["solve", &empty]).rows());
    let mut games = vec![(PUZZLE.to_owned(), placements(ROUTE)), (PUZZLE.to_owned(), vec![])];
    for (row, (slips, moves)) in rows.zip([(0.0, 81), (0.9, 150), (0.3, 40)].into_iter().cycle()) {
        let route = wander(&row["solution"].parse().unwrap(), slips, random);
        games.push((row["puzzle"].clone(), route.into_iter().take(moves).collect()));
    }
    games
}

#[test]
#[ignore = "needs LibreOffice"]
fn typed_moves_are_judged_as_the_logic_crate_judges_them() {
    let (folder, games) = (Folder::new(), games());
    let type_game = |(number, (puzzle, route)): (usize, &(String, Vec<Candidate>))| {
        let book = write(&folder, &format!("{number}.xlsx"), puzzle, "");
        let parts = |m: &Candidate| [m.spot.row(), m.spot.column(), m.digit.index()];
        type_into(
            &book,
            &route.iter().map(|m| parts(m).map(|p| (p + 1).to_string())).collect_vec(),
        );
        book
    };
    recalculate(&folder, &games.iter().enumerate().map(type_game).collect_vec());

    let (mut verdicts, mut states) = (BTreeSet::new(), BTreeSet::new());
    for (number, (puzzle, route)) in games.iter().enumerate() {
        let path = folder.path(&format!("saved/{number}.xlsx"));
        let calculated = Book::open(&path);
        verdicts.extend(assert_models(&calculated, puzzle, route));
        states.insert(calculated.text("Puzzle", "B16"));

        // `--route` must store, in every cell, just what the formulas give.
        let moves = route.iter().map(|&placement| Move::Place(placement)).collect_vec();
        let stored = Book::open(&write(&folder, "stored.xlsx", puzzle, &moves.iter().join("\n")));
        let in_both = |(_, row, _): &&(String, usize, usize)| *row < 164;
        for cell in calculated.0.keys().chain(stored.0.keys()).filter(in_both) {
            assert_eq!(calculated.0.get(cell), stored.0.get(cell), "{cell:?} of game {number}");
        }

        let saved = saved(&path).unwrap().unwrap();
        assert_eq!(&saved.givens.to_string(), puzzle);
        assert_eq!(saved.route.into_iter().map(|entry| entry.read.unwrap()).collect_vec(), moves);
    }
    assert_eq!(verdicts.len(), 7, "the games should meet every verdict: {verdicts:?}");
    assert!(states.len() >= 4, "the games should end in different ways: {states:?}");
}

#[test]
#[ignore = "needs LibreOffice"]
fn slips_that_were_pasted_in_cause_no_error_and_change_nothing() {
    let folder = Folder::new();
    let book = write(&folder, "slips.xlsx", PUZZLE, "");
    let slips =
        [["1", "", "4"], ["0", "1", "4"], ["1", "10", "4"], ["1", "1", "4.5"], ["*", "?", "x"]];
    type_into(&book, &[&slips[..], &[["", "", ""], ["3", " 4", "4"]]].concat());
    recalculate(&folder, &[book]);

    let book = Book::open(&folder.path("saved/slips.xlsx"));
    let verdicts = (14..21).map(|row| book.at("Route", row, 4)).collect_vec();
    assert_eq!(verdicts, [&["incomplete"; 5][..], &["", "allowed, not forced"]].concat());
    assert_eq!(book.text("Puzzle", "B17"), "28 given, 1 placed, 52 blank");
}
