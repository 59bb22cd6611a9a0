//! The solvers that the text shows, but that are not on the ladder.

use std::io::Write;

use anyhow::{Context, Result};
use ninefold_core::Puzzle;
use ninefold_stages::net::{self, Puzzles};
use ninefold_stages::{Observer, Outcome, Stage};

use crate::kata::PUZZLES;
use crate::{answers, broken, in_repository, moves};

type Solve = fn(&Puzzle, &mut Observer) -> Outcome;

pub(crate) const MOVES: &[(&str, Solve)] = &[
    ("harness", moves::harness::solve),
    ("drop-next-link", moves::drop_next_link::solve),
    ("drop-last-link", moves::drop_last_link::solve),
    ("unwrap-nodes", moves::unwrap_nodes::solve),
    ("type-spots", moves::type_spots::solve),
    ("type-digits", moves::type_digits::solve),
    ("type-board", moves::type_board::solve),
];

const ANSWERS: &[(&str, Solve)] = &[
    ("board-before-array", answers::board_before_array::solve),
    ("never-erase", answers::never_erase::solve),
    ("digits-as-bits", answers::digits_as_bits::solve),
    ("recursive", answers::recursive::solve),
    ("free-digits-only", answers::free_digits_only::solve),
];

/// The slip in step 5.
const SLIP: &[(&str, Solve)] = &[("broken", broken::solve)];

const FOLDERS: [(&str, &[(&str, Solve)]); 3] =
    [("src/moves", MOVES), ("src/answers", ANSWERS), ("src", SLIP)];

fn find(name: &str) -> Option<(&'static str, Solve)> {
    FOLDERS.into_iter().find_map(|(folder, asides)| {
        asides.iter().find(|aside| aside.0 == name).map(|&(_, solve)| (folder, solve))
    })
}

/// The path of the aside with this name.
pub(crate) fn file(name: &str) -> Option<String> {
    let (folder, _) = find(name)?;
    Some(format!("crates/case-study/{folder}/{}.rs", name.replace('-', "_")))
}

/// Checks an aside as `cargo scratch` would, and says whether it passes.
pub(crate) fn check(name: &str, file: &str, out: &mut impl Write) -> Result<bool> {
    let (_, solve) = find(name).with_context(|| format!("there is no aside {name}"))?;
    let puzzles = Puzzles::read(&in_repository(""), &[file])?;
    Ok(net::check(Stage::new("scratch", "", solve), &puzzles, out)?)
}

/// What `cargo scratch` prints of an aside. Its opening is the same every time, and is left out.
pub(crate) fn transcript(name: &str) -> Result<String> {
    let mut out = Vec::new();
    check(name, PUZZLES, &mut out)?;
    let said = String::from_utf8(out)?;
    let (_, findings) = said.split_once(" puzzles.\n").context("the check has no opening")?;
    Ok(format!("$ cargo scratch {PUZZLES}\n...\n{findings}"))
}
