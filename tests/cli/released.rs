//! What a release did, every later one must do. These fixtures came from the released
//! binary, and are never regenerated. The workbook's test is in [`crate::workbook`].

use std::collections::HashMap;

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::support::{CORPUS, IMPROPER, Run, ninefold, read};

#[test]
fn released_results_read_back_whole() {
    let fresh = ninefold(&["solve", IMPROPER]).exits(1);
    for extension in ["csv", "jsonl", "xlsx"] {
        let run = ninefold(&["solve", &format!("fixtures/format-1/results.{extension}")]).exits(1);
        for column in ["index", "status", "solution"] {
            assert_eq!(run.column(column), fresh.column(column), "{extension}");
        }
    }
}

#[test]
fn a_released_route_is_audited_whole() {
    let route = "fixtures/format-1/moves.route";
    let run = ninefold(&["audit", CORPUS, route, "--puzzle", "90", "--format", "csv"]).exits(0);
    let text = read(route);
    let moves: Vec<&str> = text.split_whitespace().filter(|word| word.starts_with('r')).collect();
    assert!(moves.len() > 50);
    assert_eq!(run.column("move"), moves);
}

fn recorded(name: &str) -> Vec<HashMap<String, String>> {
    let file = read(&format!("fixtures/release-0.1/{name}"));
    csv::Reader::from_reader(file.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_seed_gives_the_puzzles_that_it_gave() {
    let mut rows = recorded("generated.csv");
    assert!(rows.len() > 50);
    let runs = rows.drain(..).map(|mut row| (row.remove("arguments").unwrap(), row));
    for (arguments, rows) in runs.into_group_map() {
        let command = ["generate"].into_iter().chain(arguments.split(' ')).collect_vec();
        assert_eq!(ninefold(&command).exits(0).rows(), rows, "{arguments}");
    }
}

#[test]
fn a_puzzle_has_the_rating_that_it_had() {
    let columns = "puzzle,level,rating,hardest,steps,guesses";
    let run = ninefold(&["rate", "fixtures/release-0.1/ratings.csv", "--select", columns]).exits(0);
    assert_eq!(run.rows().len(), 300);
    assert_eq!(run.rows(), recorded("ratings.csv"));
}

#[test]
fn a_command_has_the_columns_and_the_exit_code_that_it_had() {
    let commands = recorded("commands.csv");
    assert!(commands.len() > 30);
    for command in commands {
        let run = ninefold(&command["arguments"].split(' ').collect_vec());
        let columns = run.stdout.lines().next().unwrap_or_default().replace(',', " ");
        let expected = (command["exit"].parse().ok(), &command["columns"]);
        assert_eq!((run.code, &columns), expected, "{}", command["arguments"]);
    }
}

/// Runs each command of a transcript of 0.2, and asserts its exit code. It gives the command,
/// what 0.2 printed, and what is printed now.
fn replay(name: &str) -> Vec<(String, Run, Run)> {
    let transcript = read(&format!("fixtures/release-0.2/{name}"));
    let runs = transcript.split("$ ninefold ").skip(1).map(|entry| {
        let (line, printed) = entry.split_once('\n').unwrap();
        let (arguments, code) = line.split_once("# exits ").unwrap();
        let stdout = printed.trim_end().to_owned();
        let then = Run { code: code.parse().ok(), stdout, stderr: String::new() };
        let now = ninefold(&arguments.split_whitespace().collect_vec());
        assert_eq!(now.code, then.code, "{line}: {}", now.stderr);
        (line.to_owned(), then, now)
    });
    let runs = runs.collect_vec();
    assert!(!runs.is_empty());
    runs
}

#[test]
fn a_table_of_0_2_has_the_columns_and_the_values_that_it_had() {
    // Sentences may be reworded, and times vary, so the fixture leaves these empty.
    let free = ["note", "text", "nanos"];
    for (command, then, now) in replay("tables.txt") {
        assert_eq!(now.stdout.lines().next(), then.stdout.lines().next(), "{command}");
        let header = then.stdout.lines().next().unwrap_or_default();
        for name in header.split(',').filter(|name| !free.contains(name)) {
            assert_eq!(now.column(name), then.column(name), "{name} of {command}");
        }
    }
}

#[test]
fn an_object_of_0_2_has_the_keys_and_the_values_that_it_had() {
    for (command, then, now) in replay("objects.txt") {
        for (then, now) in then.objects().iter().zip_eq(now.objects()) {
            for (key, value) in then.as_object().unwrap() {
                assert_eq!(now.get(key), Some(value), "{key} of {command}");
            }
        }
    }
}

#[test]
fn a_text_of_0_2_is_what_it_was() {
    for (command, then, now) in replay("texts.txt") {
        assert_eq!(now.stdout.trim_end(), then.stdout, "{command}");
    }
}
