//! The bit sets that make pattern searches cheap.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use ninefold_core::{Digit, Spot, Unit};

use crate::Candidate;

/// Gives a bit set its algebra, and iteration from the lowest member up.
macro_rules! bit_set {
    ($set:ident of $member:ty, $from_index:expr) => {
        impl $set {
            pub(crate) const EMPTY: Self = Self(0);

            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub(crate) fn is_within(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            pub(crate) fn remove(&mut self, member: $member) {
                *self = *self - Self::only(member);
            }

            pub(crate) fn first(self) -> Option<$member> {
                if self.is_empty() { None } else { $from_index(self.0.trailing_zeros() as usize) }
            }

            pub(crate) fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let first = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(first)
                })
            }
        }

        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().map(Self::only).fold(Self::EMPTY, BitOr::bitor)
            }
        }
    };
}

/// A set of spots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SpotSet(u128);

bit_set!(SpotSet of Spot, Spot::new);

impl SpotSet {
    pub(crate) const ALL: Self = Self((1 << 81) - 1);

    pub(crate) fn only(spot: Spot) -> Self {
        Self(1 << spot.index())
    }

    pub(crate) fn contains(self, spot: Spot) -> bool {
        self.0 >> spot.index() & 1 == 1
    }

    pub(crate) fn of(unit: Unit) -> Self {
        TABLES.units[unit.index()]
    }

    pub(crate) fn peers_of(spot: Spot) -> Self {
        TABLES.peers[spot.index()]
    }

    /// The spots that are peers of every one of these.
    pub(crate) fn common_peers(self) -> Self {
        self.iter().map(Self::peers_of).fold(Self::ALL, BitAnd::bitand)
    }

    /// The units that hold every one of these spots.
    pub(crate) fn common_units(self) -> impl Iterator<Item = Unit> {
        let units = self.first().into_iter().flat_map(Spot::units);
        units.filter(move |&unit| self.is_within(Self::of(unit)))
    }
}

struct Tables {
    units: [SpotSet; 27],
    peers: [SpotSet; 81],
}

/// Worked out by the compiler.
static TABLES: Tables = {
    use ninefold_core::UnitKind::{Box, Column, Row};
    let mut tables = Tables { units: [SpotSet::EMPTY; 27], peers: [SpotSet::EMPTY; 81] };
    let mut pair = 0;
    while pair < 81 * 81 {
        let (spot, other) = (Spot::ALL[pair / 81], Spot::ALL[pair % 81]);
        if spot.is_peer_of(other) {
            tables.peers[spot.index()].0 |= 1 << other.index();
        }
        tables.units[spot.unit(Row).index()].0 |= 1 << spot.index();
        tables.units[spot.unit(Column).index()].0 |= 1 << spot.index();
        tables.units[spot.unit(Box).index()].0 |= 1 << spot.index();
        pair += 1;
    }
    tables
};

/// Some of nine places, numbered from 0: the spots of a unit, the lines of the
/// board, or the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places(u16);

bit_set!(Places of usize, Some);

impl Places {
    /// The thirds of a line that lie in one box.
    pub(crate) const THIRDS: [Self; 3] = [Self(0o007), Self(0o070), Self(0o700)];

    pub(crate) const fn only(place: usize) -> Self {
        Self(1 << place)
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The spots at these places of a unit.
    pub(crate) fn spots_in(self, unit: Unit) -> SpotSet {
        let spots = unit.spots();
        self.iter().map(|place| spots[place]).collect()
    }

    /// Every subset but the empty one.
    pub(crate) fn subsets(self) -> impl Iterator<Item = Self> {
        let mut subset = 0_u16;
        std::iter::from_fn(move || {
            subset = subset.wrapping_sub(self.0) & self.0;
            (subset != 0).then_some(Self(subset))
        })
    }
}

/// A set of candidates: the spots of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CandidateSet([SpotSet; 9]);

impl CandidateSet {
    pub(crate) const EMPTY: Self = Self([SpotSet::EMPTY; 9]);
    pub(crate) const ALL: Self = Self([SpotSet::ALL; 9]);

    /// One digit, at these spots.
    pub(crate) fn of(digit: Digit, spots: SpotSet) -> Self {
        let mut set = Self::EMPTY;
        set[digit] = spots;
        set
    }

    /// The spots of all digits together.
    pub(crate) fn spots(&self) -> SpotSet {
        self.0.iter().copied().fold(SpotSet::EMPTY, BitOr::bitor)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.spots().is_empty()
    }

    pub(crate) fn contains(&self, Candidate { spot, digit }: Candidate) -> bool {
        self[digit].contains(spot)
    }

    pub(crate) fn insert(&mut self, Candidate { spot, digit }: Candidate) {
        self[digit] = self[digit] | SpotSet::only(spot);
    }

    /// The members, digit by digit.
    pub(crate) fn to_vec(self) -> Vec<Candidate> {
        let mut members = Vec::new();
        for digit in Digit::ALL {
            members.extend(self[digit].iter().map(|spot| Candidate { spot, digit }));
        }
        members
    }
}

impl Index<Digit> for CandidateSet {
    type Output = SpotSet;

    fn index(&self, digit: Digit) -> &SpotSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut SpotSet {
        &mut self.0[digit.index()]
    }
}
