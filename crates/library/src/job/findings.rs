//! What a job finds out about a chunk's records. It sees only boards and positions.

use std::{iter, slice};

use super::Tables;
use super::cases::{Case, Cases};
use super::results::Results;
use crate::{Board, Position, Record};

/// The most rows in one table, where a record may give any number.
const ROWS_A_TABLE: usize = 1024;

/// What each row of a table is to be made from.
pub(crate) struct Findings<'a, T> {
    pub(super) rows: Vec<Found<'a>>,
    /// They stay as the search gave them, since they may be large to move.
    all: Vec<T>,
    /// The boards that were examined.
    pub(super) boards: Vec<Board>,
}

#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub(super) case: Case<'a>,
    /// Whether it is its record's first row.
    pub(super) is_first: bool,
    /// The place of its finding. A malformed record has none.
    finding: Option<usize>,
}

impl<'a> Cases<'a> {
    /// Has `of_boards` give a finding for each board. Of a position it gets just the givens.
    pub(crate) fn examine<T>(&self, of_boards: impl FnOnce(&[Board]) -> Vec<T>) -> Findings<'a, T> {
        let (rows, boards) = self.sort(&mut |_| false);
        Findings { rows, all: of_boards(&boards), boards }
    }

    /// The same, but a position goes to `of_position`, unless that cannot honour all of it.
    pub(crate) fn examine_with_positions<T>(
        &self,
        of_boards: impl FnOnce(&[Board]) -> Vec<T>,
        of_position: impl Fn(&Position) -> Option<T>,
    ) -> Findings<'a, T> {
        let mut of_positions = Vec::new();
        let (rows, boards) =
            self.sort(&mut |it| of_position(it).map(|it| of_positions.push(it)).is_some());
        let mut all = of_boards(&boards);
        all.append(&mut of_positions);
        Findings { rows, all, boards }
    }

    /// A row for each record, and the boards to examine: all but the positions that `takes` takes.
    /// The findings are to be those for the boards, and then those for the positions.
    fn sort(&self, takes: &mut dyn FnMut(&Position) -> bool) -> (Vec<Found<'a>>, Vec<Board>) {
        let (numbered, records) = (self.numbered, &self.numbered.batch.records);
        let mut boards = Vec::with_capacity(records.len());
        let row = |(at, record): (usize, &'a Record)| {
            let position = record.position.as_deref().filter(|it| !self.is_stopped() && takes(it));
            let board = record.board.as_ref().ok().filter(|_| position.is_none());
            let finding = board.map(|_| boards.len());
            if let Some(board) = board {
                boards.extend_from_slice(slice::from_ref(board));
            }
            Found { case: Case::new(numbered, at, position), is_first: true, finding }
        };
        let mut rows: Vec<Found> = records.iter().enumerate().map(row).collect();
        let positions = rows.iter_mut().filter(|row| row.case.position.is_some());
        positions.zip(boards.len()..).for_each(|(row, place)| row.finding = Some(place));
        (rows, boards)
    }
}

impl<'a, T> Findings<'a, T> {
    const NONE: Self = Self { rows: Vec::new(), all: Vec::new(), boards: Vec::new() };

    /// A run that is stopped may leave any record without its finding.
    #[inline]
    pub(super) fn of(&self, row: &Found) -> Option<&T> {
        self.all.get(row.finding?)
    }

    /// Shows `visit` each case that is not malformed, and its finding.
    pub(crate) fn for_each(&mut self, mut visit: impl FnMut(Case<'a>, &mut T)) {
        for row in &self.rows {
            if let Some(finding) = row.finding.and_then(|place| self.all.get_mut(place)) {
                visit(row.case, finding);
            }
        }
    }

    /// Makes a `further` finding of each, which may need its record too.
    pub(crate) fn map<U>(&self, further: impl Fn(Case<'a>, &T) -> Option<U>) -> Findings<'a, U> {
        let mut next = Findings::NONE;
        for row in &self.rows {
            next.push(row.case, row.is_first, self.of(row).and_then(|it| further(row.case, it)));
        }
        next
    }

    fn push(&mut self, case: Case<'a>, is_first: bool, finding: Option<T>) {
        self.rows.push(Found {
            case,
            is_first,
            finding: finding.is_some().then_some(self.all.len()),
        });
        self.all.extend(finding);
    }

    /// Gives each finding one or more `rows`. There may be no end to them, so `table` gets
    /// a part at a time.
    pub(crate) fn expand<U: 'a, Rows: Iterator<Item = U> + 'a>(
        self,
        rows: impl Fn(Case<'a>, &T) -> Rows + 'a,
        table: impl Fn(Findings<'a, U>) -> Results + 'a,
    ) -> Tables<'a>
    where
        T: 'a,
    {
        let (mut next, mut current) = (0, None::<(Case, Rows)>);
        let parts = iter::repeat_with(move || {
            let mut part = Findings::NONE;
            while part.rows.len() < ROWS_A_TABLE {
                if let Some((case, own)) = &mut current
                    && let Some(later) = own.next()
                {
                    part.push(*case, false, Some(later));
                    continue;
                }
                let Some(row) = self.rows.get(next) else { break };
                (next, current) = (next + 1, self.of(row).map(|it| (row.case, rows(row.case, it))));
                part.push(row.case, true, current.as_mut().and_then(|(_, own)| own.next()));
            }
            part
        });
        let parts =
            parts.enumerate().take_while(|(number, it)| *number == 0 || !it.rows.is_empty());
        Box::new(parts.map(move |(_, part)| table(part)))
    }
}
