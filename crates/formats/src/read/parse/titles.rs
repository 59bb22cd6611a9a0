//! Titles that look like damaged rows, told by their place.

use itertools::Itertools;

use super::count::{MOST_HEADINGS, MOST_SPACING};
use super::grid_row::{Gap, GridRow, Role};
use crate::read::model::is_most;
use crate::read::split::usual;

/// Sound rows that follow one another, and the damaged lines above them.
struct Stretch {
    start: usize,
    heading: usize,
    /// Whether a line that is plainly a title stands above it too.
    has_title: bool,
    rows: usize,
}

/// For each row, whether it is a damaged one that stands where the other grids have their titles.
///
/// Titles and damaged lines cut the rows into stretches. If most stretches have one length,
/// which is a grid and its spare rows, then what stands between two such is a title.
pub(crate) fn by_place(rows: &[GridRow]) -> Vec<bool> {
    let (all, mut are_titles) = (stretches(rows), vec![false; rows.len()]);
    let lengths = all.iter().map(|it| it.rows).filter(|rows| (9..=9 + MOST_SPACING).contains(rows));
    let lengths = lengths.collect_vec();
    let Some(block) = usual(&lengths).filter(|_| is_most(lengths.iter().sum(), rows.len())) else {
        return are_titles;
    };
    for (at, own) in all.iter().enumerate() {
        let (before, after) = (at.checked_sub(1).map(|at| &all[at]), all.get(at + 1));
        // The first and last grids may lack spare rows, so they go by their neighbours' headings.
        let before = before.filter(|before| at > 1 || before.rows >= 9);
        let is_placed = match (before, after) {
            (Some(before), Some(_)) => before.rows == block && own.rows == block,
            (None, Some(after)) => own.rows == block && own.heading == after.heading,
            (Some(before), None) => {
                before.rows == block
                    && own.rows >= 9
                    && (own.heading == before.heading || at > 1 && !own.has_title)
            }
            (None, None) => false,
        };
        are_titles[own.start..][..own.heading].fill(is_placed && own.heading <= MOST_HEADINGS);
    }
    are_titles
}

fn stretches(rows: &[GridRow]) -> Vec<Stretch> {
    let mut all: Vec<Stretch> = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let is_heading = row.is_damaged() && row.role != Role::Number && row.marks.is_none();
        if all.last().is_none_or(|last| last.rows > 0 && (is_heading || row.gap >= Gap::Title)) {
            all.push(Stretch { start: at, heading: 0, has_title: false, rows: 0 });
        }
        let last = all.last_mut().expect("one was just added");
        last.has_title |= row.gap >= Gap::Title;
        *(if is_heading { &mut last.heading } else { &mut last.rows }) += 1;
    }
    all
}
