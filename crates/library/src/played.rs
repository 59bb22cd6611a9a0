//! What a player has done: a route, or the position that it reached.

use std::io::Read;

use crate::read::{Content, ErrorKind, Note, Options, ReadError, read_from};
use crate::{Position, RouteEntry, read_route};

/// Far more than any route, which is read whole.
const MAX_BYTES: u64 = 16 << 20;

/// What a player has done.
#[derive(Clone, Debug)]
pub enum Played {
    /// Their moves, in order.
    Route(Vec<RouteEntry>),
    /// Where they have got to.
    Grid {
        /// Their digits and candidates.
        position: Box<Position>,
        /// The line where it starts, unless it comes from no file.
        line: Option<u64>,
        /// The reader's doubt about it.
        note: Option<Note>,
    },
}

impl Played {
    /// Reads moves, a saved workbook or a position, whichever this is. It is a route if at
    /// least half its entries are moves: a grid's row may pass for one, as `005 003 001` does,
    /// but most will not.
    ///
    /// # Errors
    ///
    /// If the input fails, or is neither a route nor just one sound position.
    pub fn read(input: &mut dyn Read) -> Result<Self, ReadError> {
        let bytes = whole(input)?;
        let route = Self::route(&mut bytes.as_slice());
        let is_route = |entries: &Vec<RouteEntry>| {
            entries.iter().filter(|entry| entry.read.is_ok()).count() * 2 >= entries.len()
        };
        if route.as_ref().is_ok_and(is_route) {
            return route.map(Self::Route);
        }
        match Self::grid(&bytes) {
            Err(error) if error.finds_no_puzzle() => route.map(Self::Route),
            grid => grid,
        }
    }

    /// Reads a file of moves, or the moves of a saved workbook.
    ///
    /// # Errors
    ///
    /// If the input fails, or is neither text nor a player's workbook.
    pub fn route(input: &mut (dyn Read + Send)) -> Result<Vec<RouteEntry>, ReadError> {
        match Content::open(input) {
            Ok(Content::Text(mut text)) => {
                Ok(read_route(&String::from_utf8_lossy(&whole(&mut text)?)))
            }
            #[cfg(feature = "xlsx")]
            Ok(Content::Workbook(mut book)) => {
                Ok(ninefold_report::workbook::saved(&mut book)?.ok_or(ReadError::NoRoute)?.route)
            }
            #[cfg(not(feature = "xlsx"))]
            Ok(Content::Workbook(_)) => Err(ReadError::NoRoute),
            Err(error) if matches!(error.kind(), ErrorKind::Empty) => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }

    fn grid(bytes: &[u8]) -> Result<Self, ReadError> {
        let records = read_from(bytes, &Options::default())?;
        if let Some(route) = records.route() {
            return Ok(Self::Route(route.to_vec()));
        }
        let record = records.only()?;
        let position =
            record.to_position().map_err(|why| ReadError::Malformed(record.line, why))?;
        let note = record.note.filter(|&note| note != Note::GivensOnly);
        Ok(Self::Grid { position: position.into(), line: Some(record.line), note })
    }
}

impl From<Position> for Played {
    fn from(position: Position) -> Self {
        Self::Grid { position: position.into(), line: None, note: None }
    }
}

fn whole(input: &mut dyn Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let read = input.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    let length = read.map_err(|error| ReadError::Format(ErrorKind::Io(error).into()))?;
    if length as u64 > MAX_BYTES { Err(ReadError::NoRoute) } else { Ok(bytes) }
}
