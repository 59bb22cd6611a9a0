//! Finding the grids in a run of rows that counting could not settle.
//!
//! Every way of cutting the run into pieces is given a cost for the faults that it
//! supposes. A grid is believed only if all the cheapest ways agree on it.

use itertools::Itertools;
use ninefold_core::{Board, DigitSet};

use super::position::are_marks;
use crate::read::model::is_most;
use crate::read::parse::count::{End, MOST_HEADINGS, MOST_SPACING, Run, boards, other_size};
use crate::read::parse::grid_row::{Gap, GridRow, Role};

type Cost = u32;

/// A row that is written twice, and so shows just where the fault is.
const TWIN: Cost = 1;
/// A row that is missing, extra or damaged, a comment inside a grid, or unusual spacing.
const SLIP: Cost = 2;
/// A repeated digit. Rows from two grids nearly always have one, and a real grid seldom.
const REPEAT: Cost = 3;
/// An empty line or a title where a grid would have none.
const STRAY_GAP: Cost = 5;
const NEVER: Cost = Cost::MAX / 4;
/// The most rows in a piece.
const LONGEST: usize = 11;
/// A count that fits is overruled only by a reading this many times as cheap.
const DECISIVE: Cost = 4;

/// The first row of a grid, and whether there is no doubt that it is.
pub(crate) struct Start {
    pub(crate) row: usize,
    pub(crate) is_sure: bool,
}

/// The grids of a run, given those that counting found, if it found any.
pub(crate) fn settle(run: Run, counted: Option<Vec<usize>>) -> Vec<Start> {
    let (starts, sure) = weigh(run, counted);
    let (is_fenced, is_short) = (fenced(run, &starts), short_of_a_row(run.rows, &starts));
    let start = |(at, &row): (usize, &usize)| Start {
        row,
        is_sure: is_fenced[at] || sure.binary_search(&row).is_ok(),
    };
    starts.iter().enumerate().filter(|&(at, _)| !is_short[at]).map(start).collect()
}

/// Chooses between the count and a repair. Gives the starts, and those that are beyond doubt.
fn weigh(run: Run, counted: Option<Vec<usize>>) -> (Vec<usize>, Vec<usize>) {
    let flaws_at = |start: &usize| flaws(&run.rows[*start..start + 9]);
    // A missing row and an extra one leave the count right, and the grids between them wrong.
    let doubt = |starts: &[usize]| -> Cost {
        let unfenced = starts.iter().zip(fenced(run, starts)).filter(|(_, is_fenced)| !is_fenced);
        unfenced.map(|(start, _)| flaws_at(start)).sum()
    };
    let counted = counted.map(|starts| (doubt(&starts), starts));
    if let Some((0, starts)) = counted {
        return (starts.clone(), starts);
    }
    let (cost, agreed) = cheapest(run);
    let supposes_no_slip = cost == agreed.iter().map(flaws_at).sum::<Cost>();
    match counted {
        Some((doubt, starts)) if doubt < DECISIVE * cost.max(REPEAT) => {
            // A grid that repeats a digit says so itself, but not for those beside it.
            let is_alone = run.rows[0].nines.len() == 1;
            let is_sure = |start: &usize| {
                agreed.binary_search(start).is_ok() || is_alone && flaws_at(start) > 0
            };
            let sure = starts.iter().copied().filter(is_sure).collect();
            (starts, sure)
        }
        _ if supposes_no_slip => (agreed.clone(), agreed),
        _ => (agreed, Vec::new()),
    }
}

/// For each grid, whether it is *fenced*: a gap or a spare row on each side fixes its
/// place, whatever is wrong elsewhere. Spare rows count only if most grids have them.
fn fenced(run: Run, starts: &[usize]) -> Vec<bool> {
    let spaced = starts.iter().tuple_windows().filter(|&(a, b)| b - a > 9).count();
    let is_spaced = is_most(spaced, starts.len().saturating_sub(1));
    let is_spare = |row: usize| is_spaced && run.rows.get(row).is_some_and(GridRow::may_precede);
    let is_fenced = |&start: &usize| {
        let (end, inside) = (start + 9, run.gaps(start, start + 9).0);
        (run.gap(start) > inside || is_spare(start.wrapping_sub(1)))
            && (run.gap(end) > inside || is_spare(end))
            && !(is_spare(start) || is_spare(end - 1))
    };
    starts.iter().map(is_fenced).collect()
}

