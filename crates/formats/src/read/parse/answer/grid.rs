//! The last grid in plain text.
//!
//! The text is cut into *runs* of cells, which any other word ends. The last long
//! run is the grid even if it is damaged, so that an earlier draft, or a copy
//! of the puzzle, is never marked in its place.

use std::mem::take;

use itertools::Itertools;
use ninefold_core::Board;

use super::unreadable;
use crate::read::model::{Answer, Cause};
use crate::read::spelling::{
    HALF_A_BOARD, Look, MOST_OF_A_BOARD, among_words, as_cells, plain, trim, words,
};
use crate::read::split::NEARLY_A_ROW;

/// The signs that may be a grid's blanks, or else its full stops, bullets and emphasis.
const SIGNS: [u8; 4] = *b".-*_";

/// The words of a run, which are slices of the text.
type Run<'a> = Vec<&'a [u8]>;
/// Cells, a character each, that were written together.
type Group = Vec<u8>;

/// A run that was meant as a grid.
pub(super) struct Grid {
    pub(super) answer: Answer,
    /// Where in the text the run ends.
    pub(super) end: usize,
    /// How many of the run's cells are in no board.
    pub(super) spare: usize,
}

pub(super) fn last(text: &str) -> Option<Grid> {
    let run = runs(text).into_iter().rfind(|run| count(run) > HALF_A_BOARD)?;
    let end = run.last()?.as_ptr_range().end.addr() - text.as_ptr().addr();
    // A grid has one sign for its blanks, so the others are markup. Try each, and take what fits.
    let readings = SIGNS.map(|blank| without_labels(groups(&run, blank)));
    let exact = readings.iter().filter_map(|groups| last_board(groups)).find(|it| it.1 == 0);
    let fullest = readings.iter().max_by_key(|groups| size(groups))?;
    if let Some((board, spare)) = exact.or_else(|| last_board(fullest)) {
        return Some(Grid { answer: Answer::Board(board), end, spare });
    }
    let nearest = readings.iter().min_by_key(|groups| size(groups).abs_diff(81))?;
    Some(Grid { answer: unreadable(Cause::Spelling, &nearest.join(&b' ')), end, spare: 0 })
}

fn runs(text: &str) -> Vec<Run<'_>> {
    let (mut runs, mut run) = (Vec::new(), Run::new());
    for line in text.split(['\n', '\r']).map(without_letter).filter(|line| !is_rule(line)) {
        let words = words_of_line(line);
        let stretches = words.split(|word| count(&[word]) == 0).collect_vec();
        // Beside other words, a few digits belong to the sentence.
        let fewest = if stretches.len() == 1 { 1 } else { NEARLY_A_ROW };
        for (at, stretch) in stretches.into_iter().enumerate() {
            if at > 0 || words.is_empty() {
                runs.push(take(&mut run));
            }
            if count(stretch) >= fewest {
                run.extend(stretch);
            }
        }
    }
    runs.push(run);
    runs
}

/// Whether a line is empty or only rules off, as one inside a grid may. A code fence does not.
fn is_rule(line: &[u8]) -> bool {
    line.iter().all(|byte| b" \t,;\"|-=*_:[](){}&".contains(byte))
}

/// The line, less the letter that labels its row, as in `C | 5 3 4`.
fn without_letter(line: &str) -> &[u8] {
    let start = line.find(char::is_alphanumeric).unwrap_or(0);
    match &line.as_bytes()[start..] {
        [b'A'..=b'I', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_alphanumeric) => rest,
        _ => line.as_bytes(),
    }
}

/// A line's words. The colon after a label such as `Attempt 2` is one, so that it ends a run.
fn words_of_line(line: &[u8]) -> Vec<&[u8]> {
    let mut all = Vec::new();
    for clause in line.split_inclusive(|&byte| byte == b':') {
        let words = words(clause).map(trim).collect_vec();
        let is_label = clause.ends_with(b":") && words.iter().any(|word| count(&[word]) == 0);
        all.extend(words.into_iter().chain(is_label.then_some(&b":"[..])));
    }
    all
}

/// A word's cells. A damaged board is left as it is, and other words have none.
fn cells(word: &[u8]) -> &[u8] {
    let is_damaged = word.len() >= MOST_OF_A_BOARD && Look::of(word).is_attempt();
    if is_damaged { word } else { as_cells(word) }
}

fn count(words: &[&[u8]]) -> usize {
    words.iter().map(|word| cells(word).len()).sum()
}

fn size(groups: &[Group]) -> usize {
    groups.iter().map(Vec::len).sum()
}

/// The cells of a run, if this is the only one of the [`SIGNS`] that is a blank.
fn groups(run: &Run, blank: u8) -> Vec<Group> {
    let is_kept = |byte: &u8| *byte == blank || !SIGNS.contains(byte);
    let groups = run.iter().map(|word| cells(word).iter().copied().filter(is_kept).collect_vec());
    groups.filter(|group| !group.is_empty()).collect()
}

/// The groups, less the numbers that head nine columns, and any number or bullet before each row.
fn without_labels(mut groups: Vec<Group>) -> Vec<Group> {
    if let Some(rows) = labelled_rows(&groups) {
        return rows;
    }
    let heading = groups.get(..9).map(<[_]>::concat);
    if matches!(size(&groups), 90 | 99) && heading.is_some_and(|it| are_numbered(&it)) {
        groups.drain(..9);
    }
    labelled_rows(&groups).unwrap_or(groups)
}

/// The cells of nine rows, if each has a label before it.
fn labelled_rows(groups: &[Group]) -> Option<Vec<Group>> {
    let (mut labels, mut rows, mut at) = (Vec::new(), Vec::new(), 0);
    for group in groups {
        if at % 10 == 0 {
            labels.extend(group);
        } else {
            rows.push(group.clone());
        }
        at += group.len();
    }
    let are_bullets = SIGNS.iter().any(|&sign| labels == [sign; 9]);
    (at == 90 && (are_bullets || are_numbered(&labels))).then_some(rows)
}

fn are_numbered(labels: &[u8]) -> bool {
    matches!(labels, b"123456789" | b"012345678")
}

/// The last board in these groups, and how many of their cells are in none.
fn last_board(groups: &[Group]) -> Option<(Board, usize)> {
    let only = plain(&groups.concat()).filter(|_| groups.iter().map(Vec::len).all_equal());
    let boards = only.map_or_else(|| among_words(&groups.join(&b' ')), |board| vec![board]);
    let spare = size(groups).saturating_sub(81 * boards.len());
    boards.last().filter(|_| spare <= HALF_A_BOARD).map(|&board| (board, spare))
}
