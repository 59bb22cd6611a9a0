//! One start of a program: puzzles in, and a reply to each out.
//!
//! The program gets all its puzzles at once, and then the end of its input. So it may
//! read everything before it answers, and it need never flush its output.

use std::time::Duration;

use itertools::Itertools;
use ninefold_core::Puzzle;

use super::drawing::Drawing;
use super::follower::follow;
use super::line::Line;
use super::process::{Halt, Process};
use super::{Fault, FaultKind, Program};
use crate::budget::Budget;
use crate::stop::Stop;
use crate::trial_counter::TrialCounter;
use crate::{Outcome, Run};

pub(crate) struct Exchange<'a> {
    pub(crate) name: &'static str,
    pub(crate) program: &'a Program,
    pub(crate) budget: Budget<'a>,
    pub(crate) stop: &'a Stop,
}

/// What came of one puzzle. If there is a fault, the run has given up.
pub(crate) struct Reply {
    pub(crate) run: Run,
    pub(crate) fault: Option<Fault>,
}

impl Exchange<'_> {
    /// The replies, and the time from the start of the program to the last of them.
    ///
    /// They end early with a fault, with a puzzle that spent its budget, or with a stop.
    pub(crate) fn run(&self, puzzles: &[Puzzle]) -> (Vec<Reply>, Duration) {
        let input = puzzles.iter().join("\n") + "\n";
        let hurried_by = self.program.hurried_by(self.stop);
        let mut process = match Process::start(self.program, input, self.stop) {
            Ok(process) => process,
            Err(kind) => {
                let run = Run { outcome: Outcome::GaveUp, trials: 0, backtracks: 0 };
                let fault = Some(Fault { kind, last_errors: Vec::new(), hurried_by });
                return (vec![Reply { run, fault }], Duration::ZERO);
            }
        };
        let (mut runs, mut time) = (Vec::new(), Duration::ZERO);
        let halt = self.read_all(&mut process, puzzles, &mut runs, &mut time).err();
        let mut replies = runs.into_iter().map(|run| Reply { run, fault: None }).collect_vec();
        if let Some(Halt::Fault(kind)) = halt {
            blame(&mut replies, Fault { kind, last_errors: process.last_errors(), hurried_by });
        }
        (replies, time)
    }

    /// Adds a run for each puzzle that is answered, and for one on which the program fails.
    fn read_all(
        &self,
        process: &mut Process,
        puzzles: &[Puzzle],
        runs: &mut Vec<Run>,
        time: &mut Duration,
    ) -> Result<(), Halt> {
        let mut drawing = Drawing::default();
        for (answers, puzzle) in (0..).zip(puzzles) {
            let mut counter = TrialCounter::new(self.budget);
            let too_few = FaultKind::TooFewLines { answers, puzzles: puzzles.len() as u64 };
            let next_line = || read_line(process, &mut drawing, &too_few);
            let outcome = match follow(self.name, self.program, puzzle, &mut counter, next_line) {
                Ok(outcome) => outcome.checked(puzzle.givens()),
                Err(Halt::Stopped) => return Err(Halt::Stopped),
                Err(fault) => {
                    runs.push(counter.finish(Outcome::GaveUp));
                    return Err(fault);
                }
            };
            *time = process.started.elapsed();
            let is_still_searching = outcome == Outcome::GaveUp;
            runs.push(counter.finish(outcome));
            if is_still_searching {
                return Ok(());
            }
        }
        read_end(process, &mut drawing).map_err(|halt| match halt {
            Halt::Fault(FaultKind::Hung(time)) => FaultKind::NeverEnded(time).into(),
            other => other,
        })
    }
}

/// The next trial or answer of a program that still owes an answer.
fn read_line(
    process: &mut Process,
    drawing: &mut Drawing,
    too_few: &FaultKind,
) -> Result<Line, Halt> {
    while let Some(text) = process.line()? {
        if !drawing.take(&text) {
            return match (Line::parse(&text), drawing.rows()) {
                (None, _) => Err(FaultKind::Rubbish(text).into()),
                (Some(line), 0) => Ok(line),
                (Some(_), rows) => Err(FaultKind::TooFewRows(rows).into()),
            };
        }
        if let Some(board) = drawing.finish() {
            return Ok(Line::Answer(Some(board)));
        }
    }
    Err(Halt::Fault(match (process.wait()?, drawing.rows()) {
        (status, _) if !status.success() => FaultKind::Crashed(status),
        (_, 0) => too_few.clone(),
        (_, rows) => FaultKind::TooFewRows(rows),
    }))
}

/// Checks that the program ends, and prints nothing more.
fn read_end(process: &mut Process, drawing: &mut Drawing) -> Result<(), Halt> {
    while let Some(line) = process.line()? {
        if !drawing.take_spare(&line) {
            return Err(FaultKind::TooManyLines(line).into());
        }
    }
    match process.wait()? {
        // Many solvers tell of an improper puzzle by exit code 1.
        status if matches!(status.code(), Some(0 | 1)) => Ok(()),
        status => Err(FaultKind::Crashed(status).into()),
    }
}

/// Puts the fault on the last reply. But if a line is missing or extra, the answers after
/// it belong to other puzzles, so the first answer that is wrong becomes the last reply.
fn blame(replies: &mut Vec<Reply>, fault: Fault) {
    let is_wrong = |reply: &Reply| matches!(reply.run.outcome, Outcome::Wrong(_));
    if matches!(
        fault.kind,
        FaultKind::TooFewLines { .. } | FaultKind::TooManyLines(_) | FaultKind::TooFewRows(_)
    ) && let Some(first_wrong) = replies.iter().position(is_wrong)
    {
        replies.truncate(first_wrong + 1);
    }
    if let Some(last) = replies.last_mut() {
        last.run.outcome = Outcome::GaveUp;
        last.fault = Some(fault);
    }
}