/// For each grid, whether it is a heading and only eight rows. That shows when most
/// grids have a heading, or when only taking a ruler for a row repeats a digit.
fn short_of_a_row(rows: &[GridRow], starts: &[usize]) -> Vec<bool> {
    let mut headings = Vec::new();
    for (end, &start) in [0].into_iter().chain(starts.iter().map(|start| start + 9)).zip(starts) {
        headings.push(rows[end..start].iter().map(|row| row.role).rfind(|&it| it != Role::Spacer));
    }
    let is_usual =
        |role| headings.iter().filter(|&&it| it == Some(role)).count() * 2 >= starts.len();
    let [has_rulers, has_numbers] = [Role::Ruler, Role::Number].map(is_usual);
    let is_short = |grid: &[GridRow]| match grid[0].role {
        Role::Ruler => has_rulers || flaws(grid) > 0 && lack_a_row(&grid[1..]),
        role => role == Role::Number && has_numbers,
    };
    starts
        .iter()
        .zip(&headings)
        .map(|(&at, it)| it.is_none() && is_short(&rows[at..at + 9]))
        .collect()
}

/// Whether eight rows break no rule once a ninth is put back somewhere.
fn lack_a_row(rows: &[GridRow]) -> bool {
    (0..9).any(|place| {
        let mut spots = rows.iter().map(|row| row.nines[0].spots).collect_vec();
        spots.insert(place, [None; 9]);
        Board::from(std::array::from_fn(|at| spots[at / 9][at % 9])).validate().is_ok()
    })
}

/// The cost of what is wrong inside nine rows.
fn flaws(grid: &[GridRow]) -> Cost {
    let repeats = boards(grid).any(|board| has_repeat(&board));
    let is_damaged = grid.iter().any(GridRow::is_damaged) && !are_marks(grid);
    REPEAT * Cost::from(repeats) + SLIP * Cost::from(is_damaged)
}

/// Unlike [`Board::validate`], it lists no conflicts, of which rows from two grids have many.
fn has_repeat(board: &Board) -> bool {
    let mut seen = [[DigitSet::EMPTY; 9]; 3];
    board.filled().any(|(spot, digit)| {
        let (row, column) = (spot.row(), spot.column());
        let units = seen.iter_mut().zip([row, column, row / 3 * 3 + column / 3]);
        units.fold(false, |repeats, (of_kind, unit)| {
            let is_again = of_kind[unit].contains(digit);
            of_kind[unit].insert(digit);
            repeats || is_again
        })
    })
}

/// The cost of taking these rows for a grid, or for one attempt at a grid.
fn cost_of_piece(run: Run, start: usize, length: usize) -> Cost {
    let Some(rows) = run.rows.get(start..start + length) else { return NEVER };
    let (inside, outside) = run.gaps(start, start + length);
    if length == 9 {
        let is_space = rows.iter().all(|row| row.role == Role::Spacer) && inside >= outside;
        let gap = if inside == Gap::Rule { SLIP } else { STRAY_GAP };
        let stray = gap * Cost::from(!run.has_even_gaps(start));
        return if is_space || other_size(rows).is_some() { NEVER } else { flaws(rows) + stray };
    }
    let is_twin = |(a, b): (&GridRow, &GridRow)| {
        a.role != Role::Spacer && a.nines[0].spots == b.nines[0].spots
    };
    let slips = match length {
        10 if rows.iter().tuple_windows().any(is_twin) => TWIN,
        // A spacer at the edge is likelier to be just that.
        10.. if rows[0].may_precede() || rows[length - 1].may_precede() => {
            SLIP * (length - 9) as Cost + TWIN
        }
        _ => SLIP * length.abs_diff(9).min(length + 1) as Cost,
    };
    // One row may be so damaged that it reads as a title.
    let is_split = inside > outside.max(Gap::Rule) && (length, inside) != (8, Gap::Title);
    let has_grid = (start + 9..=start + length)
        .map(|end| run.gaps(end - 9, end))
        .any(|(inside, outside)| inside < outside);
    slips + STRAY_GAP * Cost::from(is_split || has_grid)
}

