use fearless_simd::{Level, dispatch};

use super::{Blank, Value, csv, json, xlsx};

/// How a [`Table`] is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Comma-separated values under a header.
    Csv,
    /// JSON Lines: an object for each row.
    Jsonl,
    /// A workbook of one sheet.
    Xlsx,
    /// Tab-separated values under a header, quoted as CSV is.
    Tsv,
    /// One JSON array, with an object for each row.
    Json,
}

/// Named columns, and the way to encode rows of them.
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) format: Format,
    pub(super) columns: Vec<String>,
    /// `"name":` for each column, escaped once instead of in every row.
    keys: Vec<Vec<u8>>,
    blank: Blank,
}

impl Table {
    /// A table with these columns.
    pub fn new(format: Format, columns: impl IntoIterator<Item: Into<String>>) -> Self {
        let columns: Vec<String> = columns.into_iter().map(Into::into).collect();
        let key = |name| {
            let mut key = Vec::new();
            json::serialize(&mut key, name);
            key.push(b':');
            key
        };
        Self { format, keys: columns.iter().map(key).collect(), columns, blank: Blank::default() }
    }

    /// Spells the blanks of boards this way.
    pub fn with_blank(self, blank: Blank) -> Self {
        Self { blank, ..self }
    }

    /// Appends a row to `out`, for a [`Writer`](super::Writer) of this table.
    /// The row may come in `parts`, which together have a value for each column.
    ///
    /// # Panics
    ///
    /// It may, if there are more or fewer values than columns.
    pub fn encode(&self, out: &mut Vec<u8>, parts: &[&[Value]]) {
        match parts {
            [_] => self.encode_rows(out, parts),
            _ => self.encode_rows(out, &[&parts.concat()]),
        }
    }

    /// [`Table::encode`] for many whole rows, which is quicker.
    ///
    /// # Panics
    ///
    /// It may, if a row has more or fewer values than there are columns.
    pub fn encode_rows(&self, out: &mut Vec<u8>, rows: &[&[Value]]) {
        debug_assert!(rows.iter().all(|row| row.len() == self.columns.len()));
        let blank = self.blank;
        let member = |out: &mut Vec<u8>, column: usize, value: &Value| {
            out.extend_from_slice(&self.keys[column]);
            json::push(out, value, blank);
        };
        let lone_field = |out: &mut Vec<u8>, _, value: &Value| match value {
            // Readers skip an empty line, so every later row would move up.
            Value::Empty | Value::Text("") | Value::List([]) => out.extend_from_slice(b"\"\""),
            _ => csv::push(out, value, blank),
        };
        match self.format {
            Format::Csv | Format::Tsv if self.columns.len() == 1 => {
                join(out, rows, (b"", b',', b"\n"), lone_field);
            }
            Format::Csv | Format::Tsv => {
                let between = if self.format == Format::Csv { b',' } else { b'\t' };
                dispatch!(Level::new(), _ => join(
                    out,
                    rows,
                    (b"", between, b"\n"),
                    #[inline(always)]
                    |out, _, value| csv::push(out, value, blank),
                ));
            }
            Format::Jsonl => join(out, rows, (b"{", b',', b"}\n"), member),
            // The writer makes the first row's comma the opening bracket.
            Format::Json => join(out, rows, (b",\n{", b',', b"}"), member),
            Format::Xlsx => {
                rows.iter().copied().flatten().for_each(|it| xlsx::pack(out, it, blank));
            }
        }
    }
}

/// Appends each row's values, with what goes before, between and after them.
#[inline(always)]
fn join<const BEFORE: usize, const AFTER: usize>(
    out: &mut Vec<u8>,
    rows: &[&[Value]],
    (before, between, after): (&[u8; BEFORE], u8, &[u8; AFTER]),
    push: impl Fn(&mut Vec<u8>, usize, &Value),
) {
    for row in rows {
        out.extend_from_slice(before);
        for (column, value) in row.iter().enumerate() {
            push(out, column, value);
            out.push(between);
        }
        out.truncate(out.len() - usize::from(!row.is_empty()));
        out.extend_from_slice(after);
    }
}
