//! The external solvers' part in a comparison.

use std::collections::VecDeque;
use std::time::Duration;

use itertools::Itertools;
use ninefold_core::{Board, Puzzle};

use super::{Comparison, Contest, Disagreement, Entry, Started, Stop};
use crate::budget::Budget;
use crate::external::{Exchange, Reply};
use crate::{Fault, FaultKind, Outcome, Program, Run, Solver};

/// Runs a comparison's external solvers, and remembers which have failed.
///
/// One that has failed is not started again, so a hang is waited for only once.
#[derive(Debug)]
pub struct Programs<'a> {
    comparison: &'a Comparison,
    failed: Vec<Solver>,
}

/// A solver's part in a contest, and its fault if it has just failed.
pub(super) type Part = (Entry, Option<Fault>);

impl<'a> Programs<'a> {
    /// The external solvers of this comparison, if it has any.
    pub const fn new(comparison: &'a Comparison) -> Self {
        Self { comparison, failed: Vec::new() }
    }

    /// Whether any is left to run.
    pub fn any_left(&self) -> bool {
        let is_left = |solver: Solver| solver.program().is_some() && !self.failed.contains(&solver);
        self.comparison.solvers().any(is_left)
    }

    /// Gives all these boards to each program in turn, and judges them.
    /// If it is stopped, it gives the contests that every program had got through.
    pub fn finish(&mut self, mut contests: Vec<Started>, stop: &Stop) -> Vec<Contest> {
        let boards = contests.iter().map(|it| it.board).collect_vec();
        for (place, solver) in self.comparison.solvers().enumerate() {
            enter(&mut contests, place, &mut self.parts(solver, &boards, stop));
        }
        judge(contests)
    }

    /// A program's part for each of these boards that is valid, unless it is stopped.
    pub(super) fn parts(
        &mut self,
        solver: Solver,
        boards: &[Board],
        stop: &Stop,
    ) -> VecDeque<Part> {
        let Some(program) = solver.program() else { return VecDeque::new() };
        let puzzles = boards.iter().filter_map(|board| board.validate().ok()).collect_vec();
        self.run(solver, program, &puzzles, stop).into()
    }

    /// A part for each puzzle, unless it is stopped. A program that spends its budget
    /// on one puzzle is still at work on it, so it is started afresh for the rest.
    fn run(
        &mut self,
        solver: Solver,
        program: &Program,
        puzzles: &[Puzzle],
        stop: &Stop,
    ) -> Vec<Part> {
        let budget = Budget::of(self.comparison.max_trials());
        let exchange = Exchange { name: solver.name, program, budget, stop };
        let mut parts = Vec::new();
        while parts.len() < puzzles.len() && !self.failed.contains(&solver) && !stop.is_due() {
            let (replies, time) = exchange.run(&puzzles[parts.len()..]);
            if replies.iter().any(|reply| reply.fault.is_some()) {
                self.failed.push(solver);
            }
            parts.extend(timed(solver, replies, time));
        }
        if self.failed.contains(&solver) {
            let run = Run { outcome: Outcome::GaveUp, trials: 0, backtracks: 0 };
            parts.resize(puzzles.len(), (Entry::failed(solver, run), None));
        }
        parts
    }
}

/// Moves parts into the contests that are waiting for the solver in this place.
pub(super) fn enter(contests: &mut [Started], place: usize, parts: &mut VecDeque<Part>) {
    for contest in contests.iter_mut().filter(|it| it.entries[place].is_none()) {
        let Some((entry, fault)) = parts.pop_front() else { return };
        contest.faults.extend(fault.map(|fault| disagreement(entry.solver, fault)));
        contest.entries[place] = Some(entry);
    }
}

/// Judges the contests, up to the first that some solver has not had.
pub(super) fn judge(contests: Vec<Started>) -> Vec<Contest> {
    let judge = |Started { board, entries, faults }| {
        Some(Contest::judge(board, entries.into_iter().collect::<Option<_>>()?, faults))
    };
    contests.into_iter().map_while(judge).collect()
}

/// Shares the time of one start evenly among its answers. When each arrived says
/// little, since a program may hold its output back.
fn timed(solver: Solver, replies: Vec<Reply>, time: Duration) -> impl Iterator<Item = Part> {
    let answers = replies.iter().filter(|reply| reply.fault.is_none()).count();
    let share = time / answers.max(1) as u32;
    replies.into_iter().enumerate().map(move |(place, Reply { run, fault })| match fault {
        Some(fault) => {
            let last_errors = fault.last_errors.clone();
            (Entry { last_errors, ..Entry::failed(solver, run) }, Some(fault))
        }
        None => (Entry { starts: u64::from(place == 0), ..Entry::new(solver, run, share) }, None),
    })
}

fn disagreement(solver: Solver, fault: Fault) -> Disagreement {
    match fault.kind {
        FaultKind::OtherTrial(divergence) => {
            Disagreement::Trials { solver, divergence: *divergence }
        }
        _ => Disagreement::Failed { solver, fault },
    }
}