/// The least cost of reading a run, and the grids that every reading of that cost has.
fn cheapest(run: Run) -> (Cost, Vec<usize>) {
    let length = run.rows.len();
    let pieces = (0..=length)
        .map(|start| std::array::from_fn(|at| cost_of_piece(run, start, at + 1)))
        .collect_vec();
    let spare = spare_rows(run.rows);
    let spacings = 0..=spare.iter().copied().max().unwrap_or(0).min(MOST_SPACING);
    let readings =
        spacings.map(|spacing| Paths { run, pieces: &pieces, spare: &spare, spacing }.cheapest());
    let best = readings.min_set_by_key(|reading| reading.0);
    // For each start and length, whether one of the best readings has that piece.
    let (mut is_used, mut claims) = (vec![[false; LONGEST + 1]; length], vec![0; length]);
    for &(start, end) in best.iter().flat_map(|reading| &reading.1) {
        if !std::mem::replace(&mut is_used[start][end - start], true) {
            claims[start..end].iter_mut().for_each(|claims| *claims += 1);
        }
    }
    let is_agreed = |&start: &usize| is_used[start][9] && claims[start..start + 9] == [1; 9];
    (best[0].0, (0..length).filter(is_agreed).collect())
}

/// For each row, how many from there on could stand between two grids.
fn spare_rows(rows: &[GridRow]) -> Vec<usize> {
    let mut spare = vec![[0; MOST_HEADINGS + 1]; rows.len() + 1];
    for (at, row) in rows.iter().enumerate().rev().filter(|(_, row)| row.may_precede()) {
        let uses = usize::from(row.role != Role::Spacer);
        spare[at] = std::array::from_fn(|headings| {
            headings.checked_sub(uses).map_or(0, |left| spare[at + 1][left] + 1)
        });
    }
    spare.into_iter().map(|by_headings| by_headings[MOST_HEADINGS]).collect()
}

/// The readings of a run as paths: spare rows, a piece, spare rows, a piece, and so on.
struct Paths<'a> {
    run: Run<'a>,
    /// The cost of the piece that starts at each row, for each length.
    pieces: &'a [[Cost; LONGEST]],
    spare: &'a [usize],
    /// How many spare rows are usual.
    spacing: usize,
}

impl Paths<'_> {
    /// Where the next piece may start after one that ended at `end`, and at what cost.
    fn starts(&self, end: usize) -> impl Iterator<Item = (usize, Cost)> {
        let most = self.spare[end];
        let counts = (0..=most.min(MOST_SPACING))
            .chain(most.saturating_sub(LONGEST).max(MOST_SPACING + 1)..=most);
        counts.map(move |count| (end + count, SLIP * Cost::from(end > 0 && count != self.spacing)))
    }

    /// Where a piece from `start` may end, and at what cost.
    fn ends(&self, start: usize) -> impl Iterator<Item = (usize, Cost)> {
        (start + 1..).zip(self.pieces[start]).filter(|&(_, cost)| cost < NEVER)
    }

    /// The least cost of a path, and every piece that is on a path of that cost.
    fn cheapest(&self) -> (Cost, Vec<(usize, usize)>) {
        let rows = self.run.rows;
        let tail = rows.iter().rposition(|row| !row.may_follow()).map_or(0, |last| last + 1);
        let tail = if self.run.end == End::Open {
            tail.min(rows.len().saturating_sub(LONGEST))
        } else {
            tail
        };
        // The least cost of the rest, from the end of a piece and from the start of one.
        let [mut from_end, mut from_start] = [0, NEVER].map(|cost| vec![cost; rows.len() + 1]);
        for row in (0..=rows.len()).rev() {
            from_start[row] = least(self.ends(row), &from_end);
            from_end[row] = if row < tail { least(self.starts(row), &from_start) } else { 0 };
        }
        // Then follow every step that loses nothing.
        let [mut is_end, mut is_start] = [(); 2].map(|()| vec![false; rows.len() + 1]);
        let mut used = Vec::new();
        is_end[0] = true;
        for row in 0..rows.len() {
            for (start, cost) in self.starts(row).filter(|_| is_end[row]) {
                is_start[start] |= cost + from_start[start] == from_end[row];
            }
            for (end, cost) in self.ends(row).filter(|_| is_start[row]) {
                let is_cheapest = cost + from_end[end] == from_start[row];
                is_end[end] |= is_cheapest;
                used.extend(is_cheapest.then_some((row, end)));
            }
        }
        (from_end[0], used)
    }
}

/// The least cost of one of these steps and the `rest` from where it leads.
fn least(steps: impl Iterator<Item = (usize, Cost)>, rest: &[Cost]) -> Cost {
    steps.map(|(row, cost)| cost + rest[row]).fold(NEVER, Cost::min)
}
