use std::fmt;

use crate::{Unit, UnitKind};

/// One of the 81 places on a board. Spots are ordered row by row.
///
/// Code counts rows and columns from 0. People count from 1, so
/// `Spot::at(3, 1)` prints as `r4c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot(u8);

impl Spot {
    /// The top left spot, r1c1.
    pub const FIRST: Self = Self(0);

    /// The 81 spots, in row order.
    pub const ALL: [Self; 81] = {
        let mut all = [Self::FIRST; 81];
        let mut index = 0;
        while index < 81 {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The spot at this place in row order, if it is below 81.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The spot in this row and column, if both are below 9.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Self::new(row * 9 + column) } else { None }
    }

    /// The place in row order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0 at the top to 8.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, from 0 at the left to 8.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The spot after this one in row order.
    #[inline]
    pub const fn next(self) -> Option<Self> {
        Self::new(self.index() + 1)
    }

    /// The spot before this one in row order.
    #[inline]
    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// This spot's unit of the given kind.
    #[inline]
    pub const fn unit(self, kind: UnitKind) -> Unit {
        Unit::ALL[match kind {
            UnitKind::Row => self.row(),
            UnitKind::Column => 9 + self.column(),
            UnitKind::Box => 18 + self.row() / 3 * 3 + self.column() / 3,
        }]
    }

    /// This spot's row, column and box.
    #[inline]
    pub fn units(self) -> [Unit; 3] {
        UnitKind::ALL.map(|kind| self.unit(kind))
    }

    /// Whether `other` is a different spot in one of this spot's units.
    pub const fn is_peer_of(self, other: Self) -> bool {
        let same_box = self.row() / 3 == other.row() / 3 && self.column() / 3 == other.column() / 3;
        self.0 != other.0
            && (self.row() == other.row() || self.column() == other.column() || same_box)
    }

    /// The 20 other spots that share a unit with this one, in row order.
    #[inline]
    pub fn peers(self) -> &'static [Self; 20] {
        &PEERS[self.index()]
    }
}

/// The peer table, worked out by the compiler.
static PEERS: [[Spot; 20]; 81] = {
    let mut table = [[Spot::FIRST; 20]; 81];
    let mut index = 0;
    while index < 81 {
        table[index] = find_peers(Spot::ALL[index]);
        index += 1;
    }
    table
};

const fn find_peers(spot: Spot) -> [Spot; 20] {
    let mut peers = [Spot::FIRST; 20];
    let mut found = 0;
    let mut remaining = Some(Spot::FIRST);
    while let Some(other) = remaining {
        if other.is_peer_of(spot) {
            peers[found] = other;
            found += 1;
        }
        remaining = other.next();
    }
    peers
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
