//! Whether the first rows are those of grids, and where the nine cells sit in each.

use itertools::{Itertools, iproduct};

use super::cells::{count_sound, is_label};
use super::columns;
use crate::position::grid;
use crate::read::model::{
    Blanks, Column, Delimiter, ErrorKind, Fallible, Layout, Options, Shape, is_most, is_nearly_all,
};
use crate::read::spelling::{
    Cell, MOST_OF_A_BOARD, RULE_BLANKS, are_pencil_marks, as_board, count, count_up,
};
use crate::read::split::{MOST_OF_A_ROW, NEARLY_A_ROW, Row, Scan, is_ruler, marks, usual};

/// More columns than this beside the nine, and it is a larger puzzle.
const MOST_LABELS: usize = 4;
/// From the start of one grid to the next, when they stand side by side.
const STRIDES: std::ops::RangeInclusive<usize> = 10..=13;
/// The empty rows that a grid may start with. With three, a band would be empty.
const MOST_EMPTY_ROWS: u64 = 2;
/// The rows of the smallest attempt at a grid. Each has more cells than this.
const FEWEST: usize = 3;

/// The layout of these rows as grids, if they are. If the sample also `has_table`,
/// they must include a sound grid.
pub(super) fn detect(
    rows: &[&Row],
    has_table: bool,
    options: &Options,
) -> Fallible<Option<Layout>> {
    let scans = rows.iter().map(|row| Scan::of(row)).collect_vec();
    let body = scans.iter().filter(|scan| scan.count(Cell::is_spot) >= NEARLY_A_ROW);
    let body = body.filter(|scan| scan.count(Cell::is_digit) > 0);
    let mut layout = Layout { shape: Shape::Grids, puzzle: vec![0], ..Layout::default() };
    layout.width = usual(&body.clone().map(|scan| scan.cells.len()).collect_vec()).unwrap_or(9);
    let mut body = body.filter(|scan| scan.cells.len() == layout.width).collect_vec();
    // Among rows with columns, a run of as many characters is a title, such as a date.
    let has_columns = |scan: &&Scan| scan.delimiter.makes_columns();
    if is_most(body.iter().copied().filter(has_columns).count(), body.len()) {
        body.retain(has_columns);
    }
    layout.delimiter = body.first().map_or(Delimiter::None, |scan| scan.delimiter);
    set_blanks(&mut layout, rows, &body);
    let start = set_start(&mut layout, &body);

    let is_shown = has_grid(&layout, &scans)
        || has_marks(rows, &scans)
        || !has_table && are_most_like_rows(rows, &scans);
    match (&options.column, start) {
        _ if options.layout.is_none() && !is_shown => return Ok(None),
        (Some(first @ Column::Number(_)), _) if layout.delimiter.makes_columns() => {
            let widest = scans.iter().map(|scan| scan.cells.len()).max().unwrap_or(0);
            layout.puzzle = vec![columns::find(first, &[], widest)?];
            (layout.is_chosen, layout.has_labels_before, layout.labels) = (true, true, None);
        }
        (Some(_), _) => return Err(ErrorKind::NoColumns("9 × 9 grids")),
        (None, Err(doubt)) if body.len() >= MOST_OF_A_ROW && !has_table => return Err(doubt),
        (None, _) => {}
    }
    Ok(Some(layout))
}

/// Whether there are rows enough for a grid of pencil marks, however they are adorned.
fn has_marks(rows: &[&Row], scans: &[Scan]) -> bool {
    let marked = rows.iter().zip(scans).filter_map(|(row, scan)| marks(row, scan));
    is_most(marked.filter(|row| grid::lists(row) > 1).count(), 9)
}

/// Whether most of some nine lines are sound rows, or rows of pencil marks.
fn has_grid(layout: &Layout, scans: &[Scan]) -> bool {
    let is_sound = |scan: &&Scan| {
        let nine = scan.part(layout.puzzle[0], layout.puzzle[0] + 9);
        let is_alone = scan.count(Cell::is_written) <= (9 + MOST_LABELS) * layout.puzzle.len();
        is_alone && count(nine, Cell::is_spot) == 9 && count(nine, Cell::is_digit) > 0
            || scan.cells.len() == 9
                && scan.delimiter == Delimiter::Spaces
                && are_pencil_marks(nine)
    };
    let starts_grid = |at: usize| is_most(scans[at..].iter().take(9).filter(is_sound).count(), 9);
    layout.blank == Blanks::Spaces || (0..scans.len()).any(starts_grid)
}

