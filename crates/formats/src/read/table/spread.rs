//! Finding the 81 columns that a board is spread over.

use std::cmp::Reverse;

use itertools::Itertools;
use ninefold_core::{Board, Spot};

use crate::read::Column;
use crate::read::cell::{self, Cell};
use crate::read::columns::{self, Choice};
use crate::read::error::Fault;
use crate::read::look::Look;

/// More columns than this beside the boards, and a row is some other puzzle.
const MOST_LABELS: usize = 16;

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
    // If many names are unlike their neighbours, the names are no guide.
    let apart = (0..names.len()).filter(|&column| is_named_apart(names, column)).collect_vec();
    let is_named_so = |&start: &usize| {
        apart.len() > MOST_LABELS || !apart.iter().any(|at| (start..start + 81).contains(at))
    };
    let starts = (0..width.saturating_sub(80)).filter(is_named_so);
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
        let is_label = |at: usize| {
            column(at).filter(|cell| !cell.is_spot()).count() * 2 > rows.len()
                || rows.len() >= 3 && column(at).tuple_windows().all(|(a, b)| b.follows(a))
                || writes_blanks && column(at).all(|cell| cell == Cell::Empty)
                || is_named_apart(names, at)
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

/// The columns sorted by the numbers in their names, unless they are so already.
/// A tool that sorts by name puts `c10` before `c2`.
pub(super) fn order(names: &[String], choice: Choice) -> Option<Vec<usize>> {
    let numbers = |&column: &usize| numbers_in(&names[column]);
    let mut order = (0..names.len()).collect_vec();
    for start in [choice.puzzle].into_iter().chain(choice.solution) {
        let Some(columns) = order.get_mut(start..start + 81) else { continue };
        if columns.iter().map(numbers).all_unique() {
            columns.sort_by_cached_key(numbers);
        }
    }
    (!order.is_sorted()).then_some(order)
}

/// The numbers in a name, with the row's first, since `c2r1` is `r1c2`.
fn numbers_in(name: &str) -> Vec<u32> {
    let name = name.to_ascii_lowercase();
    let numbers = name.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok());
    let mut words = name.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let is_row_last =
        matches!((words.next_back(), words.next_back()), (Some("r" | "row"), Some(_)));
    let mut numbers = numbers.collect_vec();
    if is_row_last && name.ends_with(|c: char| !c.is_ascii_alphabetic()) {
        numbers.reverse();
    }
    numbers
}

/// The column that has each row's solution in one field, if there is one.
pub(super) fn spelled_solution(rows: &[Vec<&[u8]>], width: usize) -> Option<usize> {
    let is_full = |field: &&[u8]| matches!(Look::of(field), Look::Full(_));
    (0..width).find(|&column| rows.iter().any(|row| row.get(column).is_some_and(is_full)))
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
