//! `compare` on more than it has time for: `--sample`, `--time` and Ctrl-C.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::compare::{ENDLESS, assert_shows, cells};
use crate::support::{CORPUS, Folder, Run, SOLUTION, ninefold, piped, process, read};

/// A budget that no run gets through.
const NO_LIMIT: &str = "--max-trials=1000000000000000";

fn sampled(args: &[&str]) -> Run {
    let shared = ["compare", "--solvers", "naive,fast", "--format", "csv"];
    piped(read(CORPUS), &[&shared, args].concat()).exits(0)
}

fn indexes(run: &Run) -> Vec<u64> {
    run.column("index").iter().dedup().map(|index| index.parse().unwrap()).collect()
}

#[test]
fn a_sample_follows_its_seed_and_keeps_each_records_place() {
    let run = sampled(&[CORPUS, "--sample", "5", "--keep-columns"]);
    let run = run.says("a random sample of 5 of 100 puzzles, with seed 0").says("5 puzzles in");
    assert_eq!(indexes(&run), [2, 39, 44, 86, 98]);
    let corpus = read(CORPUS);
    for row in run.rows() {
        let line = corpus.lines().nth(row["line"].parse::<usize>().unwrap() - 1).unwrap();
        assert_eq!(line.replace('0', "."), format!("{},{}", row["puzzle"], row["level"]));
    }
    assert_eq!(indexes(&sampled(&["-", "--sample", "5", "--threads", "3"])), indexes(&run));
    assert_ne!(indexes(&sampled(&[CORPUS, "--sample", "5", "--seed", "1"])), indexes(&run));
}

#[test]
fn a_sample_larger_than_the_file_is_all_of_it() {
    let run = sampled(&[CORPUS, "--sample", "1000000000000", "--threads", "2"]);
    assert_eq!(indexes(&run), (1..=100).collect_vec());
    assert!(!run.stderr.contains("sample"), "{}", run.stderr);
}

#[test]
#[ignore = "waits for seconds on a busy solver"]
fn the_time_limit_ends_a_puzzle_midway_and_reports_on_those_before_it() {
    let folder = Folder::new();
    let input = folder.write("in.txt", [SOLUTION, SOLUTION, ENDLESS, SOLUTION].join("\n"));
    let output = folder.path("out.txt");
    ninefold(&["compare", &input, "--time", "2", NO_LIMIT, "-o", &output])
        .exits(0)
        .says("2 solved");
    let ending = "Both solvers agree on 2 puzzles.\n\
                  Partial result: the time limit of 2 s ended the run after 2 of 4 puzzles.\n";
    assert!(read(&output).contains(ending), "{}", read(&output));
}

#[test]
fn a_time_limit_that_ends_the_first_puzzle_claims_nothing() {
    let run = ninefold(&["compare", ENDLESS, "--time", "0.2", NO_LIMIT]).exits(1);
    assert_shows(&run, "Nothing was compared");
    assert_shows(&run, "ended the run after 0 puzzles; a smaller --max-trials");
}

#[test]
#[ignore = "takes several seconds"]
fn a_run_that_finishes_in_time_is_whole_and_has_a_budget_to_suit() {
    // No machine needs a day, and that much time suits the usual budget. A time short enough
    // to lower it would race the clock, so the library tests that without running a solver.
    let solvers = "--solvers=extract-cursor,cursor";
    let run = ninefold(&["compare", ENDLESS, "--time", "86400", solvers]).exits(0);
    assert_eq!(cells(&run, "extract-cursor")[5], "10,000,000");
    assert!(!run.stdout.contains("Partial"), "{}", run.stdout);
}

#[test]
fn the_time_limit_ends_the_wait_on_a_stalled_pipe() {
    let mut compare = process(&["compare", "--layout", "rows", "--time", "2"]);
    let pipes = compare.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    let mut held_open = child.stdin.take().unwrap();
    writeln!(held_open, "{SOLUTION}").unwrap();
    let run = Run::from(child.wait_with_output().unwrap()).exits(0);
    assert_shows(&run, "the time limit of 2 s ended the run after 1 puzzle.");
}

#[test]
fn senseless_limits_are_refused() {
    for time in ["0", "nan", "inf", "ten", "1e30"] {
        ninefold(&["compare", CORPUS, "--time", time]).exits(2).says("seconds above 0");
    }
    ninefold(&["compare", CORPUS, "--sample", "0"]).exits(2).says("1 or more");
    ninefold(&["compare", SOLUTION, "--seed", "1"]).says("--seed has no effect without --sample");
}

/// Starts a run that never gets past its second puzzle, and interrupts it at its hint.
#[cfg(unix)]
fn interrupted(folder: &Folder, args: &[&str]) -> Run {
    let input =
        folder.write("in.txt", format!("{SOLUTION}\n{}", format!("{ENDLESS}\n").repeat(999)));
    let mut compare = process(&[&["compare", &input, NO_LIMIT], args].concat());
    let mut child = compare.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stderr = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let hint = stderr.next().unwrap();
    crate::support::signal(child.id(), "INT");
    assert!(hint.contains("--sample N or --time SECONDS"), "{hint}");
    let stderr = stderr.join("\n");
    Run { stderr, ..child.wait_with_output().unwrap().into() }.exits(130)
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_table_so_far_and_leaves_the_file() {
    let folder = Folder::new();
    let output = folder.write("out.html", "as it was");
    let run = interrupted(&folder, &["-o", &output]);
    assert_eq!(cells(&run, "cursor")[1..5], ["1", "0", "0", "0"]);
    assert_shows(&run, "Partial result: the run was interrupted after 1 of 1,000 puzzles.");
    assert_eq!(read(&output), "as it was");
    assert_eq!(folder.names(), ["in.txt", "out.html"]);
}

#[test]
#[cfg(unix)]
#[ignore = "waits for seconds on a busy solver"]
fn ctrl_c_keeps_the_table_out_of_the_rows() {
    let run = interrupted(&Folder::new(), &["--format", "json"]).says("speed-up").says("Partial");
    assert_eq!(serde_json::from_str::<Vec<serde_json::Value>>(&run.stdout).unwrap().len(), 2);
}
