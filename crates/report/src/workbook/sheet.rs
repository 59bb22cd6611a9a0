//! A worksheet, with the few ways of writing that all five share.

use std::ops::RangeInclusive;

use rust_xlsxwriter::utility::cell_range_absolute;
use rust_xlsxwriter::{
    ConditionalFormatFormula, Format, Formula, IgnoreError, IntoExcelData, Workbook, Worksheet,
    XlsxError,
};

use super::layout::Cell;
use super::style;

pub(super) type Result<T = ()> = std::result::Result<T, XlsxError>;

pub(super) struct Sheet {
    pub(super) inner: Worksheet,
    /// Names for its ranges, by which formulas on any sheet refer to them.
    names: Vec<(&'static str, String)>,
}

impl Sheet {
    /// A protected sheet, headed by its name and some lines `about` it.
    pub(super) fn new(name: &str, about: &[&str]) -> Result<Self> {
        let mut inner = Worksheet::new();
        inner.set_name(name)?.protect().set_screen_gridlines(false).set_formula_result_default("");
        inner.set_print_fit_to_pages(1, 1).set_row_height_pixels(0, 36)?;
        let mut sheet = Self { inner, names: Vec::new() };
        sheet.value((0, 0), name, &style::title())?;
        for (row, &line) in (1..).zip(about) {
            sheet.value((row, 0), line, &style::remark())?;
        }
        Ok(sheet)
    }

    pub(super) fn value(
        &mut self,
        cell: Cell,
        value: impl IntoExcelData,
        style: &Format,
    ) -> Result {
        self.inner.write_with_format(cell.0, cell.1, value, style).map(drop)
    }

    /// Writes a formula, with the value that it will have. `None` stands for `""`.
    pub(super) fn formula(
        &mut self,
        cell: Cell,
        formula: &str,
        value: Option<impl ToString>,
        style: &Format,
    ) -> Result {
        let value = value.map(|value| value.to_string()).unwrap_or_default();
        self.value(cell, Formula::new(formula).set_result(value), style)
    }

    /// Writes one header across several columns.
    pub(super) fn banner(&mut self, row: u32, columns: RangeInclusive<u16>, text: &str) -> Result {
        let (first, last) = columns.into_inner();
        self.inner.merge_range(row, first, row, last, text, &style::header()).map(drop)
    }

    pub(super) fn widths(&mut self, columns: RangeInclusive<u16>, pixels: u32) -> Result {
        self.inner.set_column_range_width_pixels(*columns.start(), *columns.end(), pixels).map(drop)
    }

    pub(super) fn heights(&mut self, mut rows: RangeInclusive<u32>, pixels: u32) -> Result {
        rows.try_for_each(|row| self.inner.set_row_height_pixels(row, pixels).map(drop))
    }

    /// Lays `style` over the cells of a range where a `rule` holds. The rule is
    /// written as for the range's first cell.
    pub(super) fn highlight(&mut self, [from, to]: [Cell; 2], rule: &str, style: Format) -> Result {
        let highlight = ConditionalFormatFormula::new().set_rule(rule).set_format(style);
        self.inner.add_conditional_format(from.0, from.1, to.0, to.1, &highlight).map(drop)
    }

    /// Stops Excel from flagging formulas for differing from their neighbours.
    pub(super) fn allow_differing(&mut self, [from, to]: [Cell; 2]) -> Result {
        let differing = IgnoreError::FormulaDiffers;
        self.inner.ignore_error_range(from.0, from.1, to.0, to.1, differing).map(drop)
    }

    pub(super) fn name(&mut self, name: &'static str, [from, to]: [Cell; 2]) {
        let range = cell_range_absolute(from.0, from.1, to.0, to.1);
        self.names.push((name, format!("={}!{range}", self.inner.name())));
    }

    pub(super) fn add_to(self, workbook: &mut Workbook) -> Result {
        workbook.push_worksheet(self.inner);
        self.names.iter().try_for_each(|(name, range)| workbook.define_name(*name, range).map(drop))
    }
}
