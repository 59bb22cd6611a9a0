//! What a worker does with a chunk: parse, examine, render.

use std::num::NonZeroU64;

use ninefold::read::{Batch, Malformed, Record, Solution};
use ninefold::write::{Table, Value};
use ninefold::{Board, Status};

use super::columns::Columns;
use super::cutter::Piece;
use super::numbering::Numbering;
use super::render::Look;
use super::standing::Only;
use super::turns::{Turns, places_of_boards};
use super::{Case, Examine, Job, Place, Rows, Standing, Summary, Text, positions};
use crate::pipeline::Buffer;

/// All that the workers of a run share.
pub(super) struct Worker<'a, J> {
    pub(super) job: &'a J,
    /// The name of each input, if there are several.
    pub(super) files: Vec<String>,
    pub(super) puzzle: Option<NonZeroU64>,
    pub(super) only: &'a [Only],
    pub(super) columns: Columns,
    /// The encoder of rows, if the format holds rows.
    pub(super) table: Option<Table>,
    pub(super) look: Look,
    pub(super) numbering: Numbering,
    pub(super) turns: Turns,
}

impl<J: Examine> Worker<'_, J> {
    /// Renders a piece into the `buffer`, and has `pick` take something from each case.
    pub(super) fn work<T>(
        &self,
        piece: Piece,
        buffer: &mut Buffer,
        pick: impl Fn(&Case<J::Finding>) -> T,
    ) -> (Summary, Vec<T>) {
        let mut batch = piece.content.parse();
        let first = self.numbering.post(piece.number, piece.input, batch.records.len());
        let mut boards: Vec<Board> = Vec::with_capacity(batch.records.len());
        boards.extend(batch.records.iter().filter_map(|record| record.board.as_ref().ok()));
        let mut findings = self.job.examine(&boards);
        let mut summary = Summary::after_reading(&batch);
        // A position is either no board or one with a note, so most chunks need no search for one.
        if boards.len() < batch.records.len() || summary.noted > 0 {
            let cut_down = positions::examine(self.job, &mut batch.records, &mut findings);
            summary = Summary::after_reading(&batch);
            summary.cut_down = cut_down;
        }

        let file = self.files.get(piece.input).map(String::as_str);
        let first = self.puzzle.map_or_else(|| *first.wait(), NonZeroU64::get);
        if J::RELATES {
            let places = places_of_boards(&batch.records, piece.input, file, first);
            self.turns.take(piece.number, || self.job.relate(places.zip(&mut findings)));
        }

        let mut findings = findings.iter();
        let (mut picked, mut kept) = (Vec::new(), Vec::new());
        let wants_missing = self.wants_missing(&batch);
        for (index, record) in (first..).zip(&batch.records) {
            let place = Place { input: piece.input, file, index, line: record.line };
            let case = record.board.as_ref().map(|board| {
                let finding = findings.next().expect("a finding for each board");
                Case { place, record, board, finding }
            });
            let standing = self.standing(&case);
            summary.count(standing);
            picked.extend(case.as_ref().ok().map(&pick));
            if !self.is_wanted(record, standing, wants_missing) {
                summary.left_out += 1;
            } else if self.only.is_empty() && J::DROPPED.contains(&standing.status) {
                summary.dropped += 1;
            } else {
                self.columns.keep(piece.input, &record.columns, &mut kept);
                self.render(place, &case, standing, &kept, buffer);
            }
        }
        (summary, picked)
    }
}

impl<J: Job> Worker<'_, J> {
    #[inline]
    pub(super) fn standing(&self, case: &Result<Case<J::Finding>, &Malformed>) -> Standing {
        case.as_ref().map_or(Status::Malformed.into(), |case| self.job.standing(case))
    }

    /// Whether `--only` picks the records of this batch that have no solution of their own.
    pub(super) fn wants_missing(&self, batch: &Batch) -> bool {
        self.only.contains(&Only::MISSING) && batch.layout.solutions.are_expected()
    }

    /// Whether `--only` lets this record into the output.
    #[inline]
    pub(super) fn is_wanted(
        &self,
        record: &Record,
        standing: Standing,
        wants_missing: bool,
    ) -> bool {
        self.only.is_empty()
            || standing.is_among(self.only)
            || wants_missing && record.board.is_ok() && record.solution == Solution::Absent
    }

    /// Writes one record, as rows or as text.
    #[inline]
    pub(super) fn render(
        &self,
        place: Place,
        case: &Result<Case<J::Finding>, &Malformed>,
        standing: Standing,
        kept: &[Value],
        buffer: &mut Buffer,
    ) {
        if let Some(table) = &self.table {
            let selected = self.columns.selected.as_deref();
            let mut rows = Rows { table, selected, place, kept, buffer };
            match case {
                Ok(case) => self.job.rows(case, standing, &mut rows),
                Err(malformed) => rows.push_malformed(self.job.columns(), malformed),
            }
        } else {
            let mut text = Text { look: self.look, buffer };
            match case {
                Ok(case) => self.job.text(case, standing, &mut text),
                Err(malformed) => text.push_malformed(place, malformed),
            }
        }
    }
}
