//! The README's examples, run as they are written.

use std::fs;

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::support::{Folder, Run, command, read};

/// The lines of each block in this language.
fn blocks(language: &str) -> Vec<Vec<String>> {
    let readme = read("README.md");
    let fenced = readme.split("```").skip(1).step_by(2);
    let bodies = fenced.filter_map(|block| block.strip_prefix(language));
    bodies.map(|body| body.trim().lines().map(String::from).collect()).collect()
}

/// The arguments of a line that runs the binary, installed or through cargo.
fn arguments(line: &str) -> Option<Vec<&str>> {
    let line = line.trim_start_matches("$ ").split(" # ").next()?;
    let rest = line.strip_prefix("ninefold ").or(line.strip_prefix("cargo run --release -- "))?;
    Some(rest.split_whitespace().collect())
}

/// Runs in a scratch folder, with a copy of each fixture that is named.
fn run(arguments: &[&str], folder: &Folder) -> Run {
    for fixture in arguments.iter().filter(|word| word.starts_with("fixtures/")) {
        fs::create_dir_all(folder.path("fixtures/layouts")).unwrap();
        folder.write(fixture, read(fixture));
    }
    Run::from(command(arguments).current_dir(folder.path("")).output().unwrap()).exits(0)
}

fn printed_by(line: &str) -> String {
    if let Some(file) = line.strip_prefix("$ cat ") {
        return read(file);
    }
    let run = run(&arguments(line).unwrap(), &Folder::new());
    run.stdout + &run.stderr
}

/// A line's words, less the times and ratios that change from run to run.
pub(crate) fn steady(line: &str) -> String {
    let is_time_unit =
        |word: &str| ["ns", "µs", "ms", "s"].contains(&word.trim_end_matches([':', ',']));
    let words = line.split_whitespace().chain([""]).tuple_windows();
    let kept = words
        .filter(|&(word, next)| !is_time_unit(word) && !is_time_unit(next) && !word.ends_with('×'));
    kept.map(|(word, _)| word).join(" ")
}

#[test]
#[ignore = "runs the original on the whole corpus"]
fn every_command_succeeds() {
    let folder = Folder::new();
    let lines = blocks("sh").concat();
    let runs = lines.iter().filter_map(|line| arguments(line)).map(|words| run(&words, &folder));
    assert!(runs.count() >= 5);
}

#[test]
fn every_transcript_shows_what_is_printed() {
    let transcripts = blocks("console");
    assert!(transcripts.len() >= 3);
    for transcript in transcripts.concat().chunk_by(|_, next| !next.starts_with("$ ")) {
        let printed = printed_by(&transcript[0]).lines().map(steady).collect_vec();
        let shown = transcript[1..].iter().map(|line| steady(line)).collect_vec();
        match shown.split_last() {
            Some((last, start)) if last == "..." => assert_eq!(printed[..start.len()], *start),
            _ => assert_eq!(printed, shown),
        }
    }
}
