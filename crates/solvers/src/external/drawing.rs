//! An answer that is drawn as nine rows.

use ninefold_core::Board;

/// How many lines with no cells may come in a row. Without a limit, they could come for ever.
const MAX_SPARE_LINES: usize = 10;

/// The rows that a program has drawn so far.
#[derive(Default)]
pub(super) struct Drawing {
    cells: String,
    spare_lines: usize,
    /// An empty line is a fault in a program that gives each answer a line, but not in one that draws.
    has_begun: bool,
}

impl Drawing {
    /// Takes the line, if it is a row of nine cells or a rule or gap beside such rows.
    pub(super) fn take(&mut self, line: &str) -> bool {
        let cells: String = line.chars().filter(|&it| !is_decoration(it)).collect();
        if cells.len() == 9 && cells.chars().all(|it| it.is_ascii_digit() || it == '.') {
            self.cells += &cells;
            (self.spare_lines, self.has_begun) = (0, true);
            return true;
        }
        (self.has_begun || !line.is_empty()) && self.take_spare(line)
    }

    /// Takes the line, if it is a rule or a gap.
    pub(super) fn take_spare(&mut self, line: &str) -> bool {
        let is_spare = line.chars().all(is_decoration);
        self.spare_lines = if is_spare { self.spare_lines + 1 } else { 0 };
        is_spare && self.spare_lines <= MAX_SPARE_LINES
    }

    /// The board, once it has nine rows. The next row then starts another.
    pub(super) fn finish(&mut self) -> Option<Board> {
        let board = self.cells.parse().ok()?;
        self.cells.clear();
        Some(board)
    }

    pub(super) fn rows(&self) -> u64 {
        self.cells.len() as u64 / 9
    }
}

fn is_decoration(character: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257f}').contains(&character);
    character.is_whitespace() || "|+-=,;[]".contains(character) || is_box_drawing
}
