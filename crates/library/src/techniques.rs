//! Sets of techniques, and the names that they go by.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;

use crate::{Level, Technique};

/// The techniques that an explanation may use.
///
/// It parses from names with commas between them. Each is a technique, a family
/// of them, or a level, which stands for all up to it.
///
/// ```
/// use ninefold::{Technique, Techniques};
///
/// let known: Techniques = "easy, fish, xy-wing".parse()?;
/// assert!(known.contains(Technique::Swordfish) && !known.contains(Technique::NakedPair));
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Techniques(BTreeSet<Technique>);

const FAMILIES: &[(&str, RangeInclusive<Technique>)] = &[
    ("singles", Technique::NakedSingle..=Technique::HiddenSingle),
    ("subsets", Technique::NakedPair..=Technique::HiddenQuad),
    ("fish", Technique::XWing..=Technique::SashimiJellyfish),
    ("wings", Technique::XyWing..=Technique::WWing),
    ("uniqueness", Technique::UniqueRectangle1..=Technique::BugPlusOne),
    ("chains", Technique::XChain..=Technique::Aic),
];

impl Techniques {
    /// Every technique, guessing among them.
    pub fn all() -> Self {
        Technique::all().collect()
    }

    /// Those of this level and the easier ones.
    pub fn up_to(level: Level) -> Self {
        Technique::all().filter(|technique| technique.level() <= level).collect()
    }

    /// Whether it has this one.
    pub fn contains(&self, technique: Technique) -> bool {
        self.0.contains(&technique)
    }

    /// Its techniques, simplest first.
    pub fn iter(&self) -> impl Iterator<Item = Technique> {
        self.0.iter().copied()
    }

    /// Every name that it parses from, in a sentence for a user.
    pub fn names() -> String {
        format!(
            "a level, for all up to it ({}); a family ({}); or one of {}",
            Level::ALL.iter().format(", "),
            FAMILIES.iter().map(|(name, _)| name).format(", "),
            Technique::all().format(", "),
        )
    }

    fn named(typed: &str) -> Result<Self, UnknownTechnique> {
        let name = typed.trim().to_lowercase().replace([' ', '_'], "-");
        if let Some(level) = Level::ALL.into_iter().find(|level| level.name() == name) {
            return Ok(Self::up_to(level));
        }
        if let Some((_, family)) = FAMILIES.iter().find(|(family, _)| *family == name) {
            return Ok(Technique::all().filter(|technique| family.contains(technique)).collect());
        }
        let technique = Technique::all().find(|technique| technique.name() == name);
        technique.map(|only| Self::from_iter([only])).ok_or_else(|| UnknownTechnique(typed.into()))
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        Self(techniques.into_iter().collect())
    }
}

/// A name that is no technique, family or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{:?} is not a technique; give {}", .0, Techniques::names())]
pub struct UnknownTechnique(String);

impl FromStr for Techniques {
    type Err = UnknownTechnique;

    fn from_str(names: &str) -> Result<Self, UnknownTechnique> {
        names.split(',').map(|name| Self::named(name).map(|named| named.0)).flatten_ok().collect()
    }
}
