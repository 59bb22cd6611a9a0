use std::time::Duration;

/// One quick chunk may be luck, so sizes grow by at most this factor.
const GROWTH: usize = 4;

/// Sizes chunks by how long the last one took, since one puzzle may take 300 ns or a minute.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    /// The size of a thread's first chunk.
    pub(crate) least: usize,
    pub(crate) most: usize,
    /// How long a chunk should take.
    pub(crate) target: Duration,
}

impl Pace {
    /// For chunks whose sizes are already settled.
    pub(crate) const FIXED: Self = Self { least: 1, most: 1, target: Duration::ZERO };

    /// The size to ask for after a chunk of `size` took this long.
    pub(super) fn after(self, size: usize, took: Duration) -> usize {
        let on_target = size as u128 * self.target.as_nanos() / took.as_nanos().max(1);
        (on_target.min((size * GROWTH) as u128) as usize).min(self.most).max(self.least)
    }
}
