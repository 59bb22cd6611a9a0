//! What the worker lends this module: one file to read, one to write, and a way to report.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::time::Duration;

use serde_json::Value;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_time::Instant;

/// Each read or write is a message to another of the browser's processes, so they are large.
const BLOCK: usize = 4 << 20;

/// How often the page hears how far a run has come.
const TICK: Duration = Duration::from_millis(200);

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(buffer: &mut [u8]) -> Result<usize, JsValue>;
    fn write(bytes: &[u8]);
    fn report(json: &str);
    /// Tells of a panic, which the worker would otherwise see only as a trap.
    pub(crate) fn crashed(message: &str);
}

struct File;

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        read(buffer).map_err(|_| {
            io::Error::other("it is a folder, or has changed since it was chosen; choose a file")
        })
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The user's file.
pub(crate) fn input() -> impl Read + Send {
    BufReader::with_capacity(BLOCK, File)
}

/// The file to be downloaded.
pub(crate) fn output() -> impl Write + Send {
    BufWriter::with_capacity(BLOCK, File)
}

/// Sends the page a report.
pub(crate) fn tell(json: &Value) {
    report(&json.to_string());
}

/// Paces the reports of a run.
#[derive(Default)]
pub(crate) struct Ticker(Option<Instant>);

impl Ticker {
    /// Whether it is time for the next. The first is due at once.
    pub(crate) fn is_due(&mut self) -> bool {
        let is_due = self.0.is_none_or(|last| last.elapsed() >= TICK);
        if is_due {
            self.0 = Some(Instant::now());
        }
        is_due
    }
}
