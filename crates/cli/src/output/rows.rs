//! An output, while rows are being written to it.

use anyhow::{Context, Result};
use ninefold::write::{Table, Writer};

use super::Output;

pub(crate) struct Rows {
    writer: Writer<Output>,
    /// Whether somebody waits for each row.
    is_live: bool,
    failure: String,
}

impl Rows {
    /// With no `table`, the bytes are passed on as they are.
    pub(crate) fn new(table: Option<&Table>, output: Output, is_live: bool) -> Result<Self> {
        let failure = output.failure();
        let writer = match table {
            Some(table) => Writer::new(table, output).with_context(|| failure.clone())?,
            None => Writer::plain(output),
        };
        Ok(Self { writer, is_live, failure })
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = self.writer.write(bytes);
        let sent = written.and_then(|()| if self.is_live { self.writer.flush() } else { Ok(()) });
        sent.with_context(|| self.failure.clone())
    }

    /// Ends the rows. The output has yet to be finished.
    pub(crate) fn finish(self) -> Result<Output> {
        self.writer.finish().context(self.failure)
    }
}
