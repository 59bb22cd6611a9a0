//! JSON and JSON Lines, with boards as strings or arrays at any depth.

mod arrays;
mod keys;
mod value;
mod walk;

use itertools::Itertools;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

pub(super) use self::keys::Keys;
use self::value::Value;
use self::walk::Walk;
use super::buffer::Text;
use super::cause::Cause;
use super::error::Fault;
use super::lines::{LineCounter, Lines};
use super::look::{is_comment, is_silent};
use super::{Batch, Malformed, Options, Record, limits, spelling};

pub(super) enum Kind {
    /// One value, or several that span lines.
    Document,
    /// A value on each line.
    Lines,
}

impl Kind {
    /// The kind of JSON that starts with this prefix, if it is JSON at all. Other
    /// text starts with a bracket too: `[Puzzle]`, or a grid as source code.
    pub(super) fn of(prefix: &[u8], whole_lines: &[u8]) -> Option<Self> {
        let lines = Lines::new(whole_lines, 1).map(|line| line.text.trim_ascii());
        let lines = lines.filter(|line| !line.is_empty() && !is_comment(line));
        let votes = lines.take(limits::SAMPLE).map(is_json_line).collect_vec();
        let are_most_json = votes.iter().filter(|&&vote| vote).count() * 2 >= votes.len();

        let start = prefix.iter().copied().filter(|byte| !byte.is_ascii_whitespace());
        let start = start.take(2).collect_vec();
        let is_sound = matches!(start[..], [b'{' | b'[', ..]) && is_sound_so_far(prefix);
        // These start nothing but JSON, whose parser can say where it is damaged.
        let is_surely_json = matches!(start[..], [b'{', b'"'] | [b'[', b'{']);
        if votes.len() > 1 && (votes[0] || !is_sound && are_most_json) {
            Some(Self::Lines)
        } else {
            (is_sound || is_surely_json).then_some(Self::Document)
        }
    }
}

/// Whether text that fits no layout was meant as JSON, so that the parser's
/// complaint is the best thing to report.
pub(super) fn is_attempted(text: &[u8]) -> bool {
    let mut lines = Lines::new(text, 1).map(|line| line.text.trim_ascii());
    let first = lines.find(|line| !line.is_empty() && !is_comment(line));
    matches!(first, Some([b'{', ..] | [b'['] | [b'[', b'[' | b'{' | b'"', ..]))
}

/// Whether a value is too short to hold a board, as one row of a grid is.
fn is_short_list(value: &[u8]) -> bool {
    value.starts_with(b"[") && value.len() <= 81
}

fn is_json_line(line: &[u8]) -> bool {
    matches!(line, [b'{' | b'[', ..])
        && !is_short_list(line)
        && serde_json::from_slice::<IgnoredAny>(line).is_ok()
}

fn is_sound_so_far(prefix: &[u8]) -> bool {
    let text = String::from_utf8_lossy(prefix);
    let mut values = Deserializer::from_str(&text).into_iter::<Value>();
    let is_row = |value: Value| is_short_list(value.source().as_bytes());
    match values.next() {
        Some(Ok(first)) if is_row(first) && values.next().is_some() => false,
        Some(Err(error)) => error.is_eof(),
        _ => values.find_map(Result::err).is_none_or(|error| error.is_eof()),
    }
}

/// Reads a whole document, and gives the names of its kept columns too.
pub(super) fn parse(bytes: &[u8], options: &Options) -> Result<(Vec<String>, Batch), Fault> {
    let text = String::from_utf8_lossy(bytes);
    if let Some(offset) = too_deep(&text) {
        return Err(Fault::Deep(LineCounter::new(text.as_bytes(), 1).line_at(offset)));
    }
    let values: Result<Vec<Value>, _> = Deserializer::from_str(&text).into_iter().collect();
    let values = values.map_err(|error| Fault::Syntax {
        line: error.line() as u64,
        format: "JSON",
        detail: detail(&error),
    })?;
    let keys = Keys::choose(&values, values.len() > 1, options)?;
    let mut batch = Batch::default();
    let mut walk = Walk::new(&text, 1, &keys, &mut batch);
    for &value in &values {
        walk.visit(value, values.len() > 1);
    }
    Ok((keys.kept().to_vec(), batch))
}

impl Keys {
    pub(super) fn of_lines(text: &[u8], options: &Options) -> Result<Self, Fault> {
        let text = String::from_utf8_lossy(text);
        let lines = text.split(['\n', '\r']).filter(|line| too_deep(line).is_none());
        let values = lines.filter_map(|line| serde_json::from_str(line).ok());
        Self::choose(&values.take(limits::SAMPLE).collect_vec(), true, options)
    }

    /// A line that is not JSON is one malformed record, and the rest go on.
    pub(super) fn parse_lines(&self, text: &Text) -> Batch {
        let mut batch = Batch::default();
        for line in Lines::new(&text.bytes, text.line) {
            let source = String::from_utf8_lossy(spelling::trim(line.text));
            let value = match too_deep(&source) {
                Some(_) => Err(format!("it nests more than {} deep", limits::JSON_DEPTH)),
                None => serde_json::from_str(&source).map_err(|error| detail(&error)),
            };
            let count = batch.records.len();
            match value {
                Ok(value) => Walk::new(&source, line.number, self, &mut batch).visit(value, true),
                Err(_) if is_silent(line.text) => continue,
                Err(_) if is_comment(line.text) => {}
                Err(detail) => {
                    let malformed = Malformed::new(&Cause::Json(detail), line.text);
                    let columns = vec![String::new(); self.kept().len()];
                    batch
                        .records
                        .push(Record { columns, ..Record::new(line.number, Err(malformed)) });
                }
            }
            batch.skipped += u64::from(batch.records.len() == count);
        }
        batch
    }
}

/// The parser's complaint, with the column but not the line.
fn detail(error: &serde_json::Error) -> String {
    error.to_string().replace(&format!("line {} ", error.line()), "")
}

/// Where the text first nests past the limit.
fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut is_in_string, mut is_escaped) = (0_usize, false, false);
    text.bytes().position(|byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > limits::JSON_DEPTH
    })
}
