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
    #[inline]
    pub fn encode(&self, out: &mut Vec<u8>, parts: &[&[Value]]) {
        debug_assert_eq!(parts.iter().map(|part| part.len()).sum::<usize>(), self.columns.len());
        let blank = self.blank;
        let mut keys = self.keys.iter();
        let member = |out: &mut Vec<u8>, value: &Value| {
            out.extend_from_slice(keys.next().expect("a column for each value"));
            json::push(out, value, blank);
        };
        let field = |out: &mut Vec<u8>, value: &Value| csv::push(out, value, blank);
        match self.format {
            // Readers skip an empty line, so every later row would move up.
            Format::Csv | Format::Tsv if self.columns.len() == 1 && is_empty(parts) => {
                out.extend_from_slice(b"\"\"\n");
            }
            Format::Csv => join(out, parts, (b"", b',', b"\n"), field),
            Format::Tsv => join(out, parts, (b"", b'\t', b"\n"), field),
            Format::Jsonl => join(out, parts, (b"{", b',', b"}\n"), member),
            // The writer makes the first row's comma the opening bracket.
            Format::Json => join(out, parts, (b",\n{", b',', b"}"), member),
            Format::Xlsx => {
                parts.iter().copied().flatten().for_each(|it| xlsx::pack(out, it, blank));
            }
        }
    }
}

fn is_empty(parts: &[&[Value]]) -> bool {
    let mut values = parts.iter().copied().flatten();
    values.all(|value| matches!(value, Value::Empty | Value::Text("") | Value::List([])))
}

/// Appends the values, with what goes before, between and after them.
#[inline]
fn join<const BEFORE: usize, const AFTER: usize>(
    out: &mut Vec<u8>,
    parts: &[&[Value]],
    (before, between, after): (&[u8; BEFORE], u8, &[u8; AFTER]),
    mut push: impl FnMut(&mut Vec<u8>, &Value),
) {
    out.extend_from_slice(before);
    for &part in parts {
        for value in part {
            push(out, value);
            out.push(between);
        }
    }
    out.pop_if(|last| *last == between);
    out.extend_from_slice(after);
}
