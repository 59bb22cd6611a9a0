use std::time::Duration;

/// How long a round should take. A longer one would hold results back, and lose more at a stop.
const SHORT_ROUND: Duration = Duration::from_secs(1);

/// The same, if a program is so slow to start that a short round would be little else.
const LONG_ROUND: Duration = Duration::from_secs(3);

/// A round may take this many times as long as the quickest, which was at least a start-up.
const START_UPS_A_ROUND: u32 = 4;

/// One quick round may be luck, so the size grows by at most this factor.
const GROWTH: usize = 8;

/// This bounds the memory that a round's contests take.
const MOST_BOARDS: usize = 10_000;

/// Sizes each round by how long the last one took, since a puzzle may take microseconds or seconds.
#[derive(Debug)]
pub(super) struct Pace {
    least: usize,
    size: usize,
    quickest: Duration,
}

impl Pace {
    pub(super) const fn new(least: usize) -> Self {
        Self { least, size: least, quickest: LONG_ROUND }
    }

    /// How many records the next round should have.
    pub(super) const fn size(&self) -> usize {
        self.size
    }

    /// Learns from a round of this many boards.
    pub(super) fn record(&mut self, boards: usize, took: Duration) {
        if boards == 0 {
            return;
        }
        self.quickest = self.quickest.min(took);
        let target = (self.quickest * START_UPS_A_ROUND).clamp(SHORT_ROUND, LONG_ROUND);
        let on_target = boards as u128 * target.as_nanos() / took.as_nanos().max(1);
        self.size =
            (on_target.min((boards * GROWTH) as u128) as usize).clamp(self.least, MOST_BOARDS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sizes of the first rounds, for a program with these costs in milliseconds.
    fn sizes(start_up: u64, each: u64) -> [usize; 5] {
        let mut pace = Pace::new(1);
        [(); 5].map(|()| {
            let size = pace.size();
            pace.record(size, Duration::from_millis(start_up + each * size as u64));
            size
        })
    }

    #[test]
    fn rounds_grow_until_they_take_long_enough() {
        assert_eq!(sizes(1, 0), [1, 8, 64, 512, 4096]);
        assert_eq!(sizes(0, 10), [1, 8, 64, 100, 100]);
        assert_eq!(sizes(0, 2_000), [1; 5]);
    }

    #[test]
    fn a_slow_start_is_not_paid_for_every_puzzle() {
        assert_eq!(sizes(1_000, 0), [1, 3, 9, 27, 81]);
    }
}
