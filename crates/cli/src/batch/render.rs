//! Cases to bytes, in the format that was asked for.

use std::fmt;
use std::io::Write;

use ninefold::Status;
use ninefold::read::Malformed;
use ninefold::write::{Blank, Table, Value, printable};

use super::Place;
use crate::output::Format;
use crate::pipeline::Buffer;

/// Takes one record's rows, and puts the shared columns round each.
pub(crate) struct Rows<'a, 'b> {
    pub(super) table: &'a Table,
    pub(super) selected: Option<&'a [usize]>,
    pub(super) place: Place<'a>,
    pub(super) kept: &'a [Value<'a>],
    pub(super) buffer: &'a mut Buffer<'b>,
}

impl Rows<'_, '_> {
    /// Adds a row, given a value for each of the job's columns.
    #[inline]
    pub(crate) fn push(&mut self, values: &[Value]) {
        let Place { file, index, line, .. } = self.place;
        let file = file.map(Value::Text);
        let place = [Value::Integer(index), Value::Integer(line)];
        let parts = [file.as_slice(), &place, values, self.kept];
        let Some(selected) = self.selected else {
            return self.table.encode(self.buffer.bytes(), &parts);
        };
        let all = parts.concat();
        self.table.encode(
            self.buffer.bytes(),
            &[&selected.iter().map(|&at| all[at]).collect::<Vec<_>>()],
        );
    }

    pub(super) fn push_malformed(&mut self, columns: &[&str], malformed: &Malformed) {
        let cause = malformed.to_string();
        let value = |&column: &&str| match column {
            "puzzle" => Value::Text(malformed.text()),
            "status" => Status::Malformed.into(),
            "note" | "text" => Value::Text(&cause),
            _ => Value::Empty,
        };
        self.push(&columns.iter().map(value).collect::<Vec<_>>());
    }
}

/// How to write a format that holds no rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) format: Format,
    pub(crate) blank: Blank,
    pub(crate) has_colour: bool,
}

/// Takes one record's text, through `write!` or [`Text::push`]. Anything from
/// the input must go through [`printable`] first.
pub(crate) struct Text<'a, 'b> {
    pub(crate) look: Look,
    pub(super) buffer: &'a mut Buffer<'b>,
}

impl Text<'_, '_> {
    #[inline]
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        self.buffer.bytes().extend_from_slice(bytes);
    }

    /// Lets `write!` be used with no result to handle.
    pub(crate) fn write_fmt(&mut self, arguments: fmt::Arguments) {
        self.buffer.bytes().write_fmt(arguments).expect("writing to memory cannot fail");
    }

    pub(super) fn push_malformed(&mut self, place: Place, malformed: &Malformed) {
        let cause = malformed.to_string();
        match self.look.format {
            Format::Line => self.push(b"malformed\n"),
            Format::Route => writeln!(self, "# {place}: malformed: {}", printable(&cause)),
            Format::Grid | Format::Text => {
                writeln!(self, "{place}: malformed: {}\n", printable(&cause));
            }
            // A table or a page is written at the end, from what was gathered.
            _ => {}
        }
    }
}