/// Whether most lines could be the rows of a grid of some size, in some characters.
fn are_most_like_rows(rows: &[&Row], scans: &[Scan]) -> bool {
    let is_like = |(row, Scan { cells, delimiter, .. }): &(&&Row, &Scan)| {
        let fits =
            |cell: Cell| cell.is_spot() || cell.number().is_some_and(|n| n <= cells.len() as u64);
        let is_even = matches!(cells.len(), 9 | 16 | 25) && count(cells, Cell::is_word) == 0;
        let is_mostly_fit = is_even && is_nearly_all(count(cells, fits), cells.len());
        cells.len() > FEWEST
            && (count(cells, fits) == cells.len() || is_mostly_fit || are_pencil_marks(cells))
            || !delimiter.makes_columns() && Scan::of_unknown_characters(row).is_some()
    };
    let lines =
        rows.iter().zip(scans).filter(|(row, scan)| !row.is_silent() || scan.cells.len() == 9);
    let (like, unlike): (Vec<_>, Vec<_>) = lines.partition(is_like);
    let has_content = like.len() == 9 || like.iter().any(|(row, _)| !row.is_silent());
    has_content && like.len() >= FEWEST && like.len() > unlike.len()
}

fn set_blanks(layout: &mut Layout, rows: &[&Row], body: &[&Scan]) {
    let body = || body.iter().filter(|row| !is_ruler(&row.cells));
    let written = body().filter(|row| row.count(Cell::is_blank) > 1).count();
    let unwritten = body().filter(|row| row.count(Cell::is_blank) == 0);
    let empty = unwritten.filter(|row| row.count(Cell::is_digit) < 9).count();
    let placed = rows.iter().filter_map(|row| Scan::by_place(row));
    let placed = placed.filter(|scan| (1..9).contains(&scan.count(Cell::is_digit))).count();
    layout.blank = match written + empty {
        all if placed > all.max(FEWEST) => Blanks::Spaces,
        all @ 1.. if is_nearly_all(written, all) => Blanks::Written,
        all @ 1.. if is_nearly_all(empty, all) => Blanks::Empty,
        _ => Blanks::Unknown,
    };
    // The dashes of a date are not the file's blanks.
    let lacking = |blank| body().filter(|row| !row.cells.contains(&Cell::Blank(blank))).count();
    let is_usual = |&blank: &u8| !is_nearly_all(lacking(blank), body().count());
    layout.drawn_blanks = RULE_BLANKS.iter().copied().filter(is_usual).collect();
}

/// Finds the nine among more columns, which are labels, or empty, or further grids.
fn set_start(layout: &mut Layout, rows: &[&Scan]) -> Fallible<()> {
    let (width, body) = (layout.width, rows.iter().filter(|row| !is_ruler(&row.cells)));
    let column = |at: usize| body.clone().map(|row| row.cells[at]).collect_vec();
    let is_used = |&at: &usize| rows.iter().any(|row| row.cells[at].is_written());
    let is_label = |&at: &usize| {
        are_labels(&column(at)) || at + 9 < width && is_used(&(at + 9)) && are_ids(&column(at))
    };
    let filled = (0..width).filter(|&at| rows.iter().any(|row| !row.cells[at].is_empty()));
    if width <= 9 {
        let margin = (0..width).find(is_used).unwrap_or(0);
        return set_start_in_sheet(layout, rows, &column(0), margin);
    } else if filled.clone().count() > 9 + MOST_LABELS {
        let first = filled.clone().find(|at| !is_label(at)).unwrap_or(0);
        return set_side_by_side(layout, rows, &filled.filter(|&at| at >= first).collect_vec());
    }
    let spare = (0..width - 9).take_while(|at| is_label(at) || !is_used(at));
    let margin = spare.filter(is_label).last().map_or(0, |last| last + 1);
    let first = (margin..width).find(is_used).unwrap_or(margin);
    let last = (first..width).rfind(|at| is_used(at) && (*at < first + 9 || !is_label(at)));
    let start = last.map_or(0, |last| (last + 1).saturating_sub(9)).clamp(margin, first);
    (layout.puzzle, layout.has_labels_before) = (vec![start], margin > 0);
    layout.labels = margin.checked_sub(1).filter(|&at| are_labels(&column(at)));
    layout.has_labels_after = (start + 9..width).any(|at| is_label(&at));
    // Away from the margin, an empty column could be on either side.
    let is_loose = margin < start && start < first;
    if is_loose { Err(ErrorKind::LooseGrid(start + 1, first + 1)) } else { Ok(()) }
}

