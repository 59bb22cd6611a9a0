//! Puzzles on paper.

use std::fmt;

use crate::draw::Grid;
use crate::proper::map_proper;
#[cfg(feature = "xlsx")]
use crate::report::{BookPages, PerPage};
use crate::write::{Blank, printable};
use crate::{Board, Improper, Level, Proper, Status, Threads};

/// Makes a book of these boards, numbered from 1 and each with its level.
///
/// ```
/// # std::env::set_current_dir("../..").unwrap();
/// let boards = ninefold::read("fixtures/corpus.csv")?.boards()?;
/// let book = ninefold::print(&boards[..2], ninefold::Threads::ONE).title("Two").solutions(true);
/// assert!(book.to_string().starts_with("Two\n\nPuzzle 1: easy\n+---"));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub fn print(boards: &[Board], threads: Threads) -> Book {
    let answer = |proper: &Proper| {
        (ninefold_logic::level(proper.puzzle(), proper.solution()), *proper.solution())
    };
    let answers = boards.iter().zip(map_proper(boards, threads, answer));
    Book {
        entries: answers.map(|(&givens, answer)| Entry { givens, answer }).collect(),
        title: String::new(),
        has_solutions: false,
        blank: Blank::default(),
    }
}

/// Numbered puzzles. It prints as text grids, and `pages` lays it out for a printer.
#[derive(Clone, Debug)]
pub struct Book {
    entries: Vec<Entry>,
    title: String,
    has_solutions: bool,
    blank: Blank,
}

#[derive(Clone, Debug)]
struct Entry {
    givens: Board,
    answer: Result<(Level, Board), Improper>,
}

impl Book {
    /// Gives it a title.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Whether the solutions follow the last puzzle.
    pub fn solutions(self, has_solutions: bool) -> Self {
        Self { has_solutions, ..self }
    }

    /// Spells the blanks of its text grids this way.
    pub fn blank(self, blank: Blank) -> Self {
        Self { blank, ..self }
    }

    /// Each board's level, or why it has none. Such a board is drawn all the same,
    /// with its fault in place of a level, and has no solution at the back.
    pub fn levels(&self) -> impl Iterator<Item = Result<Level, &Improper>> {
        self.entries.iter().map(|entry| entry.answer.as_ref().map(|&(level, _)| level))
    }

    /// Its pages, which print as HTML.
    #[cfg(feature = "xlsx")]
    pub fn pages(&self, per_page: PerPage) -> BookPages<'_> {
        let mut pages = BookPages::new(&self.title, per_page);
        for entry in &self.entries {
            pages.push(&entry.givens, entry.label(), self.solution_of(entry));
        }
        pages
    }

    fn solution_of<'a>(&self, entry: &'a Entry) -> Option<&'a Board> {
        entry.answer.as_ref().ok().filter(|_| self.has_solutions).map(|(_, solution)| solution)
    }
}

impl Entry {
    fn label(&self) -> &'static str {
        match self.answer.as_ref().map_err(Improper::status) {
            Ok((level, _)) => level.name(),
            Err(Status::Multiple) => "several solutions",
            Err(_) => "no solution",
        }
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.title.is_empty() {
            writeln!(f, "{}\n", printable(&self.title))?;
        }
        for (number, entry) in (1..).zip(&self.entries) {
            let grid = Grid::new(&entry.givens).blank(self.blank);
            writeln!(f, "Puzzle {number}: {}\n{grid}", entry.label())?;
        }
        for (number, entry) in (1..).zip(&self.entries) {
            if let Some(solution) = self.solution_of(entry) {
                writeln!(f, "Solution {number}\n{}", Grid::new(solution))?;
            }
        }
        Ok(())
    }
}
