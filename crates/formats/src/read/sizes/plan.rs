//! The places where counting alone finds a board's cells, and the layout that each would make.

use itertools::Itertools;
use ninefold_sizes::Size;

use super::cells::{Cells, WIDEST_CELL, core, fields, split};
use super::{symbols, table};
use crate::read::detect::{header, table::new_column};
use crate::read::model::{
    COLUMNS, Column, Delimiter, ErrorKind, Fallible, Kind, Layout, Options, Shape, SolutionColumn,
    Solutions, Symbols, is_most,
};
use crate::read::spelling::{Cell, has_real_word, names_only_solution, names_variant};
use crate::read::split::{Row, usual};

/// The columns that a row of cells may have besides: an id, a rating and the like.
const LABELS: usize = 4;
/// The empty columns that a grid may have round it.
const MARGINS: usize = 2;

/// Where the puzzles might be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) shape: Shape,
    pub(super) delimiter: Delimiter,
    pub(super) size: Size,
    /// The puzzle's column, or the first of its cells.
    pub(super) column: usize,
}

impl Plan {
    /// Each plan, for one of these `sizes`, by which this row has the right number of cells.
    pub(super) fn all_for(row: &Row, sizes: &[Size], is_json: bool) -> Vec<Self> {
        let mut plans = Vec::new();
        for &delimiter in row.delimiters() {
            // A line's words are its cells only if it is all one field.
            let delimiter = if delimiter == Delimiter::Words { Delimiter::None } else { delimiter };
            let fields = fields(row, delimiter);
            if fields.len() < 2 && !matches!(delimiter, Delimiter::None | Delimiter::Sheet) {
                continue;
            }
            let shapes = if is_json {
                &[Shape::Json][..]
            } else {
                &[Shape::Cells, Shape::Rows, Shape::Grids]
            };
            for (&shape, &size) in
                shapes.iter().flat_map(|it| sizes.iter().map(move |size| (it, size)))
            {
                let all = (0..fields.len().min(COLUMNS)).map(|column| Self {
                    shape,
                    delimiter,
                    size,
                    column,
                });
                plans.extend(all.filter(|plan| plan.cells(&fields).is_some()));
            }
        }
        plans
    }

    /// The cells that a row has of its puzzle, if they are as many as they should be.
    fn cells<'a>(self, fields: &[&'a [u8]]) -> Option<Cells<'a>> {
        let (side, spots) = (self.size.side(), self.size.spots());
        let in_field = |wanted: usize| {
            let field = fields.get(self.column)?;
            let may_fit = (wanted..=wanted * WIDEST_CELL).contains(&field.len());
            may_fit.then(|| split(field, wanted, false)).filter(|cells| cells.len() == wanted)
        };
        let in_columns = |wanted: usize, spare: Option<usize>, most: usize| {
            let fits = spare.is_some_and(|spare| (self.column..=most).contains(&spare));
            fits.then(|| fields[self.column..][..wanted].to_vec())
        };
        match (self.shape, self.delimiter) {
            (Shape::Cells, _) => {
                let spare = fields.len().checked_sub(2 * spots);
                in_columns(spots, spare.or(fields.len().checked_sub(spots)), LABELS)
            }
            (Shape::Grids, Delimiter::None) => in_field(side),
            (Shape::Grids, Delimiter::Spaces) => None,
            (Shape::Grids, _) => in_columns(side, fields.len().checked_sub(side), MARGINS),
            _ => in_field(spots),
        }
    }

    /// Its layout for these `rows`, with no solutions yet, and any other symbols that would fit.
    /// JSON has `names` of its own.
    pub(super) fn layout(
        self,
        rows: &[Row],
        names: &[String],
        options: &Options,
    ) -> (Layout, Option<Symbols>) {
        let split = rows.iter().map(|row| fields(row, self.delimiter)).collect_vec();
        let (mut widths, mut cells) = (Vec::new(), Vec::new());
        for fields in &split {
            let own = self.cells(fields).filter(|cells| !self.are_numbered(cells));
            widths.extend(own.is_some().then_some(fields.len()));
            cells.extend(own);
        }
        let (symbols, rival) = match options.sizing.as_ref().and_then(|it| it.symbols.clone()) {
            Some(stated) => (stated, None),
            None => symbols::tell(&cells, self.size.side()),
        };
        let kind = Kind { size: self.size, symbols };
        let mut layout = Layout {
            shape: self.shape,
            delimiter: self.delimiter,
            names: names.to_vec(),
            width: usual(&widths).unwrap_or(self.column + self.size.spots()),
            puzzle: vec![self.column],
            is_live: options.is_live,
            has_answers: options.has_answers(),
            ..Layout::default()
        };
        if self.shape != Shape::Grids {
            // A date in a title has half the cells of a 4 × 4.
            let is_record = |(row, fields): (&Row, &Cells)| {
                let is_title = fields.len() != layout.width && has_real_word(&row.text);
                !row.is_comment() && !is_title && table::is_attempt(&kind, fields)
            };
            let body = rows.iter().zip(&split).position(is_record).unwrap_or(0);
            layout.body = rows[body].number;
            if self.shape != Shape::Json {
                find_header(&mut layout, &rows[..body], options);
            }
            layout.columns = layout.width.max(layout.names.len());
            layout.new_column = new_column(&layout, &split[body..]);
            layout.variant = layout.names.iter().position(|name| names_variant(name));
            if options.keep_columns {
                layout.kept = layout.names.clone();
                layout.kept.resize(layout.columns.min(COLUMNS), String::new());
            }
        }
        (Layout { kind: Some(kind), ..layout }, rival)
    }

    /// Whether these are the numbers that a header gives to its columns.
    fn are_numbered(self, cells: &[&[u8]]) -> bool {
        self.shape == Shape::Cells && header::numbers_columns(cells)
    }
}

