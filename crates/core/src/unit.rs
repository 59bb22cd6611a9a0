use std::fmt;

use crate::Spot;

/// The three shapes of a [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum UnitKind {
    /// Nine spots across. Rows are numbered from the top.
    Row,
    /// Nine spots down. Columns are numbered from the left.
    Column,
    /// Three spots by three. Boxes are numbered in row order.
    Box,
}

impl UnitKind {
    /// Row, column and box.
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        })
    }
}

/// A row, column or box: nine spots that must hold nine different digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

impl Unit {
    /// The nine rows, then the nine columns, then the nine boxes.
    pub const ALL: [Self; 27] = {
        let mut all = [Self(0); 27];
        let mut index = 0;
        while index < 27 {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The place in [`Unit::ALL`], from 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        UnitKind::ALL[self.index() / 9]
    }

    /// The unit's nine spots, in row order.
    #[inline]
    pub fn spots(self) -> [Spot; 9] {
        MEMBERS[self.index()]
    }
}

/// The spots of each unit, worked out by the compiler.
static MEMBERS: [[Spot; 9]; 27] = {
    let mut table = [[Spot::FIRST; 9]; 27];
    let mut remaining = Some(Spot::FIRST);
    while let Some(spot) = remaining {
        let (row, column) = (spot.row(), spot.column());
        table[spot.unit(UnitKind::Row).index()][column] = spot;
        table[spot.unit(UnitKind::Column).index()][row] = spot;
        table[spot.unit(UnitKind::Box).index()][row % 3 * 3 + column % 3] = spot;
        remaining = spot.next();
    }
    table
};

/// Prints as people say it, counting from 1: `row 4`.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.index() % 9 + 1)
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
