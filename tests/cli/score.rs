//! `ninefold score`

use pretty_assertions::assert_eq;

use crate::support::{Folder, PUZZLE, SOLUTION, ninefold, piped};

const SCORE: &[&str] = &["score", "--answer-column", "guess"];

/// An answer of each status, beside the true solution.
fn answers() -> String {
    let wrong = format!("5{}", &SOLUTION[1..]);
    let unfinished = format!("{:.<81}", &SOLUTION[..9]);
    let reply = format!("\"Not {wrong},\nbut {SOLUTION}.\"");
    let guesses = [&reply, &wrong, &unfinished, &SOLUTION[1..], "no idea", ""];
    let rows = guesses.map(|guess| format!("{PUZZLE},{SOLUTION},{guess}\n"));
    format!("puzzle,solution,guess\n{}", rows.concat())
}

#[test]
fn each_answer_gets_a_status_a_count_and_its_first_fault() {
    let run = piped(answers(), SCORE).exits(0);
    assert!(run.stdout.starts_with("index,line,puzzle,status,answer,right,blanks,note\n"));
    let rows = run.rows().into_iter();
    let rows =
        rows.map(|it| format!("{} {}/{} {}", it["status"], it["right"], it["blanks"], it["note"]));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            "correct 53/53 ",
            "incorrect 52/53 5 repeats in row 1 at r1c1 and r1c6",
            "incomplete 5/53 r2c1 is blank",
            "unreadable 0/53 the answer has 80 cells, not 81",
            "unreadable 0/53 the answer holds no grid",
            "missing 0/53 ",
        ]
    );
    assert_eq!(run.column("answer")[0], SOLUTION);
    run.says("2 unreadable, 1 missing; 1 of 6 puzzles (16.7%) and 110 of 318 spots (34.6%) right");
}

#[test]
fn each_of_the_sample_replies_gets_its_true_status() {
    let flags = ["--answer-column", "reply", "--select", "status,truth"];
    let run = ninefold(&[&["score", "fixtures/replies.jsonl"], &flags[..]].concat()).exits(0);
    assert_eq!(run.rows().len(), 14);
    assert_eq!(run.column("status"), run.column("truth"));
}

#[test]
fn wrong_answers_fail_only_a_strict_run() {
    let strict = [SCORE, &["--strict"]].concat();
    piped(answers(), &strict).exits(1);
    piped(format!("puzzle,guess\n{PUZZLE},{SOLUTION}\n"), &strict).exits(0);
}

#[test]
fn a_malformed_puzzle_is_a_fault_of_the_file_and_not_of_the_answers() {
    let file = format!("puzzle,guess\n{PUZZLE},{SOLUTION}\n{},{SOLUTION}\n", &PUZZLE[1..]);
    piped(file, SCORE).exits(1).says("1 correct, 1 malformed; 1 of 1 puzzle (100.0%)");
}

#[test]
fn the_stored_solution_does_not_decide() {
    let open = format!("{:.<81}", &SOLUTION[..9]);
    let other = ninefold(&["solve", &open]).column("solution").remove(0);
    assert_ne!(other, SOLUTION);
    let file =
        format!("puzzle,solution,guess\n{open},{other},{SOLUTION}\n{PUZZLE},{other},{other}\n");
    assert_eq!(piped(file, SCORE).column("status"), ["correct", "incorrect"]);
}

#[test]
fn the_marks_are_the_same_from_every_format_and_only_leaves_the_shares_alone() {
    let (folder, expected) = (Folder::new(), piped(answers(), SCORE).column("right"));
    for name in ["a.jsonl", "a.json", "a.xlsx", "a.tsv.gz"] {
        let path = folder.path(name);
        piped(answers(), &[SCORE, &["--select", "puzzle,guess", "-o", &path]].concat()).exits(0);
        assert_eq!(
            ninefold(&[SCORE, &[&path]].concat()).exits(0).column("right"),
            expected,
            "{name}"
        );
    }
    let run = piped(answers(), &[SCORE, &["--only", "missing"]].concat()).says("1 of 6 puzzles");
    assert_eq!(run.column("index"), ["6"]);
}

#[test]
fn the_column_must_be_named_and_be_there() {
    piped(answers(), &["score"]).exits(2).says("--answer-column");
    piped(answers(), &["score", "--answer-column", "reply"]).exits(2).says("\"guess\"");
}
