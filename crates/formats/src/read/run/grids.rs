//! Nine rows a puzzle. Rows wait in a run, which is counted when it ends or grows too long.

use std::mem::{replace, take};

use super::rows::read_row;
use crate::position::{grid::names_a_spot, moves::is_move};
use crate::read::check::{self, Place};
use crate::read::diagnose::{leftover, position, repair, title::could_be_puzzle};
use crate::read::model::{Batch, Blanks, Delimiter, HELD_ROWS, Layout, Note, Record};
use crate::read::parse::count::{self, End, Run};
use crate::read::parse::grid_row::{self, Gap, GridRow, Nine};
use crate::read::parse::titles;
use crate::read::split::{Piece, Row};

/// The rows of a long run that wait for the next, so that a fault shows in the grids after it.
const LOOKAHEAD: usize = HELD_ROWS / 4;
/// The empty rows that a sheet may have at its foot, as part of its last grid.
const FOOT: u64 = 2;
/// Of a sheet's empty rows, those this near a stored one could be part of a grid.
const REACH: u64 = 8;
/// This many lines without a row end a run, so that the check need not hold them all.
const LONGEST_GAP: usize = 64;

#[derive(Default)]
pub(super) struct Grids {
    rows: Vec<GridRow>,
    /// How many of them should come before the next grid.
    lead: usize,
    /// What has come since the last row, unless this is the start of a run.
    gap: Option<Gap>,
    /// The last row of a sheet that has been read.
    stored: u64,
    /// The same lines as the check sees them, and how many have come since the last row.
    lines: check::Lines,
    since_row: usize,
    /// A saved game, whose moves are being read.
    game: Option<Record>,
    /// Whether a line such as `I001` came before any grid, so that those are titles and not moves.
    has_titles_like_moves: bool,
    batch: Batch,
}

/// The records of a run, and where each lies.
#[derive(Default)]
struct Found {
    records: Vec<Record>,
    places: Vec<Place>,
}

impl Found {
    fn push(&mut self, mut record: Record, place: Place) {
        let (Place::Grid([first, .., last], _) | Place::Ruin(first, last)) = place;
        if let (Err(malformed), None) = (&mut record.board, &record.position) {
            malformed.lines = u32::try_from(last - first + 1).unwrap_or(u32::MAX);
        }
        self.records.push(record);
        self.places.push(place);
    }

    fn push_grid(&mut self, layout: &Layout, grid: &[GridRow], is_sure: bool) {
        let rows = std::array::from_fn(|at| grid[at].line);
        let mut push = |record: Record, column| {
            let note = (!is_sure).then_some(Note::Unaligned).or(record.note);
            self.push(Record { note, ..record }, Place::Grid(rows, column));
        };
        match position::of_marks(grid) {
            Some(marks) => push(marks, layout.puzzle[0]),
            None => count::records(layout, grid).for_each(|(record, column)| push(record, column)),
        }
    }

    fn push_leftover(&mut self, rows: &[GridRow], precede_grid: bool, batch: &mut Batch) {
        let attempts = leftover::attempts_among(rows, precede_grid, batch);
        // A whole run may be ruins, and growing by steps would hold them three times over.
        self.records.reserve(attempts.len());
        for (record, last) in attempts {
            let place = Place::Ruin(record.line, last);
            self.push(record, place);
        }
    }
}

impl Grids {
    /// Reads on, or comes to the end, and gives the records that are now certain.
    pub(super) fn read(&mut self, layout: &Layout, piece: Option<&Piece>) -> Batch {
        for row in piece.into_iter().flat_map(Piece::rows) {
            if let Some(Piece::Sheet(..)) = piece {
                let below = (self.stored + REACH).min(row.number - 1);
                self.push_unstored(layout, below);
                self.stored = below.max(row.number.saturating_sub(REACH + 1));
                self.push_unstored(layout, row.number - 1);
                self.stored = row.number;
            }
            self.push_line(layout, &row);
        }
        if piece.is_none() {
            let has_foot = layout.delimiter == Delimiter::Sheet;
            self.push_unstored(layout, if has_foot { self.stored + FOOT } else { 0 });
            self.settle(layout, if has_foot { End::Unstored } else { End::Exact });
            self.batch.records.extend(self.game.take());
        }
        take(&mut self.batch)
    }

    /// The line of the first row that is still to be counted.
    pub(super) fn first_waiting(&self) -> Option<u64> {
        self.rows.first().map(|row| row.line)
    }

    /// Puts back a sheet's empty rows, as far as the `last`.
    fn push_unstored(&mut self, layout: &Layout, last: u64) {
        let are_rows = layout.delimiter == Delimiter::Sheet
            && layout.blank != Blanks::Written
            && layout.labels.is_none();
        for line in self.stored + 1..=last {
            self.push(
                layout,
                are_rows.then(|| GridRow::unstored(line, layout)).ok_or(Gap::EmptyLine),
            );
        }
    }

    fn push_line(&mut self, layout: &Layout, row: &Row) {
        if is_move(&row.text) && self.play(layout, row) {
            return;
        }
        let read = grid_row::read(layout, row);
        if !matches!(read, Err(Gap::EmptyLine)) {
            self.batch.records.extend(self.game.take());
        }
        // A whole puzzle on one line ends the run, as a file may mix the two.
        if is_one_line_puzzle(row, &read) {
            self.settle(layout, End::Exact);
            return read_row(&Layout::default(), row, &mut self.batch);
        }
        match &row.cells {
            Some(cells) => self.lines.add_cells(row.number, cells),
            None => self.lines.add_text(row.number, &row.text, layout.delimiter),
        }
        let is_title = matches!(read, Err(Gap::Title));
        if read.is_err() && position::starts_state(row) {
            return self.push(layout, Err(Gap::State));
        } else if is_title || read.is_err() && row.is_comment() {
            self.batch.skip(row.number, &row.text, !is_title);
        }
        self.push(layout, read);
    }

