use std::fmt;

use super::sized::Kind;

/// The way that an input sets out its puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A puzzle a row, in one field or among words.
    #[default]
    Rows,
    /// A puzzle a row, with a field for each spot.
    Cells,
    /// A row for each of a puzzle's rows.
    Grids,
    /// JSON, or JSON Lines.
    Json,
    /// The XML of the Open Sudoku app.
    OpenSudoku,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 5] = [Self::Rows, Self::Cells, Self::Grids, Self::Json, Self::OpenSudoku];

    /// The name that a user gives it.
    pub const fn name(self) -> &'static str {
        ["rows", "cells", "grids", "json", "opensudoku"][self as usize]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What comes between fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delimiter {
    /// One character, with the quoting of CSV.
    Character(u8),
    /// The borders of a sheet's cells.
    Sheet,
    /// Any run of spaces and tabs.
    Spaces,
    /// Any run of spaces and punctuation.
    #[default]
    Words,
    /// A line end, between the values of JSON Lines.
    Line,
    /// Nothing: the cells of a grid touch, or the input is one document.
    None,
}

impl Delimiter {
    /// Whether a field may be empty, so that each has a column of its own.
    pub(crate) const fn makes_columns(self) -> bool {
        matches!(self, Self::Character(_) | Self::Sheet)
    }
}

/// Where an input has its own solutions. Columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// The sample has none.
    #[default]
    None,
    /// The user said to read none.
    Ignored,
    /// In this column, or under this key.
    Column(usize),
    /// In a column for each spot, from this one on.
    Cells(usize),
    /// Beside each puzzle, but in no fixed column.
    Beside,
    /// The full board after each puzzle.
    Next,
}

impl Solutions {
    /// Whether each puzzle should have one.
    pub const fn are_expected(self) -> bool {
        !matches!(self, Self::None | Self::Ignored)
    }
}

/// How a text, or one sheet, is read. [`Options`](crate::read::Options) can overrule
/// its shape, its puzzle's column and its solutions. Columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub struct Layout {
    /// The sheet's name, in a workbook.
    pub sheet: Option<String>,
    /// How the puzzles are set out.
    pub shape: Shape,
    /// What comes between fields.
    pub delimiter: Delimiter,
    /// The line of the header.
    pub header: Option<u64>,
    /// The names in the header, or the JSON keys.
    pub names: Vec<String>,
    /// How many fields most rows have.
    pub width: usize,
    /// The puzzle's column, or the first of its cells. Grids side by side have one each.
    pub puzzle: Vec<usize>,
    /// Where the solutions are.
    pub solutions: Solutions,
    /// Other columns that hold boards, and are not read.
    pub ignored: Vec<usize>,
    /// Whether nothing in the sample resembles a puzzle.
    pub is_prose: bool,
    /// The size and the symbols of the boards, unless they are 9 × 9.
    pub kind: Option<Kind>,
    /// The names of the columns to keep.
    pub(crate) kept: Vec<String>,
    /// Those of `-`, `*` and `_` that are seen as blanks. The others draw rules.
    pub(crate) drawn_blanks: Vec<u8>,

    /// Whether the user chose the puzzle's column, so that no other matters.
    pub(crate) is_chosen: bool,
    /// Whether somebody waits for an answer to each line, so that none is a title.
    pub(crate) is_live: bool,
    /// Whether the solutions are somebody's answers.
    pub(crate) has_answers: bool,
    /// The first line that holds a puzzle. Titles are likelier before it.
    pub(crate) body: u64,
    /// How many fields a row may have before the rest could be a second record.
    pub(crate) columns: usize,
    /// The column for solutions, if they are to be added.
    pub(crate) new_column: usize,
    /// Whether each batch keeps its text.
    pub(crate) keeps_text: bool,
    /// The columns that hold a number in most rows.
    pub(crate) numeric: Vec<usize>,
    /// The columns in the order to read them, if their names number the cells otherwise.
    pub(crate) order: Option<Vec<usize>>,
    /// A column that is named for the rules of a variant.
    pub(crate) variant: Option<usize>,

    pub(crate) blank: Blanks,
    /// The column in which every row of a grid has its label.
    pub(crate) labels: Option<usize>,
    pub(crate) has_labels_before: bool,
    pub(crate) has_labels_after: bool,
}

impl Layout {
    /// How many spots each board has in a row.
    pub fn side(&self) -> usize {
        self.kind.as_ref().map_or(9, |kind| kind.size.side())
    }

    pub(crate) fn has_answers_at(&self, column: usize) -> bool {
        self.has_answers && self.solutions == Solutions::Column(column)
    }
}

/// How a file of grids shows a blank spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Blanks {
    /// In several ways, or not at all.
    #[default]
    Unknown,
    /// As a character, such as `0`.
    Written,
    /// As an empty cell.
    Empty,
    /// As a space, so that only its place tells which spot a digit is in.
    Spaces,
}
