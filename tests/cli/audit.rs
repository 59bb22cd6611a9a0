//! `ninefold audit`

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::explain::{EXPERT, INKALA};
use crate::support::{CORPUS, Folder, PUZZLE, Run, ninefold, piped};

fn route(puzzle: &str) -> String {
    ninefold(&["explain", puzzle, "--format", "route"]).exits(0).stdout
}

fn audit(puzzle: &str, route: impl Into<Vec<u8>>) -> Run {
    piped(route, &["audit", puzzle, "--format", "csv"])
}

#[test]
fn our_own_route_is_justified_throughout() {
    let run = audit(EXPERT, route(EXPERT)).exits(0).says("; solved");
    assert!(run.stdout.starts_with("line,move,verdict,technique,note\n"));
    assert_eq!(run.column("move"), route(EXPERT).lines().collect_vec());
    assert_eq!(run.column("verdict").into_iter().dedup().collect_vec(), ["justified"]);
    assert!(run.column("technique").contains(&"xy-chain".to_owned()));
}

#[test]
fn a_guess_is_not_a_fault() {
    audit(INKALA, route(INKALA)).exits(0).says(" guess; solved");
}

#[test]
fn a_planted_wrong_move_is_caught_at_its_line_and_then_forgotten() {
    let route = route(EXPERT);
    let mut lines = route.lines().map(String::from).collect_vec();
    let planted = lines.iter().find(|line| line.contains("<>")).unwrap().replace("<>", "=");
    let at = lines.iter().position(|line| line.contains("<>")).unwrap();
    lines.insert(at, planted);
    let rows = audit(EXPERT, lines.join("\n")).exits(1).says("1 wrong; solved").rows();
    let fault = rows.iter().filter(|row| row["verdict"] != "justified").exactly_one().unwrap();
    assert_eq!(fault["line"], (at + 1).to_string());
    assert!(fault["note"].contains("leaves no solution"));
}

#[test]
fn the_text_names_each_fault_and_loses_no_line() {
    let run = piped("R1C1 = 8\nr1c2=1\n\nr1c1-8\n\x1b[2J\n1,1,4\n", &["audit", PUZZLE]).exits(1);
    insta::assert_snapshot!(run.stdout + &run.stderr);
}

#[test]
fn a_saved_workbook_is_both_puzzle_and_route() {
    let folder = Folder::new();
    let (moves, book) = (folder.write("moves.txt", route(PUZZLE)), folder.path("worked.xlsx"));
    ninefold(&["workbook", PUZZLE, "--route", &moves, "-o", &book]).exits(0);
    ninefold(&["audit", &book]).exits(0).says("53 justified; solved");
}

#[test]
fn it_says_why_it_cannot_start() {
    audit(PUZZLE, "hello").exits(2).says("no move found");
    audit(CORPUS, "r1c1=1").exits(2).says("--puzzle N");
    audit(&".".repeat(81), "r1c1=1").exits(2).says("multiple");
    piped(PUZZLE, &["audit", "-"]).exits(2).says("no route given");
}

#[test]
fn a_grids_mistakes_come_first_in_the_text_but_keep_their_rows() {
    let grid = PUZZLE.replacen(".8.27..3.", "48.27.9.6", 1);
    let text = ninefold(&["audit", PUZZLE, &grid]).exits(1).stdout;
    assert_eq!(text.lines().map(|line| &line[..6]).collect_vec(), ["r1c7=9", "r1c1=4", "r1c9=6"]);
    assert_eq!(audit(PUZZLE, grid).column("move"), ["r1c1=4", "r1c7=9", "r1c9=6"]);
}

#[test]
fn one_plain_grid_is_asked_for_its_puzzle() {
    const ASKS: &str = "give its puzzle too: ninefold audit PUZZLE GRID";
    // Right so far, wrong, and with a digit repeated.
    for grid in ["4", "9", "8"].map(|digit| format!("{digit}{}", &PUZZLE[1..])) {
        ninefold(&["audit", &grid]).exits(2).says(ASKS);
        piped(&*grid, &["audit", "-"]).exits(2).says(ASKS);
        assert!(!ninefold(&["audit", &grid, "-"]).exits(2).stderr.contains(ASKS));
    }
}
