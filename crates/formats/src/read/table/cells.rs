//! A column for each spot, perhaps after an id, perhaps with 81 more for the
//! solution.

use std::cmp::Reverse;

use itertools::Itertools;
use ninefold_core::{Board, Spot};

use super::{Place, Table};
use crate::read::cause::Cause;
use crate::read::cell::{self, Cell};
use crate::read::columns::{self, Choice};
use crate::read::error::Fault;
use crate::read::{Column, Malformed, Record, Solution};

/// More columns than this beside the boards, and a row is some other puzzle.
const MOST_LABELS: usize = 16;

impl Table {
    pub(super) fn read_cells(&self, line: u64, fields: &[&[u8]]) -> Record {
        let window = |start: usize| fields.get(start..start + 81).unwrap_or_default();
        // One field too few or too many would shift every cell after it.
        let board = if fields.len() == self.width && self.width >= self.choice.puzzle + 81 {
            cell::board(window(self.choice.puzzle))
        } else if self.width <= 81 || fields.len() == self.width {
            Err(Cause::of_count(fields.len()))
        } else {
            Err(Cause::Width { found: fields.len(), expected: self.width })
        };
        let solution = match self.choice.solution.map(|start| cell::board(window(start))) {
            Some(Ok(solution)) if solution != Board::EMPTY && board.is_ok() => {
                Solution::Board(solution)
            }
            Some(Err(_)) if board.is_ok() => Solution::Unreadable,
            _ => Solution::Absent,
        };
        let board = board.map_err(|cause| Malformed::new(&cause, &fields.join(&b',')));
        Record { solution, ..Record::new(line, board) }
    }

    /// Whether this is an empty row of a spreadsheet, and not the empty board.
    pub(super) fn is_spacer(&self, fields: &[&[u8]]) -> bool {
        let filled = fields.iter().map(|field| Cell::of(field)).filter(|cell| *cell != Cell::Empty);
        self.place == Place::Cells && matches!(filled.at_most_one(), Ok(None | Some(Cell::Word)))
    }
}

/// How many fields a row should have. Where the rows disagree, it is the width
/// that the header has, or that holds whole boards.
pub(super) fn width(names: &[String], rows: &[Vec<&[u8]>]) -> usize {
    let firsts = rows.iter().filter_map(|row| row.first()).map(|id| Cell::of(id)).collect_vec();
    let ids = usize::from(firsts.len() > 1 && cell::count_up(&firsts));
    let rank = |&(width, count): &(usize, usize)| {
        (width >= 81, count, width == names.len(), Reverse((width + 81 - ids) % 81), width)
    };
    let counts = rows.iter().map(Vec::len).counts();
    let usual = counts.into_iter().max_by_key(rank).map_or(81, |(width, _)| width);

    // Every row may have lost a cell, and the id must not make up for it.
    let headed = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
    usual.max(headed).max(if rows.len() > 3 { 82 * ids } else { 0 })
}

/// Where the puzzle and the solution start. If no 81 columns can be the puzzle,
/// it starts past the last, so that every row is malformed.
pub(super) fn choose(
    names: &[String],
    rows: &[Vec<&[u8]>],
    width: usize,
    wanted: Option<&Column>,
) -> Result<Choice, Fault> {
    let rows = rows.iter().filter(|row| row.len() == width).take(32);
    let rows = rows.map(|row| row.iter().map(|field| Cell::of(field)).collect_vec()).collect_vec();
    let sample = Sample::new(names, &rows, width);
    let starts = 0..width.saturating_sub(80);
    let full =
        starts.clone().filter(|&start| sample.is_full(start)).min_by_key(|&s| sample.rank(s));
    let is_clear = |start: usize| full.is_none_or(|full| full.abs_diff(start) >= 81);
    if let Some(column) = wanted {
        let puzzle = columns::find(column, names, width)?;
        return Ok(Choice { puzzle, solution: full.filter(|_| is_clear(puzzle)) });
    }

    let spots = (0..width).filter(|&column| sample.holds_spots(column)).count();
    let best = starts.filter(|&start| is_clear(start)).min_set_by_key(|&start| sample.rank(start));
    let is_one_board = spots <= 81 + MOST_LABELS;
    let is_two_boards = (162..=162 + MOST_LABELS).contains(&spots);
    match (best.first().copied(), full) {
        (None, Some(full)) if is_one_board => Ok(Choice { puzzle: full, solution: None }),
        (Some(first), None) if is_two_boards => {
            Err(Fault::TwoStarts(first % 81 + 1, first % 81 + 82))
        }
        (Some(first), Some(full)) if sample.is_full(first) => {
            Ok(Choice { puzzle: first.min(full), solution: Some(first.max(full)) })
        }
        (Some(puzzle), solution)
            if is_one_board || solution.is_some() && spots <= 162 + MOST_LABELS =>
        {
            let differs =
                |&&start: &&usize| rows.iter().any(|r| board(r, start) != board(r, puzzle));
            match best.iter().find(differs) {
                Some(rival) => Err(Fault::TwoStarts(puzzle + 1, rival + 1)),
                None => Ok(Choice { puzzle, solution }),
            }
        }
        _ => Ok(Choice { puzzle: width, solution: None }),
    }
}

