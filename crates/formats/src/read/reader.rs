use std::io::{self, BufRead, BufReader, Read};

use ninefold_core::Board;

use super::{Batch, Malformed, Options, Record, Solution};

/// Why an input cannot be read any further. It prints as the cause, and the
/// cure where there is one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source of the bytes failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Cuts an input into chunks of whole records.
pub struct Reader<'a> {
    input: Box<dyn BufRead + Send + 'a>,
    line: u64,
    columns: Vec<String>,
}

impl<'a> Reader<'a> {
    /// Reads the start of `input`, and works out its layout.
    ///
    /// # Errors
    ///
    /// If the input is not a file of puzzles, or does not fit the `options`.
    pub fn new(input: impl Read + Send + 'a, _options: &Options) -> Result<Self, Error> {
        let mut input = BufReader::new(input);
        input.fill_buf()?;
        Ok(Self { input: Box::new(input), line: 1, columns: Vec::new() })
    }

    /// The names of the input's columns, if they are being kept. A column with
    /// no name has an empty one.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The next chunk, of roughly `size` bytes, or `None` at the end. The size
    /// never changes which records are read.
    ///
    /// # Errors
    ///
    /// If the input fails, is damaged past recovery, or breaks a limit.
    pub fn next_chunk(&mut self, size: usize) -> Result<Option<Chunk>, Error> {
        let mut chunk = Chunk { line: self.line, text: Vec::new() };
        while self.input.read_until(b'\n', &mut chunk.text)? > 0 {
            self.line += 1;
            if chunk.text.len() >= size {
                break;
            }
        }
        Ok((!chunk.text.is_empty()).then_some(chunk))
    }
}

/// A run of whole records, not yet parsed. It can be sent to another thread.
#[derive(Debug)]
pub struct Chunk {
    line: u64,
    text: Vec<u8>,
}

impl Chunk {
    /// Parses the records. There may be none.
    pub fn parse(self) -> Batch {
        let mut batch = Batch::default();
        for (line, text) in (self.line..).zip(String::from_utf8_lossy(&self.text).lines()) {
            let mut fields = text.split([',', ' ']).filter(|field| field.len() > 40);
            let Some(puzzle) = fields.next().filter(|_| !text.starts_with('#')) else {
                batch.skipped += u64::from(line > 1 && !text.is_empty());
                continue;
            };
            let board = puzzle
                .parse::<Board>()
                .map_err(|cause| Malformed { cause: cause.to_string(), text: puzzle.to_owned() });
            let solution = fields.find_map(|field| field.parse().ok());
            let solution = solution.map_or(Solution::Absent, Solution::Board);
            batch.records.push(Record { line, board, solution, note: None, columns: Vec::new() });
        }
        batch
    }
}
