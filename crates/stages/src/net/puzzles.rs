//! The puzzles to check a copy on. Ninefold's reader of every layout would take far longer to
//! build than the case study does, so this reads only a puzzle a line.

use std::fs;
use std::io::{Error, Result};
use std::path::Path;

use ninefold_core::{Board, Puzzle};

const NO_BOARD: &str = "no 81 digits and dots in a row";
const CURE: &str = "`ninefold validate FILE > puzzles.csv` turns any layout into a puzzle a line";

/// A puzzle, with the file and line that it came from.
pub(super) struct Case {
    pub(super) place: String,
    pub(super) puzzle: Puzzle,
}

/// At least one puzzle from each of some files.
#[derive(Default)]
pub struct Puzzles {
    pub(super) cases: Vec<Case>,
    /// The place of each line that has no valid puzzle, and why.
    pub(super) skipped: Vec<String>,
}

impl Puzzles {
    /// Reads a puzzle from each line of these files of `folder`: 81 characters, with `.` or `0`
    /// for a blank. Anything else on the line is passed over, and so is a header.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, or has no valid puzzle, since any copy would pass on that.
    pub fn read(folder: &Path, files: &[impl AsRef<Path>]) -> Result<Self> {
        let mut all = Self::default();
        for file in files {
            let name = file.as_ref().display().to_string();
            let bytes = fs::read(folder.join(file))
                .map_err(|cause| Error::other(format!("cannot read {name}: {cause}")))?;
            let own = Self::of(&name, &String::from_utf8_lossy(&bytes));
            if own.cases.is_empty() {
                let first = own.skipped.first().map_or(String::new(), |why| format!("{why}\n"));
                return Err(Error::other(format!("{name} has no valid puzzle\n{first}{CURE}")));
            }
            all.cases.extend(own.cases);
            all.skipped.extend(own.skipped);
        }
        Ok(all)
    }

    fn of(name: &str, text: &str) -> Self {
        let mut own = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let place = format!("{name}, line {number}");
            let is_header = number == 1 && line.contains(char::is_alphabetic);
            match emptiest_board(line).map(|board| board.validate()) {
                Some(Ok(puzzle)) => own.cases.push(Case { place, puzzle }),
                Some(Err(repeats)) => own.skipped.push(format!("{place}: {repeats}")),
                None if is_header || line.trim().is_empty() => {}
                None => own.skipped.push(format!("{place}: {NO_BOARD}")),
            }
        }
        own
    }
}

/// A line may hold a puzzle and its solution, in either order. The puzzle has fewer digits.
fn emptiest_board(line: &str) -> Option<Board> {
    let runs = line.split(|it: char| !it.is_ascii_digit() && it != '.');
    runs.filter_map(|run| run.parse::<Board>().ok()).min_by_key(|board| board.filled().count())
}
