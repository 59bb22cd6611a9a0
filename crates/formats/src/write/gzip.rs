use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

const BLOCK: usize = 64 * 1024;

/// Level 1 leaves digits a third bigger, and higher levels only cost time.
const LEVEL: Compression = Compression::new(2);

/// Compresses what is written to it.
///
/// A compressor's output depends on how its input is split, so this one is fed
/// whole blocks: the same bytes make the same file, however they arrive.
pub struct Gzip<W: Write> {
    encoder: GzEncoder<W>,
    block: Vec<u8>,
}

impl<W: Write> Gzip<W> {
    /// Compresses into `out`.
    pub fn new(out: W) -> Self {
        Self { encoder: GzEncoder::new(out, LEVEL), block: Vec::with_capacity(BLOCK) }
    }

    /// Completes the file, and hands back the output.
    ///
    /// # Errors
    ///
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<W> {
        self.encoder.write_all(&self.block)?;
        self.encoder.finish()
    }
}

impl<W: Write> Write for Gzip<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.block.len() == BLOCK {
            self.encoder.write_all(&self.block)?;
            self.block.clear();
        }
        let taken = bytes.len().min(BLOCK - self.block.len());
        self.block.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    /// Flushes the output only: a part block waits for more, or for [`Gzip::finish`].
    fn flush(&mut self) -> io::Result<()> {
        self.encoder.get_mut().flush()
    }
}
