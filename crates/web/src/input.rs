//! The user's file, as records.

use anyhow::{Context, Error, Result, anyhow, ensure};
use ninefold::job::{Job, Numbered, Numbering, Part, Piece, Results, Run};
use ninefold::read::{self, Column, Filler, Options, Reader, Shape, Sizing};
use ninefold::sizes::{NoSuchSize, Size};
use ninefold::{ReadError, RouteEntry};
use serde::Deserialize;

use crate::{host, label};

/// The records that are read at once for a caller that takes them one by one.
const FEW_RECORDS: usize = 64;

/// A browser's clock is too coarse to time the usual chunk, which takes a millisecond.
const CHUNK_SCALE: u32 = 8;

/// The file's name, and whatever the user overruled in how it is read.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Input {
    pub(crate) name: String,
    layout: Option<String>,
    column: Option<String>,
    solution_column: Option<String>,
    sheet: Option<String>,
    size: Option<String>,
    r#box: Option<String>,
    symbols: Option<String>,
}

impl Input {
    pub(crate) fn options(&self) -> Result<Options> {
        let shape = |name: &str| {
            let shape = Shape::ALL.into_iter().find(|shape| shape.name() == name);
            shape.with_context(|| format!("there is no layout {name:?}"))
        };
        let column = |name: &Option<String>| name.as_deref().map(str::parse::<Column>).transpose();
        let mut options = Options::default();
        options.layout = self.layout.as_deref().map(shape).transpose()?;
        options.column = column(&self.column)?;
        options.solution_column = column(&self.solution_column)?.map(Into::into);
        options.sheet.clone_from(&self.sheet);
        options.sizing = Some(self.sizing()?);
        Ok(options)
    }

    fn sizing(&self) -> Result<Sizing> {
        let size = |side: &str| Size::of_side(side.parse().map_err(|_| NoSuchSize)?);
        let mut sizing = Sizing::default();
        sizing.side = self.size.as_deref().map(size).transpose()?.map(Size::side);
        sizing.boxes = self.r#box.as_deref().map(str::parse).transpose()?;
        sizing.symbols = self.symbols.as_deref().map(str::parse).transpose()?;
        Ok(sizing)
    }
}

/// The file, with its layout worked out.
pub(crate) struct Opened {
    pub(crate) reader: Reader<'static>,
    pub(crate) filler: Filler,
    pub(crate) encoding: &'static str,
    pub(crate) is_gzipped: bool,
    /// The player's moves, if it is a saved workbook.
    pub(crate) route: Option<Vec<RouteEntry>>,
}

impl Opened {
    pub(crate) fn new(options: &Options) -> Result<Self> {
        let (decoded, route) =
            read::decode(host::input(), options).map_err(|error| match error {
                ReadError::Format(error) => blame(&error),
                error => anyhow!("{error}"),
            })?;
        let (filler, encoding, is_gzipped) =
            (decoded.filler(), decoded.encoding, decoded.is_gzipped);
        let reader = Reader::of(decoded.content, options).map_err(|error| blame(&error))?;
        Ok(Self { reader, filler, encoding, is_gzipped, route })
    }

    /// Takes every record through a job, as [`Run::over`] does.
    pub(crate) fn run<P: Part>(
        &mut self,
        job: &dyn Job,
        convert: &(dyn Fn(&Numbered, Results) -> P + Sync),
        take: &mut (dyn FnMut(P) -> Result<()> + Send),
    ) -> Result<()> {
        let run = Run::new(job).naming(label).scale(CHUNK_SCALE);
        let numbering = run.over(&mut |it| self.cut(it), convert, take)?;
        ensure!(numbering.total(0) > 0, ReadError::NoPuzzle);
        Ok(())
    }

    /// The records, a few at a time.
    pub(crate) fn batches(mut self) -> impl Iterator<Item = Result<Numbered>> {
        let mut numbering = Numbering::default();
        std::iter::from_fn(move || {
            let piece = self.cut(FEW_RECORDS).transpose()?;
            Some(piece.map(|it| it.parse(|input, records| numbering.take(input, records))))
        })
    }

    fn cut(&mut self, records: usize) -> Result<Option<Piece>> {
        Piece::cut(&mut self.reader, records, 0, None).map_err(|error| blame(&error))
    }
}

/// The error, with any control that would cure it.
pub(crate) fn blame(error: &read::Error) -> Error {
    anyhow!("{error}{}", read::cure(error, label))
}
