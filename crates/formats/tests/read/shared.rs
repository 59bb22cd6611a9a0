//! Other people's files, as they saved them.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::{Itertools, iproduct};
use ninefold_core::Board;
use ninefold_formats::read::{Options, Record, Solution};
use pretty_assertions::assert_eq;

use super::rules::{Parting, SPELLINGS, assert_exactly};
use crate::support::{read, read_with, rows};

fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(path)
}

#[test]
#[ignore = "needs ../shared"]
fn every_layout_gives_exactly_its_puzzles() {
    let index = fs::read_to_string(data("layouts/expected/INDEX.tsv")).unwrap();
    let names = index.lines().skip(1).filter_map(|line| line.split('\t').next()).collect_vec();
    assert_eq!(names.len(), 27);
    for name in names {
        let records = read(fs::read(data(&format!("layouts/{name}"))).unwrap()).records;
        let (boards, causes): (Vec<_>, Vec<_>) =
            records.into_iter().map(|record| record.board).partition_result();
        let expected = fs::read_to_string(data(&format!("layouts/expected/{name}.puzzles")));
        let expected = expected.unwrap().lines().map(|line| line.parse().unwrap()).collect_vec();
        assert_eq!(boards, expected, "{name}");
        assert_eq!(causes.len(), if name == "excel_destroyed.csv" { 20 } else { 0 }, "{name}");
        assert!(causes.iter().all(|cause| cause.to_string().contains("spreadsheet destroyed")));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_corpus_loads_as_it_is() {
    let corpora = [
        ("17-clue.txt", 49_158),
        ("awkward.csv", 13),
        ("exchange-diabolical.txt", 39_719),
        ("forum-hardest-11.txt", 48_766),
        ("hardest-375.txt", 375),
        ("qqwing-levels.csv", 4_000),
        ("serg-multiple.txt", 10_000),
        ("solution-counts.csv", 43),
        ("stubborn.csv", 144),
        ("top1465.txt", 1_465),
    ];
    for (name, count) in corpora {
        let text = fs::read_to_string(data(&format!("corpora/{name}"))).unwrap();
        let lines = text.lines().collect_vec();
        let records = read(&text).records;
        assert_eq!(records.len(), count, "{name}");
        for record in records {
            let line = lines[record.line as usize - 1].replace('0', ".");
            assert!(line.contains(&record.board.unwrap().to_string()), "{name}: {line}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_17_clue_collection_reads_as_grids_in_every_spelling() {
    let text = fs::read_to_string(data("corpora/17-clue.txt")).unwrap();
    let boards = text.lines().filter(|line| !line.starts_with('#')).map(String::from).collect_vec();
    for ((blank, between), parting) in iproduct!(SPELLINGS, Parting::ALL) {
        let grids = boards.iter().map(|board| rows(board, blank, between)).collect_vec();
        let case = format!("{blank:?} {between:?} with {parting:?}");
        assert_exactly(parting.join(&grids, between), &boards, &case);
    }
}

/// Holds each file of a folder to its line of `INDEX.tsv`.
fn assert_as_indexed(folder: &str) {
    let index = fs::read(data(&format!("{folder}/INDEX.tsv"))).unwrap();
    let mut index = csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_reader(&*index);
    let banned = index.headers().unwrap().iter().position(|name| name == "must not say");
    for entry in index.records().map(Result::unwrap) {
        let (name, must_be) = (&entry[0], &entry[1]);
        let file = fs::read(data(&format!("{folder}/{name}"))).unwrap();
        let records = read_with(file, &Options::default()).map_or(Vec::new(), |it| it.records);
        let expected = fs::read_to_string(data(&format!("{folder}/expected/{name}.puzzles")));
        let expected: Vec<Board> =
            expected.unwrap_or_default().lines().filter_map(|line| line.parse().ok()).collect();
        let told = |record: &Record| {
            record
                .board
                .as_ref()
                .err()
                .map(ToString::to_string)
                .or(record.note.map(|it| it.to_string()))
        };
        if let Some(words) = banned.map(|at| &entry[at]).filter(|words| !words.is_empty()) {
            assert!(!records.iter().filter_map(told).any(|it| it.contains(words)), "{name}");
        }
        let silent =
            records.iter().filter(|it| told(it).is_none()).map(|it| it.board.clone().unwrap());
        let silent = silent.collect_vec();
        match must_be {
            "none" => assert_eq!(records, [], "{name}"),
            "honest" => {
                // A full board may be a solution, which the command's summary points out.
                assert!(silent.iter().all(|it| expected.contains(it) || it.is_full()), "{name}");
                assert!(records.is_empty() || records.len() >= expected.len(), "{name}");
            }
            _ => assert_eq!(silent, expected, "{name}"),
        }
        let is_solved = |record: &Record| matches!(record.solution, Solution::Board(_));
        assert!(must_be != "paired" || records.iter().all(is_solved), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_files_that_a_release_misread_are_read_or_told_of() {
    assert_as_indexed("misread");
    assert_as_indexed("misread-0.2");
}

#[test]
#[ignore = "needs ../shared"]
fn each_saved_game_is_one_position() {
    let game = |name: &str| {
        let records = read(fs::read(data(&format!("positions/{name}"))).unwrap()).records;
        records.iter().exactly_one().unwrap().to_position().unwrap()
    };
    for name in ["wrong-entry.ss", "wrong-entry.sdx", "wrong-entry-three-grids.txt"] {
        assert_eq!(game(name).entered().to_string(), format!("{:.<81}", "9..3"), "{name}");
    }
    assert_eq!(game("wrong-entry.ss").struck().count(), 1);
    assert!(game("marks-with-step.txt").as_marks().is_some());
    assert!(!game("corner-notes.opensudoku").has_progress());
}
