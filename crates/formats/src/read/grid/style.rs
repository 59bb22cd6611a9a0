//! Where the nine cells sit in a line, told from the first lines.

use itertools::Itertools;

use super::row::{Kind, Meaning, Row};
use super::scan::Scan;
use crate::read::cell::{Cell, count_up};
use crate::read::error::Fault;
use crate::read::fields::usual_width;
use crate::read::spelling;

/// More columns than this beside the nine, and it is a larger puzzle.
const MOST_LABELS: usize = 4;

/// What the rows of a file's grids have in common.
#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent of each other")]
pub(in crate::read) struct Style {
    /// How many cells come before the nine.
    pub(super) start: usize,
    pub(super) has_labels_before: bool,
    pub(super) has_labels_after: bool,
    /// How many cells most lines have, labels and a final delimiter included.
    pub(super) width: usize,
    /// Whether blanks are spaces, with no delimiters.
    pub(super) is_by_place: bool,
    /// Whether `,,,,,,,,` parts the bands, and so is never a row.
    pub(super) has_empty_rows_between_bands: bool,
    /// The characters seen as blanks beside a digit. Others may draw a rule.
    pub(super) blanks: Vec<u8>,
}

impl Style {
    /// Whether a line could be a sound row in some style, however long it is.
    pub(in crate::read) fn could_fit(line: &[u8]) -> bool {
        // Scanning the usual file's sample would be a sixth of the start-up time.
        if line.get(..81).and_then(spelling::plain).is_some() {
            return false;
        }
        let cells = Scan::of(line).cells;
        (9..=12).contains(&cells.len())
            && cells.iter().filter(|c| c.is_written_spot()).count() >= 9
            && cells.iter().all(|cell| cell.is_spot())
    }

    /// A style that is in doubt is an error, unless the grids are a sideshow.
    pub(in crate::read) fn detect(lines: &[Vec<u8>], is_sideshow: bool) -> Result<Self, Fault> {
        let is_row = |cells: &Vec<Cell>| {
            cells.iter().filter(|cell| cell.is_spot()).count() >= 7
                && cells.iter().any(|cell| matches!(cell, Cell::Digit(_)))
        };
        let mut rows = lines.iter().map(|line| Scan::of(line).cells).filter(is_row).collect_vec();
        let mut style = Self {
            width: usual_width(&rows).unwrap_or(9),
            is_by_place: is_by_place(lines, &rows),
            blanks: usual_blanks(&rows),
            ..Self::default()
        };
        rows.retain(|row| row.len() == style.width);
        style.find_start(&rows).or_else(|fault| if is_sideshow { Ok(()) } else { Err(fault) })?;
        style.has_empty_rows_between_bands = has_empty_rows_between_bands(lines, &style);
        Ok(style)
    }

    /// Finds the nine among more columns. The others are labels, or are empty.
    fn find_start(&mut self, rows: &[Vec<Cell>]) -> Result<(), Fault> {
        let body = rows.iter().filter(|row| !is_ruler(row)).collect_vec();
        let column = |at: usize| body.iter().map(|row| row[at]).collect_vec();
        let is_used = |&at: &usize| rows.iter().any(|row| row[at].is_written_spot());
        let is_label = |&at: &usize| {
            are_labels(&column(at))
                || at + 9 < self.width && is_used(&(at + 9)) && are_ids(&column(at))
        };
        let is_empty = |&at: &usize| body.iter().all(|row| row[at] == Cell::Empty);
        if self.width <= 9 || (0..self.width).filter(|at| !is_empty(at)).count() > 9 + MOST_LABELS {
            return Ok(());
        }

        let spare = (0..self.width - 9).take_while(|at| is_label(at) || is_empty(at));
        let after_labels = spare.filter(is_label).last().map_or(0, |last| last + 1);
        let first = (after_labels..self.width).find(is_used).unwrap_or(after_labels);
        let is_cells = |at: &usize| is_used(at) && !(*at >= first + 9 && is_label(at));
        let last = (first..self.width).rfind(is_cells).unwrap_or(first);

        self.start = last.saturating_sub(8).clamp(after_labels, first);
        self.has_labels_before = after_labels > 0;
        self.has_labels_after = (self.start + 9..self.width).any(|at| is_label(&at));
        // In the middle of a sheet, an empty column could be on either side.
        if after_labels < self.start && self.start < first && body.len() >= 5 {
            return Err(Fault::LooseGrid(self.start + 1, first + 1));
        }
        Ok(())
    }
}

