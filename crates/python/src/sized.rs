//! Boards that are not 9 × 9. Each becomes a text, which the library reads as it would a field.

use itertools::Itertools;
use ninefold::read::{self, Column, Options, SizedTexts, Sizing, SolutionColumn};
use ninefold::sizes::Size;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::given::{self, Given};
use crate::names::invalid;
use crate::source::Source;

pyo3::import_exception!(ninefold._errors, ReadError);

/// The rows that a column's size and symbols are told from.
const SAMPLE: usize = 200;

/// The arguments `size`, `box` and `symbols`.
pub(crate) struct Stated(Option<usize>, Option<String>, Option<String>);

impl FromPyObject<'_, '_> for Stated {
    type Error = PyErr;

    fn extract(arguments: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        const FORMS: &str = r#"give size as a number such as 6, and box and symbols as text such as "2x3" and "0-F""#;
        let (side, boxes, symbols) =
            arguments.extract().map_err(|_| PyTypeError::new_err(FORMS))?;
        Ok(Self(side, boxes, symbols))
    }
}

impl Stated {
    pub(crate) fn sizing(&self) -> PyResult<Sizing> {
        let Self(side, boxes, symbols) = self;
        let mut sizing = Sizing::default();
        sizing.side = side.map(Size::of_side).transpose().map_err(invalid)?.map(Size::side);
        sizing.boxes = boxes.as_deref().map(str::parse).transpose().map_err(invalid)?;
        sizing.symbols = symbols.as_deref().map(str::parse).transpose().map_err(invalid)?;
        Ok(sizing)
    }

    /// The reader of these `puzzles`, if they have another size.
    pub(crate) fn reader(
        &self,
        puzzles: &Bound<'_, PyAny>,
        has_answers: bool,
    ) -> PyResult<Option<SizedTexts>> {
        if matches!(self, Self(None, None, None)) && has_nine(&puzzles.extract()?)? {
            return Ok(None);
        }
        let mut options = Options::default();
        options.sizing = Some(self.sizing()?);
        options.solution_column =
            has_answers.then(|| SolutionColumn::Answers(Column::Name("solution".to_owned())));
        let blame = |error| ReadError::new_err(format!("{error}{}", read::cure(&error, argument)));
        SizedTexts::of(&texts(puzzles, None, 0, SAMPLE)?, &options).map_err(blame)
    }
}

/// The argument for one of the library's settings.
pub(crate) fn argument(setting: &str) -> String {
    format!("{setting}=")
}

fn has_nine(puzzles: &Source) -> PyResult<bool> {
    let sample = (0..SAMPLE).map_while(|row| puzzles.get(row).transpose());
    let is_sound = |given: Given| given.into_record().is_sound();
    sample.process_results(|mut sample| sample.any(is_sound))
}

/// At `most` so many rows from the `first` on: each puzzle, and what stands `beside` it.
pub(crate) fn texts(
    puzzles: &Bound<'_, PyAny>,
    beside: Option<&Bound<'_, PyAny>>,
    first: usize,
    most: usize,
) -> PyResult<Vec<[String; 2]>> {
    let text = |column: &Bound<'_, PyAny>, row| given::text_of(&column.get_item(row)?);
    let pair = |row| {
        let beside = beside.map(|it| text(it, row)).transpose()?;
        Ok([text(puzzles, row)?, beside.unwrap_or_default()])
    };
    (first..puzzles.len()?).take(most).map(pair).collect()
}
