//! The one puzzle, and the player's work on it, that some commands take.

use std::num::NonZeroU64;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use ninefold::read::{Note, Options, Record};
use ninefold::{Played, Position, Puzzle, ReadError, RouteEntry};

use super::{Input, Role, Source};
use crate::messages;

/// The one record that was asked for, whatever it holds.
pub(crate) struct Picked {
    pub(crate) record: Record,
    /// The input and the line, for messages.
    pub(crate) place: String,
    /// The player's moves, if the input is a saved workbook.
    pub(crate) route: Option<Vec<RouteEntry>>,
}

impl Picked {
    /// Its position, or the start of its puzzle.
    pub(crate) fn position(&self) -> Result<Position> {
        let Self { record, place, .. } = self;
        let note = record.note.filter(|&note| note != Note::GivensOnly);
        note.inspect(|note| messages::warning(format!("{place}: {note}")));
        record.to_position().with_context(|| format!("{place}: the puzzle is malformed"))
    }

    /// Just its givens. If it has more, the user is told.
    pub(crate) fn puzzle(&self) -> Result<Puzzle> {
        let has_progress = self.position()?.has_progress();
        let Self { record, place, .. } = self;
        let board =
            record.board.clone().with_context(|| format!("{place}: the puzzle is malformed"))?;
        let puzzle = board.validate().with_context(|| format!("{place}: the puzzle is invalid"))?;
        if has_progress {
            messages::warning(format!("{place}: {}", Note::GivensOnly));
        }
        Ok(puzzle)
    }
}

impl Input {
    /// Reads the only record, or the one with this `index`.
    pub(crate) fn only(&self, options: Options, index: Option<NonZeroU64>) -> Result<Picked> {
        let mut source = Source::new(vec![self.clone()], options, Role::Silent);
        source.puzzle = index;
        let records = source.by_ref().map_ok(|it| it.batch.records).flatten_ok();
        let mut records: Vec<Record> = records.take(2).try_collect()?;
        ensure!(records.len() < 2, "{self}: it holds several puzzles; pick one with --puzzle N");
        let (record, route) = (records.pop().ok_or_else(|| self.holds_no_puzzle())?, source.route);
        let line = if route.is_some() { String::new() } else { format!(", line {}", record.line) };
        Ok(Picked { record, place: format!("{self}{line}"), route })
    }

    /// Reads a file of moves, or the moves of a saved workbook.
    pub(crate) fn route(&self) -> Result<Vec<RouteEntry>> {
        Played::route(&mut self.bytes()?).map_err(|error| self.refuse(&error))
    }

    /// Reads moves, a saved workbook or a position, whichever this is.
    pub(crate) fn played(&self) -> Result<Played> {
        let played = Played::read(&mut self.bytes()?).map_err(|error| match error {
            ReadError::Several(_) => {
                anyhow!("{self}: it holds several puzzles; keep just the player's grid")
            }
            ReadError::Malformed(line, why) => {
                anyhow!("{self}, line {line}: the puzzle is malformed: {why}")
            }
            error => self.refuse(&error),
        })?;
        if let Played::Grid { line: Some(line), note: Some(note), .. } = &played {
            messages::warning(format!("{self}, line {line}: {note}"));
        }
        Ok(played)
    }
}
