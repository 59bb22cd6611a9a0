//! The kinds of file that 0.2 added must open whole in every later release, and what programs
//! take from them must still be written. These fixtures are never regenerated.

use std::collections::HashMap;

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::{IMPROPER, Run, SOLUTION, ninefold, read};

const PUZZLES: &str = "fixtures/data-set/test.csv";
const DATA_SET: &str = "fixtures/data-set/sudoku.csv";
const ANSWERS: &str = "fixtures/data-set/answers.csv";
const GIVENS: &str = "fixtures/positions/puzzle.txt";
const SO_FAR: &str = "fixtures/positions/so-far.txt";

/// Each CSV file, and the command that wrote it.
const TABLES: [(&str, &[&str]); 5] = [
    ("canonical.csv", &["canonical", PUZZLES]),
    ("dedupe.csv", &["dedupe", PUZZLES, "--against", DATA_SET, "--only", "new,seen"]),
    ("shuffle.csv", &["shuffle", PUZZLES, "--copies", "2", "--seed", "1"]),
    ("score.csv", &["score", ANSWERS, "--answer-column", "reply"]),
    ("audit-position.csv", &["audit", GIVENS, SO_FAR, "--format", "csv"]),
];

fn frozen(name: &str) -> String {
    format!("fixtures/format-2/{name}")
}

fn column(name: &str, column: &str) -> Vec<String> {
    let text = read(&frozen(name));
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows = reader.deserialize::<HashMap<String, String>>();
    let cells = rows.map(|row| row.unwrap().remove(column).unwrap()).collect_vec();
    assert!(!cells.is_empty(), "{name}");
    cells
}

fn solve(name: &str) -> Run {
    ninefold(&["solve", &frozen(name)])
}

/// Asserts that each old object's keys have the values that they had. New keys may join them.
pub(crate) fn assert_kept(old: &[Value], new: &[Value]) {
    assert!(!old.is_empty());
    for (old, new) in old.iter().zip_eq(new) {
        for (key, value) in old.as_object().unwrap() {
            assert_eq!(new.get(key), Some(value), "{key}");
        }
    }
}

#[test]
fn results_read_back_whole() {
    let fresh = ninefold(&["solve", IMPROPER]).exits(1);
    for name in ["results.tsv", "results.json", "results.csv.gz"] {
        let run = solve(name).exits(1).says("4 checked against column \"solution\"");
        for column in ["index", "status", "solution"] {
            assert_eq!(run.column(column), fresh.column(column), "{name}");
        }
    }
}

#[test]
fn the_puzzles_of_every_command_read_back_whole() {
    for name in ["canonical.csv", "dedupe.csv", "shuffle.csv", "score.csv"] {
        assert_eq!(solve(name).column("puzzle"), column(name, "puzzle"), "{name}");
    }
    let puzzles = ninefold(&["solve", PUZZLES]).exits(0).column("puzzle");
    for name in ["rate-details.jsonl", "print.txt"] {
        assert_eq!(solve(name).exits(0).column("puzzle"), puzzles, "{name}");
    }
}

#[test]
fn their_other_boards_read_back_whole() {
    assert_eq!(solve("shuffle.csv").exits(0).column("expected"), ["match"; 10]);
    let forms = ninefold(&["solve", &frozen("canonical.csv"), "--column", "canonical"]).exits(0);
    assert_eq!(forms.column("puzzle"), column("canonical.csv", "canonical"));
    let scores = ninefold(&["score", &frozen("score.csv"), "--answer-column", "answer"]).exits(0);
    assert_eq!(scores.column("answer"), column("score.csv", "answer"));
}

#[test]
fn pencil_marks_read_back_whole() {
    let run = solve("pencil-marks.csv").exits(0);
    assert_eq!(run.column("puzzle"), column("pencil-marks.csv", "puzzle"));
    assert_eq!(run.column("puzzle")[0].len(), 729);
    assert_eq!([run.column("solution"), run.column("expected")], [[SOLUTION], ["match"]]);
}

#[test]
fn the_audit_of_a_position_reads_back_as_a_route() {
    let run = ninefold(&["audit", GIVENS, &frozen("audit-position.csv"), "--format", "csv"]);
    assert_eq!(run.exits(1).column("move"), column("audit-position.csv", "move"));
}

#[test]
fn a_table_has_the_columns_and_the_cells_that_it_had() {
    for (name, command) in TABLES {
        let (old, new) = (read(&frozen(name)), ninefold(command));
        let header = old.lines().next().unwrap();
        assert_eq!(new.stdout.lines().next(), Some(header), "{name}");
        // A note is for people, and may be reworded.
        for title in header.split(',').filter(|&title| title != "note") {
            assert_eq!(new.column(title), column(name, title), "{title} of {name}");
        }
    }
}

#[test]
fn json_has_the_keys_and_the_values_that_it_had() {
    let details = read(&frozen("rate-details.jsonl"));
    let details = details.lines().map(|line| serde_json::from_str(line).unwrap()).collect_vec();
    let run = ninefold(&["rate", PUZZLES, "--details", "--format", "jsonl"]).exits(0);
    assert_kept(&details, &run.objects());

    let array = |text: &str| serde_json::from_str::<Vec<Value>>(text).unwrap();
    let run = ninefold(&["inspect", DATA_SET, "--format", "json"]).exits(0);
    assert_kept(&array(&read(&frozen("inspect.json"))), &array(&run.stdout));
}
