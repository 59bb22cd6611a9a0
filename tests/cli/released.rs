//! Files that a release wrote must open whole in every later one, so these
//! fixtures are never regenerated. The workbook's is in [`crate::workbook`].

use pretty_assertions::assert_eq;

use crate::support::{CORPUS, IMPROPER, ninefold, read};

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