fn find_header(layout: &mut Layout, preamble: &[Row], options: &Options) {
    let named = preamble.iter().map(|row| (row.number, header::names(row, layout.delimiter)));
    let is_known = |(_, names): &(u64, Vec<String>)| {
        header::are_known(names, options)
            && (names.len() == layout.width || names.len() > 1 && layout.delimiter.makes_columns())
    };
    let is_unlike_data = |(_, names): &(u64, Vec<String>)| {
        let fields = names.iter().map(String::as_bytes).collect_vec();
        let has_number = fields.iter().any(|field| Cell::of(field).number().is_some());
        let is_numbered = fields.windows(2).all(|it| it[0] != it[1]) && fields.len() > LABELS;
        (names.len() == layout.width && names.len() > 1)
            && (!has_number || is_numbered || header::numbers_columns(&fields))
    };
    if let Some((line, names)) =
        named.clone().find(is_known).or_else(|| named.rev().find(is_unlike_data))
    {
        (layout.header, layout.names) = (Some(line), names);
    }
}

/// The place of a column that the user names.
pub(super) fn place(layout: &Layout, column: &Column) -> Option<usize> {
    let names = || layout.names.iter();
    match column {
        Column::Name(name) => (names().position(|own| own == name))
            .or_else(|| names().position(|own| own.eq_ignore_ascii_case(name))),
        Column::Number(number) => {
            Some(number.get() - 1).filter(|&at| at < layout.columns.max(layout.width))
        }
    }
}

/// Gives a table's layout its solutions, and the other columns that hold boards.
pub(super) fn find_solutions(
    layout: &mut Layout,
    kind: &Kind,
    rows: &[Row],
    options: &Options,
) -> Fallible<()> {
    let body = rows.iter().filter(|row| row.number >= layout.body);
    let split = body.map(|row| fields(row, layout.delimiter)).collect_vec();
    let (start, spots) = (layout.puzzle[0], kind.size.spots());
    let own = start..start + if layout.shape == Shape::Cells { spots } else { 1 };
    let others = || (0..layout.columns).filter(|at| !own.contains(at));
    let holds = |at: usize, most_blanks: usize| {
        let filled = || split.iter().filter_map(|it| it.get(at)).filter(|it| !core(it).is_empty());
        let boards = filled().filter_map(|field| kind.board_in_field(field).ok());
        is_most(boards.filter(|board| board.blanks() <= most_blanks).count(), filled().count())
    };
    let has_cells_from =
        |at: usize| layout.shape == Shape::Cells && at >= own.end && at + spots <= layout.width;
    let is_named = |&at: &usize| layout.names.get(at).is_some_and(|it| names_only_solution(it));
    let solutions = match (&options.solution_column, options.stated_solutions()) {
        (Some(SolutionColumn::None), _) => Solutions::Ignored,
        (_, Some(column)) => match place(layout, column) {
            Some(at) if has_cells_from(at) => Solutions::Cells(at),
            Some(at) => Solutions::Column(at),
            None => return Err(no_column(layout, column)),
        },
        _ if has_cells_from(own.end) => Solutions::Cells(own.end),
        _ => (others().find(|at| is_named(at) && holds(*at, 0)))
            .or_else(|| others().find(is_named))
            .or_else(|| others().find(|&at| holds(at, 0)))
            .map_or(Solutions::None, Solutions::Column),
    };
    let is_ignored = |&at: &usize| solutions != Solutions::Column(at) && holds(at, spots);
    (layout.ignored, layout.solutions) = (others().filter(is_ignored).collect(), solutions);
    Ok(())
}

fn no_column(layout: &Layout, column: &Column) -> ErrorKind {
    let hint = match &layout.names[..] {
        [] => format!("there are {}, with no names", layout.columns),
        names => format!("there are {}", names.join(", ")),
    };
    ErrorKind::NoColumn(column.clone(), hint)
}
