//! Counts of what came of a chunk, or of a whole run.

use std::collections::BTreeSet;
use std::ops::AddAssign;
use std::time::Duration;

use itertools::Itertools;

use super::filling::Fills;
use super::results::{Results, Row};
use super::solutions::Sources;
use super::{Case, Naming, Numbered, Standing, Terms};
use crate::read::{Cause, Solution};
use crate::words::{count, counted};
use crate::{Board, Level, Record, Status};

/// Counts of what came of some records. Add those of a run's tables, in order.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    records: u64,
    statuses: [u64; Status::ALL.len()],
    levels: [u64; Level::ALL.len()],
    /// Those of the unsolvable that are a player's grid with a mistake.
    mistaken: u64,
    /// Records that the selection kept out of the output.
    pub(super) left_out: u64,
    /// Records that the job itself kept out.
    pub(super) dropped: u64,
    /// Records that the reader left a note on.
    noted: u64,
    /// Positions of which the job took only the givens.
    cut_down: u64,
    /// Titles and comments in the input.
    skipped: u64,
    /// What a strict run objects to: a title, an input with no puzzle, a record not compared with.
    passed_over: u64,
    /// The boards of the inputs that the records were checked against.
    against: u64,
    solutions: Sources,
    /// Boards that had no blank. It matters only if all had none, so a chunk stops at the first other.
    full: u64,
    /// The inputs that have had records, but no board or position.
    unread: Vec<usize>,
    /// The last input that has had one.
    last_read: Option<usize>,
    /// The side of a board that was refused for its size, in a chunk where no board was taken.
    refused_side: Option<usize>,
    has_other_sizes: bool,
    /// Set if the solutions were written into the input.
    pub(super) fills: Option<Fills>,
    /// The selected columns of ours whose names the input has too.
    pub(super) shadowing: BTreeSet<String>,
}

impl Summary {
    /// The counts for one table of these records.
    pub fn of(numbered: &Numbered, results: &Results) -> Self {
        let (batch, mut summary) = (&numbered.batch, Self::default());
        // A chunk may give several tables, so its skipped lines count with the first.
        if results.rows.first().is_none_or(|row| row.at == 0 && row.is_first) {
            summary.skipped = batch.skipped;
            summary.passed_over =
                batch.skipped_lines.iter().filter(|it| !it.is_comment).count() as u64;
            summary.full =
                batch.sized.iter().flatten().filter(|it| it.puzzle.blanks() == 0).count() as u64;
        }
        summary.has_other_sizes = !batch.sized.is_empty();
        let (mut sound, mut absent) = (0, 0);
        for &Row { at, is_position, standing, .. } in results.rows.iter().filter(|it| it.is_first) {
            let record = &batch.records[at];
            let case = Case::new(numbered, at, record.position.as_deref().filter(|_| is_position));
            summary.count(standing);
            summary.noted += u64::from(case.reader_note().is_some());
            if standing.status != Status::Malformed {
                let has_more = record.position.as_ref().is_some_and(|it| it.has_progress());
                summary.cut_down += u64::from(has_more && !is_position);
                let is_full = || record.board.as_ref().is_ok_and(Board::is_full);
                summary.full += u64::from(summary.full == sound && is_full());
                sound += 1;
                absent += u64::from(matches!(record.solution, Solution::Absent));
            }
        }
        if sound == 0 {
            let refused = results.rows.iter().filter(|it| it.standing.status == Status::Malformed);
            let mut causes = refused.filter_map(|it| batch.records[it.at].board.as_ref().err());
            summary.refused_side = causes
                .find_map(|it| if let Cause::Size(side) = it.kind() { Some(*side) } else { None });
        }
        if batch.records.iter().any(Record::is_sound) || batch.sized.iter().any(Option::is_some) {
            summary.last_read = Some(numbered.input);
        } else if !batch.records.is_empty() {
            summary.unread.push(numbered.input);
        }
        Self { solutions: Sources::of(batch, sound - absent, absent), ..summary }
    }

    #[inline]
    fn count(&mut self, standing: Standing) {
        self.records += 1;
        self.statuses[standing.status as usize] += 1;
        self.mistaken += u64::from(standing.is_mistaken);
        if let Some(remark) = standing.remark {
            self.statuses[remark as usize] += 1;
        }
        if let Some(level) = standing.level {
            self.levels[level as usize] += 1;
        }
    }

    /// Counts its records under this one status, in place of those that their rows gave them.
    pub(crate) fn recount_as(&mut self, status: Status) {
        self.statuses.fill(0);
        self.statuses[status as usize] = self.records;
    }

    /// Counts inputs that held no puzzle, and were excused.
    pub const fn pass_over(&mut self, inputs: u64) {
        self.passed_over += inputs;
    }

    /// What a run over the inputs to check against adds to the summary of the run proper.
    pub fn into_against(self) -> Self {
        let Self { records, cut_down, passed_over, .. } = self;
        let malformed = self.with(Status::Malformed);
        let (against, passed_over) = (records - malformed, passed_over + malformed);
        Self { cut_down, passed_over, against, ..Self::default() }
    }

    /// How many records there were.
    pub const fn records(&self) -> u64 {
        self.records
    }

    /// How many have this status.
    pub const fn with(&self, status: Status) -> u64 {
        self.statuses[status as usize]
    }

    /// The inputs, counting from 0, of which no record was a board or a position.
    pub fn unread_inputs(&self) -> &[usize] {
        &self.unread
    }

