//! Writing a text again with its solutions in it, and no other byte changed.
//!
//! If the [options](crate::read::Options::keeps_text) ask, each batch comes with the text that its
//! records stand in. A solution becomes a few [`Edits`] of that text, at places that the reader's
//! own splitting finds.

mod blanks;
mod edits;
mod field;
mod sized;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use itertools::Itertools;
use ninefold_core::Board;

use self::edits::{Edits, Source};
use crate::read::decode::Decoded;
use crate::read::model::{Batch, Error, ErrorKind, Record, Shape, Solutions};

/// Fills in the batches of one input. See [`Decoded::filler`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Filler {
    /// The encoding that the input's byte order mark named, if it had one.
    marked: Option<&'static Encoding>,
}

/// Why a solution could not be written into its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum NoRoom {
    #[error("something else stands where its solution would go")]
    Taken,
    #[error("it shares its line with another puzzle")]
    Shared,
    #[error("the input has other solutions, but no empty field for this one")]
    NoField,
    #[error("its blanks are not written one by one")]
    NoBlanks,
}

impl Decoded<'_> {
    /// What writes this input again, in its own encoding. The default one writes plain UTF-8.
    pub const fn filler(&self) -> Filler {
        Filler { marked: self.marked }
    }
}

impl Filler {
    /// The batch's text, with each record's solution written in if it is given one. The batches
    /// of an input, one after another, make the whole. `refuse` is told the place of each record
    /// that had no room.
    ///
    /// # Errors
    ///
    /// If the text could not be given back as it came.
    pub fn fill(
        self,
        batch: &Batch,
        solutions: &[Option<&Board>],
        refuse: &mut dyn FnMut(usize, NoRoom),
    ) -> Result<Vec<u8>, Error> {
        let (source, mut edits) = (Source::of(batch), Edits::default());
        let mut grids = batch.grids.iter().peekable();
        field::add_to_headers(&source, &batch.skipped_lines, &mut edits);
        for (at, (record, &solution)) in batch.records.iter().zip(solutions).enumerate() {
            grids.peeking_take_while(|(lines, _)| lines[0] < record.line).count();
            let grid = grids.next_if(|(lines, _)| lines[0] == record.line);
            let is_on_its_line = |other: &Record| other.line == record.line;
            let is_shared = batch.records[..at].last().is_some_and(is_on_its_line)
                || batch.records.get(at + 1).is_some_and(is_on_its_line);
            let written = edits.all_or_none(|edits| match grid {
                None if is_shared => Err(NoRoom::Shared),
                _ => write(&source, record, grid, solution, edits),
            });
            if let (Err(why), Some(_)) = (written, solution) {
                refuse(at, why);
            }
        }
        self.encode(edits.apply(&batch.text), batch.first_line)
    }

    /// Puts back what decoding took off a text that starts at this `line`.
    fn encode(self, mut text: Vec<u8>, line: u64) -> Result<Vec<u8>, Error> {
        if self.marked.is_some() && line == 1 && !text.is_empty() {
            text.splice(..0, "\u{feff}".bytes());
        }
        let bytes_of: fn(u16) -> [u8; 2] = match self.marked {
            Some(encoding) if encoding == UTF_16LE => u16::to_le_bytes,
            Some(encoding) if encoding == UTF_16BE => u16::to_be_bytes,
            _ => return Ok(text),
        };
        // Decoding puts this character in place of damage, and so loses the bytes that stood there.
        let text =
            str::from_utf8(&text).ok().filter(|it| !it.contains(char::REPLACEMENT_CHARACTER));
        let text = text.ok_or(ErrorKind::Unfillable("UTF-16 with a damaged character"))?;
        Ok(text.encode_utf16().flat_map(bytes_of).collect())
    }
}

/// The one rule for each layout. With no `solution`, a record may still get an empty field.
fn write(
    source: &Source,
    record: &Record,
    grid: Option<&([u64; 9], usize)>,
    solution: Option<&Board>,
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    let layout = source.layout;
    match (layout.shape, layout.solutions, solution) {
        (_, Solutions::Next, _) => Err(NoRoom::NoField),
        (Shape::Rows, ..) | (_, Solutions::Column(_), _) => field::write(
            source,
            record.line,
            solution.map(Board::to_ascii).as_ref().map(|it| &it[..]),
            edits,
        ),
        (.., None) => Ok(()),
        (_, Solutions::Cells(start), Some(solution)) => {
            blanks::in_cells(source, record.line, start, (&Board::EMPTY, solution), edits)
        }
        (shape, _, Some(solution)) => {
            let givens = record.board.as_ref().ok().filter(|_| record.position.is_none());
            let boards = (givens.ok_or(NoRoom::NoBlanks)?, solution);
            match (shape, grid) {
                (Shape::Cells, _) => {
                    blanks::in_cells(source, record.line, layout.puzzle[0], boards, edits)
                }
                (_, Some((lines, start))) => blanks::in_grid(source, lines, *start, boards, edits),
                (_, None) => blanks::in_line(source, record.line, boards, edits),
            }
        }
    }
}
