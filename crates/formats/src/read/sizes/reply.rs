//! Somebody's answer: a board, or the one that a longer reply ends with.

use itertools::Itertools;
use ninefold_sizes::Board;

use super::cells::{digit, is_rule};
use crate::read::model::{Cause, Kind, is_nearly_all};
use crate::read::parse::answer::final_text;
use crate::read::spelling::{as_str, ends_word};

/// The last run of cells in the part of the reply that counts. A draft must never be marked in
/// place of the final answer, so half a board's cells after that make it unreadable.
pub(super) fn last_board(kind: &Kind, reply: &[u8]) -> Option<Result<Board, String>> {
    if let Ok(board) = kind.board_in_field(reply) {
        return Some(Ok(board));
    }
    let is_enough = |cells: usize| 2 * cells >= kind.size.spots();
    let mut later = 0;
    for run in runs(kind, &final_text(&as_str(reply))?).iter().rev() {
        let cells = count(kind, run);
        if is_enough(cells) {
            let follows = || Err(Cause::DigitsFollow.to_string());
            return Some(if is_enough(later) { follows() } else { board_in_run(kind, run) });
        }
        later += cells * usize::from(run.contains(|it: char| it.is_ascii_digit()));
    }
    Some(Err(Cause::NoGrid.to_string()))
}

/// The cells between one real word and the next. A colon ends a line, as it ends a label.
fn runs(kind: &Kind, text: &str) -> Vec<String> {
    let mut runs = vec![String::new()];
    for line in text.split(['\n', ':']) {
        for word in line.split(|it| it == '*' || u8::try_from(it).is_ok_and(ends_word)) {
            match runs.last_mut() {
                Some(run) if is_cells(kind, word.as_bytes()) => run.extend([word, " "]),
                _ => runs.push(String::new()),
            }
        }
        runs.last_mut().into_iter().for_each(|run| run.push('\n'));
    }
    runs
}

/// Whether a word is a cell, some cells, or a rule between them. A slip does not make it prose.
fn is_cells(kind: &Kind, word: &[u8]) -> bool {
    let sound = word.iter().filter(|it| it.is_ascii_digit() || kind.symbols.digit(**it).is_some());
    let sound = sound.count();
    digit(&kind.symbols, word).is_some()
        || is_rule(word)
        || sound == word.len()
        || word.len() >= kind.size.side() && is_nearly_all(sound, word.len())
}

fn count(kind: &Kind, text: &str) -> usize {
    let words = text.split_whitespace().filter(|word| !is_rule(word.as_bytes()));
    let is_one = |word: &str| kind.symbols.first_number().is_some() && word.len() <= "25.0".len();
    words.map(|word| if is_one(word) { 1 } else { word.len() }).sum()
}

/// The board in a run, which may have a few numbers of the sentences round it, and a full stop.
fn board_in_run(kind: &Kind, run: &str) -> Result<Board, String> {
    let read = |text: &str| {
        let whole = |text: &str| kind.board_in_field(text.as_bytes());
        whole(text).or_else(|why| whole(text.strip_suffix('.').unwrap_or(text)).map_err(|_| why))
    };
    let is_scrap = |line: &&str| count(kind, line) < kind.size.side();
    let mut lines = run.lines().map(str::trim).skip_while(is_scrap).collect_vec();
    while lines.pop_if(|line| is_scrap(line)).is_some() {}
    let last_word = || read(run.split_whitespace().next_back()?).ok();
    read(run.trim()).or_else(|why| {
        let trimmed = || read(&lines.join("\n")).ok();
        let listed = || read(&unnumbered(&lines)?).ok();
        trimmed().or_else(listed).or_else(last_word).ok_or(why)
    })
}

/// The items, if the lines are a numbered list.
fn unnumbered(lines: &[&str]) -> Option<String> {
    let item = |(number, line): (u32, &&str)| {
        let (label, rest) = line.split_once(' ')?;
        (label.trim_end_matches('.').parse() == Ok(number)).then(|| format!("{rest}\n"))
    };
    (1..).zip(lines).map(item).collect()
}
