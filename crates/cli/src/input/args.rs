use std::num::NonZeroU64;

use clap::Args;
use ninefold::read::{Column, Options, Shape, Sizing, SolutionColumn, Symbols};
use ninefold::sizes::{NoSuchSize, Size};

use crate::parsers::{one_of, positive};

/// The flags that say what to take from an input.
#[derive(Args, Debug)]
#[command(next_help_heading = "Input")]
pub(crate) struct InputArgs {
    /// Read it this way; with `rows`, each line of a pipe is answered as it comes
    /// [default: found by content]
    #[arg(long, value_parser = one_of(Shape::ALL, Shape::name))]
    layout: Option<Shape>,

    /// The column or JSON key that holds the puzzles [default: found by content]
    #[arg(long, value_name = "NAME|NUMBER")]
    column: Option<Column>,

    /// The one that holds the input's own solutions [default: found by content]
    #[arg(long, value_name = "NAME|NUMBER|none")]
    solution_column: Option<Column>,

    /// The one sheet of a workbook to read [default: every sheet]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,

    /// Take just this record, counting from 1
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU64>)]
    pub(crate) puzzle: Option<NonZeroU64>,
}

impl InputArgs {
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.column.clone_from(&self.column);
        options.layout = self.layout;
        options.solution_column = self.solution_column.clone().map(SolutionColumn::from);
        options.sheet.clone_from(&self.sheet);
        options
    }
}

/// The flags of a command that takes other sizes than 9 × 9.
#[derive(Args, Debug)]
#[command(next_help_heading = "Other sizes")]
pub(crate) struct SizeArgs {
    /// The spots in a row, up to 25 [default: 4, 6, 9, 16 or 25, found by content]
    #[arg(long, value_name = "N", value_parser = side)]
    size: Option<usize>,

    /// The shape of a box [default: the squarest that is no taller than wide]
    #[arg(long = "box", value_name = "ROWSxCOLUMNS")]
    boxes: Option<Size>,

    /// How the digits are spelled, such as 1-9A-G, 0-F, a-y or 1-16 [default: found by content]
    #[arg(long, value_name = "TEXT")]
    symbols: Option<Symbols>,
}

impl SizeArgs {
    pub(crate) fn sizing(&self) -> Sizing {
        let mut sizing = Sizing::default();
        (sizing.side, sizing.boxes, sizing.symbols) = (self.size, self.boxes, self.symbols.clone());
        sizing
    }

    pub(crate) const fn are_given(&self) -> bool {
        self.size.is_some() || self.boxes.is_some() || self.symbols.is_some()
    }
}

fn side(text: &str) -> Result<usize, NoSuchSize> {
    Size::of_side(text.parse().map_err(|_| NoSuchSize)?).map(Size::side)
}
