//! One text or one sheet, in one layout, cut into work for other threads.

use std::mem::take;
use std::sync::Arc;
use std::vec;

use super::chunk::{Chunk, Work, Work::Done, Work::Rows};
use super::documents::{read_json, read_open_sudoku};
use super::grids::Grids;
use super::held::Held;
use super::sized;
use crate::read::decode::StoredRow;
use crate::read::detect::{header, shape};
use crate::read::model::{
    Batch, Delimiter, ErrorKind, Fallible, Kind, Layout, Options, Record, SAMPLE, Shape,
    SizedRecord, Solution, SolutionColumn, Solutions,
};
use crate::read::parse::pairs;
use crate::read::sizes;
use crate::read::split::{Buffer, Joins, Piece, stored_width};

/// The rows of a sheet that its layout is told from.
const SHEET_SAMPLE: usize = 8 * SAMPLE;

pub(super) struct Stream<'a> {
    pub(super) layout: Arc<Layout>,
    source: Source<'a>,
    /// The rows of grids that are still to be counted.
    grids: Option<Box<Grids>>,
    /// The same, for another size.
    sized_grids: Option<Box<sizes::grids::Grids>>,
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
    Whole(vec::IntoIter<Record>, vec::IntoIter<Option<SizedRecord>>, Option<Batch>),
}

impl<'a> Stream<'a> {
    pub(super) fn of_text(mut buffer: Buffer<'a>, options: &Options) -> Fallible<Self> {
        let (layout, sample) = match shape::of_text(&mut buffer, options) {
            Ok(found) => found,
            Err(error) => return Self::of_lines(buffer, Err(error), options),
        };
        let mut whole = match (layout.shape, layout.delimiter) {
            (Shape::OpenSudoku, _) if options.keeps_text => {
                return Err(ErrorKind::Unfillable("XML"));
            }
            (Shape::Json, _) if options.keeps_text => return Err(ErrorKind::Unfillable("JSON")),
            (Shape::OpenSudoku, _) => {
                read_open_sudoku(&buffer.into_whole("XML")?, layout, options)?
            }
            (Shape::Json, Delimiter::None) => {
                let bytes = buffer.into_whole("JSON")?;
                sized::or_nine(read_json(&bytes, options), options, &mut |sizes| {
                    sized::of_document(&bytes, sizes, options)
                })?
            }
            _ => return Self::of_lines(buffer, Ok(parse_sample(layout, sample)), options),
        };
        let mut stream = Self::new(Source::Sheet(Vec::new().into_iter(), 0), &whole, options)?;
        let (records, sized) = (take(&mut whole.records), take(&mut whole.sized));
        stream.source = Source::Whole(records.into_iter(), sized.into_iter(), Some(whole));
        Ok(stream)
    }

    /// A text that is read in pieces, given what its sample is as 9 × 9.
    fn of_lines(
        mut buffer: Buffer<'a>,
        as_nine: Fallible<Batch>,
        options: &Options,
    ) -> Fallible<Self> {
        let sample = sized::or_nine(as_nine, options, &mut |sizes| {
            sized::of_text(&mut buffer, sizes, options)
        })?;
        Self::new(Source::Text(buffer), &sample, options)
    }

    pub(super) fn of_sheet(name: &str, rows: Vec<StoredRow>, options: &Options) -> Fallible<Self> {
        let mut width = shape::sheet_width(&rows, options);
        let first = || rows.iter().take(SHEET_SAMPLE).cloned().collect();
        let sample = Piece::Sheet(first(), width);
        let sheet = Some(name.to_owned());
        let as_nine = shape::of_rows(&sample, options)
            .map(|it| parse_sample(Layout { sheet: sheet.clone(), ..it }, sample));
        let mut sample = sized::or_nine(as_nine, options, &mut |sizes| {
            sized::of_rows(
                &Piece::Sheet(first(), stored_width(&rows)),
                rows.len() > SHEET_SAMPLE,
                sizes,
                options,
            )
        })?;
        Arc::make_mut(&mut sample.layout).sheet = sheet;
        if sample.layout.kind.is_some() {
            width = stored_width(&rows);
        }
        Self::new(Source::Sheet(rows.into_iter(), width), &sample, options)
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
        let (has_grids, is_sized) = (layout.shape == Shape::Grids, layout.kind.is_some());
        Ok(Self {
            layout: layout.into(),
            source,
            grids: (has_grids && !is_sized).then(Box::default),
            sized_grids: (has_grids && is_sized).then(Box::default),
            waiting: None,
            second_header: None,
            held: Held::default(),
        })
    }

    /// The chunk for about the next `size` bytes.
    pub(super) fn next(&mut self, size: usize) -> Fallible<Option<Chunk>> {
        let layout = Arc::clone(&self.layout);
        let work =
            self.cut(layout.kind.as_ref().map_or(size, |it| sized::chunk_bytes(it, size)))?;
        if let (Some(Rows(Piece::Text(text))), true) = (&work, layout.keeps_text) {
            self.held.push(text);
        }
        if let Some(kind) = &layout.kind {
            return Ok(self.sized_chunk(kind, work));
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

    /// The chunk for some `work` of another size. Only its grids must be counted in turn.
    fn sized_chunk(&mut self, kind: &Kind, work: Option<Work>) -> Option<Chunk> {
        let (layout, mut batch) = (&self.layout, Batch::default());
        let work = match (work, &mut self.sized_grids) {
            (Some(Rows(piece)), Some(grids)) => {
                piece.rows().for_each(|row| grids.read(layout, kind, &row, &mut batch));
                Done(batch)
            }
            (None, grids) => {
                grids.take()?.finish(layout, kind, false, &mut batch);
                Done(batch)
            }
            (Some(work), _) => work,
        };
        let text = self.held.before(self.sized_grids.as_ref().and_then(|it| it.first_waiting()));
        Some(Chunk { text, ..Chunk::new(work, layout) })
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
            Source::Whole(all, _, None) if all.len() == 0 => None,
            Source::Whole(all, sized, rest) => {
                let (records, sized) = (all.take(rows).collect(), sized.take(rows).collect());
                return Ok(Some(Done(Batch { records, sized, ..rest.take().unwrap_or_default() })));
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
