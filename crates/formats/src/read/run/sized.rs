//! An input of another size: the sample that shows it, and its rows.

use std::sync::Arc;

use itertools::Itertools;
use memchr::memrchr2;
use ninefold_sizes::Size;

use crate::read::detect::json::delimiter;
use crate::read::model::{
    Batch, Delimiter, ErrorKind, Fallible, Kind, Layout, Options, PREFIXES, Record, Shape,
    WHOLE_RECORDS,
};
use crate::read::sizes::json::{self, Object};
use crate::read::sizes::{detect, table};
use crate::read::split::{Buffer, Joins, Piece};

/// Looks for some sizes in an input, and gives a batch with the layout of the one that it has.
type Search<'a> = &'a mut dyn FnMut(&[Size]) -> Fallible<Option<Batch>>;

/// What the `search` finds, if the user states another size or the sample has no 9 × 9 board.
/// Otherwise the sample stays as it was read.
pub(super) fn or_nine(
    as_nine: Fallible<Batch>,
    options: &Options,
    search: Search,
) -> Fallible<Batch> {
    use ErrorKind::{Deep, Empty, Io, NoneOfSize, Numerous, OtherFormat, Syntax};
    let has_nine = match &as_nine {
        Ok(sample) => sample.records.iter().any(Record::is_sound),
        Err(Io(_) | Empty | OtherFormat { .. } | Syntax { .. } | Deep(_) | Numerous(_)) => {
            return as_nine;
        }
        Err(_) => false,
    };
    let sizes = detect::wanted(has_nine, options)?;
    match if sizes.is_empty() { Ok(None) } else { search(&sizes) } {
        // A workbook may have a sheet of notes.
        Err(NoneOfSize(_))
            if as_nine.as_ref().is_ok_and(|it| it.layout.is_prose && it.layout.sheet.is_some()) =>
        {
            as_nine
        }
        found => found?.map_or(as_nine, Ok),
    }
}

fn empty_batch(layout: Layout) -> Batch {
    Batch::of(&layout.into())
}

/// The search of a sheet, or of lines, which may be `cut` short.
pub(super) fn of_rows(
    sample: &Piece,
    is_cut: bool,
    sizes: &[Size],
    options: &Options,
) -> Fallible<Option<Batch>> {
    Ok(detect::of_rows(sample, is_cut, sizes, options)?.map(empty_batch))
}

/// The search of a text that is read in pieces.
pub(super) fn of_text(
    buffer: &mut Buffer,
    sizes: &[Size],
    options: &Options,
) -> Fallible<Option<Batch>> {
    let (lines, is_cut) = if options.is_live {
        let arrived = buffer.arrived();
        (&arrived[..memrchr2(b'\n', b'\r', arrived).unwrap_or(arrived.len())], true)
    } else {
        let length = buffer.whole_rows(PREFIXES[0], Joins::in_table(options.has_answers()));
        let text = buffer.peek(length + 1);
        (&text[..length], text.len() > length)
    };
    let may_be_json = options.layout.is_none_or(|shape| shape == Shape::Json);
    if !may_be_json || delimiter(lines, lines) != Some(Delimiter::Line) && options.layout.is_none()
    {
        return of_rows(&Piece::of(lines, options), is_cut, sizes, options);
    }
    let text = String::from_utf8_lossy(lines);
    let lines = text.lines().filter_map(|line| json::objects(line, 1, true).ok());
    let objects = lines.flatten().take(detect::MOST_ROWS).collect_vec();
    match detect::of_objects(&objects, Delimiter::Line, sizes, options)? {
        Some(_) if options.keeps_text => Err(ErrorKind::Unfillable("JSON")),
        layout => Ok(layout.map(empty_batch)),
    }
}

/// The search of a JSON document, which gives all of its records.
pub(super) fn of_document(
    bytes: &[u8],
    sizes: &[Size],
    options: &Options,
) -> Fallible<Option<Batch>> {
    let text = String::from_utf8_lossy(bytes);
    let objects = json::objects(&text, 1, false).unwrap_or_default();
    if objects.len() > WHOLE_RECORDS {
        return Err(ErrorKind::Numerous("JSON"));
    }
    let layout = detect::of_objects(&objects, Delimiter::None, sizes, options)?;
    Ok(layout.map(|layout| read_objects(&layout.into(), &objects)))
}

pub(super) fn read_objects(layout: &Arc<Layout>, objects: &[Object]) -> Batch {
    let mut batch = Batch::of(layout);
    if let Some(kind) = &layout.kind {
        for object in objects {
            object.read(layout, kind, &mut batch);
        }
    }
    batch
}

/// Reads a piece in any layout but grids.
pub(super) fn read(layout: &Layout, kind: &Kind, piece: &Piece, batch: &mut Batch) {
    match piece {
        Piece::Text(text) if layout.shape == Shape::Json => {
            json::read_lines(layout, kind, text, batch);
        }
        Piece::Text(text) => {
            let most = text.bytes.len() / (kind.size.spots() + 1) + 1;
            batch.records.reserve(most);
            batch.sized.reserve(most);
            text.lines().for_each(|line| table::read_row(layout, kind, &line.into(), batch));
        }
        Piece::Sheet(..) => piece.rows().for_each(|row| table::read_row(layout, kind, &row, batch)),
    }
}

/// The bytes of a chunk that holds as much work as these `bytes` of 9 × 9 would.
pub(super) fn chunk_bytes(kind: &Kind, bytes: usize) -> usize {
    match kind.size.side() {
        ..9 => bytes.saturating_mul(kind.size.spots()) / 81,
        9..=16 => bytes,
        // One puzzle may take minutes, and should keep no other waiting for a thread.
        _ => bytes / 64,
    }
}
