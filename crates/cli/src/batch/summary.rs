use std::ops::AddAssign;
use std::time::Duration;

use indicatif::HumanCount;
use itertools::Itertools;

use ninefold::read::Batch;
use ninefold::words::counted;
use ninefold::{Level, Status};

use super::solutions::Sources;
use super::{Job, Standing};
use crate::messages;

/// Counts of what came of a chunk, or of a whole run.
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    pub(crate) records: u64,
    /// Records that `--only` kept out of the output.
    pub(super) left_out: u64,
    /// Records that the job itself kept out.
    pub(super) dropped: u64,
    /// The boards of the inputs that the records were checked against.
    pub(super) against: u64,
    pub(super) malformed_against: u64,
    /// Titles and comments in the input.
    skipped: u64,
    /// The titles among those, and the files of a folder that held no puzzle.
    pub(super) passed_over: u64,
    /// Records that the reader left a note on.
    pub(super) noted: u64,
    /// Positions of which the job took only the givens.
    pub(super) cut_down: u64,
    solutions: Sources,
    statuses: [u64; Status::ALL.len()],
    levels: [u64; Level::ALL.len()],
}

impl Summary {
    /// The start of a chunk's summary: what reading it showed.
    pub(super) fn after_reading(batch: &Batch) -> Self {
        Self {
            skipped: batch.skipped,
            passed_over: batch.skipped_lines.iter().filter(|line| !line.is_comment).count() as u64,
            noted: batch.records.iter().filter(|record| record.note.is_some()).count() as u64,
            solutions: Sources::of(batch),
            ..Self::default()
        }
    }

    /// The summary of a chunk that the records are to be checked against.
    pub(super) fn of_against(batch: &Batch) -> Self {
        let malformed = batch.records.iter().filter(|record| record.board.is_err()).count() as u64;
        Self {
            against: batch.records.len() as u64 - malformed,
            malformed_against: malformed,
            passed_over: Self::after_reading(batch).passed_over,
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn count(&mut self, standing: Standing) {
        self.records += 1;
        self.statuses[standing.status as usize] += 1;
        if let Some(remark) = standing.remark {
            self.statuses[remark as usize] += 1;
        }
        if let Some(level) = standing.level {
            self.levels[level as usize] += 1;
        }
    }

    /// How many records have this status.
    pub(crate) const fn of(&self, status: Status) -> u64 {
        self.statuses[status as usize]
    }

    /// Whether every record's status is well.
    pub(crate) fn is_well<J: Job>(&self, is_strict: bool) -> bool {
        let excused = if is_strict { &[] } else { J::WELL_UNLESS_STRICT };
        J::WELL.iter().chain(excused).map(|&status| self.of(status)).sum::<u64>()
            == self.statuses.iter().sum::<u64>()
    }

    /// Whether nothing that `--strict` objects to has happened.
    pub(crate) fn is_strictly_read(&self) -> bool {
        self.passed_over == 0 && self.malformed_against == 0 && self.solutions.missing() == 0
    }

    /// Warns if the job could use only part of some positions.
    pub(super) fn warn_of_positions(&self) {
        if self.cut_down > 0 {
            let positions = counted(self.cut_down, "position");
            messages::warning(format!(
                "only the givens of {positions} were used, not the entered digits or candidates"
            ));
        }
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
        let colon = if statuses.is_empty() { "" } else { ": " };
        let mut parts =
            vec![format!("{} in {took}{colon}{statuses}", counted(self.records, "puzzle"))];
        let levels = Level::ALL.into_iter().zip(self.levels).filter(|&(_, count)| count > 0);
        let levels =
            levels.map(|(level, count)| format!("{} {level}", HumanCount(count))).join(", ");
        parts.extend((!levels.is_empty()).then_some(levels));
        if self.dropped > 0 {
            parts.push(format!("{} dropped", HumanCount(self.dropped)));
        }
        if self.against > 0 {
            parts.push(format!("checked against {}", counted(self.against, "puzzle")));
        }
        if J::CHECKS_SOLUTIONS {
            parts.extend(self.solutions.clauses());
        }
        if let missing @ 1.. = self.solutions.missing()
            && !J::has_missing_status()
        {
            parts.push(format!("{} missing", counted(missing, "solution")));
        }
        if self.noted > 0 {
            parts.push(format!("{} read with a note", HumanCount(self.noted)));
        }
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
        self.dropped += other.dropped;
        self.against += other.against;
        self.malformed_against += other.malformed_against;
        self.skipped += other.skipped;
        self.passed_over += other.passed_over;
        self.noted += other.noted;
        self.cut_down += other.cut_down;
        self.solutions.add(other.solutions);
        let totals = self.statuses.iter_mut().chain(&mut self.levels);
        for (total, count) in totals.zip(other.statuses.into_iter().chain(other.levels)) {
            *total += count;
        }
    }
}
