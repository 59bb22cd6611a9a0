//! Help for a player who is stuck: `--from`, mistakes, and puzzles with no solution.

use std::sync::OnceLock;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use itertools::Itertools;
use ninefold::position::{self, Game, Position};
use ninefold::{Explanation, Improper, Move, Puzzle, Status};

use super::Explain;
use crate::batch::{Batch, Case, Examine, Job};
use crate::input::{Input, Played};
use crate::messages;
use crate::output::Output;

type Finding = Result<Explanation, Improper>;

#[derive(Args, Debug)]
pub(super) struct Start {
    /// Go on from a player's grid, pencil marks, saved game or moves, naming any mistake first
    #[arg(long, value_name = "POSITION", value_hint = ValueHint::FilePath)]
    pub(super) from: Option<Input>,

    /// What that holds, once [`load`] has read it.
    #[arg(skip)]
    reached: OnceLock<Reached>,
}

#[derive(Debug)]
enum Reached {
    Grid(Box<Position>),
    Moves(Vec<Move>),
}

/// Reads the position that `--from` names, if it is given.
pub(super) fn load(batch: &Batch<Explain>) -> Result<()> {
    let Start { from: Some(from), reached } = &batch.job.start else { return Ok(()) };
    let inputs = batch.inputs.iter().chain([from]).cloned().collect_vec();
    Input::check_all(&inputs)?;
    Output::refuse_inputs(batch.output.as_deref(), &inputs)?;
    let read = match from.played()? {
        Played::Position(grid, _) => Reached::Grid(grid),
        Played::Route(entries) => {
            let moves = entries.into_iter().map(|entry| {
                let place = format!("{from}, line {}", entry.line);
                entry.read.with_context(|| format!("{place}: this is no position, nor a route"))
            });
            Reached::Moves(moves.try_collect()?)
        }
    };
    reached.get_or_init(|| read);
    Ok(())
}

/// The one puzzle that the stepper or the page shows, and its steps.
pub(super) fn single(batch: &Batch<Explain>, input: &Input) -> Result<(Puzzle, Finding)> {
    let mut options = batch.input.options();
    batch.job.adjust(&mut options);
    let only = input.only(&options, batch.input.puzzle)?;
    if !options.resumes_workbook {
        input.warn_of_moves(only.route.as_deref());
    }
    let (position, place) = (only.position()?, &only.place);
    let givens = *position.givens();
    let puzzle = givens.validate().with_context(|| format!("{place}: the puzzle is invalid"))?;
    let finding = match only.record.position {
        Some(_) => batch.job.resume(&position),
        None => batch.job.examine(&[givens]).remove(0),
    };
    finding.iter().flat_map(Explanation::corrections).for_each(messages::warning);
    Ok((puzzle, finding))
}

impl Explain {
    /// Explains the rest of a position or, with `--from`, of its puzzle from there.
    pub(super) fn resume(&self, position: &Position) -> Finding {
        let game = Game::new(position)?;
        let game = match self.start.reached.get() {
            Some(Reached::Grid(grid)) => game.at(grid)?,
            Some(Reached::Moves(moves)) => {
                game.at(&position::after(position, moves.iter().copied()))?
            }
            None => game,
        };
        let walk = if self.hint { Game::hint } else { Game::explain };
        Ok(walk(&game, &self.chosen()))
    }
}

/// The status of a puzzle, or of a position, which has no solution after a mistake.
pub(super) fn status(finding: &Finding) -> Status {
    finding.as_ref().map_or_else(Improper::status, Explanation::status)
}

/// Why a case has no steps.
pub(super) fn reason(case: &Case<Finding>, why: &Improper) -> String {
    let givens = case.position().map_or(case.board, Position::givens);
    why.in_full(givens)
}
