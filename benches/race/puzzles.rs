//! The file that every command in the race gets.

use std::array;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;
use ninefold_core::{Board, Digit};
use ninefold_formats::read::{Options, Reader};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use tempfile::NamedTempFile;

pub(crate) struct PuzzleFile {
    pub(crate) boards: Vec<Board>,
    pub(crate) file: NamedTempFile,
}

impl PuzzleFile {
    /// Writes `rows` disguised copies of the puzzles in `source`, one a line.
    pub(crate) fn write(source: &Path, rows: Option<usize>) -> Result<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut puzzles = read(source)?;
        puzzles.shuffle(&mut rng);
        let copies = puzzles.iter().cycle().take(rows.unwrap_or(puzzles.len()));
        let boards = copies.map(|board| disguised(board, &mut rng)).collect_vec();
        ensure!(!boards.is_empty(), "there is no puzzle to race on");
        let file = NamedTempFile::new()?;
        fs::write(&file, boards.iter().join("\n") + "\n")?;
        Ok(Self { boards, file })
    }
}

fn read(source: &Path) -> Result<Vec<Board>> {
    let mut reader = Reader::new(File::open(source)?, &Options::default())?;
    let mut boards = Vec::new();
    while let Some(chunk) = reader.next_chunk(1 << 20)? {
        boards.extend(chunk.parse().records.into_iter().filter_map(|record| record.board.ok()));
    }
    Ok(boards)
}

/// The same puzzle with other digits and its lines reordered, so that no branch
/// predictor can learn the file.
fn disguised(board: &Board, rng: &mut ChaCha8Rng) -> Board {
    let (rows, columns) = (line_order(rng), line_order(rng));
    let mut digits = Digit::ALL;
    digits.shuffle(rng);
    Board::from(array::from_fn(|index| {
        let held = board.as_array()[rows[index / 9] * 9 + columns[index % 9]];
        held.map(|digit| digits[digit.index()])
    }))
}

/// An order of nine lines that keeps each box's three together.
fn line_order(rng: &mut ChaCha8Rng) -> Vec<usize> {
    let mut thirds = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    thirds.shuffle(rng);
    for lines in &mut thirds {
        lines.shuffle(rng);
    }
    thirds.concat()
}
