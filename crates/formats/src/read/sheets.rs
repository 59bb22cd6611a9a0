//! A workbook's sheets as CSV, so that they have the same layouts as text.

use std::io::Cursor;

use super::buffer::Buffer;
use super::edges::Edges;
use super::error::Fault;
use super::layout::Layout;
use super::lines::count_ends;
use super::stream::Stream;
use super::{Options, Workbook, limits};

/// The sheets that hold puzzles.
#[derive(Default)]
pub(super) struct Sheets {
    pub(super) streams: Vec<(String, Stream<'static>)>,
    /// How many rows the other sheets have.
    pub(super) skipped: u64,
}

impl Sheets {
    pub(super) fn of(workbook: &mut Workbook, options: &Options) -> Result<Self, Fault> {
        let mut sheets = Self::default();
        let mut room = limits::UNPACKED;
        for name in options.sheet.clone().map_or_else(|| workbook.sheets(), |name| vec![name]) {
            let (text, rows) = as_csv(workbook, &name, room)?;
            room = room.saturating_sub(text.len());
            let mut buffer = Buffer::new(Box::new(Cursor::new(text)));
            let in_sheet = |fault| Fault::InSheet(name.clone(), Box::new(fault));
            match Layout::detect(&mut buffer, options).map_err(in_sheet)? {
                Some(layout) => sheets.streams.push((name, Stream::new(buffer, layout, options)?)),
                None => sheets.skipped += rows,
            }
        }
        Ok(sheets)
    }
}

/// A line for each row of the sheet, and how many of them hold anything.
fn as_csv(workbook: &mut Workbook, name: &str, room: usize) -> Result<(Vec<u8>, u64), Fault> {
    let mut text = Vec::new();
    let mut widths = Vec::new();
    let mut holds_spots = true;
    let mut edges = Edges::default();
    for row in workbook.rows(name)? {
        let (number, cells) = row?;
        let empty_rows = number as usize - 1 - widths.len();
        text.resize(text.len() + empty_rows, b'\n');
        widths.resize(widths.len() + empty_rows, 0);
        widths.push(cells.len());
        holds_spots &= cells.len() == 1 || cells.iter().all(|cell| cell.len() < 25);
        if holds_spots {
            edges.push(empty_rows, &cells);
        }
        push_row(&mut text, &cells, room)?;
    }
    let rows = widths.iter().filter(|&&width| width > 0).count() as u64;

    // A sheet does not store the empty cells at the right or the foot of a grid.
    let mut width = widths.iter().copied().max().unwrap_or(0);
    if holds_spots {
        width = edges.width(width).map_err(|fault| Fault::InSheet(name.into(), fault.into()))?;
    }
    let is_one_whole_grid = widths.len() == 9 && widths[0] > 0;
    if holds_spots && (9..20).contains(&width) && !is_one_whole_grid {
        widths.extend([0; 2]);
        text.extend(b"\n\n");
    }
    if text.len() + widths.iter().map(|own| width - own).sum::<usize>() > room {
        return Err(Fault::LargeUnpacked);
    }
    Ok((filled_out(text, &widths, width), rows))
}

fn push_row(text: &mut Vec<u8>, cells: &[String], room: usize) -> Result<(), Fault> {
    for (column, cell) in cells.iter().enumerate() {
        text.extend((column > 0).then_some(b','));
        if cell.contains([',', '"', '\r', '\n']) {
            // One line for one row keeps the numbers of the rows.
            let cell = cell.replace(['\r', '\n'], " ").replace('"', "\"\"");
            text.extend(format!("\"{cell}\"").as_bytes());
        } else {
            text.extend(cell.as_bytes());
        }
        if text.len() > room {
            return Err(Fault::LargeUnpacked);
        }
    }
    text.push(b'\n');
    Ok(())
}

/// Gives every line `width` fields.
fn filled_out(text: Vec<u8>, widths: &[usize], width: usize) -> Vec<u8> {
    debug_assert_eq!(count_ends(&text), widths.len() as u64);
    if widths.iter().all(|&own| own.max(1) >= width) {
        return text;
    }
    let mut filled = Vec::with_capacity(text.len());
    for (line, &own) in text.split(|&byte| byte == b'\n').zip(widths) {
        filled.extend(line);
        filled.resize(filled.len() + width - own.max(1), b',');
        filled.push(b'\n');
    }
    filled
}