    /// What to do about boards that were refused for their size, by a run that `takes_sizes` or not.
    pub fn size_warning(&self, takes_sizes: bool, naming: Naming) -> Option<String> {
        let side = self.refused_side?;
        Some(if takes_sizes && !self.unread.is_empty() {
            format!("if these are {side} × {side} puzzles, give {} {side}", naming("size"))
        } else {
            "this is for 9 × 9 only; validate, count, score, inspect and solve with its own solver \
             take other sizes, one to an input"
                .to_owned()
        })
    }

    /// Whether any of the records were of another size than 9 × 9.
    pub const fn has_other_sizes(&self) -> bool {
        self.has_other_sizes
    }

    /// Whether a run of a job with these `terms` has nothing to object to.
    pub fn is_well(&self, terms: Terms, is_strict: bool) -> bool {
        let has_none = |statuses: &[Status]| statuses.iter().all(|&it| self.with(it) == 0);
        let is_whole = self.passed_over == 0 && self.solutions.missing() == 0;
        has_none(terms.faults) && (!is_strict || is_whole && has_none(terms.tolerated))
    }

    /// What a user should be told even if they want no summary.
    pub fn warnings(&self) -> Vec<String> {
        let positions = counted(self.cut_down, "position");
        let cut_down = format!(
            "only the givens of {positions} were used, not the entered digits or candidates"
        );
        let shadowing = self.shadowing.iter().map(|name| {
            format!(
                "the column {name} that was selected is Ninefold's; the input's own is input_{name}"
            )
        });
        let left_alone = self.fills.iter().flat_map(Fills::warnings);
        shadowing.chain((self.cut_down > 0).then_some(cut_down)).chain(left_alone).collect()
    }

    /// One line, such as `3 puzzles in 2 ms: 2 unique, 1 malformed`.
    pub fn line(&self, terms: Terms, took: Duration, naming: Naming) -> String {
        let took = match took.as_secs_f64() {
            seconds @ ..1.0 => format!("{:.1} ms", seconds * 1e3),
            seconds => format!("{seconds:.2} s"),
        };
        let statuses = terms.statuses().map(|status| match status {
            Status::Unsolvable => (status.name(), self.with(status) - self.mistaken),
            _ => (status.name(), self.with(status)),
        });
        let statuses = tally(statuses.chain([("with a mistake in the grid", self.mistaken)]));
        let colon = if statuses.is_empty() { "" } else { ": " };
        let head = format!("{} in {took}{colon}{statuses}", counted(self.records, "puzzle"));
        let levels = tally(Level::ALL.into_iter().map(Level::name).zip(self.levels));
        let is_filled = self.fills.is_some();
        let checked = terms.checks_solutions.then(|| self.solutions.clauses(naming, is_filled));
        let is_told = terms.has_missing_status() || is_filled;
        let missing = if is_told { 0 } else { self.solutions.missing() };
        let clause = |number: u64, text: String| if number > 0 { text } else { String::new() };
        let are_all_full =
            terms.needs_blanks && self.full + self.with(Status::Malformed) == self.records;
        let full = if are_all_full { self.full } else { 0 };
        let clauses = [
            head,
            clause(full, format!("{} already full", count(full))),
            levels,
            self.fills.as_ref().map(Fills::clause).unwrap_or_default(),
            clause(self.dropped, format!("{} dropped", count(self.dropped))),
            clause(self.against, format!("checked against {}", counted(self.against, "puzzle"))),
            checked.into_iter().flatten().join("; "),
            clause(missing, format!("{} missing", counted(missing, "solution"))),
            clause(self.noted, format!("{} read with a note", count(self.noted))),
            clause(
                self.left_out,
                format!("{} left out by {}", count(self.left_out), naming("only")),
            ),
            clause(
                self.skipped,
                format!("{} skipped", counted(self.skipped, "title or comment line")),
            ),
        ];
        clauses.iter().filter(|clause| !clause.is_empty()).join("; ")
    }
}

/// Such as `2 unique, 1 malformed`, without those of which there are none.
fn tally(counts: impl Iterator<Item = (&'static str, u64)>) -> String {
    counts.filter(|&(_, it)| it > 0).map(|(name, it)| format!("{} {name}", count(it))).join(", ")
}

impl AddAssign for Summary {
    fn add_assign(&mut self, other: Self) {
        self.records += other.records;
        self.mistaken += other.mistaken;
        self.left_out += other.left_out;
        self.dropped += other.dropped;
        self.noted += other.noted;
        self.cut_down += other.cut_down;
        self.skipped += other.skipped;
        self.passed_over += other.passed_over;
        self.against += other.against;
        self.solutions.add(other.solutions);
        self.full += other.full;
        self.has_other_sizes |= other.has_other_sizes;
        self.refused_side = self.refused_side.or(other.refused_side);
        self.last_read = other.last_read.or(self.last_read);
        for input in other.unread {
            self.unread.extend((self.unread.last() != Some(&input)).then_some(input));
        }
        self.unread.pop_if(|input| Some(*input) == self.last_read);
        self.shadowing.extend(other.shadowing);
        other.fills.into_iter().for_each(|fills| self.fills.get_or_insert_default().add(fills));
        let totals = self.statuses.iter_mut().chain(&mut self.levels);
        for (total, count) in totals.zip(other.statuses.into_iter().chain(other.levels)) {
            *total += count;
        }
    }
}
