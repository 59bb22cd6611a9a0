//! `ninefold generate`

use itertools::{Itertools, iproduct};
use pretty_assertions::{assert_eq, assert_ne};

use crate::support::{Folder, Run, ninefold, piped, read};

#[test]
fn the_help_warns_that_a_seed_repeats_its_solutions_as_it_does() {
    let help = ninefold(&["generate", "--help"]).exits(0).stdout;
    assert!(help.contains("same solution grids") && help.contains("--by solution"), "{help}");
    let solutions =
        |clues| ninefold(&["generate", "5", "--seed", "1", "--clues", clues]).column("solution");
    assert_eq!(solutions("31-51"), solutions("25-30"));
}

#[test]
fn the_columns_describe_the_puzzle() {
    let run = ninefold(&["generate", "30", "--seed", "1"]).exits(0).says("30 puzzles");
    assert!(run.stdout.starts_with("puzzle,solution,clues,level\n"));
    for row in run.rows() {
        assert_eq!(row["clues"], (81 - row["puzzle"].matches('.').count()).to_string());
    }
    assert_eq!(piped(run.stdout, &["solve"]).exits(0).column("expected"), ["match"; 30]);
}

#[test]
fn every_level_can_be_had_in_every_symmetry_and_rate_agrees() {
    for symmetry in ["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"] {
        for level in ["easy", "medium", "hard", "expert", "extreme"] {
            let flags = ["--difficulty", level, "--symmetry", symmetry, "--threads", "1"];
            let run = ninefold(&[&["generate", "2", "--seed", "1"], &flags[..]].concat()).exits(0);
            assert_eq!(run.column("level"), [level; 2]);
            assert_eq!(piped(run.stdout, &["rate"]).exits(0).column("level"), [level; 2]);
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let made = |count, seed, threads| {
        let args =
            ["generate", count, "--difficulty", "medium", "--seed", seed, "--threads", threads];
        ninefold(&args).exits(0).stdout
    };
    let many = made("250", "9", "1");
    assert_eq!(many, made("250", "9", "4"));
    assert!(many.starts_with(&made("3", "9", "1")));
    assert!(!many.starts_with(&made("3", "10", "1")));
}

#[test]
fn without_a_seed_runs_differ_and_the_summary_tells_how_to_repeat_one() {
    let run = ninefold(&["generate", "2"]).exits(0);
    assert_ne!(run.stdout, ninefold(&["generate", "2"]).stdout);
    let seed = run.stderr.split_whitespace().last().unwrap();
    assert_eq!(run.stdout, ninefold(&["generate", "2", "--seed", seed]).stdout);
}

#[test]
fn the_extension_picks_the_format() {
    let folder = Folder::new();
    let path = folder.path("puzzles.txt");
    ninefold(&["generate", "3", "--blank", "0", "-o", &path]).exits(0);
    let is_puzzle = |line: &str| line.len() == 81 && line.bytes().all(|byte| byte.is_ascii_digit());
    assert_eq!(read(&path).lines().map(is_puzzle).collect::<Vec<_>>(), [true; 3]);
}

#[test]
fn an_unknown_level_lists_the_known_ones() {
    ninefold(&["generate", "1", "--difficulty", "evil"]).exits(2).says("easy, medium, hard");
}

/// Generates from seed 1, with flags as they would be typed.
fn generate(flags: &str) -> Run {
    let typed = format!("generate --seed 1 {flags}");
    ninefold(&typed.split(' ').collect::<Vec<_>>())
}

#[test]
fn clues_spread_over_their_range_and_keep_the_symmetry() {
    let run = generate("60 --clues 36-40 --difficulty easy").exits(0);
    assert_eq!(run.column("clues").iter().sorted().dedup().join(" "), "36 37 38 39 40");
    assert_eq!(piped(run.stdout, &["rate"]).exits(0).column("level"), ["easy"; 60]);

    let run = generate("20 --clues 36-40 --symmetry rotate90").exits(0);
    assert_eq!(run.column("clues").iter().sorted().dedup().join(" "), "36 37 40");
    for puzzle in run.column("puzzle") {
        let is_blank = |row: usize, column: usize| puzzle.as_bytes()[row * 9 + column] == b'.';
        assert!(
            iproduct!(0..9, 0..9).all(|(r, c)| is_blank(r, c) == is_blank(c, 8 - r)),
            "{puzzle}"
        );
    }
    for count in ["22", "80"] {
        assert_eq!(generate(&format!("2 --clues {count}")).column("clues"), [count; 2]);
    }
}

#[test]
fn each_puzzle_uses_the_technique_whatever_else_is_asked() {
    for (technique, more) in [
        ("swordfish", "--threads 1"),
        ("swordfish", "--clues 36-40 --difficulty hard --symmetry rotate180"),
        ("naked-pair", "--clues 40 --difficulty expert"),
        ("hidden-single", "--clues 30-35 --difficulty easy"),
    ] {
        let run = generate(&format!("3 --technique {} {more}", technique.to_uppercase())).exits(0);
        let steps = piped(run.stdout, &["explain", "--format", "csv"]).exits(0).rows();
        let users = steps.iter().filter(|step| step["technique"] == technique);
        assert_eq!(users.map(|step| &step["index"]).dedup().join(" "), "1 2 3", "{more}");
    }
}

#[test]
fn the_new_wishes_too_give_one_series_on_any_number_of_threads() {
    let made = |rest| generate(&format!("--clues 30-40 --technique x-wing {rest}")).exits(0).stdout;
    let many = made("60 --threads 1");
    assert_eq!(many, made("60 --threads 3"));
    assert!(many.starts_with(&made("2")));
}

#[test]
fn what_cannot_be_met_is_refused_before_any_output() {
    for (flags, cause) in [
        ("--clues 10-16", "a puzzle has from 17 to 80 clues; change --clues"),
        ("--clues 81", "a puzzle has from 17 to 80 clues"),
        ("--clues 17-19", "fewer than 20 clues are too rare"),
        ("--clues 17-23 --symmetry rotate90", "fewer than 24 clues are too rare"),
        ("--clues 38-39 --symmetry rotate90", "no pattern with rotate90 symmetry"),
        ("--clues 60-70 --difficulty extreme", "more than 56 clues"),
        ("--clues 75 --technique x-wing", "more than 70 clues"),
        ("--technique swordfish --difficulty easy", "is at least hard, so it can't be easy"),
        ("--technique guess", "need a guess are too rare"),
        ("--technique sword", "swordfish"),
        ("--clues 40-36", "smaller number first"),
        ("--clues many", "such as 36-40"),
    ] {
        assert_eq!(generate(&format!("1 {flags}")).exits(2).says(cause).stdout, "");
    }
}

#[test]
fn one_seed_reuses_its_solutions_across_symmetries_and_clues() {
    let solutions = |flags| generate(flags).column("solution");
    assert_eq!(solutions("5"), solutions("5 --symmetry mirror"));
    assert_eq!(solutions("5"), solutions("5 --clues 36-40"));
}
