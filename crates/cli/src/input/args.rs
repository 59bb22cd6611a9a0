use std::num::NonZeroU64;

use clap::Args;
use ninefold::read::{Column, Options, Shape, SolutionColumn};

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
