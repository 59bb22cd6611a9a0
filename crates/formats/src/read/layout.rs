//! Telling the layout from the first lines.

use std::borrow::Cow;

use super::buffer::Buffer;
use super::error::Fault;
use super::fields::unwrapped;
use super::grid::{Style, Tally};
use super::json::{self, Keys};
use super::lines::Lines;
use super::look::{holds_puzzle, is_comment};
use super::table::Table;
use super::{Options, limits, opensudoku};

pub(super) enum Layout {
    /// One puzzle a row.
    Table(Table),
    /// Nine rows a puzzle. The table reads any row that holds a whole one.
    Grids(Style, Table),
    JsonLines(Keys),
    Json,
    OpenSudoku,
}

/// One of the lines that the layout is told from.
pub(super) struct Sampled<'a> {
    pub(super) number: u64,
    pub(super) text: Cow<'a, [u8]>,
    pub(super) holds_puzzle: bool,
}

impl Layout {
    /// The layout, unless nothing near the start resembles a puzzle.
    pub(super) fn detect(buffer: &mut Buffer, options: &Options) -> Result<Option<Self>, Fault> {
        for length in [limits::PREFIX, limits::LONG_PREFIX] {
            let prefix = buffer.peek(length);
            let is_all = prefix.len() < length;
            if opensudoku::starts(prefix) {
                return Ok(Some(Self::OpenSudoku));
            }
            let whole_lines = match memchr::memrchr2(b'\n', b'\r', prefix) {
                _ if is_all => prefix,
                Some(end) => &prefix[..end],
                None if length < limits::LONG_PREFIX => continue,
                None => &[],
            };
            let layout = match json::Kind::of(prefix, whole_lines) {
                Some(json::Kind::Document) => Some(Self::Json),
                Some(json::Kind::Lines) => {
                    Some(Self::JsonLines(Keys::of_lines(whole_lines, options)?))
                }
                None => Self::of_text(whole_lines, options)?
                    .or_else(|| json::is_attempted(whole_lines).then_some(Self::Json)),
            };
            if layout.is_some() || is_all {
                return Ok(layout);
            }
        }
        Ok(None)
    }

    fn of_text(text: &[u8], options: &Options) -> Result<Option<Self>, Fault> {
        let (lines, grid_rows) = sample(text);
        let has_wide_rows = lines.iter().any(|line| line.holds_puzzle);
        let style = Style::detect(&grid_rows, has_wide_rows)?;
        let tally = Tally::of(&grid_rows, &style);

        let is_table = has_wide_rows || Table::is_headed(&lines, options);
        if tally.sound >= 5 || !is_table && tally.suggests_grids() {
            if options.column.is_some() {
                return Err(Fault::NoColumns("9 × 9 grids"));
            }
            let table = Table::detect(&lines, &Options::default())?;
            return Ok(Some(Self::Grids(style, table)));
        }
        is_table.then(|| Table::detect(&lines, options).map(Self::Table)).transpose()
    }
}

/// The lines that vote, and those of them that could be rows of grids.
fn sample(text: &[u8]) -> (Vec<Sampled<'_>>, Vec<Vec<u8>>) {
    let mut lines = Vec::new();
    let mut grid_rows = Vec::new();
    let mut puzzles = 0;
    for line in Lines::new(text, 1).joined().filter(|line| !line.text.trim_ascii().is_empty()) {
        let text = unwrapped(line.text);
        let is_grid_row = Style::could_fit(&text);
        let holds_puzzle = !is_grid_row && !is_comment(&text) && holds_puzzle(&text);
        if !holds_puzzle && !is_comment(&text) && grid_rows.len() < 4 * limits::SAMPLE {
            grid_rows.push(text.to_vec());
        }
        // Of a long preamble, only the end can hold the header.
        if puzzles == 0 && lines.len() == 2 * limits::SAMPLE {
            lines.drain(limits::SAMPLE / 2..limits::SAMPLE + limits::SAMPLE / 2);
        }
        lines.push(Sampled { number: line.number, text, holds_puzzle });
        puzzles += usize::from(holds_puzzle);
        if puzzles == limits::SAMPLE || lines.len() == 8 * limits::SAMPLE {
            break;
        }
    }
    (lines, grid_rows)
}