/// A sheet stores no empty last column, so a grid that seems to start in column A
/// may start later. If so, its boxes repeat a digit.
fn set_start_in_sheet(
    layout: &mut Layout,
    rows: &[&Scan],
    first: &[Cell],
    margin: usize,
) -> Fallible<()> {
    let board = |start: usize, empty_rows: u64| {
        let row = |at| rows.iter().find(|row| row.line + empty_rows == rows[0].line + at);
        let cells =
            iproduct!(0..9, start..start + 9).map(|(at, column)| row(at)?.cells.get(column));
        as_board(cells.map(|cell| cell.copied().unwrap_or(Cell::Empty)))
    };
    let is_sound = |start| {
        (0..=MOST_EMPTY_ROWS).filter_map(|rows| board(start, rows)).any(|it| it.validate().is_ok())
    };
    let is_open = layout.delimiter == Delimiter::Sheet && layout.blank != Blanks::Written;
    if is_open && is_label(first) && is_sound(1) && !is_sound(0) {
        (layout.puzzle, layout.has_labels_before) = (vec![1], true);
    }
    let is_loose = is_open && margin > 0 && (is_sound(margin) || !is_sound(0));
    if is_loose { Err(ErrorKind::LooseGrid(1, margin + 1)) } else { Ok(()) }
}

/// Finds evenly spaced grids that leave out none of the `used` columns.
fn set_side_by_side(layout: &mut Layout, rows: &[&Scan], used: &[usize]) -> Fallible<()> {
    let rows = rows.iter().map(|row| &row.cells[..]).collect_vec();
    let is_board = |start| is_most(count_sound(&rows, start), rows.len());
    let is_cells = layout.width >= MOST_OF_A_BOARD && (is_board(0) || is_board(1));
    let (first, last) = (used[0], used[used.len() - 1]);
    let ways = iproduct!((first + 1).saturating_sub(9)..=first, STRIDES);
    let ways = ways.filter(|(start, stride)| used.iter().all(|at| (at - start) % stride < 9));
    let mut ways = ways.map(|(start, stride)| (start..=last).step_by(stride).collect_vec());
    let Some(best) = ways.next().filter(|_| !is_cells) else { return Ok(()) };
    let doubt = ways.flat_map(|other| best.iter().copied().zip(other)).find(|(a, b)| a != b);
    (layout.puzzle, layout.has_labels_before) = (best, true);
    doubt.map_or(Ok(()), |(a, b)| Err(ErrorKind::LooseGrid(a + 1, b + 1)))
}

/// Whether a column names the rows, counts them, or numbers the grids.
fn are_labels(column: &[Cell]) -> bool {
    let is_usual = |count: usize| count > 0 && is_nearly_all(count, column.len() - 1);
    let pairs = || column.iter().tuple_windows();
    let steps = pairs().filter(|(a, b)| b.follows(**a)).count();
    // Grids may be numbered from 0, but a column of zeros alone is just blanks.
    let least = u64::from(steps == 0 || !column.iter().map(|cell| cell.number()).is_sorted());
    let repeats = pairs().filter(|(a, b)| a == b && a.number() >= Some(least)).count();
    is_usual(count(column, |cell| !cell.is_spot())) || is_usual(steps + repeats)
}

/// Whether a column numbers the grids, on just one row of each.
fn are_ids(column: &[Cell]) -> bool {
    let ids = column.iter().copied().filter(|cell| !cell.is_empty()).collect_vec();
    ids.len() > 1 && ids.len() * NEARLY_A_ROW <= column.len() && count_up(&ids)
}
