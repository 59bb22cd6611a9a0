use super::{Blank, Value, csv, json};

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
        match self.format {
            Format::Csv => join(out, b"", parts, b"\n", |out, value| csv::push(out, value, blank)),
            Format::Jsonl => {
                let mut keys = self.keys.iter();
                join(out, b"{", parts, b"}\n", |out, value| {
                    out.extend_from_slice(keys.next().expect("a column for each value"));
                    json::push(out, value, blank);
                });
            }
            // Only one thread can fill a sheet, so its rows travel there as arrays.
            Format::Xlsx => {
                join(out, b"[", parts, b"]\n", |out, value| json::push(out, value, blank));
            }
        }
    }
}

/// Appends the values between `open` and `close`, with commas between them.
#[inline]
fn join(
    out: &mut Vec<u8>,
    open: &[u8],
    parts: &[&[Value]],
    close: &[u8],
    mut push: impl FnMut(&mut Vec<u8>, &Value),
) {
    out.extend_from_slice(open);
    for &part in parts {
        for value in part {
            push(out, value);
            out.push(b',');
        }
    }
    out.pop_if(|last| *last == b',');
    out.extend_from_slice(close);
}
