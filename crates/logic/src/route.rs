//! Reads a route as people type it.

use std::sync::LazyLock;

use itertools::Itertools;
use ninefold_core::{Digit, Spot};
use regex_lite::{Captures, Regex};

use crate::{Candidate, Move};

/// One move of a route, or what stood in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteEntry {
    /// Where it was written, counting from 1.
    pub line: u64,
    /// The move.
    pub read: Result<Move, UnreadableMove>,
}

/// Text in a route that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a move: {cure}")]
pub struct UnreadableMove {
    text: String,
    cure: &'static str,
}

impl UnreadableMove {
    /// This text is not a move, and this is how to write one.
    pub fn new(text: &str, cure: &'static str) -> Self {
        Self { text: text.into(), cure }
    }
}

const NOTATION: &str = "write r4c2=7 to place a digit, or r4c2<>5 to eliminate one";
const RANGE: &str = "rows, columns and digits run from 1 to 9";

/// What may stand between a spot and its digits, and whether it eliminates.
const SIGN_AND_DIGITS: &str = r"(?:(?<not><>|!=|≠|-|–|−)|=|:)?[\s,;]*(?<digits>\d+)";

/// `r4c2=7` at the start of the text, perhaps as an item of a numbered list.
static NAMED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^(?:\d+[.):,;\s]+)?r\s*(?<row>\d+)[\s,;]*c\s*(?<column>\d+)\b[\s,;]*", r"\b")
});

/// `4,2,7` as the whole text.
static BARE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<row>\d+)[\s,;]+(?<column>\d+)\b[\s,;]*", "$"));

fn pattern(spot: &str, end: &str) -> Regex {
    Regex::new(&format!("{spot}{SIGN_AND_DIGITS}{end}")).expect("the pattern is well formed")
}

/// Reads every move of a route, in order. Text that is not a move is kept as
/// an error in its place; blank lines and `#` comments are skipped.
///
/// A line holds moves such as `r4c2=7`, `R4C2 = 7`, `r4c2<>5`, `r4c2-5` or
/// `r4c2<>58`, or else a row, a column and a digit. Under a header that names
/// a `move` column, or `row`, `column` and `digit`, other columns are ignored.
///
/// ```
/// let route = ninefold_logic::read_route("R4C2 = 7\n# then\n1,9,-5");
/// let moves = route.iter().map(|entry| (entry.line, entry.read.clone().unwrap().to_string()));
/// assert!(moves.eq([(1, "r4c2=7".into()), (3, "r1c9<>5".into())]));
/// ```
pub fn read_route(text: &str) -> Vec<RouteEntry> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = b",;\t ".iter().find_map(|&delimiter| read_table(&text, delimiter));
    let lines = lines.unwrap_or_else(|| (1..).zip(text.lines().map(String::from)).collect());
    let entries = |(line, text): (u64, String)| {
        read_line(&text).into_iter().map(move |read| RouteEntry { line, read })
    };
    lines.into_iter().flat_map(entries).collect()
}

/// The part of each numbered line that holds its move, if a header says which.
fn read_table(text: &str, delimiter: u8) -> Option<Vec<(u64, String)>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).flexible(true).comment(Some(b'#')).trim(csv::Trim::All);
    let mut reader = reader.from_reader(text.as_bytes());
    let header = reader.headers().ok()?.iter().map(str::to_lowercase).collect_vec();
    let find = |names: &[&str]| header.iter().position(|name| names.contains(&name.as_str()));
    let triple = [&["row", "r"][..], &["column", "col", "c"], &["digit", "value", "number", "d"]];
    let columns: Option<Vec<_>> = triple.into_iter().map(find).collect();
    let columns = columns.or_else(|| Some(vec![find(&["move", "moves"])?]))?;

    let read = |record: csv::StringRecord| {
        // A record's position is that of any blank lines and comments before it.
        let position = record.position().expect("a reader sets positions");
        let before = text[position.byte() as usize..].lines();
        let skipped = before.take_while(|line| line.is_empty() || line.starts_with('#')).count();
        let cells = columns.iter().filter_map(|&column| record.get(column));
        (position.line() + skipped as u64, cells.format(" ").to_string())
    };
    reader.records().map_ok(read).try_collect().ok()
}

fn read_line(line: &str) -> Vec<Result<Move, UnreadableMove>> {
    let is_gap = |character: char| character.is_whitespace() || ",;.".contains(character);
    let line = line.split('#').next().unwrap_or_default().replace('"', "");
    let mut rest = line.trim_matches(is_gap);
    let mut moves = Vec::new();
    while !rest.is_empty() {
        let unreadable = |text: &str, cure| Err(UnreadableMove { text: text.into(), cure });
        let bare = || BARE.captures(rest).filter(|_| moves.is_empty());
        let Some(parts) = NAMED.captures(rest).or_else(bare) else {
            moves.push(unreadable(rest, NOTATION));
            break;
        };
        match moves_in(&parts) {
            Some(found) => moves.extend(found.into_iter().map(Ok)),
            None => moves.push(unreadable(&parts[0], RANGE)),
        }
        rest = rest[parts[0].len()..].trim_start_matches(is_gap);
    }
    moves
}

fn moves_in(parts: &Captures<'_>) -> Option<Vec<Move>> {
    let number = |name: &str| Digit::new(parts[name].parse().ok()?);
    let spot = Spot::at(number("row")?.index(), number("column")?.index())?;
    if parts.name("not").is_none() {
        return Some(vec![Move::Place(Candidate::new(spot, number("digits")?))]);
    }
    let eliminate = |digit| Some(Move::Eliminate(Candidate::new(spot, Digit::from_char(digit)?)));
    parts["digits"].chars().map(eliminate).collect()
}
