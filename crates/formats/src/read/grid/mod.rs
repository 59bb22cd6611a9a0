//! Nine rows a puzzle.
//!
//! Lines become [`Row`]s, which wait in a run until it is clear where each grid
//! starts. That depends on the rows before, so grids are parsed in order.

mod arrange;
mod heading;
mod leftover;
mod row;
mod scan;
mod style;

use std::mem::take;

use self::row::{Gap, Kind, Meaning, Row};
pub(super) use self::style::{Style, Tally};
use super::buffer::Text;
use super::cause::Cause;
use super::fields::unwrapped;
use super::lines::{Line, Lines};
use super::look::holds_puzzle;
use super::table::Table;
use super::{Batch, Malformed, Note, Record};

/// How many rows may wait, which keeps memory flat however long a run is.
const LONGEST_RUN: usize = 9 * 256;

/// A row, and where it stands in the file.
#[derive(Debug)]
struct Placed {
    row: Row,
    line: u64,
    /// What parts it from the row before.
    gap: Gap,
    /// The line itself, if it is damaged.
    text: Vec<u8>,
}

impl Placed {
    fn is_blank(&self) -> bool {
        self.row.kind == Kind::Blank
    }

    /// Whether it is too slight to be an attempt at a grid on its own.
    fn is_slight(&self) -> bool {
        self.row.is_unsound() && (self.row.width <= 3 || !matches!(self.row.kind, Kind::Damaged(_)))
    }
}

pub(super) struct Grids {
    style: Style,
    table: Table,
    run: Vec<Placed>,
    /// What has come since the last row.
    gap: Gap,
    batch: Batch,
}

impl Grids {
    pub(super) fn new(style: Style, table: Table) -> Self {
        Self { style, table, run: Vec::new(), gap: Gap::None, batch: Batch::default() }
    }

    /// Reads on, and gives the records that are now certain.
    pub(super) fn parse(&mut self, text: &Text) -> Batch {
        for line in Lines::new(&text.bytes, text.line).joined() {
            self.push(line);
        }
        take(&mut self.batch)
    }

    /// Gives the records that were waiting when the input ended, if any were.
    pub(super) fn finish(&mut self) -> Option<Batch> {
        (!self.run.is_empty()).then(|| {
            self.settle(false);
            take(&mut self.batch)
        })
    }

    fn push(&mut self, line: Line) {
        let text = unwrapped(line.text);
        let meaning = Meaning::of(&text, &self.style);
        let is_unread = match &meaning {
            Meaning::Gap(gap) => *gap == Gap::Title,
            Meaning::Row(row) => {
                row.kind != Kind::Sound || text.len() > 81 && !Style::could_fit(&text)
            }
        };
        if is_unread && holds_puzzle(&text) && !Style::could_fit(&text) {
            self.settle(false);
            self.table.parse_any(line, &mut self.batch);
            return;
        }
        match meaning {
            Meaning::Gap(gap) => {
                self.batch.skipped += u64::from(gap >= Gap::Comment);
                self.gap = self.gap.max(gap);
            }
            Meaning::Row(row) => {
                let gap = take(&mut self.gap);
                if gap >= Gap::EmptyLine && self.is_one_sound_grid() {
                    self.batch.records.push(record(&self.run));
                    self.run.clear();
                }
                let text =
                    if row.kind == Kind::Sound { &[] } else { &text[..text.len().min(1024)] };
                self.run.push(Placed { row, line: line.number, gap, text: text.to_vec() });
                if self.run.len() == LONGEST_RUN {
                    self.settle(true);
                }
            }
        }
    }

    /// The common case, which needs no arranging.
    fn is_one_sound_grid(&self) -> bool {
        self.run.len() == 9
            && self.run[0].row.heading.is_none()
            && self.run.iter().all(|placed| placed.row.kind == Kind::Sound)
            && self.run[1..].iter().all(|placed| placed.gap <= Gap::Rule)
    }

    /// Turns the run into records. If it `is_open`, its last rows wait for more.
    fn settle(&mut self, is_open: bool) {
        let mut starts = arrange::starts(&self.run, is_open);
        let mut end = self.run.len();
        if is_open {
            let latest = end - 13 * arrange::LOOKAHEAD;
            let next = starts.iter().copied().rfind(|start| (latest / 2..=latest).contains(start));
            end = next.unwrap_or(latest - latest % 9);
            // A heading waits with its grid.
            end = next.and_then(|next| heading::above(&self.run, &starts, next)).unwrap_or(end);
            starts.retain(|start| start + 9 <= end);
        }
        let mut settled = 0;
        for start in starts {
            leftover::account_for(&self.run[settled..start], true, &mut self.batch);
            self.batch.records.push(record(&self.run[start..start + 9]));
            settled = start + 9;
        }
        leftover::account_for(&self.run[settled..end], is_open, &mut self.batch);
        self.run.drain(..end);
    }
}

/// The record for nine rows.
fn record(grid: &[Placed]) -> Record {
    let rows = || grid.iter().map(|placed| &placed.row);
    let may_pad = rows().any(|row| row.has_empty_cell) && !rows().any(|row| row.writes_blanks);
    let fault = |placed: &Placed| match &placed.row.kind {
        Kind::Damaged(cause) => Some(cause.clone()),
        Kind::Padded if !may_pad => Some(Cause::ShortRow(placed.row.width)),
        _ => None,
    };
    let faults = grid.iter().filter_map(|placed| Some((fault(placed)?, placed)));
    let board = match faults.min_by_key(|(cause, _)| *cause != Cause::PencilMarks) {
        Some((cause @ Cause::PencilMarks, placed)) => Err(Malformed::new(&cause, &placed.text)),
        Some((cause, placed)) => {
            Err(Malformed::new(&Cause::AtLine(placed.line, cause.into()), &placed.text))
        }
        None => Ok(arrange::board(grid)),
    };
    let padded = rows().filter(|row| row.kind == Kind::Padded).count() as u8;
    let note = (padded > 0 && board.is_ok()).then_some(Note::Padded(padded));
    Record { note, ..Record::new(grid[0].line, board) }
}
