//! The XML of the Open Sudoku app: a `<game data="…"/>` for each puzzle.

use quick_xml::events::Event;

use super::error::Fault;
use super::lines::LineCounter;
use super::{Batch, Record};

/// Whether a file that starts like this is in this format.
pub(super) fn starts(prefix: &[u8]) -> bool {
    prefix.trim_ascii_start().starts_with(b"<")
        && memchr::memmem::find(prefix, b"<opensudoku").is_some()
}

pub(super) fn parse(bytes: &[u8]) -> Result<Batch, Fault> {
    let text = String::from_utf8_lossy(bytes);
    let mut xml = quick_xml::Reader::from_str(&text);
    // Names and comments in real files hold a bare `&`, and are never used.
    xml.config_mut().allow_dangling_amp = true;
    let mut lines = LineCounter::new(text.as_bytes(), 1);
    let mut batch = Batch::default();
    let mut is_closed = false;
    loop {
        let line = lines.line_at(xml.buffer_position() as usize);
        let damaged = |detail: String| Fault::Syntax {
            line,
            format: "XML",
            detail: detail.escape_debug().take(200).collect(),
        };
        match xml.read_event().map_err(|error| damaged(error.to_string()))? {
            Event::Start(tag) | Event::Empty(tag) if tag.name().as_ref() == "game" => {
                let data = tag.try_get_attribute("data").ok().flatten();
                let data = data.map(|data| data.value).unwrap_or_default();
                batch.records.push(Record::spelled(line, data.as_bytes()));
            }
            Event::End(tag) => is_closed = tag.name().as_ref() == "opensudoku",
            Event::Eof if is_closed => return Ok(batch),
            Event::Eof => return Err(damaged("it ends before </opensudoku>".to_owned())),
            _ => {}
        }
    }
}
