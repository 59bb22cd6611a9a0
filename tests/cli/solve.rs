use ninefold_core::Board;
use pretty_assertions::assert_eq;

use crate::support::{CORPUS, Folder, IMPROPER, PUZZLE, SOLUTION, ninefold, piped, read};

#[test]
fn solves_the_corpus() {
    let run = ninefold(&["solve", CORPUS]).exits(0);
    let rows = run.rows();
    assert_eq!(rows.len(), read(CORPUS).lines().count() - 1);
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

#[test]
fn improper_puzzles_get_their_statuses_from_every_proving_solver() {
    let [fast, cursor] = ["fast", "cursor"].map(|solver| {
        ninefold(&["solve", IMPROPER, "--solver", solver, "--keep-columns"]).exits(1)
    });
    assert_eq!(fast.column("status"), fast.column("input_status"));
    assert_eq!(fast.stdout, cursor.stdout);
    for row in fast.rows() {
        assert_eq!(row["solution"].is_empty(), row["status"] != "multiple");
        assert_eq!(row["note"].is_empty(), !["invalid", "malformed"].contains(&&*row["status"]));
    }
}

#[test]
fn a_first_answer_is_only_solved() {
    for flags in [&["--first"][..], &["--solver", "legacy"]] {
        let run = ninefold(&[&["solve", PUZZLE], flags].concat()).exits(0);
        assert_eq!([run.column("status"), run.column("solution")], [["solved"], [SOLUTION]]);
    }
}

#[test]
fn a_spent_budget_names_the_flag_that_raises_it() {
    // The first answer takes 54,653 trials.
    for (trials, status, code) in [("54652", "gave-up", 1), ("54653", "solved", 0)] {
        let run = ninefold(&["solve", PUZZLE, "--solver", "cursor", "--max-trials", trials]);
        assert_eq!(run.column("status"), [status]);
        assert!(run.exits(code).column("note")[0].contains("--max-trials"));
    }
}

#[test]
fn the_published_fault_is_called_wrong() {
    let puzzle =
        "600708004002001000800200090000000430493000587085000000040003008000600100200409005";
    let run = ninefold(&["solve", puzzle, "--solver", "legacy-published"]).exits(1);
    assert_eq!(run.column("status"), ["wrong"]);
}

#[test]
fn a_solution_column_is_checked_and_never_trusted() {
    let (empty, other) =
        (".".repeat(81), SOLUTION.replace('1', "x").replace('2', "1").replace('x', "2"));
    let rows = [
        (PUZZLE, SOLUTION),
        (PUZZLE, &other),
        (PUZZLE, &SOLUTION[1..]),
        (PUZZLE, ""),
        (&empty, &other),
    ];
    let input = rows.map(|(puzzle, solution)| format!("{puzzle},{solution}\n")).concat();
    let input = format!("puzzle,solution\n{input}");

    let run = piped(input.clone(), &["solve"]).exits(1).says("1 mismatch, 1 unreadable");
    assert_eq!(run.column("expected"), ["match", "mismatch", "unreadable", "", "match"]);
    assert_eq!(run.column("solution")[..4], [SOLUTION; 4]);
    assert_eq!(piped(input, &["solve", "--only", "mismatch"]).column("index"), ["2"]);
    piped(format!("puzzle,solution\n{PUZZLE},{other}"), &["solve"]).exits(1);
}

#[test]
fn the_line_format_has_a_line_for_each_record() {
    let rows = ninefold(&["solve", IMPROPER, PUZZLE]).rows();
    let expected = rows.iter().map(|row| match &*row["status"] {
        "unique" => format!("{}\n", row["solution"]),
        "multiple" => format!("{} multiple\n", row["solution"]),
        status => format!("{status}\n"),
    });
    let run = ninefold(&["solve", IMPROPER, PUZZLE, "--format", "line"]).exits(1);
    assert_eq!(run.stdout, expected.collect::<String>());
}

#[test]
fn the_grid_format_is_as_the_manual_shows_it() {
    let run = ninefold(&["solve", PUZZLE, "--format", "grid"]).exits(0);
    assert!(read("docs/commands.md").contains(&format!("```text\n{}\n```", run.stdout.trim_end())));
    let run = ninefold(&["solve", IMPROPER, "--format", "grid"]).exits(1);
    assert!(
        run.stdout.contains("Puzzle 8 (line 9): invalid: 7 repeats in row 1 at r1c1 and r1c5\n")
    );
    assert!(run.stdout.contains("Puzzle 12 (line 13): malformed: "));
}
