//! The XML of the Open Sudoku app: a `<game data="…"/>` for each puzzle.

use itertools::Itertools;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::field;
use crate::position;
use crate::read::model::{ErrorKind, Fallible, Note, Record};
use crate::read::split::{Joins, LineCounter, Text};

pub(crate) enum Part {
    Game(Box<Record>),
    /// Text that stands in no element but the root, such as lines after the document's end.
    Loose(Text),
}

/// Gives `each` the parts of a document, in order.
pub(crate) fn parts(bytes: &[u8], each: &mut dyn FnMut(Part) -> Fallible<()>) -> Fallible<()> {
    const SHOWN: usize = 200;
    let text = String::from_utf8_lossy(bytes);
    let mut xml = quick_xml::Reader::from_str(&text);
    // Names and comments in real files hold a bare `&`, and are never used.
    xml.config_mut().allow_dangling_amp = true;
    let (mut lines, mut depth) = (LineCounter::new(text.as_bytes(), 1), 0_usize);
    loop {
        let start = xml.buffer_position() as usize;
        let line = lines.line_at(start);
        let damaged = |detail: &str| ErrorKind::Syntax {
            line,
            format: "XML",
            detail: detail.escape_debug().take(SHOWN).collect(),
        };
        let event = xml.read_event().map_err(|error| damaged(&error.to_string()))?;
        depth = depth + usize::from(matches!(event, Event::Start(_)))
            - usize::from(matches!(event, Event::End(_)));
        match event {
            Event::Start(tag) | Event::Empty(tag) if tag.name().as_ref() == "game" => {
                each(Part::Game(game(line, &tag).into()))?;
            }
            Event::Text(loose) if depth <= 1 && !loose.trim().is_empty() => {
                each(Part::Loose(Text {
                    line,
                    bytes: loose.as_bytes().to_vec(),
                    joins: Joins::Never,
                }))?;
            }
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(damaged("it ends before </opensudoku>")),
            _ => {}
        }
    }
}

/// A game's data is 81 digits, or `version: N` and then a few fields for each
/// spot: the digit first, any notes and colour, and last a 0 for a given.
fn game(line: u64, game: &BytesStart) -> Record {
    /// The fields of a spot in versions 1 to 3, in version 4, and in version 5.
    const FIELDS: [usize; 3] = [3, 4, 5];
    let data = game.try_get_attribute("data").ok().flatten();
    let data = data
        .and_then(|data| Some(data.normalized_value(XmlVersion::default()).ok()?.into_owned()))
        .unwrap_or_default();
    let read = |givens: &str| field::puzzle(line, givens.as_bytes(), true);
    let Some(("version:", version, spots)) = data.split_whitespace().collect_tuple() else {
        return read(&data);
    };
    let fields = spots.split('|').filter(|field| !field.is_empty()).take(6 * 81).collect_vec();
    let Some(each) = FIELDS.into_iter().find(|each| each * 81 == fields.len()) else {
        return read(&data);
    };
    let givens = fields.chunks(each).map(|spot| if spot[each - 1] == "0" { spot[0] } else { "0" });
    let puzzle = read(&givens.collect::<String>());
    let Ok(givens) = &puzzle.board else { return puzzle };
    match position::opensudoku::game(givens, version, &fields) {
        Ok((game, false)) if !game.has_progress() => puzzle,
        Ok((game, true)) => {
            Record { note: Some(Note::CornerNotes), ..Record::of_position(line, Ok(game), b"") }
        }
        game => Record::of_position(line, game.map(|(game, _)| game), b""),
    }
}
