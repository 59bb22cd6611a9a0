//! The names that `--techniques` takes.

use std::ops::RangeInclusive;
use std::str::FromStr;

use itertools::Itertools;
use ninefold_logic::{Level, Technique};

/// One technique, or a run of them.
#[derive(Clone, Debug)]
pub(super) struct Choice(Vec<Technique>);

const FAMILIES: &[(&str, RangeInclusive<Technique>)] = &[
    ("singles", Technique::NakedSingle..=Technique::HiddenSingle),
    ("subsets", Technique::NakedPair..=Technique::HiddenQuad),
    ("fish", Technique::XWing..=Technique::SashimiJellyfish),
    ("wings", Technique::XyWing..=Technique::WWing),
    ("uniqueness", Technique::UniqueRectangle1..=Technique::BugPlusOne),
    ("chains", Technique::XChain..=Technique::Aic),
];

impl Choice {
    pub(super) fn has(&self, technique: Technique) -> bool {
        self.0.contains(&technique)
    }

    pub(super) fn help() -> String {
        format!(
            "Use only these techniques, and say where they get stuck. Each is {}",
            Self::names()
        )
    }

    fn names() -> String {
        format!(
            "a level, for all up to it ({}); a family ({}); or one of {}",
            Level::ALL.iter().format(", "),
            FAMILIES.iter().map(|(name, _)| name).format(", "),
            Technique::all().format(", "),
        )
    }
}

impl FromStr for Choice {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.trim().to_lowercase().replace([' ', '_'], "-");
        let level = Level::ALL.into_iter().find(|level| level.name() == name);
        let family = FAMILIES.iter().find(|(family, _)| *family == name);
        let is_named = |technique: &Technique| {
            technique.name() == name
                || level.is_some_and(|level| technique.level() <= level)
                || family.is_some_and(|(_, members)| members.contains(technique))
        };
        match Technique::all().filter(is_named).collect_vec() {
            none if none.is_empty() => Err(format!("give {}", Self::names())),
            named => Ok(Self(named)),
        }
    }
}
