use ninefold_core::Board;
use pretty_assertions::assert_eq;

use crate::support::{CORPUS, Folder, PUZZLE, SOLUTION, ninefold, piped};

#[test]
fn solves_the_corpus() {
    let run = ninefold(&["solve", CORPUS]).exits(0);
    let rows = run.rows();
    assert_eq!(rows.len(), crate::support::read(CORPUS).lines().count() - 1);
    for (index, row) in (1..).zip(&rows) {
        assert_eq!(row["index"], index.to_string());
        assert_eq!(row["line"], (index + 1).to_string());
        assert_eq!(row["status"], "unique");
        let solution: Board = row["solution"].parse().unwrap();
        assert!(solution.solves(&row["puzzle"].parse().unwrap()));
    }
    run.says(&format!(": {} unique", rows.len()));
}

#[test]
fn a_typed_puzzle_a_file_and_standard_input_are_alike() {
    let expected = format!(
        "index,line,puzzle,status,solution,expected,note\n1,1,{PUZZLE},unique,{SOLUTION},,\n"
    );
    let folder = Folder::new();
    assert_eq!(ninefold(&["solve", PUZZLE]).exits(0).stdout, expected);
    assert_eq!(ninefold(&["solve", &PUZZLE.replace('.', "-")]).exits(0).stdout, expected);
    assert_eq!(ninefold(&["solve", &folder.write("one.txt", PUZZLE)]).exits(0).stdout, expected);
    assert_eq!(piped(PUZZLE, &["solve"]).exits(0).stdout, expected);
    assert_eq!(piped(PUZZLE, &["solve", "-"]).exits(0).stdout, expected);
}

#[test]
fn json_lines_have_typed_values() {
    let expected = serde_json::json!({
        "index": 1, "line": 1, "puzzle": PUZZLE, "status": "unique",
        "solution": SOLUTION, "expected": null, "note": null,
    });
    assert_eq!(ninefold(&["solve", PUZZLE, "--format", "jsonl"]).exits(0).objects(), [expected]);
}
