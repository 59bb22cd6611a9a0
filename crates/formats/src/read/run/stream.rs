//! One text or one sheet, in one layout, cut into work for other threads.

use std::mem::take;
use std::sync::Arc;
use std::vec;

use super::chunk::{Chunk, Work, Work::Done, Work::Rows};
use super::documents::{read_json, read_open_sudoku};
use super::grids::Grids;
use super::held::Held;
use crate::read::decode::StoredRow;
use crate::read::detect::{header, shape};
use crate::read::model::{
    Batch, Delimiter, ErrorKind, Fallible, Layout, Options, Record, SAMPLE, Shape, Solution,
    SolutionColumn, Solutions,
};
use crate::read::parse::pairs;
use crate::read::split::{Buffer, Joins, Piece};

/// The rows of a sheet that its layout is told from.
const SHEET_SAMPLE: usize = 8 * SAMPLE;

pub(super) struct Stream<'a> {
    pub(super) layout: Arc<Layout>,
    source: Source<'a>,
    /// The rows of grids that are still to be counted.
    grids: Option<Box<Grids>>,
    /// A puzzle whose solution is still to come.
    waiting: Option<Record>,
    second_header: Option<u64>,
    held: Held,
}

enum Source<'a> {
    Text(Buffer<'a>),
    /// The rows, and the width that they are filled out to.
    Sheet(vec::IntoIter<StoredRow>, usize),
    /// A document's records, and all else that came of it.
    Whole(vec::IntoIter<Record>, Option<Batch>),
}

impl<'a> Stream<'a> {
    pub(super) fn of_text(mut buffer: Buffer<'a>, options: &Options) -> Fallible<Self> {
        let (layout, sample) = shape::of_text(&mut buffer, options)?;
        let mut whole = match (layout.shape, layout.delimiter) {
            (Shape::OpenSudoku, _) if options.keeps_text => {
                return Err(ErrorKind::Unfillable("XML"));
            }
            (Shape::Json, _) if options.keeps_text => return Err(ErrorKind::Unfillable("JSON")),
            (Shape::OpenSudoku, _) => {
                read_open_sudoku(&buffer.into_whole("XML")?, layout, options)?
            }
            (Shape::Json, Delimiter::None) => read_json(&buffer.into_whole("JSON")?, options)?,
            _ => return Self::new(Source::Text(buffer), &parse_sample(layout, sample), options),
        };
        let mut stream = Self::new(Source::Whole(Vec::new().into_iter(), None), &whole, options)?;
        stream.source = Source::Whole(take(&mut whole.records).into_iter(), Some(whole));
        Ok(stream)
    }

    pub(super) fn of_sheet(name: &str, rows: Vec<StoredRow>, options: &Options) -> Fallible<Self> {
        let width = shape::sheet_width(&rows, options);
        let sample = Piece::Sheet(rows.iter().take(SHEET_SAMPLE).cloned().collect(), width);
        let layout = Layout { sheet: Some(name.to_owned()), ..shape::of_rows(&sample, options)? };
        Self::new(Source::Sheet(rows.into_iter(), width), &parse_sample(layout, sample), options)
    }

    /// If the solutions have no column, only a parsed `sample` can show where they are.
    fn new(source: Source<'a>, sample: &Batch, options: &Options) -> Fallible<Self> {
        let mut layout = Layout {
            has_answers: options.has_answers(),
            keeps_text: options.keeps_text,
            ..Layout::clone(&sample.layout)
        };
        let has_some = sample.records.iter().any(|record| record.solution != Solution::Absent);
        layout.solutions = match (&options.solution_column, layout.solutions) {
            (Some(SolutionColumn::None), _) => Solutions::Ignored,
            (_, found) if found != Solutions::None || layout.is_prose => found,
            (Some(SolutionColumn::Answers(_)), _) => return Err(ErrorKind::NoAnswers),
            (Some(_), _) => return Err(ErrorKind::NoColumns("solutions in this layout")),
            _ if has_some => Solutions::Beside,
            _ if pairs::are_paired(sample) => Solutions::Next,
            _ => Solutions::None,
        };
        let grids = (layout.shape == Shape::Grids).then(Box::default);
        Ok(Self {
            layout: layout.into(),
            source,
            grids,
            waiting: None,
            second_header: None,
            held: Held::default(),
        })
    }

    /// The chunk for about the next `size` bytes.
    pub(super) fn next(&mut self, size: usize) -> Fallible<Option<Chunk>> {
        let layout = Arc::clone(&self.layout);
        let work = self.cut(size)?;
        if let (Some(Rows(Piece::Text(text))), true) = (&work, layout.keeps_text) {
            self.held.push(text);
        }
        let mut work = match (work, &mut self.grids) {
            (Some(Rows(piece)), Some(grids)) => Some(Done(grids.read(&layout, Some(&piece)))),
            (None, grids) => grids.take().map(|mut grids| Done(grids.read(&layout, None))),
            (work, _) => work,
        };
        if let (Some(Rows(piece)), Shape::Cells, None) = (&work, layout.shape, self.second_header) {
            let header = piece.rows().find(|row| header::reorders_cells(row, &layout));
            self.second_header = header.map(|row| row.number);
        }
        if layout.solutions == Solutions::Next && (work.is_some() || self.waiting.is_some()) {
            let is_last = work.is_none();
            let mut batch = work.map_or_else(Batch::default, |work| work.parse(&layout));
            batch.records = pairs::join(batch.records, &mut self.waiting);
            batch.records.extend(self.waiting.take_if(|_| is_last));
            work = Some(Done(batch));
        }
        let text = self.held.before(self.grids.as_ref().and_then(|grids| grids.first_waiting()));
        let second_header = self.second_header;
        Ok(work.map(|work| Chunk { work, layout, second_header, places: None, text }))
    }

    fn cut(&mut self, size: usize) -> Fallible<Option<Work>> {
        let rows = size / 81 + 1;
        let joins = match self.layout.shape {
            Shape::Json => Joins::Never,
            _ => Joins::in_table(self.layout.has_answers),
        };
        let piece = match &mut self.source {
            Source::Text(text) if self.layout.is_live => text.cut_arrived(size)?.map(Piece::Text),
            Source::Text(text) => text.cut(size, joins)?.map(Piece::Text),
            Source::Sheet(all, _) if all.len() == 0 => None,
            Source::Sheet(all, width) => Some(Piece::Sheet(all.take(rows).collect(), *width)),
            Source::Whole(all, None) if all.len() == 0 => None,
            Source::Whole(all, rest) => {
                let records = all.take(rows).collect();
                return Ok(Some(Done(Batch { records, ..rest.take().unwrap_or_default() })));
            }
        };
        Ok(piece.map(Rows))
    }
}

fn parse_sample(layout: Layout, sample: Piece) -> Batch {
    if layout.shape != Shape::Grids {
        return Rows(sample).parse(&layout.into());
    }
    let mut grids = Grids::default();
    let mut batch = grids.read(&layout, Some(&sample));
    batch.records.extend(grids.read(&layout, None).records);
    Batch { layout: layout.into(), ..batch }
}
