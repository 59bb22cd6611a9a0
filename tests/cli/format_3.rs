//! The kinds of file that 0.3 added must open whole in every later release, and what programs
//! take from them must still be written. These fixtures are never regenerated.

use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::format_2::assert_kept;
use crate::support::{Folder, Run, ninefold, read};

const FOUR: &str = "fixtures/sizes/four.csv";
const SIXTEEN: &str = "fixtures/sizes/sixteen.txt";
const GIVENS: &str = "fixtures/positions/puzzle.txt";
const SO_FAR: &str = "fixtures/positions/so-far.txt";

fn frozen(name: &str) -> String {
    format!("fixtures/format-3/{name}")
}

fn solve(file: &str) -> Run {
    ninefold(&["solve", file])
}

#[test]
fn results_and_filled_files_read_back_whole() {
    for (name, source) in [("filled-rows.csv", "fixtures/two.csv"), ("sixteen.csv", SIXTEEN)] {
        let (run, fresh) = (solve(&frozen(name)).exits(0), solve(source));
        assert_eq!(run.column("puzzle"), fresh.column("puzzle"), "{name}");
        assert!(run.column("expected").iter().all(|it| it == "match"), "{name}");
    }
    let solutions = solve("fixtures/layouts/grids-titled.txt").column("solution");
    assert_eq!(solve(&frozen("filled-grids.txt")).exits(0).column("puzzle"), solutions);
    assert_eq!(solve(&frozen("four-scored.jsonl")).column("puzzle"), solve(FOUR).column("puzzle"));
}

#[test]
fn each_object_keeps_its_keys() {
    for (name, args) in [
        ("four-scored.jsonl", &["score", FOUR, "--answer-column", "answer"][..]),
        ("inspect-sixteen.jsonl", &["inspect", SIXTEEN]),
        ("nudge.jsonl", &["explain", GIVENS, "--from", SO_FAR, "--nudge"]),
    ] {
        let text = read(&frozen(name));
        let old: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        assert_kept(&old, &ninefold(&[args, &["--format", "jsonl"]].concat()).objects());
    }
}

#[test]
#[ignore = "needs Python"]
fn the_katas_marks_keep_their_columns() {
    let folder = Folder::new();
    let marks = folder.path("marks.csv");
    let mut check = Command::new("python3");
    check.args(["-B", "check.py", "solver.py", "--csv", &marks]).current_dir("docs/kata");
    assert!(check.output().unwrap().status.success());
    assert!(read(&marks).lines().eq(read(&frozen("kata-marks.csv")).lines()));
}
