//! What the reader makes of an input, for a person to check.

use std::collections::BTreeMap;

use ninefold_core::Board;

use crate::read::{Batch, Error, Layout, Reader, SKIPPED, Skipped, Solution};

/// What a text, or one sheet, was found to hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inspection {
    /// How it was read.
    pub layout: Layout,
    /// How many records it has, the malformed among them.
    pub records: u64,
    /// How many are malformed.
    pub malformed: u64,
    /// How many are positions, with entered digits or candidates.
    pub positions: u64,
    /// How many came with a solution.
    pub solutions: u64,
    /// A JSON key that gave solutions, though the layout's sample did not have it.
    pub late_solution_key: Option<String>,
    /// The first thousand titles and comments.
    pub skipped: Vec<Skipped>,
    /// How many there are in all.
    pub skipped_in_all: u64,
    /// The first puzzle, and its line.
    pub first: Option<(u64, Board)>,
    /// How many puzzles have each number of givens.
    pub clues: BTreeMap<usize, u64>,
}

/// Reads all of an input, and reports on the text or on each sheet.
///
/// # Errors
///
/// If the reader fails.
pub fn inspect(mut reader: Reader) -> Result<Vec<Inspection>, Error> {
    const CHUNK_BYTES: usize = 64 * 1024;
    let start = |layout: &Layout| Inspection { layout: layout.clone(), ..Inspection::default() };
    let (mut all, mut current) = (reader.layouts().map(start).collect::<Vec<_>>(), 0);
    while let Some(chunk) = reader.next_chunk(CHUNK_BYTES)? {
        let batch = chunk.parse();
        current +=
            all[current..].iter().take_while(|it| it.layout.sheet != batch.layout.sheet).count();
        all[current].add(batch);
    }
    Ok(all)
}

impl Inspection {
    fn add(&mut self, batch: Batch) {
        self.skipped.extend(batch.skipped_lines.into_iter().take(SKIPPED - self.skipped.len()));
        self.skipped_in_all += batch.skipped;
        self.late_solution_key = self.late_solution_key.take().or(batch.late_solution_key);
        for record in batch.records {
            self.records += 1;
            self.solutions += u64::from(record.solution != Solution::Absent);
            self.positions += u64::from(record.position.is_some());
            let Some(board) = record.position.map(|it| *it.givens()).or(record.board.ok()) else {
                self.malformed += 1;
                continue;
            };
            self.first.get_or_insert((record.line, board));
            *self.clues.entry(board.filled().count()).or_default() += 1;
        }
    }
}
