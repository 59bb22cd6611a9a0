//! The grid that follows the route, and the colours of any drawn board.

use ninefold_core::Spot;
use rust_xlsxwriter::{Format, FormatAlign};

use super::layout::{Cell, address, in_grid};
use super::play::Play;
use super::sheet::{Result, Sheet};
use super::style::{self, BLACK, GREEN, GREY, RED, WHITE};

/// Draws the board as it stands after the last move, and gives its range.
pub(super) fn draw(
    sheet: &mut Sheet,
    corner: Cell,
    font_size: u8,
    play: &Play,
) -> Result<[Cell; 2]> {
    for spot in Spot::ALL {
        let place = 10 * spot.row() + spot.column() + 1;
        let formula = format!(r#"IFERROR(FIND(MID(Board,{place},1),"123456789"),"")"#);
        let format = coloured(play, spot).set_font_size(font_size);
        let format = style::ruled(format, spot.row(), spot.column(), 1);
        sheet.formula(in_grid(corner, spot), &formula, play.end.board()[spot], &format)?;
    }
    label(sheet, corner, 1)?;
    let range = [corner, (corner.0 + 8, corner.1 + 8)];
    let given = format!("INDEX(Givens,ROW()-{},COLUMN()-{})", corner.0, corner.1);
    recolour(sheet, range, &given, &address(corner))?;
    sheet.allow_differing(range)?;
    Ok(range)
}

/// Names the rows and columns of a drawn board whose spots are `span` cells wide.
pub(super) fn label(sheet: &mut Sheet, (top, left): Cell, span: u16) -> Result {
    let format = style::centred().set_font_size(9).set_font_color(GREY);
    let above = format.clone().set_align(FormatAlign::Bottom);
    for (number, middle) in (1..=9).zip((span / 2..).step_by(span.into())) {
        sheet.value((top + u32::from(middle), left - 1), format!("r{number}"), &format)?;
        sheet.value((top - 1, left + middle), format!("c{number}"), &above)?;
    }
    Ok(())
}

/// The colours that a spot has now, for viewers that ignore [`recolour`]'s rules.
pub(super) fn coloured(play: &Play, spot: Spot) -> Format {
    let (ink, paper) = match (play.givens[spot], play.end.board()[spot]) {
        (Some(_), _) => (RED, GREEN),
        (None, Some(_)) => (BLACK, GREEN),
        (None, None) => (GREY, WHITE),
    };
    style::centred().set_font_color(ink).set_background_color(paper)
}

/// Colours a drawn board as it changes, given formulas for a cell's given and its digit.
pub(super) fn recolour(sheet: &mut Sheet, range: [Cell; 2], given: &str, held: &str) -> Result {
    let solved = |ink| style::fill(GREEN).set_bold().set_font_color(ink);
    sheet.highlight(range, &format!("ISNUMBER({given})"), solved(RED))?;
    sheet.highlight(range, &format!("ISNUMBER({held})"), solved(BLACK))?;
    let blank = style::fill(WHITE).set_font_color(GREY);
    sheet.highlight(range, &format!("NOT(ISNUMBER({held}))"), blank)
}
