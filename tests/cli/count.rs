use itertools::Itertools;
use ninefold_core::{Board, Cursor, Trial};
use pretty_assertions::assert_eq;

use crate::support::{PUZZLE, SOLUTION, ninefold};

/// A solution without its top two rows, and every way to put them back.
fn ambiguous() -> (String, Vec<String>) {
    let text = format!("{:.>81}", &SOLUTION[18..]);
    let puzzle = text.parse::<Board>().unwrap().validate().unwrap();
    let solutions = Cursor::new(&puzzle).filter_map(Trial::solution);
    (text, solutions.map(|solution| solution.to_string()).sorted().collect())
}

#[test]
fn any_count_is_well_even_none() {
    let (several, solutions) = ambiguous();
    let run = ninefold(&["count", PUZZLE, &several, &format!("{:.<81}", ".123456789")]).exits(0);
    assert_eq!(run.column("status"), ["unique", "multiple", "unsolvable"]);
    assert_eq!(run.column("count"), ["1", &solutions.len().to_string(), "0"]);
    assert_eq!(run.column("capped"), ["false"; 3]);
}

#[test]
fn a_count_is_capped_only_if_there_are_more() {
    let (several, solutions) = ambiguous();
    for (limit, capped) in [(solutions.len(), "false"), (solutions.len() - 1, "true"), (1, "true")]
    {
        let limit = limit.to_string();
        for list in [&[][..], &["--list"]] {
            let run = ninefold(&[&["count", &several, "--limit", &limit], list].concat()).exits(0);
            let last = run.rows().pop().unwrap();
            let seen = [&last["status"], &last["count"], &last["capped"]];
            assert_eq!(seen, ["multiple", &limit, capped]);
        }
    }
}

#[test]
fn the_limit_is_a_million_unless_given() {
    let run = ninefold(&["count", &".".repeat(81), "--format", "jsonl"]).exits(0);
    let row = &run.objects()[0];
    assert_eq!((row["count"].as_u64(), row["capped"].as_bool()), (Some(1_000_000), Some(true)));
}

#[test]
fn a_list_holds_each_solution_once() {
    let (several, solutions) = ambiguous();
    let run = ninefold(&["count", &several, "--list"]).exits(0);
    assert_eq!(run.column("solution").into_iter().sorted().collect_vec(), solutions);
}

#[test]
fn repeated_givens_are_not_well_and_keep_their_row_in_a_list() {
    let run = ninefold(&["count", &format!("{:.<81}", "7...7"), "--list"]).exits(1);
    let row = &run.rows()[0];
    assert_eq!([&row["status"], &row["count"], &row["solution"]], ["invalid", "0", ""]);
    assert_eq!(row["note"], "7 repeats in row 1 at r1c1 and r1c5");
}
