//! The ways to write moves on one line.

use std::sync::LazyLock;

use ninefold_core::{Digit, Spot};
use regex_lite::{Captures, Regex};

use super::UnreadableMove;
use crate::{Candidate, Move};

const NOTATION: &str = "write r4c2=7 to place a digit, or r4c2<>5 to eliminate one";
const RANGE: &str = "rows, columns and digits run from 1 to 9";

/// What follows a spot: digits to eliminate, or one to place.
const SIGN_AND_DIGITS: &str = concat!(
    r"(?:(?:<>|!=|≠|-|–|−|is not|can't be)[\s,;]*(?<removed>\d+(?:, ?\d\b)*)",
    r"|(?:=|:|is)?[\s,;]*(?<placed>\d+))",
);

/// Where the next move may start, after text that is none.
static SPOT: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)\br\s*\d+\s*c\s*\d"));

/// A line that only names the route or its one column.
static TITLE: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)^\D*\b(?:moves?|route)\b\D*$"));

/// `r4c2=7` at the start of the text, perhaps as an item of a numbered list.
static NAMED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^(?:\d+[.):,;\s]+)?r\s*(?<row>\d+)[\s,;]*c\s*(?<column>\d+)\b[\s,;]*", r"\b")
});

/// `4,2,7` as the whole text.
static BARE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<row>\d+)[\s,;]+(?<column>\d+)\b[\s,;]*", "$"));

fn pattern(spot: &str, end: &str) -> Regex {
    regex(&format!("{spot}{SIGN_AND_DIGITS}{end}"))
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is well formed")
}

pub(super) fn is_title(line: &str) -> bool {
    TITLE.is_match(line)
}

pub(super) fn read_line(line: &str) -> Vec<Result<Move, UnreadableMove>> {
    let is_gap = |character: char| character.is_whitespace() || ",;.".contains(character);
    let line = line.split('#').next().unwrap_or_default().replace('"', "");
    let mut rest = line.trim_matches(is_gap);
    let mut moves = Vec::new();
    while !rest.is_empty() {
        let unreadable = |text: &str, cure| Err(UnreadableMove { text: text.into(), cure });
        let bare = || BARE.captures(rest).filter(|_| moves.is_empty());
        let Some(parts) = NAMED.captures(rest).or_else(bare) else {
            let next = SPOT.find_iter(rest).map(|spot| spot.start()).find(|&start| start > 0);
            let (text, after) = rest.split_at(next.unwrap_or(rest.len()));
            moves.push(unreadable(text.trim_end_matches(is_gap), NOTATION));
            rest = after;
            continue;
        };
        match moves_in(&parts) {
            Some(found) => moves.extend(found.into_iter().map(Ok)),
            None => moves.push(unreadable(&parts[0], RANGE)),
        }
        rest = rest[parts[0].len()..].trim_start_matches(is_gap);
        if let Some((_remark, after)) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'))
        {
            rest = after.trim_start_matches(is_gap);
        }
    }
    moves
}

fn moves_in(parts: &Captures<'_>) -> Option<Vec<Move>> {
    let number = |name: &str| Digit::new(parts[name].parse().ok()?);
    let spot = Spot::at(number("row")?.index(), number("column")?.index())?;
    let Some(removed) = parts.name("removed") else {
        return Some(vec![Move::Place(Candidate::new(spot, number("placed")?))]);
    };
    let eliminate = |digit| Some(Move::Eliminate(Candidate::new(spot, Digit::from_char(digit)?)));
    removed.as_str().chars().filter(char::is_ascii_digit).map(eliminate).collect()
}
