//! Finding the 81 columns that a board is spread over.

use std::cmp::Reverse;

use itertools::Itertools;
use ninefold_core::Board;

use super::columns::find;
use super::header;
use crate::read::model::ErrorKind::TwoStarts;
use crate::read::model::{Fallible, Layout, Options, SolutionColumn, Solutions, is_most};
use crate::read::spelling::{Cell, Look, as_board, cells, count, count_up};
use crate::read::split::tally;

/// More columns than this beside the boards, and a row is some other puzzle.
const MOST_LABELS: usize = 16;
/// In this many rows, cells do not count up by chance.
const SERIES: usize = 3;
/// The rows in which each start is tried.
const TRIED: usize = 32;

/// Sets the width and the columns of a layout with a field for each spot.
pub(super) fn choose(layout: &mut Layout, rows: &[Vec<&[u8]>], options: &Options) -> Fallible<()> {
    let is_full = |field: &&[u8]| Look::of(field).is_full();
    let all = rows.iter().map(|row| cells(row)).collect_vec();
    // The header has one name too few, so find the board from the rows.
    if layout.header.is_some() && layout.names.len() + 1 == layout.width {
        let shifted = [&[String::new()], &layout.names[..]].concat();
        let starts = |names| Sample::new(names, &all, layout.width).starts(None);
        let unnamed = if layout.is_chosen { starts(&[]).ok() } else { Some(starts(&[])?) };
        if unnamed.is_some_and(|own| own.0 > 0) && starts(&shifted).ok() == unnamed {
            layout.names = shifted;
        }
    }
    layout.width = width(&layout.names, &all);
    let find = |column| find(column, &layout.names, layout.width);
    let wanted = options.column.as_ref().map(find).transpose()?;
    let (puzzle, full) = Sample::new(&layout.names, &all, layout.width).starts(wanted)?;
    let is_spelled = |&at: &usize| rows.iter().any(|row| row.get(at).is_some_and(is_full));
    let solution = match &options.solution_column {
        Some(SolutionColumn::At(column) | SolutionColumn::Answers(column)) => Some(find(column)?),
        Some(SolutionColumn::None) => None,
        None => full.or_else(|| (0..layout.width).find(is_spelled)),
    };
    let boards = (0..layout.width).filter(is_spelled).chain(full);
    layout.ignored = boards.filter(|&at| Some(at) != solution).collect();
    layout.solutions = match solution {
        Some(at) if is_spelled(&at) || at + 81 > layout.width => Solutions::Column(at),
        _ => solution.map_or(Solutions::None, Solutions::Cells),
    };
    layout.order = header::order(&layout.names, &[puzzle, solution.unwrap_or(puzzle)]);
    layout.puzzle = vec![puzzle];
    Ok(())
}

/// How many fields a row should have. Where the rows disagree, it is the width
/// that the header has, or that holds whole boards.
fn width(names: &[String], rows: &[Vec<Cell>]) -> usize {
    let firsts = rows.iter().filter_map(|row| row.first().copied()).collect_vec();
    let ids = usize::from(firsts.len() > 1 && count_up(&firsts));
    let rank = |&(width, count): &(usize, usize)| {
        let (has_room, fits_header) = (width >= 81, width == names.len());
        let beyond_whole_boards = (width + 81 - ids) % 81;
        (has_room, count, fits_header, Reverse(beyond_whole_boards), width)
    };
    let usual = tally(&rows.iter().map(Vec::len).collect_vec()).into_iter().max_by_key(rank);
    // Every row may have lost a cell, and the id must not make up for it.
    let headed = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    let least = if rows.len() > SERIES { (81 + 1) * ids } else { 0 };
    usual.map_or(81, |usual| usual.0).max(headed).max(least)
}

/// Whether a column names the rows, or counts them.
pub(super) fn is_label(column: &[Cell]) -> bool {
    is_most(count(column, |cell| !cell.is_spot()), column.len())
        || column.len() >= SERIES && column.iter().tuple_windows().all(|(a, b)| b.follows(*a))
}

/// The boards in rows whose cells begin at `start`.
pub(super) fn boards<'a>(rows: &'a [&[Cell]], start: usize) -> impl Iterator<Item = Board> + 'a {
    rows.iter().filter_map(move |row| as_board(row.iter().copied().skip(start)))
}

/// How many of those break no rule. Cells that are a column out nearly always do.
pub(super) fn count_sound(rows: &[&[Cell]], start: usize) -> usize {
    boards(rows, start).filter(|board| board.validate().is_ok()).count()
}

struct Sample<'a> {
    rows: Vec<&'a [Cell]>,
    /// For each column, its cells.
    columns: Vec<Vec<Cell>>,
    /// The columns whose names are unlike those of cells.
    named_apart: Vec<usize>,
    /// For each column, whether it is an id, a rating or the like.
    labels: Vec<bool>,
}

