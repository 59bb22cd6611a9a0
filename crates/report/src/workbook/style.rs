//! Colours and cell formats.

use rust_xlsxwriter::{Color, Format, FormatAlign, FormatBorder};

pub(super) const RED: Color = Color::RGB(0x00C0_0000);
pub(super) const BLACK: Color = Color::RGB(0x0000_0000);
pub(super) const WHITE: Color = Color::RGB(0x00FF_FFFF);
pub(super) const GREY: Color = Color::RGB(0x005F_6B7A);
pub(super) const GREEN: Color = Color::RGB(0x00D4_EDD4);
pub(super) const AMBER: Color = Color::RGB(0x00FF_E7B0);
pub(super) const PINK: Color = Color::RGB(0x00F9_D2D2);
pub(super) const CREAM: Color = Color::RGB(0x00FF_FBEA);
const INK: Color = Color::RGB(0x001F_2937);
const MIST: Color = Color::RGB(0x00E9_EDF2);
const RULE: Color = Color::RGB(0x00D5_DAE1);
const LINE: Color = Color::RGB(0x009A_A4B1);

pub(super) fn plain() -> Format {
    Format::new().set_align(FormatAlign::VerticalCenter)
}

pub(super) fn centred() -> Format {
    plain().set_align(FormatAlign::Center)
}

pub(super) fn title() -> Format {
    plain().set_bold().set_font_size(18).set_font_color(INK)
}

pub(super) fn label() -> Format {
    plain().set_bold().set_font_color(INK)
}

pub(super) fn remark() -> Format {
    plain().set_font_color(GREY)
}

pub(super) fn header() -> Format {
    centred().set_bold().set_text_wrap().set_font_color(INK).set_background_color(MIST)
}

/// A cell in the body of a list.
pub(super) fn listed() -> Format {
    centred().set_border_bottom(FormatBorder::Thin).set_border_bottom_color(RULE)
}

pub(super) fn at_left(format: Format) -> Format {
    format.set_align(FormatAlign::Left).set_indent(1)
}

pub(super) fn boxed(format: Format) -> Format {
    format.set_border(FormatBorder::Thin).set_border_color(RULE)
}

pub(super) fn fill(colour: Color) -> Format {
    Format::new().set_background_color(colour)
}

/// Adds the borders of a cell in a drawn board whose spots are `span` cells
/// wide: heavy between boxes, light between spots, and none inside a spot.
pub(super) fn ruled(format: Format, row: usize, column: usize, span: usize) -> Format {
    let line = |edge: usize| match (edge % (3 * span), edge % span) {
        (0, _) => (FormatBorder::Medium, INK),
        (_, 0) => (FormatBorder::Thin, LINE),
        _ => (FormatBorder::None, Color::Default),
    };
    let [top, bottom, left, right] = [row, row + 1, column, column + 1].map(line);
    format
        .set_border_top(top.0)
        .set_border_top_color(top.1)
        .set_border_bottom(bottom.0)
        .set_border_bottom_color(bottom.1)
        .set_border_left(left.0)
        .set_border_left_color(left.1)
        .set_border_right(right.0)
        .set_border_right_color(right.1)
}
