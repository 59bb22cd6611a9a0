use std::ops::AddAssign;
use std::time::Duration;

use indicatif::HumanCount;
use itertools::Itertools;

use super::{Job, Status, Verdict};
use crate::exit::Ending;
use crate::messages::counted;

/// Counts of what came of a chunk, or of a whole run.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    pub(crate) records: u64,
    /// Records that `--only` kept out of the output.
    pub(super) left_out: u64,
    /// Titles and comments in the input.
    pub(super) skipped: u64,
    statuses: [u64; Status::COUNT],
}

impl Summary {
    #[inline]
    pub(super) fn count(&mut self, verdict: Verdict) {
        self.records += 1;
        self.statuses[verdict.status as usize] += 1;
        if let Some(remark) = verdict.remark {
            self.statuses[remark as usize] += 1;
        }
    }

    /// How many records have this status.
    pub(crate) const fn of(&self, status: Status) -> u64 {
        self.statuses[status as usize]
    }

    pub(crate) fn ending<J: Job>(&self) -> Ending {
        let well: u64 = J::WELL.iter().map(|&status| self.of(status)).sum();
        Ending::well_if(well == self.statuses.iter().sum::<u64>())
    }

    /// One line, such as `3 puzzles in 2 ms: 2 unique, 1 malformed`.
    pub(crate) fn line<J: Job>(&self, took: Duration) -> String {
        let statuses = J::STATUSES.iter().filter(|&&status| self.of(status) > 0);
        let statuses =
            statuses.map(|&s| format!("{} {}", HumanCount(self.of(s)), s.name())).join(", ");
        let took = match took.as_secs_f64() {
            seconds @ ..1.0 => format!("{:.1} ms", seconds * 1e3),
            seconds => format!("{seconds:.2} s"),
        };
        let mut parts = vec![format!("{} in {took}: {statuses}", counted(self.records, "puzzle"))];
        if self.left_out > 0 {
            parts.push(format!("{} left out by --only", HumanCount(self.left_out)));
        }
        if self.skipped > 0 {
            parts.push(format!("{} skipped", counted(self.skipped, "title or comment line")));
        }
        parts.join("; ")
    }
}

impl AddAssign for Summary {
    fn add_assign(&mut self, other: Self) {
        self.records += other.records;
        self.left_out += other.left_out;
        self.skipped += other.skipped;
        for (total, count) in self.statuses.iter_mut().zip(other.statuses) {
            *total += count;
        }
    }
}
