//! The Candidates sheet: pencil marks, three by three inside each spot.

use itertools::iproduct;
use ninefold_core::{Digit, Spot};

use super::layout::{CANDIDATES, Cell, ELIMINATIONS, address};
use super::play::Play;
use super::sheet::{Result, Sheet};
use super::{eliminations, grid, style};

const CORNER: Cell = (5, 1);
const RANGE: [Cell; 2] = [CORNER, (CORNER.0 + 26, CORNER.1 + 26)];

const ABOUT: [&str; 2] = [
    "A blank spot shows the digits that no peer rules out, as counted under Eliminations.",
    "A solved spot shows its digit on green. A blank one with no candidate left turns pink.",
];

pub(super) fn sheet(play: &Play) -> Result<Sheet> {
    let mut sheet = Sheet::new(CANDIDATES, &ABOUT)?;
    sheet.widths(0..=RANGE[1].1, 23)?;
    sheet.heights(CORNER.0..=RANGE[1].0, 22)?;
    grid::label(&mut sheet, CORNER, 3)?;
    for (spot, digit) in iproduct!(Spot::ALL, Digit::ALL) {
        write_mark(&mut sheet, play, spot, digit)?;
    }

    let row = format!("INT((ROW()-{})/3)", CORNER.0 + 1);
    let column = format!("INT((COLUMN()-{})/3)", CORNER.1 + 1);
    let left = format!("INDEX(CandidatesLeft,9*{row}+{column}+1)");
    sheet.highlight(RANGE, &format!("AND(ISNUMBER({left}),{left}=0)"), style::fill(style::PINK))?;
    let [given, held] = ["Givens", "Grid"].map(|grid| format!("INDEX({grid},{row}+1,{column}+1)"));
    grid::recolour(&mut sheet, RANGE, &given, &held)?;
    sheet.allow_differing(RANGE)?;
    Ok(sheet)
}

/// The cell where `digit` is pencilled in. The middle one also shows a solved spot's digit.
fn write_mark(sheet: &mut Sheet, play: &Play, spot: Spot, digit: Digit) -> Result {
    let (row, column) = (3 * spot.row() + digit.index() / 3, 3 * spot.column() + digit.index() % 3);
    let [holds, count] = [eliminations::holds(spot), eliminations::count(spot, digit)]
        .map(|cell| format!("{ELIMINATIONS}!{}", address(cell)));
    let is_middle = digit.get() == 5;
    let when_solved = if is_middle { &holds } else { r#""""# };
    let formula = format!(r#"IF({holds}="",IF({count}=0,{digit},""),{when_solved})"#);

    let mark = play.end.at(spot).contains(digit).then_some(digit);
    let shown = mark.or(play.end.board()[spot].filter(|_| is_middle));
    let format = grid::coloured(play, spot).set_font_size(12);
    let cell = (CORNER.0 + row as u32, CORNER.1 + column as u16);
    sheet.formula(cell, &formula, shown, &style::ruled(format, row, column, 3))
}
