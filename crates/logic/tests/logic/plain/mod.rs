//! Each technique as a textbook defines it, sought by trying every combination. This shares no
//! code with the finders, and knows only each spot's candidates.

mod chains;
mod groups;
mod one_digit;
mod uniqueness;

use std::collections::BTreeSet;

use ninefold_core::{Digit, DigitSet, Spot, Unit};
use ninefold_logic::{Candidate, Candidates, Technique};

use self::one_digit::Fins;

/// For each pattern, the candidates that it places or eliminates.
pub(crate) type Conclusions = BTreeSet<BTreeSet<Candidate>>;

/// A pattern that concludes nothing is left out.
pub(crate) fn search(technique: Technique, candidates: &Candidates) -> Conclusions {
    use Technique as T;
    let marks = &Marks(Spot::ALL.map(|spot| candidates.at(spot)));
    let patterns = match technique {
        T::NakedSingle => groups::naked_singles(marks),
        T::HiddenSingle => groups::hidden_singles(marks),
        T::LockedCandidates => one_digit::locked(marks),
        T::NakedPair => groups::naked(marks, 2),
        T::NakedTriple => groups::naked(marks, 3),
        T::NakedQuad => groups::naked(marks, 4),
        T::HiddenPair => groups::hidden(marks, 2),
        T::HiddenTriple => groups::hidden(marks, 3),
        T::HiddenQuad => groups::hidden(marks, 4),
        T::XWing => one_digit::fish(marks, 2, Fins::None),
        T::Swordfish => one_digit::fish(marks, 3, Fins::None),
        T::Jellyfish => one_digit::fish(marks, 4, Fins::None),
        T::FinnedXWing => one_digit::fish(marks, 2, Fins::Finned),
        T::FinnedSwordfish => one_digit::fish(marks, 3, Fins::Finned),
        T::FinnedJellyfish => one_digit::fish(marks, 4, Fins::Finned),
        T::SashimiXWing => one_digit::fish(marks, 2, Fins::Sashimi),
        T::SashimiSwordfish => one_digit::fish(marks, 3, Fins::Sashimi),
        T::SashimiJellyfish => one_digit::fish(marks, 4, Fins::Sashimi),
        T::Skyscraper => one_digit::skyscrapers(marks),
        T::TwoStringKite => one_digit::kites(marks),
        T::EmptyRectangle => one_digit::empty_rectangles(marks),
        T::XyWing => groups::wings(marks, 2),
        T::XyzWing => groups::wings(marks, 3),
        T::WWing => groups::w_wings(marks),
        T::UniqueRectangle1 => uniqueness::lone_corners(marks),
        T::UniqueRectangle2 => uniqueness::shared_extras(marks),
        T::UniqueRectangle3 => uniqueness::extras_in_subsets(marks),
        T::UniqueRectangle4 => uniqueness::locked_roofs(marks),
        T::BugPlusOne => uniqueness::bugs(marks),
        T::XChain => chains::x_chains(marks),
        T::XyChain => chains::xy_chains(marks),
        T::Aic => chains::aics(marks),
        T::AlsXz => groups::almost_locked(marks),
        T::ForcingChain => chains::forcing(marks),
        T::Guess => Vec::new(),
        other => panic!("{other} has no plain search"),
    };
    patterns.into_iter().filter(|it| !it.is_empty()).map(BTreeSet::from_iter).collect()
}

/// What each pattern concludes, if anything.
type Patterns = Vec<Vec<Candidate>>;

/// Each spot's candidates. A filled spot has none.
#[derive(Clone)]
struct Marks([DigitSet; 81]);

impl Marks {
    fn at(&self, spot: Spot) -> DigitSet {
        self.0[spot.index()]
    }

    /// The digits that any of these spots can hold.
    fn digits(&self, spots: &[Spot]) -> DigitSet {
        spots.iter().fold(DigitSet::EMPTY, |all, &spot| all | self.at(spot))
    }

    /// Those of these spots that can hold the digit.
    fn places(&self, digit: Digit, spots: &[Spot]) -> Vec<Spot> {
        those(spots, &|spot| self.at(spot).contains(digit))
    }

    fn blanks(&self, unit: Unit) -> Vec<Spot> {
        those(&unit.spots(), &|spot| !self.at(spot).is_empty())
    }

    fn with_so_many(&self, candidates: usize) -> Vec<Spot> {
        those(&Spot::ALL, &|spot| self.at(spot).len() == candidates)
    }

    /// The candidates for these digits at these spots.
    fn among(&self, spots: &[Spot], digits: DigitSet) -> Vec<Candidate> {
        let mut among = Vec::new();
        for &spot in spots {
            for digit in self.at(spot) & digits {
                among.push(Candidate::new(spot, digit));
            }
        }
        among
    }

    /// The candidates for a digit that see every one of these spots.
    fn seeing(&self, digit: Digit, spots: &[Spot]) -> Vec<Candidate> {
        self.among(&common_peers(spots), DigitSet::only(digit))
    }

    /// Each unit in which a digit has just two places, with those places both ways round.
    fn strong_links(&self, digit: Digit) -> Vec<(Unit, Spot, Spot)> {
        let mut links = Vec::new();
        for unit in Unit::ALL {
            if let [one, other] = self.places(digit, &unit.spots())[..] {
                links.extend([(unit, one, other), (unit, other, one)]);
            }
        }
        links
    }
}

fn those(spots: &[Spot], keep: &dyn Fn(Spot) -> bool) -> Vec<Spot> {
    spots.iter().copied().filter(|&spot| keep(spot)).collect()
}

fn common_peers(spots: &[Spot]) -> Vec<Spot> {
    those(&Spot::ALL, &|other| spots.iter().all(|spot| spot.is_peer_of(other)))
}

/// Every way to choose so many of these.
fn choices<T: Copy>(items: &[T], count: usize) -> Vec<Vec<T>> {
    let masks = (0..1_u32 << items.len()).filter(|mask| mask.count_ones() as usize == count);
    let chosen = |mask: u32| (0..items.len()).filter(move |index| mask >> index & 1 == 1);
    masks.map(|mask| chosen(mask).map(|index| items[index]).collect()).collect()
}
