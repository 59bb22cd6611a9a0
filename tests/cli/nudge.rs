//! `explain --nudge`

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::explain::EXPERT;
use crate::support::{CORPUS, IMPROPER, PUZZLE, Run, SOLUTION, ninefold, piped};

fn nudge(args: &[&str]) -> Run {
    ninefold(&[&["explain", "--nudge", "--format", "csv"], args].concat())
}

/// The indexes of the spots in a place such as `box 3`.
fn spots(place: &str) -> Vec<usize> {
    let (kind, number) = place.split_once(' ').unwrap();
    let unit = |spot: usize| match kind {
        "row" => spot / 9,
        "column" => spot % 9,
        _ => spot / 27 * 3 + spot % 9 / 3,
    };
    (0..81).filter(|&spot| (unit(spot) + 1).to_string() == number).collect()
}

/// Whether the digits of a board leave some digit just one place there.
fn shows_hidden_single(board: &str, place: &str) -> bool {
    let board = board.as_bytes();
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let fits = |spot: usize, digit| {
        board[spot] == b'0' && (0..81).all(|peer| !sees(spot, peer) || board[peer] != digit)
    };
    (b'1'..=b'9').any(|digit| spots(place).into_iter().filter(|&it| fits(it, digit)).count() == 1)
}

#[test]
fn a_hidden_single_is_where_it_says_and_a_box_is_preferred() {
    let rows = nudge(&[CORPUS, "--select", "puzzle,technique,where,needs_marks"]).exits(0).rows();
    assert_eq!(rows.len(), 100);
    for row in rows {
        let in_a_box = (1..=9).any(|it| shows_hidden_single(&row["puzzle"], &format!("box {it}")));
        if in_a_box || row["technique"] == "hidden-single" {
            assert!(shows_hidden_single(&row["puzzle"], &row["where"]), "{row:?}");
            assert_eq!(
                (&*row["needs_marks"], row["where"].starts_with("box")),
                ("false", in_a_box)
            );
        }
    }
}

#[test]
fn the_only_numbers_in_a_nudge_are_those_of_its_place() {
    for techniques in ["extreme", "naked-single", "subsets,fish,wings,chains", "guess"] {
        let rows = nudge(&[CORPUS, "--techniques", techniques]).exits(0).rows();
        for row in rows.iter().filter(|row| !row["technique"].is_empty()) {
            let rest = row["text"].replacen(&row["where"], "", 1);
            assert!(rest.contains("Look at") && !rest.contains(char::is_numeric), "{row:?}");
        }
    }
}

#[test]
fn what_the_digits_show_comes_before_what_the_marks_do() {
    // The player has struck out every candidate of r1c1 but the true one.
    let marked = format!(":0000:x:{PUZZLE}:111 511 911::");
    let hint = ninefold(&["explain", &marked, "--hint", "--format", "csv"]);
    assert_eq!(hint.column("placements"), ["r1c1=4"]);
    assert_eq!(nudge(&[&marked]).column("needs_marks"), ["false"]);
    assert_eq!(nudge(&[&marked, "--techniques", "naked-single"]).column("where"), ["r1c9"]);
}

#[test]
fn where_the_singles_end_it_points_at_the_next_pattern() {
    let route = ninefold(&["explain", EXPERT, "--techniques", "singles", "--format", "route"]);
    let text = piped(route.stdout, &["explain", EXPERT, "--from", "-", "--nudge"]).exits(0).stdout;
    assert_eq!(
        text.lines().skip(1).collect_vec(),
        ["XY-Chain: Look at r6c2, where the chain starts. It takes pencil marks.", ""]
    );
}

#[test]
fn a_mistake_comes_first_and_gives_no_digit_away() {
    let run = nudge(&[&format!(":0000:x:+9{}:117::", &PUZZLE[1..])]).exits(1);
    assert_eq!([run.column("mistakes"), run.column("status")], [["r1c1 r1c7"], ["unsolvable"]]);
    let text = &run.column("text")[0];
    assert!(text.starts_with("Mistake: r1c1=9 is wrong."), "{text}");
    assert!(text.contains("r1c7 has lost a candidate") && !run.stdout.contains("<>"), "{text}");
}

#[test]
fn with_nothing_to_point_at_it_says_why() {
    assert_eq!(nudge(&[SOLUTION]).exits(0).column("text"), ["The board is already full."]);
    let stuck = nudge(&[PUZZLE, "--techniques", "bug+1"]).exits(0).column("text");
    assert!(stuck[0].ends_with("Add naked-single to --techniques to go on."), "{stuck:?}");
    let run = nudge(&[IMPROPER, "--keep-columns"]).exits(1);
    assert_eq!(run.column("status"), run.column("input_status"));
}

#[test]
fn nothing_that_shows_the_digit_goes_with_it() {
    for flag in ["--hint", "--step", "--eureka", "--format=route", "--format=html"] {
        assert_eq!(
            ninefold(&["explain", PUZZLE, "--nudge", flag]).exits(2).says("--nudge").stdout,
            ""
        );
    }
}
