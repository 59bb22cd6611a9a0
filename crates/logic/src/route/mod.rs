//! Reads a route as people type it.

mod notation;
mod table;

use crate::Move;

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
    let lines = table::move_cells(&text).unwrap_or_else(|| {
        let lines = (1..).zip(text.lines().map(String::from));
        lines.filter(|(number, line)| *number > 1 || !notation::is_title(line)).collect()
    });
    let entries = |(line, text): (u64, String)| {
        notation::read_line(&text).into_iter().map(move |read| RouteEntry { line, read })
    };
    lines.into_iter().flat_map(entries).collect()
}
