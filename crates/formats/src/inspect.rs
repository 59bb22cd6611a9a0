//! What the reader makes of an input, for a person to check.

use std::collections::BTreeMap;

use ninefold_core::Board;

use crate::position::Position;
use crate::read::{Batch, Error, Layout, Reader, SKIPPED, SizedRecord, Skipped, Solution};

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
    /// The same, if the layout has another [kind](Layout::kind).
    pub first_sized: Option<(u64, ninefold_sizes::Board)>,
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
    let mut all = Inspection::blanks(&reader);
    while let Some(chunk) = reader.next_chunk(CHUNK_BYTES)? {
        Inspection::add_to(&mut all, &chunk.parse());
    }
    Ok(all)
}

impl Inspection {
    /// One for the `reader`'s text, or for each of its sheets, with no records yet.
    pub fn blanks(reader: &Reader) -> Vec<Self> {
        reader.layouts().map(|layout| Self { layout: layout.clone(), ..Self::default() }).collect()
    }

    /// Counts that reader's next `batch`, for a caller that reads the input for its own ends.
    pub fn add_to(all: &mut [Self], batch: &Batch) {
        if let Some(own) = all.iter_mut().find(|it| it.layout.sheet == batch.layout.sheet) {
            own.add(batch);
        }
    }

    fn add(&mut self, batch: &Batch) {
        self.skipped.extend(batch.skipped_lines.iter().take(SKIPPED - self.skipped.len()).cloned());
        self.skipped_in_all += batch.skipped;
        self.late_solution_key = self.late_solution_key.take().or(batch.late_solution_key.clone());
        for (at, record) in batch.records.iter().enumerate() {
            self.records += 1;
            self.solutions += u64::from(record.solution != Solution::Absent);
            self.positions += u64::from(record.position.is_some());
            if let Some(Some(SizedRecord { puzzle, .. })) = batch.sized.get(at) {
                self.first_sized.get_or_insert_with(|| (record.line, puzzle.clone()));
                *self.clues.entry(puzzle.size().spots() - puzzle.blanks()).or_default() += 1;
                continue;
            }
            let givens = record.position.as_deref().map(Position::givens);
            let Some(board) = givens.or(record.board.as_ref().ok()) else {
                self.malformed += 1;
                continue;
            };
            self.first.get_or_insert((record.line, *board));
            // Unlike `filled`, this has no branch, and the site counts every row.
            let clues = board.as_array().iter().filter(|held| held.is_some()).count();
            *self.clues.entry(clues).or_default() += 1;
        }
    }
}
