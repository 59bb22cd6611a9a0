//! The Python starting point, under the safety net.

use std::process::Command;

use itertools::Itertools;

use crate::compare::assert_shows;
use crate::support::{CORPUS, Folder, Run, ninefold, piped, read};

const SOURCE: &str = "docs/kata/solver.py";

/// The recorded runs of the original program that Python gets through in a second or so.
fn short_recorded_runs() -> String {
    let mut reader = csv::Reader::from_path("fixtures/original-runs.csv").unwrap();
    let trials =
        reader.headers().unwrap().iter().position(|name| name == "repaired_trials").unwrap();
    let rows = reader.records().map(Result::unwrap);
    let short = rows.filter(|row| row[trials].parse::<u64>().unwrap() < 5_000);
    short.map(|row| row[0].to_owned() + "\n").collect()
}

/// Compares a copy of the starting point that has one line changed.
fn with_change(line: &str, changed: &str) -> Run {
    let (folder, source) = (Folder::new(), read(SOURCE));
    assert_eq!(source.matches(line).count(), 1);
    let copy = folder.write("solver.py", source.replace(line, changed));
    ninefold(&["compare", CORPUS, "--puzzle", "1", "--external", &format!("mine=python3 '{copy}'")])
}

#[test]
#[ignore = "needs Python"]
fn it_makes_the_same_trials_and_backtracks_as_legacy() {
    let external = format!("python=python3 {SOURCE}");
    let run = piped(short_recorded_runs(), &["compare", "--external", &external]).exits(0);
    assert_shows(&run, "legacy, cursor and python made the same trials in the same order.");
    let counts = |solver| crate::compare::cells(&run, solver)[1..7].to_vec();
    assert_eq!(counts("python"), counts("legacy"));
    assert!(counts("python")[..2].iter().all(|&puzzles| puzzles != "0"), "{}", run.stdout);
}

#[test]
#[ignore = "needs Python"]
fn one_broken_line_fails_at_a_named_trial() {
    let run = with_change(r#"list("12345678")"#, r#"list("2345678")"#).exits(1);
    assert_shows(&run, "trial 48 differs: in legacy, r2c6=1 fits; in mine, r2c5=4 clashes");
}

#[test]
#[ignore = "needs Python"]
fn an_exception_is_shown() {
    let run = with_change("index -= 1", "indx -= 1").exits(1);
    assert_shows(&run, "mine crashed (exit");
    assert_shows(&run, "| UnboundLocalError");
}

#[test]
#[ignore = "needs Python"]
fn a_differing_trial_is_explained_as_the_kata_explains_it() {
    let slips = [
        (r#"if puzzle[0][0] != "0":"#, "if False:"),
        (r#"list("12345678")"#, r#"list("2345678")"#),
        ("copy.deepcopy", "copy.copy"),
        ("index -= 1", "pass"),
        ("and is_column_valid(board, column)", ""),
    ];
    for (line, changed) in slips {
        let folder = Folder::new();
        let copy = folder.write("solver.py", read(SOURCE).replace(line, changed));
        let external = format!("mine=python3 '{copy}'");
        let compare = ninefold(&["compare", "docs/kata/puzzles.csv", "--external", &external]);
        let kata = Command::new("python3").args(["docs/kata/check.py", &copy]).output().unwrap();
        let context = |text: &str| -> Vec<String> {
            let lines = text.lines().map(str::trim).skip_while(|line| !line.starts_with("c1 c2"));
            let lines = lines.filter(|line| !line.is_empty());
            let is_last = |line: &str| line.ends_with("it fits.") || line.contains("clashes with");
            lines.take_while_inclusive(|line| !is_last(line)).map(String::from).collect()
        };
        let expected = context(&Run::from(kata).exits(1).stdout);
        assert!(expected.len() >= 16, "{expected:?}");
        assert_eq!(context(&compare.exits(1).stdout), expected);
    }
}
