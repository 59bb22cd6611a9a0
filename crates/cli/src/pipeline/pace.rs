use std::time::Duration;

/// How long a chunk should take: long enough to make its overheads vanish, and
/// short enough that no thread is left working alone for long at the end.
const TARGET: Duration = Duration::from_millis(1);

/// One quick chunk may be luck, so sizes grow by at most this factor.
const GROWTH: usize = 4;

/// Sizes chunks by how long the last one took, since one puzzle may take 300 ns
/// or a minute. Sizes are in whatever unit the input is cut by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    least: usize,
    most: usize,
}

impl Pace {
    pub(crate) const fn between(least: usize, most: usize) -> Self {
        Self { least: if least < most { least } else { most }, most }
    }

    pub(super) const fn first(self) -> usize {
        self.least
    }

    /// The size to ask for after a chunk of `size` took this long.
    pub(super) fn after(self, size: usize, took: Duration) -> usize {
        let on_target = size as u128 * TARGET.as_nanos() / took.as_nanos().max(1);
        (on_target.min((size * GROWTH) as u128) as usize).clamp(self.least, self.most)
    }
}
