//! JSON Lines, and the JSON and XML documents that are read whole.

use serde_json::Deserializer;

use super::rows::read_row;
use crate::read::check::holds_a_board;
use crate::read::detect::json::of_values;
use crate::read::model::{
    Batch, Cause, ErrorKind, Fallible, JSON_DEPTH, Layout, Options, Record, WHOLE_RECORDS,
};
use crate::read::parse::json::Walk;
use crate::read::parse::opensudoku::{self, Part};
use crate::read::spelling::trim;
use crate::read::split::{LineCounter, Row, Text, Value, too_deep};

/// A line that is not JSON is one malformed record, and the rest go on.
pub(super) fn read_json_lines(layout: &Layout, text: &Text, batch: &mut Batch) {
    for line in text.lines() {
        let (source, before) = (String::from_utf8_lossy(trim(line.text)), batch.records.len());
        let value = match too_deep(&source) {
            Some(_) => Err(format!("it nests more than {JSON_DEPTH} deep")),
            None => serde_json::from_str(&source).map_err(|error| detail(&error)),
        };
        match value {
            Ok(value) => Walk::new(&source, line.number, layout, batch).visit(value, true),
            Err(_) if Row::from(line).is_silent() => continue,
            Err(_) if Row::from(line).is_comment() => {}
            Err(detail) => {
                batch.records.push(Record::malformed(line.number, Cause::Json(detail), line.text));
            }
        }
        if batch.records.len() > before {
            continue;
        }
        let is_comment = Row::from(line).is_comment();
        if !is_comment && holds_a_board(line.text) {
            batch.records.push(Record::malformed(line.number, Cause::Spelling, line.text));
        } else {
            batch.skip(line.number, line.text, is_comment);
        }
    }
}

pub(super) fn read_json(bytes: &[u8], options: &Options) -> Fallible<Batch> {
    let text = String::from_utf8_lossy(bytes);
    if let Some(offset) = too_deep(&text) {
        return Err(ErrorKind::Deep(LineCounter::new(text.as_bytes(), 1).line_at(offset)));
    }
    let (mut values, mut count) = (Vec::new(), 0_usize);
    for value in Deserializer::from_str(&text).into_iter::<Value>() {
        let value = value.map_err(|error| ErrorKind::Syntax {
            line: error.line() as u64,
            format: "JSON",
            detail: detail(&error),
        })?;
        values.extend(value.may_matter().then_some(value));
        count += 1;
    }
    let (layout, mut batch) = (of_values(&values, true, count > 1, options)?, Batch::default());
    let mut walk = Walk::new(&text, 1, &layout, &mut batch);
    for value in values {
        walk.visit(value, count > 1);
    }
    within_limit(&batch, "JSON").map(|()| Batch { layout: layout.into(), ..batch })
}

fn within_limit(batch: &Batch, format: &'static str) -> Fallible<()> {
    if batch.records.len() > WHOLE_RECORDS { Err(ErrorKind::Numerous(format)) } else { Ok(()) }
}

/// The parser's complaint, with the column but not the line.
fn detail(error: &serde_json::Error) -> String {
    error.to_string().replace(&format!("line {} ", error.line()), "")
}

pub(super) fn read_open_sudoku(bytes: &[u8], layout: Layout, options: &Options) -> Fallible<Batch> {
    options.column.is_none().then_some(()).ok_or(ErrorKind::NoColumns("Open Sudoku files"))?;
    let (mut batch, words) = (Batch::of(&layout.into()), Layout::default());
    opensudoku::parts(bytes, &mut |part| match part {
        Part::Game(record) => {
            batch.records.push(*record);
            within_limit(&batch, "XML")
        }
        Part::Loose(text) => text.lines().try_for_each(|line| {
            read_row(&words, &line.into(), &mut batch);
            within_limit(&batch, "XML")
        }),
    })?;
    Ok(batch)
}
