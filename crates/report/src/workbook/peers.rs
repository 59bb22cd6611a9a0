//! The Peers sheet: each spot, its 20 peers, and what they hold.

use ninefold_core::{Spot, UnitKind};
use rust_xlsxwriter::Format;

use super::layout::{Cell, LIST_HEADER, PEERS, address, list_row};
use super::play::{Play, unit_number};
use super::sheet::{Result, Sheet};
use super::style;

const HOLDS: u16 = 4;
const FIRST_PEER: u16 = 6;
const FIRST_HELD: u16 = FIRST_PEER + 21;

const ABOUT: &str = "A spot's peers are the 20 others that share its row, its column or its box. \
    None of them may hold the same digit as the spot.";

pub(super) fn sheet(play: &Play) -> Result<Sheet> {
    let mut sheet = Sheet::new(PEERS, &[ABOUT])?;
    sheet.inner.set_landscape().set_freeze_panes(LIST_HEADER + 1, 1)?;
    write_header(&mut sheet)?;
    for spot in Spot::ALL {
        write_spot(&mut sheet, play, spot)?;
    }
    for (column, name) in (0..).zip(["Spots", "SpotRow", "SpotColumn", "SpotBox", "Holds"]) {
        sheet.name(name, list_column(column));
    }
    highlight_solved(&mut sheet, HOLDS)?;
    Ok(sheet)
}

/// The range that holds the digits of a spot's peers, as another sheet names it.
pub(super) fn held_by_peers(spot: Spot) -> String {
    let [first, last] = [FIRST_HELD, FIRST_HELD + 19].map(|c| address((list_row(spot), c)));
    format!("{PEERS}!{first}:{last}")
}

/// The 81 cells of one column of a list of spots.
pub(super) const fn list_column(column: u16) -> [Cell; 2] {
    [(LIST_HEADER + 1, column), (LIST_HEADER + 81, column)]
}

/// Makes a list's column of digits green where there is one.
pub(super) fn highlight_solved(sheet: &mut Sheet, column: u16) -> Result {
    let range = list_column(column);
    sheet.highlight(range, &format!("ISNUMBER({})", address(range[0])), style::fill(style::GREEN))
}

/// A cell of a list, with a darker rule under the last spot of each row of the board.
pub(super) fn listed(spot: Spot) -> Format {
    match spot.column() {
        8 => style::listed().set_border_bottom_color(style::GREY),
        _ => style::listed(),
    }
}

fn write_header(sheet: &mut Sheet) -> Result {
    for (column, title) in (0..).zip(["Spot", "Row", "Column", "Box", "Holds"]) {
        sheet.value((LIST_HEADER, column), title, &style::header())?;
    }
    sheet.widths(0..=HOLDS, 64)?;
    for (first, title, width) in [(FIRST_PEER, "Its peers", 42), (FIRST_HELD, "They hold", 26)] {
        sheet.widths(first - 1..=first - 1, 14)?;
        sheet.widths(first..=first + 19, width)?;
        sheet.banner(LIST_HEADER - 1, first..=first + 19, title)?;
        for number in 1..=20 {
            sheet.value((LIST_HEADER, first + number - 1), number, &style::header())?;
        }
    }
    Ok(())
}

fn write_spot(sheet: &mut Sheet, play: &Play, spot: Spot) -> Result {
    let (row, format, board) = (list_row(spot), listed(spot), play.end.board());
    let bold = listed(spot).set_bold();
    sheet.value((row, 0), spot.to_string(), &bold)?;
    for (column, kind) in (1..).zip(UnitKind::ALL) {
        sheet.value((row, column), unit_number(spot, kind) as u32, &format)?;
    }
    let holds = format!("INDEX(Grid,{},{})", address((row, 1)), address((row, 2)));
    sheet.formula((row, HOLDS), &holds, board[spot], &bold)?;
    for (offset, &peer) in (0..).zip(spot.peers()) {
        let named = (row, FIRST_PEER + offset);
        sheet.value(named, peer.to_string(), &listed(spot).set_font_color(style::GREY))?;
        let held = format!("INDEX(Holds,MATCH({},Spots,0))", address(named));
        sheet.formula((row, FIRST_HELD + offset), &held, board[peer], &format)?;
    }
    Ok(())
}
