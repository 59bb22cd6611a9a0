//! The boards of a comparison, many at a time, so that a program is not started for each.
//!
//! A program's time includes its start-ups, so their number must not depend on the other
//! entrants. Each program therefore sets its own pace, and may answer boards that the rest
//! will reach only some rounds later.

use std::collections::VecDeque;
use std::convert::identity;

use ninefold_core::Board;
use web_time::Instant;

use super::pace::Pace;
use super::programs::{self, Part};
use super::{Comparison, Contest, Programs, Started, Stop};
use crate::Solver;

/// Runs the built-in solvers on some boards. Any thread may call it.
type Start<'a> = &'a (dyn Fn(&[Board]) -> Vec<Option<Started>> + Sync);

/// Plays a comparison's rounds, and says how many boards each needs.
#[derive(Debug)]
pub struct Rounds<'a> {
    comparison: &'a Comparison,
    programs: Programs<'a>,
    stop: &'a Stop,
    /// That of the built-in solvers. On one thread they gain nothing by taking many boards.
    pace: Option<Pace>,
    runners: Vec<Runner>,
}

/// A program, and how far ahead of the contests it has run.
#[derive(Debug)]
struct Runner {
    place: usize,
    solver: Solver,
    pace: Pace,
    /// How many of the boards to come it has had, and its parts for the valid ones.
    lead: usize,
    parts: VecDeque<Part>,
}

impl<'a> Rounds<'a> {
    /// Rounds that have work for this many `threads`.
    pub fn new(comparison: &'a Comparison, stop: &'a Stop, threads: usize) -> Self {
        let runner = |(place, solver)| Runner {
            place,
            solver,
            pace: Pace::new(1),
            lead: 0,
            parts: VecDeque::new(),
        };
        let external = comparison.solvers().enumerate().filter(|(_, it)| it.program().is_some());
        let (programs, pace) =
            (Programs::new(comparison), (threads > 1).then(|| Pace::new(threads)));
        Self { comparison, programs, stop, pace, runners: external.map(runner).collect() }
    }

    /// How many boards the next round should be shown.
    pub fn size(&self) -> usize {
        self.reaches().max().unwrap_or(1)
    }

    /// How many boards the built-in solvers, and each program, will have had after this round.
    fn reaches(&self) -> impl Iterator<Item = usize> {
        let reach = |it: &Runner| if it.lead > 0 { it.lead } else { it.pace.size() };
        self.runners.iter().map(reach).chain([self.pace.as_ref().map_or(1, Pace::size)])
    }

    /// Contests for the first few boards, or for as many as were finished before the stop. The
    /// other boards must come first in the next round. It is left to `share` to spread boards
    /// over threads, and to keep their order.
    pub fn play(
        &mut self,
        boards: &[Board],
        share: impl FnOnce(&[Board], Start) -> Vec<Option<Started>>,
    ) -> Vec<Contest> {
        let count = self.reaches().fold(boards.len(), usize::min);
        let (began, Self { comparison, stop, .. }) = (Instant::now(), &*self);
        let start = |boards: &[Board]| boards.iter().map(|it| comparison.start(it, stop)).collect();
        let mut started: Vec<_> =
            share(&boards[..count], &start).into_iter().map_while(identity).collect();
        if let Some(pace) = &mut self.pace {
            pace.record(count, began.elapsed());
        }

        for runner in &mut self.runners {
            if runner.lead == 0 {
                let (began, own) =
                    (Instant::now(), &boards[..runner.pace.size().min(boards.len())]);
                runner.parts = self.programs.parts(runner.solver, own, self.stop);
                runner.pace.record(own.len(), began.elapsed());
                runner.lead = own.len();
            }
            programs::enter(&mut started, runner.place, &mut runner.parts);
            runner.lead -= count;
        }
        programs::judge(started)
    }
}
