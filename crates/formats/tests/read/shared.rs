//! Other people's files, as they saved them.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;

use super::rules::{Parting, SPELLINGS, assert_exactly};
use crate::support::{read, rows};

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
