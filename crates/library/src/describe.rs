//! How an input was read, in words.

use itertools::Itertools;

use crate::job::whereabouts;
use crate::read::{Column, Delimiter, Inspection, Kind, Layout, Shape};
use crate::words::count;

/// The skipped lines whose text is shown. The rest get only their numbers, or are counted.
const QUOTED_LINES: usize = 10;

/// What was `found` in a text or a sheet, as labels and values. A value with an empty label
/// belongs to the one above. The values hold the input's own text.
pub fn describe(
    found: &Inspection,
    encoding: &str,
    is_gzipped: bool,
) -> Vec<(&'static str, String)> {
    let (layout, mut facts) = (&found.layout, Vec::new());
    let mut line = |label, value: &str| facts.push((label, value.to_owned()));
    layout.sheet.iter().for_each(|sheet| line("sheet", sheet));
    line("layout", if found.records == 0 { "no puzzle found" } else { layout.shape.name() });
    if let Some(Kind { size, symbols, .. }) = &layout.kind {
        line("size", &format!("{size}, in boxes of {}", size.box_name()));
        line("symbols", &symbols.to_string());
    }
    line("delimiter", &delimiter_name(layout));
    line("encoding", &format!("{encoding}{}", if is_gzipped { ", gzipped" } else { "" }));
    line("header", &layout.header.map_or("none".to_owned(), |at| format!("line {at}")));
    line("puzzle", &puzzle_place(layout));
    line("solution", &solution_place(found));
    let ignored = columns(layout, &layout.ignored);
    line("ignored", &or_none(ignored.iter().map(|it| format!("column {it}")).join(", ")));
    line(
        "records",
        &format!("{}, of which {} malformed", count(found.records), count(found.malformed)),
    );
    if found.positions > 0 {
        line("positions", &format!("{} of the records", count(found.positions)));
    }
    let listed = or_none(ranges(found.skipped.iter().map(|it| it.line).dedup()));
    match found.skipped_in_all - found.skipped.len() as u64 {
        0 => line("skipped", &listed),
        rest => line("skipped", &format!("{listed}, and {} more", count(rest))),
    }
    for skipped in found.skipped.iter().take(QUOTED_LINES) {
        line("", &format!("line {}: {}", skipped.line, skipped.text));
    }
    facts
}

fn solution_place(found: &Inspection) -> String {
    if found.solutions == 0 && !found.layout.solutions.are_expected() {
        return "none".to_owned();
    }
    let place = whereabouts(&found.layout, found.late_solution_key.as_deref());
    format!("{place}, in {} of the records", count(found.solutions))
}

fn or_none(text: String) -> String {
    if text.is_empty() { "none".to_owned() } else { text }
}

fn columns(layout: &Layout, places: &[usize]) -> Vec<Column> {
    places.iter().map(|&at| Column::at(&layout.names, at)).collect()
}

/// What comes between fields, in a word or two.
pub fn delimiter_name(layout: &Layout) -> String {
    let name = match layout.delimiter {
        Delimiter::Character(b',') => "comma",
        Delimiter::Character(b';') => "semicolon",
        Delimiter::Character(b'\t') => "tab",
        Delimiter::Character(b'|') => "bar",
        Delimiter::Character(other) => return char::from(other).to_string(),
        Delimiter::Sheet => "the sheet's cells",
        Delimiter::Spaces => "spaces",
        Delimiter::Words if layout.width > 1 => "spaces and punctuation",
        Delimiter::Line => "line ends",
        _ => "none",
    };
    name.to_owned()
}

fn puzzle_place(layout: &Layout) -> String {
    let columns = columns(layout, &layout.puzzle).iter().join(", ");
    match layout.shape {
        _ if layout.puzzle.is_empty() => "wherever one stands".to_owned(),
        Shape::Cells => format!("{} columns from {columns}", layout.side().pow(2)),
        Shape::Grids => format!("{} columns from {columns}", layout.side()),
        _ => format!("column {columns}"),
    }
}

/// Line numbers, with those that run on as one range: `1-4, 9`.
fn ranges(lines: impl Iterator<Item = u64>) -> String {
    let join =
        |a: (u64, u64), b: (u64, u64)| if b.0 <= a.1 + 1 { Ok((a.0, b.1)) } else { Err((a, b)) };
    let shown =
        |(first, last)| if first == last { format!("{first}") } else { format!("{first}-{last}") };
    lines.map(|line| (line, line)).coalesce(join).map(shown).join(", ")
}
