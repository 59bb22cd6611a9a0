//! A chunk of records, as a job sees it.

use super::records::{Numbered, Place};
use super::results::Shown;
use crate::compare::Stop;
use crate::read::{Note, Solution};
use crate::{Board, Position, Record};

/// How a front door spells one of its settings: `max_trials` may be `--max-trials`.
/// A note uses this to name its cure.
pub type Naming = fn(&str) -> String;

/// The records that a [`Job`](super::Job) is to work on, and what it may ask of the run.
pub struct Cases<'a> {
    pub(super) numbered: &'a Numbered,
    pub(crate) naming: Naming,
    /// Set if the run can be stopped. A job may then give up, as its results are dropped.
    pub(crate) stop: Option<&'a Stop>,
    /// Whether that is due, for a search to ask.
    pub(super) halt: &'a (dyn Fn() -> bool + Sync),
    pub(super) turn: &'a dyn Fn(&mut dyn FnMut()),
}

impl<'a> Cases<'a> {
    /// Records that are part of no run.
    pub(crate) fn alone(numbered: &'a Numbered) -> Self {
        Self { numbered, naming: str::to_owned, stop: None, halt: &|| false, turn: &|step| step() }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        (self.halt)()
    }

    /// Collects the results of slow work, until the run is stopped.
    pub(crate) fn until_stopped<T>(&self, work: impl Iterator<Item = T>) -> Vec<T> {
        work.take_while(|_| !self.is_stopped()).collect()
    }

    /// Takes a `step` that must see the chunks one at a time, in order.
    pub(crate) fn in_turn(&self, mut step: impl FnMut()) {
        (self.turn)(&mut step);
    }
}

/// One record.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub(super) numbered: &'a Numbered,
    /// Its place among those.
    pub(super) at: usize,
    /// Its position, if it is one and the job honours all of it.
    pub(crate) position: Option<&'a Position>,
    /// Whether it has neither a solution nor a note. A record is large, and this spares a look.
    pub(crate) is_bare: bool,
}

impl<'a> Case<'a> {
    #[inline]
    pub(super) fn new(numbered: &'a Numbered, at: usize, position: Option<&'a Position>) -> Self {
        let Record { solution, note, .. } = &numbered.batch.records[at];
        let is_bare = matches!((solution, note), (Solution::Absent, None));
        Self { numbered, at, position, is_bare }
    }

    #[inline]
    pub(crate) fn record(&self) -> &'a Record {
        &self.numbered.batch.records[self.at]
    }

    pub(crate) fn place(&self) -> Place<'a> {
        self.numbered.place(self.at)
    }

    /// The digits that the job went by. A malformed record has none.
    #[inline]
    pub(crate) fn board(&self) -> Board {
        match (self.position, &self.record().board) {
            (Some(position), _) => position.board(),
            (None, Ok(board)) => *board,
            (None, Err(_)) => Board::EMPTY,
        }
    }

    /// The record as a `puzzle` column shows it.
    pub(crate) fn shown(&self) -> Shown {
        match (self.position, &self.record().board) {
            (None, Ok(board)) => Shown::Board(*board),
            (None, Err(malformed)) => Shown::Text(malformed.text().into()),
            (Some(position), _) => Shown::of(position),
        }
    }

    /// The reader's note. Where that says that only a position's givens were used, it
    /// is put right if the job used more.
    #[inline]
    pub(crate) fn reader_note(&self) -> Option<Note> {
        match (self.record().note, self.position) {
            (Some(Note::GivensOnly), Some(used)) => used.has_progress().then_some(Note::Position),
            (note, _) => note,
        }
    }

    /// The job's `own` note, and then the reader's.
    #[inline]
    pub(crate) fn noted(&self, own: Option<String>) -> String {
        match (own, self.reader_note()) {
            (own, None) => own.unwrap_or_default(),
            (own, Some(read)) => joined(own, read),
        }
    }
}

#[cold]
fn joined(own: Option<String>, read: Note) -> String {
    own.filter(|own| !own.is_empty())
        .map_or_else(|| read.to_string(), |own| format!("{own}; {read}"))
}
