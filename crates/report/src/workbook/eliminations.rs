//! The Eliminations sheet: for each spot and digit, how many peers rule it out.

use ninefold_core::{Digit, Spot};

use super::layout::{Cell, ELIMINATIONS, LIST_HEADER, address, list_row};
use super::peers::{held_by_peers, highlight_solved, list_column, listed};
use super::play::Play;
use super::sheet::{Result, Sheet};
use super::style;

const HOLDS: u16 = 1;
const FIRST_DIGIT: u16 = 2;
const LEFT: u16 = FIRST_DIGIT + 9;

const ABOUT: [&str; 2] = [
    "How many of a spot's peers hold each digit. Above zero, the digit is not available there.",
    "Each highlighted zero at a blank spot is a candidate.",
];

pub(super) fn sheet(play: &Play) -> Result<Sheet> {
    let mut sheet = Sheet::new(ELIMINATIONS, &ABOUT)?;
    sheet.inner.set_freeze_panes(LIST_HEADER + 1, 0)?;
    write_header(&mut sheet)?;
    for spot in Spot::ALL {
        write_spot(&mut sheet, play, spot)?;
    }
    sheet.name("CandidatesLeft", list_column(LEFT));

    highlight_solved(&mut sheet, HOLDS)?;
    let counts = [list_column(FIRST_DIGIT)[0], list_column(LEFT - 1)[1]];
    let (holds, count) = (address(holds(Spot::FIRST)), address(counts[0]));
    let candidate = style::fill(style::AMBER).set_bold().set_font_color(style::BLACK);
    sheet.highlight(counts, &format!(r#"AND(${holds}="",{count}=0)"#), candidate)?;
    let left = address(list_column(LEFT)[0]);
    let dead_end = format!("AND(ISNUMBER({left}),{left}=0)");
    sheet.highlight(list_column(LEFT), &dead_end, style::fill(style::PINK))?;
    Ok(sheet)
}

/// The cell with the digit that a spot holds.
pub(super) const fn holds(spot: Spot) -> Cell {
    (list_row(spot), HOLDS)
}

/// The cell that counts the peers that rule a digit out.
pub(super) const fn count(spot: Spot, digit: Digit) -> Cell {
    (list_row(spot), FIRST_DIGIT + digit.index() as u16)
}

fn write_header(sheet: &mut Sheet) -> Result {
    sheet.banner(LIST_HEADER - 1, FIRST_DIGIT..=LEFT - 1, "Peers that hold the digit")?;
    for (column, title) in [(0, "Spot"), (HOLDS, "Holds"), (LEFT, "Candidates")] {
        sheet.value((LIST_HEADER, column), title, &style::header())?;
    }
    for (column, digit) in (FIRST_DIGIT..).zip(Digit::ALL) {
        sheet.value((LIST_HEADER, column), digit.get(), &style::header())?;
    }
    sheet.widths(0..=HOLDS, 64)?;
    sheet.widths(FIRST_DIGIT..=LEFT - 1, 44)?;
    sheet.widths(LEFT..=LEFT, 100)
}

fn write_spot(sheet: &mut Sheet, play: &Play, spot: Spot) -> Result {
    let (row, board, bold) = (list_row(spot), play.end.board(), listed(spot).set_bold());
    sheet.value((row, 0), spot.to_string(), &bold)?;
    let held = format!("INDEX(Holds,MATCH({},Spots,0))", address((row, 0)));
    sheet.formula(holds(spot), &held, board[spot], &bold)?;
    for digit in Digit::ALL {
        let cell = count(spot, digit);
        let formula =
            format!("COUNTIF({},{})", held_by_peers(spot), address((LIST_HEADER, cell.1)));
        let peers = spot.peers().iter().filter(|&&peer| board[peer] == Some(digit)).count();
        sheet.formula(cell, &formula, Some(peers), &listed(spot).set_font_color(style::GREY))?;
    }
    let [holds, first, last] = [HOLDS, FIRST_DIGIT, LEFT - 1].map(|column| address((row, column)));
    let left = board[spot].is_none().then(|| play.end.at(spot).len());
    let formula = format!(r#"IF({holds}="",COUNTIF({first}:{last},0),"")"#);
    sheet.formula((row, LEFT), &formula, left, &listed(spot))
}
