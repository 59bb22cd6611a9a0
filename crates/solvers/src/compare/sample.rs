use itertools::Itertools;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

/// A random choice among some items. The same seed makes the same choice on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// How many items to choose.
    pub size: usize,
    /// The seed of the choice.
    pub seed: u64,
}

impl Sample {
    /// A sample of this many items.
    pub const fn new(size: usize, seed: u64) -> Self {
        Self { size, seed }
    }

    /// The chosen items, in their own order, and how many there were to choose from.
    ///
    /// This is reservoir sampling, so it holds only the chosen items in memory.
    ///
    /// ```
    /// let (chosen, all) = ninefold_solvers::compare::Sample::new(3, 0).draw(1..=1000);
    /// assert_eq!((chosen, all), (vec![141, 342, 537], 1000));
    /// ```
    pub fn draw<T>(self, items: impl IntoIterator<Item = T>) -> (Vec<T>, u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let (mut chosen, mut seen) = (Vec::new(), 0_u64);
        for item in items {
            if chosen.len() < self.size {
                chosen.push((seen, item));
            } else {
                let place = rng.random_range(0..=seen);
                if place < self.size as u64 {
                    chosen[place as usize] = (seen, item);
                }
            }
            seen += 1;
        }
        let in_order = chosen.into_iter().sorted_by_key(|&(number, _)| number);
        (in_order.map(|(_, item)| item).collect(), seen)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_item_is_chosen_about_as_often() {
        let counts = (0..10_000).flat_map(|seed| Sample::new(3, seed).draw(0..10).0).counts();
        // Each is expected 3,000 times, with a standard deviation of 46.
        assert!((0..10).all(|item| (2_800..3_200).contains(&counts[&item])), "{counts:?}");
    }
}