struct Sample<'a> {
    rows: &'a [Vec<Cell>],
    /// For each column, whether it is an id, a rating or the like.
    labels: Vec<bool>,
    /// Whether the first column counts the rows, or could with just one row.
    is_counted: bool,
}

impl<'a> Sample<'a> {
    fn new(names: &[String], rows: &'a [Vec<Cell>], width: usize) -> Self {
        let column = |column: usize| rows.iter().map(move |row| row[column]);
        let writes_blanks = rows.iter().any(|row| {
            row.iter().filter(|cell| matches!(cell, Cell::Blank(_))).count() > MOST_LABELS
        });
        // The cells' names differ only in their digits: `r1c1`, `r1c2`.
        let stem = |name: &String| name.replace(|c: char| c.is_ascii_digit(), "");
        let stems =
            names.iter().map(|name| (stem(name), name.contains(char::is_numeric))).collect_vec();
        let is_named_apart = |at: usize| {
            let is_alike = |other: usize| stems.get(other) == stems.get(at);
            stems.get(width / 2).is_some_and(|(_, has_digit)| *has_digit)
                && !is_alike(at.wrapping_sub(1))
                && !is_alike(at + 1)
        };
        let is_label = |at: usize| {
            column(at).filter(|cell| !cell.is_spot()).count() * 2 > rows.len()
                || rows.len() >= 3 && column(at).tuple_windows().all(|(a, b)| b.follows(a))
                || writes_blanks && column(at).all(|cell| cell == Cell::Empty)
                || is_named_apart(at)
        };
        let is_counted = cell::count_up(&column(0).collect_vec());
        Self { rows, labels: (0..width).map(is_label).collect(), is_counted }
    }

    fn holds_spots(&self, column: usize) -> bool {
        let is_spot = |row: &&Vec<Cell>| !matches!(row[column], Cell::Word | Cell::Other);
        self.rows.iter().filter(is_spot).count() * 2 >= self.rows.len()
    }

    fn is_full(&self, start: usize) -> bool {
        let full = self.boards(start).filter(Board::is_full).count();
        full > 0 && full * 2 >= self.rows.len()
    }

    /// The least rank is the likeliest start. Cells that are one column out
    /// nearly always repeat a digit in a row or a box.
    fn rank(&self, start: usize) -> (usize, Reverse<usize>, bool) {
        let labels = self.labels[start..start + 81].iter().filter(|&&is_label| is_label).count();
        let sound = self.boards(start).filter(|board| board.validate().is_ok()).count();
        (labels, Reverse(sound), self.is_counted && start != 1)
    }

    fn boards(&self, start: usize) -> impl Iterator<Item = Board> {
        self.rows.iter().filter_map(move |row| board(row, start))
    }
}

fn board(row: &[Cell], start: usize) -> Option<Board> {
    let mut board = Board::EMPTY;
    for (spot, cell) in Spot::ALL.into_iter().zip(&row[start..]) {
        board[spot] = cell.spot()?;
    }
    Some(board)
}
