//! Running several solvers on the same puzzles, and judging whether they agree.
//!
//! [`compare`] sets a comparison up, and its result is [`Compared`]. This only feeds records
//! to `ninefold_solvers::compare`, which does the timing, the judging and the telling.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

pub use ninefold_solvers::compare::{Compared, Cure, Stop, Stopped, Verdict, Wording};
use ninefold_solvers::compare::{Comparison, Rounds, Sample};
pub use ninefold_solvers::compare::{Contest, Disagreement, Entry, Listing, Score, Scoreboard};
pub use ninefold_solvers::{Fault, FaultKind, ParseProgramError, Program};

use crate::{Board, Record, Settings, Solver, Threads};

/// Compares these solvers. Speed-ups are over the first.
///
/// Any of them may be [a function of your own](Solver::custom), or
/// [another program](Solver::external).
///
/// ```
/// # std::env::set_current_dir("../..").unwrap();
/// use ninefold::{Cursor, Solver, Threads, Trial};
///
/// let mine = Solver::custom("mine", |puzzle| Cursor::new(puzzle).find_map(Trial::solution));
/// let compared = ninefold::compare(&[Solver::CURSOR, Solver::FAST, mine])
///     .sample(10, 2024)
///     .threads(Threads::all())
///     .records(ninefold::read("fixtures/corpus.csv")?)?;
///
/// assert_eq!(compared.verdict().to_string(), "All 3 solvers agree on 10 puzzles.");
/// assert_eq!(compared.scores()[2].solved, 10);
/// println!("{compared}");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub fn compare(solvers: &[Solver]) -> Compare {
    Compare {
        solvers: solvers.to_vec(),
        max_trials: None,
        sample: None,
        time: None,
        stop: Stop::new(),
        threads: Threads::ONE,
        total: None,
        is_live: false,
    }
}

/// A comparison that has yet to be given its puzzles. See [`compare`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Compare {
    solvers: Vec<Solver>,
    max_trials: Option<u64>,
    sample: Option<Sample>,
    time: Option<Duration>,
    stop: Stop,
    threads: Threads,
    total: Option<u64>,
    is_live: bool,
}

impl Compare {
    /// Sets each solver's budget for a puzzle. The default is 10 million trials, but less
    /// if there is a time limit and a solver as slow as `legacy` takes part.
    pub fn max_trials(self, max_trials: u64) -> Self {
        Self { max_trials: Some(max_trials), ..self }
    }

    /// Takes only a random sample of this size. The same seed gives the same sample.
    pub fn sample(self, size: usize, seed: u64) -> Self {
        Self { sample: Some(Sample::new(size, seed)), ..self }
    }

    /// Stops after this long, with the result of the puzzles that were finished.
    /// A [function of your own](Solver::custom) is first left to return.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops in the same way when `stop` is due, as another thread may make it.
    pub fn until(self, stop: &Stop) -> Self {
        Self { stop: stop.clone(), ..self }
    }

    /// Shares the puzzles among threads. The default is one, as more blur the timings.
    /// Another program is never run twice at once.
    pub fn threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// Tells how many records there are, so that a partial result can say what it left.
    pub fn out_of(self, total: u64) -> Self {
        Self { total: Some(total), ..self }
    }

    /// Finishes each record before it asks for the next, for a source that waits on results.
    pub fn one_at_a_time(self) -> Self {
        Self { is_live: true, ..self }
    }

    /// Runs it on boards.
    pub fn boards(&self, boards: &[Board]) -> Compared {
        let counted = self.clone().out_of(boards.len() as u64);
        let Ok(compared) = counted.records(boards.iter().copied().map(Ok::<_, Infallible>));
        compared
    }

    /// Runs it on records, such as those of [`read`](crate::read()).
    ///
    /// # Errors
    ///
    /// The first error among the `records`.
    pub fn records<T: Subject, E>(
        &self,
        records: impl IntoIterator<Item = Result<T, E>>,
    ) -> Result<Compared, E> {
        self.each(records, |_, _| Ok(()))
    }

