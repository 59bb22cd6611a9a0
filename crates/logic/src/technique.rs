//! The ladder of techniques, from the simplest to a guess.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use crate::finders::{Finder, Findings, Flow, Scope};
use crate::finders::{als, chains, fish, forcing, locked, singles, subsets};
use crate::finders::{turbots, uniqueness, wings};
use crate::{Candidates, Level, Step};

/// One technique's row of the table below.
struct Rung {
    name: &'static str,
    title: &'static str,
    level: Level,
    finder: Finder,
}

/// Declares the enum and its table together, so that they can't fall out of step.
macro_rules! ladder {
    ($($variant:ident, $name:literal, $title:literal, $level:ident, $finder:expr;)*) => {
        /// A kind of deduction. Techniques are ordered from the simplest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {
            $(
                #[doc = concat!($title, ".")]
                #[cfg_attr(feature = "serde", serde(rename = $name))]
                $variant,
            )*
        }

        const TECHNIQUES: &[Technique] = &[$(Technique::$variant,)*];
        // As a `const`, it would have every crate that asks for a name compile the finders again.
        static RUNGS: &[Rung] =
            &[$(Rung { name: $name, title: $title, level: Level::$level, finder: $finder },)*];
    };
}

ladder! {
    NakedSingle,      "naked-single",       "Naked single",       Easy,    singles::naked;
    HiddenSingle,     "hidden-single",      "Hidden single",      Easy,    singles::hidden;
    LockedCandidates, "locked-candidates",  "Locked candidates",  Medium,  locked::find;
    NakedPair,        "naked-pair",         "Naked pair",         Medium,  subsets::naked::<2>;
    HiddenPair,       "hidden-pair",        "Hidden pair",        Medium,  subsets::hidden::<2>;
    NakedTriple,      "naked-triple",       "Naked triple",       Medium,  subsets::naked::<3>;
    HiddenTriple,     "hidden-triple",      "Hidden triple",      Medium,  subsets::hidden::<3>;
    NakedQuad,        "naked-quad",         "Naked quad",         Medium,  subsets::naked::<4>;
    HiddenQuad,       "hidden-quad",        "Hidden quad",        Medium,  subsets::hidden::<4>;
    XWing,            "x-wing",             "X-Wing",             Hard,    fish::basic::<2>;
    Swordfish,        "swordfish",          "Swordfish",          Hard,    fish::basic::<3>;
    Jellyfish,        "jellyfish",          "Jellyfish",          Hard,    fish::basic::<4>;
    // Every Skyscraper is also a sashimi X-Wing, so it must be tried before that.
    Skyscraper,       "skyscraper",         "Skyscraper",         Hard,    turbots::skyscraper;
    FinnedXWing,      "finned-x-wing",      "Finned X-Wing",      Hard,    fish::finned::<2>;
    SashimiXWing,     "sashimi-x-wing",     "Sashimi X-Wing",     Hard,    fish::sashimi::<2>;
    FinnedSwordfish,  "finned-swordfish",   "Finned Swordfish",   Hard,    fish::finned::<3>;
    SashimiSwordfish, "sashimi-swordfish",  "Sashimi Swordfish",  Hard,    fish::sashimi::<3>;
    FinnedJellyfish,  "finned-jellyfish",   "Finned Jellyfish",   Hard,    fish::finned::<4>;
    SashimiJellyfish, "sashimi-jellyfish",  "Sashimi Jellyfish",  Hard,    fish::sashimi::<4>;
    TwoStringKite,    "2-string-kite",      "2-String Kite",      Hard,    turbots::kite;
    EmptyRectangle,   "empty-rectangle",    "Empty Rectangle",    Hard,    turbots::empty_rectangle;
    XyWing,           "xy-wing",            "XY-Wing",            Hard,    wings::pivoted::<2>;
    XyzWing,          "xyz-wing",           "XYZ-Wing",           Hard,    wings::pivoted::<3>;
    WWing,            "w-wing",             "W-Wing",             Hard,    wings::linked;
    UniqueRectangle1, "unique-rectangle-1", "Unique rectangle 1", Hard,    uniqueness::lone_corner;
    UniqueRectangle2, "unique-rectangle-2", "Unique rectangle 2", Hard,    uniqueness::shared_extra;
    UniqueRectangle3, "unique-rectangle-3", "Unique rectangle 3", Hard,    uniqueness::extras_in_subset;
    UniqueRectangle4, "unique-rectangle-4", "Unique rectangle 4", Hard,    uniqueness::locked_roof;
    BugPlusOne,       "bug+1",              "BUG+1",              Hard,    uniqueness::bug_plus_one;
    XChain,           "x-chain",            "X-Chain",            Expert,  chains::x_chain;
    XyChain,          "xy-chain",           "XY-Chain",           Expert,  chains::xy_chain;
    Aic,              "aic",                "AIC",                Expert,  chains::aic;
    AlsXz,            "als-xz",             "ALS-XZ",             Expert,  als::xz;
    ForcingChain,     "forcing-chain",      "Forcing chain",      Extreme, forcing::find;
    Guess,            "guess",              "Guess",              Extreme, |_, _| Continue(());
}