impl<'a> Sample<'a> {
    fn new(names: &[String], rows: &'a [Vec<Cell>], width: usize) -> Self {
        let rows = rows.iter().map(Vec::as_slice).filter(|row| row.len() == width);
        let rows = rows.take(TRIED).collect_vec();
        let columns: Vec<Vec<_>> =
            (0..width).map(|at| rows.iter().map(|it| it[at]).collect()).collect();
        let named_apart = (0..names.len()).filter(|&at| is_named_apart(names, at)).collect_vec();
        let writes_blanks = rows.iter().any(|row| count(row, Cell::is_blank) > MOST_LABELS);
        let is_unused = |at: usize| writes_blanks && columns[at].iter().all(|it| it.is_empty());
        let labels = (0..width)
            .map(|at| is_label(&columns[at]) || is_unused(at) || named_apart.contains(&at));
        Self { labels: labels.collect(), rows, columns, named_apart }
    }

    /// Where the puzzle starts, and a full board. If no 81 columns can be the
    /// puzzle, it starts past the last, so that every row is malformed.
    fn starts(&self, wanted: Option<usize>) -> Fallible<(usize, Option<usize>)> {
        let width = self.columns.len();
        // If many names are unlike their neighbours, the names are no guide.
        let starts = (0..(width + 1).saturating_sub(81)).filter(|&start| {
            self.named_apart.len() > MOST_LABELS
                || !self.named_apart.iter().any(|at| (start..start + 81).contains(at))
        });
        let full = starts.clone().filter(|&at| self.is_full(at)).min_by_key(|&at| self.rank(at));
        let is_clear = |start: usize| full.is_none_or(|full| full.abs_diff(start) >= 81);
        if let Some(puzzle) = wanted {
            return Ok((puzzle, full.filter(|_| is_clear(puzzle))));
        }
        let is_text =
            |all: &[Cell]| is_most(count(all, |it| it.is_word() || it == Cell::Other), all.len());
        let spots = self.columns.iter().filter(|all| !is_text(all)).count();
        let fit = |boards: usize| spots <= 81 * boards + MOST_LABELS;
        let best = starts.filter(|&at| is_clear(at)).min_set_by_key(|&at| self.rank(at));
        let Some(&first) = best.first() else {
            return Ok((full.filter(|_| fit(1)).unwrap_or(width), None));
        };
        let rival = best.iter().find(|&&at| boards(&self.rows, at).ne(boards(&self.rows, first)));
        match (full, rival) {
            (None, _) if spots >= 2 * 81 && fit(2) => {
                Err(TwoStarts(first % 81 + 1, first % 81 + 82))
            }
            (Some(full), _) if self.is_full(first) => Ok((first.min(full), Some(first.max(full)))),
            _ if !fit(1 + usize::from(full.is_some())) => Ok((width, None)),
            (_, Some(rival)) => Err(TwoStarts(first + 1, rival + 1)),
            (_, None) => Ok((first, full)),
        }
    }

    fn is_full(&self, start: usize) -> bool {
        let full = boards(&self.rows, start).filter(Board::is_full).count();
        full > 0 && !is_most(self.rows.len() - full, self.rows.len())
    }

    /// The least rank is the likeliest start: the one that leaves the fewest faults. A typo
    /// makes one or two, and cells that are a column out make many.
    fn rank(&self, start: usize) -> (usize, usize, bool) {
        /// One wrong digit repeats in three units at most. Beyond that, all are as bad.
        const MANY: usize = 4;
        let labels = self.labels[start..start + 81].iter().filter(|&&is_label| is_label).count();
        let repeats = |row: &&[Cell]| {
            let board = Board::from(std::array::from_fn(|at| row[start + at].digit()));
            board.validate().err().map_or(0, |invalid| invalid.conflicts().len().min(MANY))
        };
        let faults = labels * self.rows.len() + self.rows.iter().map(repeats).sum::<usize>();
        (faults, labels, start != 1 && count_up(&self.columns[0]))
    }
}

/// Whether the header sets a column apart from the cells, whose names differ
/// only in their digits: `r1c1`, `r1c2`.
fn is_named_apart(names: &[String], column: usize) -> bool {
    let pattern = |at: usize| {
        let name = names.get(at).filter(|name| name.contains(char::is_numeric))?;
        Some(name.replace(char::is_numeric, ""))
    };
    let is_alike = |other| pattern(column).is_some() && pattern(other) == pattern(column);
    pattern(names.len() / 2).is_some() && !is_alike(column.wrapping_sub(1)) && !is_alike(column + 1)
}
