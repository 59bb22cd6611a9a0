//! `ninefold generate`

use pretty_assertions::{assert_eq, assert_ne};

use crate::support::{Folder, ninefold, piped, read};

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
