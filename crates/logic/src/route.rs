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

/// The columns that together hold a move, each with the names that it may have.
type Columns = &'static [&'static [&'static str]];

const DIGIT: &[&str] = &["digit", "value", "number", "d"];
const MOVE_COLUMNS: &[Columns] = &[
    &[&["row", "r"], &["column", "col", "c"], DIGIT],
    &[&["spot", "cell"], DIGIT],
    &[&["move", "moves"]],
];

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

/// Reads every move of a route, in order. Text that is not a move is kept as
/// an error in its place; blank lines and `#` comments are skipped.
///
/// A line holds moves such as `r4c2=7`, `R4C2 = 7`, `r4c2<>5`, `r4c2-5` or
/// `r4c2<>58`, each perhaps with a remark in brackets, or else a row, a column
/// and a digit. Under a header that names the columns of a move, other columns
/// are ignored.
///
/// ```
/// let route = ninefold_logic::read_route("R4C2 = 7\n# then\n1,9,-5");
/// let moves = route.iter().map(|entry| (entry.line, entry.read.clone().unwrap().to_string()));
/// assert!(moves.eq([(1, "r4c2=7".into()), (3, "r1c9<>5".into())]));
/// ```
pub fn read_route(text: &str) -> Vec<RouteEntry> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = b",;\t".iter().find_map(|&delimiter| read_table(&text, delimiter));
    let lines = lines.or_else(|| read_aligned_table(&text)).unwrap_or_else(|| {
        let lines = (1..).zip(text.lines().map(String::from));
        lines.filter(|(number, line)| *number > 1 || !TITLE.is_match(line)).collect()
    });
    let entries = |(line, text): (u64, String)| {
        read_line(&text).into_iter().map(move |read| RouteEntry { line, read })
    };
    lines.into_iter().flat_map(entries).collect()
}

/// A table whose columns are set apart by spaces. Its moves must come in parts,
/// since a whole one may have spaces of its own.
fn read_aligned_table(text: &str) -> Option<Vec<(u64, String)>> {
    let tabbed = text.lines().map(|line| line.split_whitespace().join("\t")).join("\n");
    read_table_by(&tabbed, b'\t', &MOVE_COLUMNS[..2])
}

fn read_table(text: &str, delimiter: u8) -> Option<Vec<(u64, String)>> {
    read_table_by(text, delimiter, MOVE_COLUMNS)
}

/// The part of each numbered line that holds its move, if a header says which.
fn read_table_by(text: &str, delimiter: u8, layouts: &[Columns]) -> Option<Vec<(u64, String)>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).flexible(true).comment(Some(b'#')).trim(csv::Trim::All);
    let mut reader = reader.from_reader(text.as_bytes());
    let header = reader.headers().ok()?.iter().map(str::to_lowercase).collect_vec();
    let find = |names: &&[&str]| header.iter().position(|name| names.contains(&name.as_str()));
    let columns: Vec<usize> =
        layouts.iter().find_map(|layout| layout.iter().map(find).collect())?;
    if header.len() == 1 {
        // With no other column, a comma parts moves and not fields.
        return None;
    }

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