    /// Runs it on records, and shows each to `take` in order, with its contest unless it
    /// is malformed.
    ///
    /// # Errors
    ///
    /// The first error from `take` or among the `records`. One from the records is passed
    /// over once the run is due to stop, since the stop may be what cut their reading short.
    pub fn each<T: Subject, E>(
        &self,
        records: impl IntoIterator<Item = Result<T, E>>,
        mut take: impl FnMut(T, Option<&Contest>) -> Result<(), E>,
    ) -> Result<Compared, E> {
        let stop = self.time.map_or_else(|| self.stop.clone(), |time| self.stop.or_after(time));
        let comparison = self.comparison(&stop);
        let mut compared = Compared::new(&comparison);
        let mut error = None;
        let records = records.into_iter().take_while(|_| !stop.is_due());
        let records = records.map_while(|record| record.map_err(|it| error = Some(it)).ok());
        let add = |subject: T, contest: Option<&Contest>| {
            compared.add(contest, |number| subject.label(number));
            take(subject, contest)
        };

        let mut total = self.total;
        if let Some(sample) = self.sample {
            let (chosen, all) = sample.draw(records);
            // A sample of only the first records would not be the one that was asked for.
            if error.is_none() && !stop.is_due() {
                total = Some(chosen.len() as u64);
                self.feed(&comparison, &stop, chosen.into_iter(), add)?;
                compared.scoreboard.mark_sample(sample, all);
            }
        } else {
            self.feed(&comparison, &stop, records, add)?;
        }

        match stop.cause().filter(|_| total != Some(compared.scoreboard.records())) {
            Some(cause) => compared.scoreboard.mark_partial(cause, total),
            None => error.map_or(Ok(()), Err)?,
        }
        Ok(compared)
    }

    fn comparison(&self, stop: &Stop) -> Comparison {
        match (self.max_trials, stop.time()) {
            (None, Some(time)) => Comparison::within(&self.solvers, time),
            (given, _) => {
                Comparison::new(&self.solvers, given.unwrap_or(Settings::DEFAULT_MAX_TRIALS))
            }
        }
    }

    /// The records need not be `Send`, so they stay on this thread, and only their boards leave it.
    fn feed<T: Subject, E>(
        &self,
        comparison: &Comparison,
        stop: &Stop,
        records: impl Iterator<Item = T>,
        mut take: impl FnMut(T, Option<&Contest>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut records, mut rounds) =
            (records.fuse(), Rounds::new(comparison, stop, self.threads.get()));
        // The records that have been read and await their contests, and the boards among them.
        let (mut waiting, mut boards) = (VecDeque::new(), VecDeque::new());
        while !stop.is_due() {
            let size = if self.is_live { 1 } else { rounds.size() };
            for subject in records.by_ref().take(size.saturating_sub(waiting.len())) {
                boards.extend(subject.board().copied());
                waiting.push_back(subject);
            }
            if waiting.is_empty() {
                break;
            }
            let contests = rounds
                .play(boards.make_contiguous(), |boards, start| self.threads.map(boards, start));
            boards.drain(..contests.len());
            let mut contests = contests.iter();
            while let Some(subject) = waiting.pop_front() {
                let contest = subject.board().map(|_| contests.next());
                if matches!(contest, Some(None)) {
                    waiting.push_front(subject);
                    break;
                }
                take(subject, contest.flatten())?;
            }
        }
        Ok(())
    }
}

/// What a comparison can be run on: a board, a record, or your own wrapper of either.
pub trait Subject {
    /// The board, unless this is a malformed record.
    fn board(&self) -> Option<&Board>;

    /// What to call it in a dispute, given its place among those compared, from 1.
    fn label(&self, number: u64) -> String;
}

impl Subject for Board {
    fn board(&self) -> Option<&Board> {
        Some(self)
    }

    fn label(&self, number: u64) -> String {
        format!("Puzzle {number}")
    }
}

impl Subject for Record {
    fn board(&self) -> Option<&Board> {
        self.board.as_ref().ok()
    }

    fn label(&self, _: u64) -> String {
        format!("Line {}", self.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_limit_lowers_the_budget_unless_one_was_given() {
        let stop = Stop::new().or_after(Duration::from_secs(20));
        let usual = compare(&[Solver::LEGACY, Solver::CURSOR]);
        assert_eq!(usual.comparison(&stop).max_trials(), 2_000_000);
        assert_eq!(usual.max_trials(5_000_000).comparison(&stop).max_trials(), 5_000_000);
    }
}