    /// Plays a move in the last grid, and says whether there was one.
    fn play(&mut self, layout: &Layout, row: &Row) -> bool {
        if self.game.is_none() && !self.has_titles_like_moves {
            let before = self.batch.records.len();
            self.settle(layout, End::Exact);
            let has_grid = self.batch.records.len() > before;
            self.game = self.batch.records.pop_if(|_| has_grid);
            self.has_titles_like_moves = !has_grid;
        }
        self.game.as_mut().map(|game| position::play(game, row)).is_some()
    }

    fn push(&mut self, layout: &Layout, read: Result<GridRow, Gap>) {
        self.since_row = if read.is_ok() { 0 } else { self.since_row + 1 };
        match (read, self.gap) {
            (Err(Gap::EmptyLine), Some(Gap::EmptyLine)) => self.gap = Some(Gap::EmptyLines),
            (Err(gap), before) => self.gap = before.map(|before| before.max(gap)),
            (Ok(row), before) => {
                self.rows.push(GridRow { gap: before.unwrap_or(Gap::Title), ..row });
                self.gap = Some(Gap::None);
            }
        }
        if self.rows.len() == HELD_ROWS / 2 {
            // Left to double, it would take nearly twice the room that a run can fill.
            self.rows.reserve_exact(HELD_ROWS / 2);
        }
        if self.rows.len() == HELD_ROWS {
            self.settle(layout, End::Open);
        } else if self.since_row >= LONGEST_GAP {
            self.settle(layout, End::Exact);
        }
    }

    /// Where each grid starts. If counting finds damage, some titles may have been taken for rows.
    fn starts(&mut self, end: End) -> Vec<repair::Start> {
        let mut counted = Run { rows: &self.rows, lead: self.lead, end }.count();
        let is_damaged =
            |&start: &usize| self.rows[start..start + 9].iter().any(GridRow::is_damaged);
        if counted.as_ref().is_none_or(|starts| starts.iter().any(is_damaged)) && self.skip_titles()
        {
            counted = Run { rows: &self.rows, lead: self.lead, end }.count();
        }
        repair::settle(Run { rows: &self.rows, lead: self.lead, end }, counted)
    }

    /// Takes out the rows that stand where titles do, and says whether there were any.
    fn skip_titles(&mut self) -> bool {
        let are_titles = titles::by_place(&self.rows);
        let (mut each, mut gap) = (are_titles.iter(), Gap::None);
        self.rows.retain_mut(|row| {
            let is_title = each.next() == Some(&true);
            if is_title {
                self.batch.skip(row.line, &row.text, false);
            }
            row.gap = row.gap.max(replace(&mut gap, if is_title { Gap::Title } else { Gap::None }));
            !is_title
        });
        self.rows.len() < are_titles.len()
    }

    /// Turns the run into records. If it is open, its last rows wait for more.
    fn settle(&mut self, layout: &Layout, end: End) {
        let starts = self.starts(end);
        let limit = self.rows.len() - if end == End::Open { LOOKAHEAD } else { 0 };
        let (mut found, mut states) = (Found::default(), Vec::new());
        let (mut settled, mut next) = (0, None);
        for start in starts {
            // A puzzle waits for its state, as they make one record.
            let has_state = self.rows.get(start.row + 9).is_some_and(|row| row.gap == Gap::State);
            if start.row + if has_state && end == End::Open { 2 * 9 } else { 9 } > limit {
                next = Some(start.row);
                break;
            }
            found.push_leftover(&self.rows[settled..start.row], true, &mut self.batch);
            let grid = &self.rows[start.row..start.row + 9];
            let is_state = grid[0].gap == Gap::State && start.row > 0 && start.row == settled;
            states.extend(is_state.then_some(found.records.len()));
            found.push_grid(layout, grid, start.is_sure);
            settled = start.row + 9;
        }
        // Rows that are in no grid wait too, unless they would fill the next run.
        let rest = if end == End::Open {
            (limit - settled).saturating_sub(LOOKAHEAD) / 9 * 9
        } else {
            limit - settled
        };
        found.push_leftover(&self.rows[settled..settled + rest], false, &mut self.batch);
        settled += rest;

        let last = settled.checked_sub(1).map_or(0, |last| self.rows[last].line);
        let until = if end == End::Open { last + 1 } else { u64::MAX };
        let chosen = layout.is_chosen.then(|| layout.puzzle[0]);
        check::account(&self.lines, until, &found.places, &mut found.records, chosen);
        for place in found.places.iter().filter(|_| layout.keeps_text) {
            if let Place::Grid(lines, column) = *place {
                self.batch.grids.push((lines, column));
            }
        }
        self.batch.records.extend(position::join_games(found.records, &states));

        self.lines.forget(until);
        self.rows.drain(..settled);
        self.lead = next.map_or(0, |next| next - settled);
        self.gap = self.gap.filter(|_| end == End::Open);
        self.since_row = 0;
    }
}

fn is_one_line_puzzle(row: &Row, read: &Result<GridRow, Gap>) -> bool {
    let is_no_row = match read {
        Ok(own) => own.is_damaged() && !own.nines.iter().any(Nine::is_about_nine),
        Err(gap) => *gap == Gap::Title,
    };
    // The text of a step has many words of one length, as a puzzle in strange characters has.
    is_no_row && (row.holds_puzzle() || could_be_puzzle(row) && !names_a_spot(&row.text))
        || !row.is_comment()
            && read.as_ref().map_or(true, GridRow::is_damaged)
            && check::holds_a_board(&row.text)
}
