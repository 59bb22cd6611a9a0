//! The one puzzle, and the route through it, that `audit` and `workbook` take.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytes;
use ninefold_core::Puzzle;
use ninefold_formats::read::{Reader, Record};
use ninefold_logic::{RouteEntry, read_route};
use ninefold_report::workbook::{self, Saved};

use super::{Input, InputArgs};

/// Far more than any route or workbook of ours, which are read whole.
const MAX_BYTES: u64 = 16 << 20;

/// One puzzle, which breaks no rule.
pub(crate) struct Single {
    pub(crate) puzzle: Puzzle,
    /// The input and the line, for messages.
    pub(crate) place: String,
    /// The player's moves, if the input is a saved workbook.
    pub(crate) route: Option<Vec<RouteEntry>>,
}

/// An input, opened far enough to tell what it is.
enum Opened {
    Workbook(Saved),
    Other(Box<dyn Read + Send>),
}

impl Input {
    /// Reads the only puzzle, or the one that `--puzzle` picks.
    pub(crate) fn single(&self, args: &InputArgs) -> Result<Single> {
        let (board, route, place) = match self.open_workbook()? {
            Opened::Workbook(saved) => {
                let index = args.puzzle.map_or(1, u64::from);
                ensure!(index == 1, "{self}: there is no puzzle {index}; it holds 1 puzzle");
                (Ok(saved.givens), Some(saved.route), self.to_string())
            }
            Opened::Other(bytes) => {
                let reader = Reader::new(bytes, &args.options());
                let mut reader = reader.with_context(|| self.to_string())?;
                let record = match args.puzzle {
                    Some(index) => self.record(&mut reader, index)?,
                    None => self.only_record(&mut reader)?,
                };
                (record.board, None, format!("{self}, line {}", record.line))
            }
        };
        let board = board.with_context(|| format!("{place}: the puzzle is malformed"))?;
        let puzzle = board.validate().with_context(|| format!("{place}: the puzzle is invalid"))?;
        Ok(Single { puzzle, place, route })
    }

    /// Reads a file of moves, or the moves of a saved workbook.
    pub(crate) fn route(&self) -> Result<Vec<RouteEntry>> {
        let bytes = match self.open_workbook()? {
            Opened::Workbook(saved) => return Ok(saved.route),
            Opened::Other(bytes) => DecodeReaderBytes::new(bytes),
        };
        let mut text = Vec::new();
        bytes.take(MAX_BYTES + 1).read_to_end(&mut text).with_context(|| self.to_string())?;
        ensure!(
            text.len() as u64 <= MAX_BYTES && !text.contains(&0),
            "{self}: this is not a route; give a text file of moves such as r4c2=7, under 16 MiB"
        );
        Ok(read_route(&String::from_utf8_lossy(&text)))
    }

    /// The input's bytes, or just the givens of a saved workbook, whose sheets
    /// are full of other things that look like puzzles.
    pub(super) fn puzzle_bytes(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match self.open_workbook()? {
            Opened::Workbook(saved) => Box::new(Cursor::new(saved.givens.to_ascii())),
            Opened::Other(bytes) => bytes,
        })
    }

    fn open_workbook(&self) -> Result<Opened> {
        let (mut bytes, mut start) = (self.bytes()?, Vec::new());
        bytes.by_ref().take(2).read_to_end(&mut start).with_context(|| self.to_string())?;
        if start == b"PK" {
            let mut rest = bytes.by_ref().take(MAX_BYTES);
            rest.read_to_end(&mut start).with_context(|| self.to_string())?;
            if let Some(saved) = workbook::read(&start).with_context(|| self.to_string())? {
                return Ok(Opened::Workbook(saved));
            }
        }
        Ok(Opened::Other(Box::new(Cursor::new(start).chain(bytes))))
    }

    fn only_record(&self, reader: &mut Reader) -> Result<Record> {
        let mut records = Vec::new();
        while let Some(chunk) = reader.next_chunk(1024).with_context(|| self.to_string())? {
            records.extend(chunk.parse().records);
            if records.len() > 1 {
                bail!("{self}: it holds several puzzles; pick one with --puzzle N");
            }
        }
        records.pop().ok_or_else(|| self.holds_no_puzzle())
    }
}