impl Technique {
    /// Every technique, simplest first. The last is [`Technique::Guess`].
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TECHNIQUES.iter().copied()
    }

    /// The name that scripts know it by, such as `x-wing`. It prints as this.
    pub const fn name(self) -> &'static str {
        self.rung().name
    }

    /// The name that players know it by, such as `X-Wing`.
    pub const fn title(self) -> &'static str {
        self.rung().title
    }

    /// The level of a puzzle that needs nothing harder.
    pub const fn level(self) -> Level {
        self.rung().level
    }

    /// Whether it holds only for a puzzle with exactly one solution.
    pub fn assumes_uniqueness(self) -> bool {
        (Self::UniqueRectangle1..=Self::BugPlusOne).contains(&self)
    }

    /// The first step of this kind; for chains, a shortest one. Nothing finds a guess.
    pub fn find(self, candidates: &Candidates) -> Option<Step> {
        self.find_in(Scope::FIRST, candidates)
    }

    /// [`Technique::find`], told where the step can be.
    pub(crate) fn find_in(self, scope: Scope<'_>, candidates: &Candidates) -> Option<Step> {
        let mut first = None;
        let mut keep = |step| {
            first = Some(step);
            Break(())
        };
        let _ = (self.rung().finder)(candidates, &mut Findings::new(self, scope, &mut keep));
        first
    }

    /// Whether its patterns are naked or hidden subsets.
    pub(crate) fn is_subset(self) -> bool {
        (Self::NakedPair..=Self::HiddenQuad).contains(&self)
    }

    /// Whether its patterns are unique rectangles.
    pub(crate) fn is_rectangle(self) -> bool {
        (Self::UniqueRectangle1..=Self::UniqueRectangle4).contains(&self)
    }

    /// Whether its patterns use the candidates of just one digit, and are slow to seek.
    pub(crate) fn is_on_one_digit(self) -> bool {
        (Self::XWing..=Self::EmptyRectangle).contains(&self) || self == Self::XChain
    }

    /// Every step of this kind. Of the chains between two ends, it gives one.
    pub fn find_all(self, candidates: &Candidates) -> Vec<Step> {
        let mut all = Vec::new();
        let _ = self.search(candidates, |step| {
            all.push(step);
            Continue(())
        });
        all
    }

    pub(crate) fn search(
        self,
        candidates: &Candidates,
        mut keep: impl FnMut(Step) -> Flow,
    ) -> Flow {
        (self.rung().finder)(candidates, &mut Findings::new(self, Scope::ALL, &mut keep))
    }

    const fn rung(self) -> &'static Rung {
        &RUNGS[self as usize]
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
