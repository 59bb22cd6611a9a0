//! Files and bytes, as records.
//!
//! [`read`] and [`read_from`] give one record at a time. Beneath them is a
//! [`Reader`], whose [`Chunk`]s can be parsed on many threads.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{fmt, iter, vec};

pub use ninefold_formats::read::*;
pub use ninefold_formats::{BLANKS, Inspection, inspect};

pub use crate::describe::{delimiter_name, describe};
use crate::job::Naming;
use crate::{Board, RouteEntry};

/// Small enough that the first record comes soon.
const CHUNK_BYTES: usize = 16 << 10;

/// Why an input cannot be read any further.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file at this path cannot be opened.
    #[error("{}: {}", .0.display(), .1)]
    Open(PathBuf, io::Error),
    /// The input is of another kind, is damaged, or does not fit the options. See [`Error::kind`].
    #[error(transparent)]
    Format(#[from] Error),
    /// It is a player's workbook, but is damaged or from a later release.
    #[cfg(feature = "xlsx")]
    #[error(transparent)]
    Saved(#[from] ninefold_report::workbook::ReadError),
    /// It holds nothing like a puzzle.
    #[error("no puzzle found; write each as 81 characters on a line, or as a 9 × 9 grid")]
    NoPuzzle,
    /// The record at this line is no board. Only [`Records::boards`] stops at one.
    #[error("line {0}: {1}")]
    Malformed(u64, Malformed),
    /// The record at this line is a position, which [`Records::boards`] will not cut down.
    #[error(
        "line {0}: this is a position, with entered digits or candidates, and not just a board"
    )]
    Position(u64),
    /// One puzzle was wanted, and a second starts at this line.
    #[error("line {0}: this is a second puzzle; give just one")]
    Several(u64),
    /// A player's moves were wanted.
    #[error("this is not a route; give a text file of moves such as r4c2=7, under 16 MiB")]
    NoRoute,
}

impl ReadError {
    /// Whether the input is simply not one of puzzles, as against a damaged one.
    pub fn finds_no_puzzle(&self) -> bool {
        match self {
            Self::Format(it) => {
                matches!(it.kind(), ErrorKind::Empty | ErrorKind::OtherFormat { .. })
            }
            other => matches!(other, Self::NoPuzzle),
        }
    }
}

/// The words to put after an `error`, which name the settings that would cure it.
/// They are empty if none would.
pub fn cure(error: &Error, naming: Naming) -> String {
    match error.kind() {
        ErrorKind::TwoColumns(..)
        | ErrorKind::CrowdedLine(..)
        | ErrorKind::TwoStarts(..)
        | ErrorKind::LooseGrid(..) => format!(" with {}", naming("column")),
        ErrorKind::NoColumns(_) => {
            format!("; leave out {} and {}", naming("column"), naming("solution_column"))
        }
        ErrorKind::UnusualSize(_) => format!(" with {}", naming("size")),
        ErrorKind::OtherBox(..) => format!(" with {}", naming("box")),
        ErrorKind::Zero(..) => format!(" with {}", naming("symbols")),
        ErrorKind::NoneOfSize(_) => {
            format!("; check {}, {} and {}", naming("size"), naming("box"), naming("symbols"))
        }
        ErrorKind::NoSheets => format!("; leave out {}", naming("sheet")),
        ErrorKind::WrongLayout(_) => format!("; leave out {}", naming("layout")),
        ErrorKind::Unfillable(_) => {
            format!("; give {} in place of {}", naming("keep_columns"), naming("fill"))
        }
        ErrorKind::Syntax { .. } => {
            format!(", or give {} if it is something else", naming("layout"))
        }
        _ => String::new(),
    }
}

/// Opens a file of puzzles, and works out its layout.
///
/// # Errors
///
/// If it cannot be opened, or is not a file of puzzles.
pub fn read(path: impl AsRef<Path>) -> Result<Records<'static>, ReadError> {
    let path = path.as_ref();
    let file = File::open(path).map_err(|error| ReadError::Open(path.to_owned(), error))?;
    read_from(file, &Options::default())
}

/// The same, for bytes or any other source. The `options` can overrule detection.
///
/// # Errors
///
/// If the input fails, is not a file of puzzles, or does not fit the `options`.
pub fn read_from<'a>(
    input: impl Read + Send + 'a,
    options: &Options,
) -> Result<Records<'a>, ReadError> {
    let (decoded, route) = decode(input, options)?;
    let reader = Reader::of(decoded.content, options)?;
    Ok(Records { reader, route, parsed: Vec::new().into_iter(), stage: Stage::NoRecordYet })
}

