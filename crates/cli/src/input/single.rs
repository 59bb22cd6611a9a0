//! The one puzzle, and the route through it, that `audit` and `workbook` take.

use std::io::Read;
use std::num::NonZeroU64;

use anyhow::{Context, Result, ensure};
use ninefold::read::{Content, ErrorKind, Note, Options, Reader, Record};
use ninefold::report::workbook;
use ninefold::{Position, Puzzle, RouteEntry, read_route};

use super::args::InputArgs;
use super::source::{Bytes, Input};
use crate::messages;

/// Far more than any route, which is read whole.
pub(super) const MAX_ROUTE_BYTES: u64 = 16 << 20;

/// One puzzle, which breaks no rule.
pub(crate) struct Single {
    pub(crate) puzzle: Puzzle,
    /// The player's moves, if the input is a saved workbook.
    pub(crate) route: Option<Vec<RouteEntry>>,
}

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
    pub(crate) fn single(self) -> Result<Single> {
        let has_progress = self.position()?.has_progress();
        let Self { record, place, route } = self;
        let board = record.board.with_context(|| format!("{place}: the puzzle is malformed"))?;
        let puzzle = board.validate().with_context(|| format!("{place}: the puzzle is invalid"))?;
        if has_progress {
            messages::warning(format!("{place}: {}", Note::GivensOnly));
        }
        Ok(Single { puzzle, route })
    }
}

impl Input {
    /// Reads the only puzzle, or the one that `--puzzle` picks.
    pub(crate) fn single(&self, args: &InputArgs) -> Result<Single> {
        self.only(&args.options(), args.puzzle)?.single()
    }

    /// Reads the only record, or the one with this `index`.
    pub(crate) fn only(&self, options: &Options, index: Option<NonZeroU64>) -> Result<Picked> {
        let (decoded, route) = self.decode(self.bytes()?, options)?;
        let mut reader = self.reader(decoded.content, options)?;
        let record = match index {
            Some(index) => self.record(&mut reader, index)?.records.remove(0),
            None => self.only_record(&mut reader, "pick one with --puzzle N")?,
        };
        Ok(self.placed(record, route))
    }

    /// The same, for these bytes of an input that no flag applies to.
    pub(super) fn only_in(&self, bytes: Bytes) -> Result<Picked> {
        let (decoded, route) = self.decode(bytes, &Options::default())?;
        let mut reader = self.reader(decoded.content, &Options::default())?;
        Ok(self.placed(self.only_record(&mut reader, "keep just the player's grid")?, route))
    }

    fn placed(&self, record: Record, route: Option<Vec<RouteEntry>>) -> Picked {
        let place = if route.is_some() {
            self.to_string()
        } else {
            format!("{self}, line {}", record.line)
        };
        Picked { record, place, route }
    }

    /// Reads a file of moves, or the moves of a saved workbook.
    pub(crate) fn route(&self) -> Result<Vec<RouteEntry>> {
        self.route_in(self.bytes()?)
    }

    pub(super) fn route_in(&self, bytes: Bytes) -> Result<Vec<RouteEntry>> {
        let cure = "give a text file of moves such as r4c2=7, under 16 MiB";
        let bytes = match Content::open(bytes) {
            Ok(Content::Text(bytes)) => bytes,
            Ok(Content::Workbook(mut book)) => {
                let saved = workbook::saved(&mut book).with_context(|| self.to_string())?;
                return Ok(saved
                    .with_context(|| format!("{self}: this is not a route; {cure}"))?
                    .route);
            }
            Err(error) if matches!(error.kind(), ErrorKind::Empty) => return Ok(Vec::new()),
            Err(error) => return Err(self.blame(&error)),
        };
        let mut text = Vec::new();
        bytes.take(MAX_ROUTE_BYTES + 1).read_to_end(&mut text).with_context(|| self.to_string())?;
        ensure!(text.len() as u64 <= MAX_ROUTE_BYTES, "{self}: this is not a route; {cure}");
        Ok(read_route(&String::from_utf8_lossy(&text)))
    }

    fn only_record(&self, reader: &mut Reader, cure: &str) -> Result<Record> {
        let mut records = Vec::new();
        while let Some(batch) = self.batch(reader)? {
            records.extend(batch.records);
            ensure!(records.len() <= 1, "{self}: it holds several puzzles; {cure}");
        }
        records.pop().ok_or_else(|| self.holds_no_puzzle())
    }
}
