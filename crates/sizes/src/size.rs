//! The shape of a box, which fixes all else about a board.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// The size of a board, as the rows and columns of its box. It prints as `6 × 6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// No board has this side or this box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoSuchSize;

impl Size {
    /// The longest side that a board may have.
    pub const LONGEST: usize = 25;

    /// The board whose box has this many rows and columns.
    ///
    /// # Errors
    ///
    /// If the box is a single line, or has more than 25 spots.
    pub const fn of_box(rows: usize, columns: usize) -> Result<Self, NoSuchSize> {
        if rows < 2 || columns < 2 || rows.saturating_mul(columns) > Self::LONGEST {
            return Err(NoSuchSize);
        }
        Ok(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The board with this side, and the squarest box that is no taller than wide.
    ///
    /// # Errors
    ///
    /// If no box has that many spots.
    pub fn of_side(side: usize) -> Result<Self, NoSuchSize> {
        let upright = Self::all_of_side(side).filter(|size| size.rows <= size.columns);
        upright.last().ok_or(NoSuchSize)
    }

    /// The boards with this side, one for each shape of box, the flattest first.
    pub fn all_of_side(side: usize) -> impl Iterator<Item = Self> {
        let rows = (2..Self::LONGEST).filter(move |&rows| side.is_multiple_of(rows));
        rows.filter_map(move |rows| Self::of_box(rows, side / rows).ok())
    }

    /// The rows of a box.
    pub const fn box_rows(self) -> usize {
        self.rows as usize
    }

    /// The columns of a box.
    pub const fn box_columns(self) -> usize {
        self.columns as usize
    }

    /// How many digits there are, and how many spots in a row, a column or a box.
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// How many spots the board has.
    pub const fn spots(self) -> usize {
        self.side() * self.side()
    }

    /// The spot at this place in reading order, written as `r4c2`.
    pub fn name_of(self, spot: usize) -> String {
        format!("r{}c{}", spot / self.side() + 1, spot % self.side() + 1)
    }

    /// Its box as it is parsed, such as `2x3`.
    pub fn box_name(self) -> String {
        format!("{}x{}", self.rows, self.columns)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0} × {0}", self.side())
    }
}

/// Reads a box as its rows and its columns, such as `2x3`.
impl FromStr for Size {
    type Err = NoSuchSize;

    fn from_str(text: &str) -> Result<Self, NoSuchSize> {
        let number = |text: &str| text.trim().parse().map_err(|_| NoSuchSize);
        let (rows, columns) = text.split_once(['x', 'X', '×']).ok_or(NoSuchSize)?;
        Self::of_box(number(rows)?, number(columns)?)
    }
}

impl fmt::Display for NoSuchSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "a box has at least 2 rows and 2 columns, as in 2x3, and at most 25 spots; \
             so a size is 4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24 or 25",
        )
    }
}

impl Error for NoSuchSize {}