/// The one record in a text, in any layout.
///
/// # Errors
///
/// If the text holds none, or several.
pub fn one(text: &str) -> Result<Record, ReadError> {
    read_from(text.as_bytes(), &Options::default())?.only()
}

/// Takes an input's compression and encoding off.
///
/// A player's saved workbook becomes just its givens, or its position if the
/// `options` say so, since its sheets are full of other things that look like
/// puzzles. Its moves come with it.
///
/// # Errors
///
/// If the input fails, or is neither text nor a sound workbook.
pub fn decode<'a>(
    input: impl Read + Send + 'a,
    options: &Options,
) -> Result<(Decoded<'a>, Option<Vec<RouteEntry>>), ReadError> {
    #[cfg_attr(not(feature = "xlsx"), expect(unused_mut))]
    let mut decoded = Decoded::open(input, options)?;
    #[cfg(feature = "xlsx")]
    if let Content::Workbook(book) = &mut decoded.content
        && let Some(saved) = ninefold_report::workbook::saved(book)?
    {
        let moves = saved.route.iter().filter_map(|entry| entry.read.clone().ok());
        let text = if options.resumes_workbook {
            crate::route::after(&saved.givens.into(), moves).to_string()
        } else {
            saved.givens.to_string()
        };
        decoded.content = Content::Text(Box::new(io::Cursor::new(text)));
        return Ok((decoded, Some(saved.route)));
    }
    Ok((decoded, None))
}

/// The records of one input, in order. It ends after an error.
pub struct Records<'a> {
    reader: Reader<'a>,
    route: Option<Vec<RouteEntry>>,
    parsed: vec::IntoIter<Record>,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    NoRecordYet,
    Reading,
    Ended,
}

impl Records<'_> {
    /// The layout of the text, or of each sheet.
    pub fn layouts(&self) -> impl Iterator<Item = &Layout> {
        self.reader.layouts()
    }

    /// The names of each record's [`Record::columns`], if the options keep them.
    pub fn columns(&self) -> &[String] {
        self.reader.columns()
    }

    /// The player's moves, if the input is a saved workbook.
    pub fn route(&self) -> Option<&[RouteEntry]> {
        self.route.as_deref()
    }

    /// Just the boards, for an input that should be sound. Their notes are dropped.
    ///
    /// # Errors
    ///
    /// If reading fails, or at the first record that is malformed, or that is a
    /// position with more to it than its givens.
    pub fn boards(self) -> Result<Vec<Board>, ReadError> {
        let board = |Record { line, board, position, .. }| match position {
            Some(position) if position.has_progress() => Err(ReadError::Position(line)),
            _ => board.map_err(|why| ReadError::Malformed(line, why)),
        };
        self.map(|record| record.and_then(board)).collect()
    }

    /// The records a batch at a time, which alone has the [boards of another size](Batch::sized).
    pub fn batches(mut self) -> impl Iterator<Item = Result<Batch, ReadError>> {
        iter::from_fn(move || {
            let next = (self.stage != Stage::Ended).then(|| self.reader.next_chunk(CHUNK_BYTES))?;
            let next = match next.map(|chunk| chunk.map(Chunk::parse)) {
                Ok(None) if self.stage == Stage::NoRecordYet => Err(ReadError::NoPuzzle),
                next => next.map_err(ReadError::from),
            };
            match &next {
                Ok(Some(batch)) if batch.records.is_empty() => {}
                Ok(Some(_)) => self.stage = Stage::Reading,
                _ => self.stage = Stage::Ended,
            }
            next.transpose()
        })
    }

    /// The one record that there should be.
    pub(crate) fn only(mut self) -> Result<Record, ReadError> {
        let record = self.next().ok_or(ReadError::NoPuzzle)??;
        self.next().transpose()?.map_or(Ok(record), |second| Err(ReadError::Several(second.line)))
    }

    fn read_on(&mut self) -> Result<Option<Record>, ReadError> {
        while self.parsed.as_slice().is_empty()
            && let Some(chunk) = self.reader.next_chunk(CHUNK_BYTES)?
        {
            self.parsed = chunk.parse().records.into_iter();
        }
        match self.parsed.next() {
            None if self.stage == Stage::NoRecordYet => Err(ReadError::NoPuzzle),
            record => Ok(record),
        }
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.stage == Stage::Ended {
            return None;
        }
        let next = self.read_on().transpose();
        self.stage = if let Some(Ok(_)) = next { Stage::Reading } else { Stage::Ended };
        next
    }
}

impl fmt::Debug for Records<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layouts: Vec<_> = self.layouts().collect();
        f.debug_struct("Records").field("layouts", &layouts).finish_non_exhaustive()
    }
}
