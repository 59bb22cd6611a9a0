//! The boards of a comparison, many at a time, so that a program is not started for each.

use std::convert::identity;
use std::time::Instant;

use ninefold_core::Board;

use super::pace::Pace;
use super::{Comparison, Contest, Programs, Started, Stop};

/// Runs the built-in solvers on some boards. Any thread may call it.
type Start<'a> = &'a (dyn Fn(&[Board]) -> Vec<Option<Started>> + Sync);

/// Plays a comparison's rounds, and says how large each should be.
#[derive(Debug)]
pub struct Rounds<'a> {
    comparison: &'a Comparison,
    programs: Programs<'a>,
    stop: &'a Stop,
    threads: usize,
    pace: Pace,
}

impl<'a> Rounds<'a> {
    /// Rounds that have work for this many `threads`.
    pub fn new(comparison: &'a Comparison, stop: &'a Stop, threads: usize) -> Self {
        let (programs, pace) = (Programs::new(comparison), Pace::new(threads));
        Self { comparison, programs, stop, threads, pace }
    }

    /// How many records the next round should have.
    pub fn size(&self) -> usize {
        let gains_by_many = self.programs.any_left() || self.threads > 1;
        if gains_by_many { self.pace.size() } else { 1 }
    }

    /// A contest for each board, or for as many as were finished before the stop. It is left
    /// to `share` to spread the boards over threads, and to keep their order.
    pub fn play(
        &mut self,
        boards: &[Board],
        share: impl FnOnce(&[Board], Start) -> Vec<Option<Started>>,
    ) -> Vec<Contest> {
        let (began, Self { comparison, stop, .. }) = (Instant::now(), &*self);
        let start = |boards: &[Board]| boards.iter().map(|it| comparison.start(it, stop)).collect();
        let started = share(boards, &start).into_iter().map_while(identity).collect();
        let contests = self.programs.finish(started, self.stop);
        self.pace.record(boards.len(), began.elapsed());
        contests
    }
}
