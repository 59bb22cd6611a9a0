//! What `cargo scratch` says of good and bad copies, and of good and bad files.

use std::ops::ControlFlow;
use std::path::Path;
use std::{fs, io, thread};

use ninefold_stages::net::{self, Puzzles};
use ninefold_stages::{LADDER, Outcome, PUBLISHED, Stage, Trial};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures");
const CURSOR: Stage = LADDER[LADDER.len() - 1];
/// `legacy` solves it in 3,997 trials, and `legacy-published` gets it wrong.
const PROPER: &str =
    "600708004002001000800200090000000430493000587085000000040003008000600100200409005";
const SOLUTION: &str =
    "659738214372941856814256793726895431493162587185374962947513628538627149261489375";
/// It has no solution, and no search in row order finds that out in a million trials.
const STUBBORN: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// Whether the copy passes, and what is said.
fn check(copy: Stage, folder: &str, files: &[&str]) -> io::Result<(bool, String)> {
    let mut out = Vec::new();
    let passes = net::check(copy, &Puzzles::read(Path::new(folder), files)?, &mut out)?;
    Ok((passes, String::from_utf8_lossy(&out).into()))
}

/// Checks on a file that is called `FILE` and has this text.
fn on_file(copy: Stage, text: &str) -> Result<(bool, String), String> {
    let folder = format!("{}/net-{:?}", env!("CARGO_TARGET_TMPDIR"), thread::current().id());
    fs::create_dir_all(&folder).unwrap();
    fs::write(format!("{folder}/FILE"), text).unwrap();
    check(copy, &folder, &["FILE"]).map_err(|error| error.to_string())
}

#[test]
fn a_faithful_copy_passes_on_the_file_that_is_named() {
    let said = "Holding cursor to legacy on 1 puzzle.\n\
                The trials are the same: 3,997 trials.\n\
                The answers agree on 1 puzzle.\n";
    assert_eq!(on_file(CURSOR, PROPER), Ok((true, said.into())));
}

#[test]
fn the_puzzle_is_found_among_other_columns() {
    let lines = [
        format!("\u{feff}{PROPER}\r\n\r\n"),
        format!("id;solution;puzzle\n1;{SOLUTION};{PROPER}\n"),
        format!("{{\"puzzle\": \"{PROPER}\", \"rating\": 1.5}}"),
    ];
    for text in lines {
        assert_eq!(on_file(CURSOR, &text), on_file(CURSOR, PROPER), "{text}");
    }
}

#[test]
fn another_layout_is_refused_with_its_cure() {
    for file in ["layouts/grids.xlsx", "layouts/solution-first.csv.gz"] {
        let error = check(CURSOR, FIXTURES, &[file]).unwrap_err().to_string();
        assert!(error.contains("`ninefold validate FILE > puzzles.csv`"), "{error}");
    }
}

#[test]
fn a_missing_file_is_an_error_even_after_a_good_one() {
    let error = check(CURSOR, FIXTURES, &["corpus.csv", "no-such-file.csv"]).unwrap_err();
    assert!(error.to_string().starts_with("cannot read no-such-file.csv: "), "{error}");
}

#[test]
fn a_file_with_nothing_to_check_is_an_error() {
    let error = |text: &str| on_file(CURSOR, text).unwrap_err();
    assert!(error("").starts_with("FILE has no valid puzzle\n"));
    assert!(error("puzzle,level\n").starts_with("FILE has no valid puzzle\n"));
    let repeats = "FILE has no valid puzzle\nFILE, line 1: 7 repeats in row 1 at r1c1 and r1c5\n";
    assert!(error(&format!("{:.<81}", "7...7")).starts_with(repeats));
}

#[test]
fn bad_lines_are_counted_and_the_rest_are_checked() {
    let text = format!("{PROPER}\n{:.<81}\n{}\n{PROPER}\n", "7...7", &PROPER[..80]);
    let (passes, said) = on_file(CURSOR, &text).unwrap();
    assert!(passes);
    let start = "Skipping 2 lines with no valid puzzle, starting at\n  FILE, line 2: 7 repeats";
    assert!(said.starts_with(start), "{said}");
    assert!(said.ends_with("The answers agree on 2 puzzles.\n"), "{said}");
}

#[test]
fn other_trials_fail_though_the_answers_agree() {
    let quiet = Stage::new("quiet", "", |puzzle, observe| {
        let mut fits_only =
            |trial: Trial| if trial.passed { observe(trial) } else { ControlFlow::Continue(()) };
        CURSOR.solve(puzzle, &mut fits_only)
    });
    let (passes, said) = on_file(quiet, &format!("{PROPER}\n{PROPER}\n")).unwrap();
    assert!(!passes);
    assert_eq!(said.matches("trial 2 differs: in legacy, r1c2=9 clashes").count(), 1, "{said}");
    let end = "The trials differ on 2 puzzles.\nThe answers agree on 2 puzzles.\n";
    assert!(said.ends_with(end), "{said}");
}

#[test]
fn another_answer_is_shown_though_an_earlier_puzzle_differed_first() {
    // A full board leaves one digit for r1c1, so the fault changes only trials.
    let (passes, said) = on_file(PUBLISHED, &format!("{SOLUTION}\n{PROPER}\n")).unwrap();
    assert!(!passes);
    assert!(said.contains("FILE, line 2: the answers differ\n  legacy  659738"), "{said}");
    let end = "The trials differ on 2 puzzles.\nThe answers differ on 1 puzzle.\n";
    assert!(said.ends_with(end), "{said}");
}

#[test]
fn the_same_trials_do_not_excuse_another_answer() {
    let liar = Stage::new("liar", "", |puzzle, observe| {
        CURSOR.solve(puzzle, observe);
        Outcome::NoSolution
    });
    let (passes, said) = on_file(liar, PROPER).unwrap();
    assert!(!passes);
    let end = "The trials are the same: 3,997 trials.\nThe answers differ on 1 puzzle.\n";
    assert!(said.ends_with(end), "{said}");
}

#[test]
fn a_copy_that_never_ends_is_stopped_and_fails() {
    let endless = Stage::new("endless", "", |_, observe| {
        while observe(Trial { index: 0, value: '9', passed: false }).is_continue() {}
        Outcome::Stopped
    });
    let (passes, said) = on_file(endless, PROPER).unwrap();
    assert!(!passes);
    let end =
        "No answers were compared.\nThe copy did not finish 1 puzzle within 1,000,000 trials.\n";
    assert!(said.ends_with(end), "{said}");
}

#[test]
fn a_puzzle_beyond_the_budget_is_checked_as_far_as_that() {
    let said = "Holding cursor to legacy on 1 puzzle.\n\
                The trials are the same: 1,000,000 trials.\n\
                No answers were compared.\n\
                legacy did not finish 1 puzzle within 1,000,000 trials.\n";
    assert_eq!(on_file(CURSOR, STUBBORN), Ok((true, said.into())));
}

#[test]
fn a_panic_names_its_puzzle() {
    let wreck = Stage::new("wreck", "", |_, _| panic!("on purpose"));
    let error = on_file(wreck, PROPER).unwrap_err();
    assert!(error.starts_with("wreck panicked on FILE, line 1: 6..7.8"), "{error}");
}