/// Whether more lines have spaces for blanks than write them any other way.
fn is_by_place(lines: &[Vec<u8>], rows: &[Vec<Cell>]) -> bool {
    let placed = lines.iter().filter_map(|line| Scan::by_place(line));
    let placed = placed.filter(|scan| (1..9).contains(&scan.written())).count();
    let has_blank = |row: &&Vec<Cell>| row.iter().any(|cell| !matches!(cell, Cell::Digit(_)));
    placed > rows.iter().filter(has_blank).count().max(3)
}

/// Whether one of the first grids writes its blanks, and has an empty row after
/// its third and its sixth.
fn has_empty_rows_between_bands(lines: &[Vec<u8>], style: &Style) -> bool {
    let rows = lines.iter().take(64).filter_map(|line| match Meaning::of(line, style) {
        Meaning::Row(row) => Some(row),
        Meaning::Gap(_) => None,
    });
    let fits = |(at, row): (usize, &Row)| {
        if at % 4 == 3 { row.kind == Kind::Blank } else { !row.has_empty_cell }
    };
    let is_banded = |rows: &[Row]| {
        rows.iter().enumerate().all(fits) && rows.iter().any(|row| row.writes_blanks)
    };
    rows.collect_vec().windows(11).any(is_banded)
}

/// The blanks of a good share of the rows, so not the dashes of a date.
fn usual_blanks(rows: &[Vec<Cell>]) -> Vec<u8> {
    let count = |blank| rows.iter().filter(|row| row.contains(&Cell::Blank(blank))).count();
    b"._-*".iter().copied().filter(|&blank| count(blank) * 4 > rows.len()).collect()
}

/// Whether a column names the rows, counts them, or numbers the grids.
fn are_labels(column: &[Cell]) -> bool {
    let is_most = |count: usize| count > 0 && count * 4 >= column.len().saturating_sub(1) * 3;
    let pairs = || column.iter().tuple_windows();
    let steps = pairs().filter(|(a, b)| b.follows(**a)).count();
    let repeats = pairs().filter(|(a, b)| a == b && a.number().is_some_and(|n| n > 0)).count();
    let zeros = pairs().filter(|(a, b)| a == b && a.number() == Some(0)).count();
    // Grids may be numbered from 0, but a column of zeros alone is just blanks.
    let is_numbered = column.is_sorted_by_key(|cell| cell.number())
        && column.iter().all(|c| c.number().is_some());
    is_most(column.iter().filter(|cell| !cell.is_spot()).count())
        || is_most(steps + repeats)
        || is_numbered && steps > 0 && is_most(steps + repeats + zeros)
}

/// Whether a column numbers the grids, on just one row of each.
fn are_ids(column: &[Cell]) -> bool {
    let ids = column.iter().copied().filter(|cell| *cell != Cell::Empty).collect_vec();
    (2..=column.len() / 7).contains(&ids.len()) && count_up(&ids)
}

/// Whether a line numbers the nine columns, and says nothing else.
pub(super) fn is_ruler(cells: &[Cell]) -> bool {
    let numbers = cells.iter().copied().filter(|cell| cell.number().is_some());
    let first = cells.iter().position(|cell| cell.number().is_some()).unwrap_or(0);
    let count = numbers.count();
    (9..=10).contains(&count) && count_up(&cells[first..first + count])
}

/// How the first lines read as rows of grids.
#[derive(Debug, Default)]
pub(in crate::read) struct Tally {
    pub(in crate::read) sound: usize,
    blank: usize,
    others: usize,
}

impl Tally {
    pub(in crate::read) fn of(lines: &[Vec<u8>], style: &Style) -> Self {
        let mut tally = Self::default();
        for line in lines {
            let Meaning::Row(row) = Meaning::of(line, style) else { continue };
            match row.kind {
                Kind::Sound | Kind::Doubtful => tally.sound += 1,
                Kind::Blank => tally.blank += 1,
                Kind::Padded | Kind::Damaged(_) => tally.others += usize::from(row.width > 3),
            }
        }
        tally
    }

    pub(in crate::read) fn suggests_grids(&self) -> bool {
        self.sound + self.others >= 3 || self.sound > 0 && self.blank >= 4 || self.blank == 9
    }
}
