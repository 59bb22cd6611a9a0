//! The bit sets that make pattern searches cheap.

use std::ops::{BitAnd, BitOr, Sub};

use ninefold_core::Spot;

/// Gives a bit set its algebra, and iteration from the lowest member up.
macro_rules! bit_set {
    ($set:ident of $member:ty, $from_index:expr) => {
        impl $set {
            pub(crate) const EMPTY: Self = Self(0);

            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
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
    pub(crate) const fn only(spot: Spot) -> Self {
        Self(1 << spot.index())
    }
}
