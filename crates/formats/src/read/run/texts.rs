//! Boards of another size that come from no file.

use std::sync::Arc;

use super::chunk::{Chunk, Work};
use super::sized::read_objects;
use crate::read::model::{Batch, Column, Delimiter, Error, Layout, Options};
use crate::read::sizes::detect;
use crate::read::sizes::json::Object;

/// Reads texts of another size that come from no file: each a puzzle, and any solution or answer.
#[derive(Clone, Debug)]
pub struct SizedTexts(Arc<Layout>);

impl SizedTexts {
    /// Tells their size and symbols from a `sample` that holds no 9 × 9 board. It is `None` if they
    /// have no other size either. Of the `options`, it takes the sizing, and whether there are answers.
    ///
    /// # Errors
    ///
    /// If the box or the symbols are in doubt, or the size that is stated is not there.
    pub fn of(sample: &[[String; 2]], options: &Options) -> Result<Option<Self>, Error> {
        let mut own = Options { sizing: options.sizing.clone(), ..Options::default() };
        own.column = Some(Column::Name("puzzle".to_owned()));
        let sizes = detect::wanted(false, &own)?;
        if sizes.is_empty() {
            return Ok(None);
        }
        let layout = detect::of_objects(&objects(sample), Delimiter::None, &sizes, &own)?;
        let has_answers = options.has_answers();
        Ok(layout.map(|layout| Self(Layout { has_answers, ..layout }.into())))
    }

    /// A record for each of the `texts`.
    pub fn read(&self, texts: &[[String; 2]]) -> Batch {
        Chunk::new(Work::Done(read_objects(&self.0, &objects(texts))), &self.0).parse()
    }
}

fn objects(texts: &[[String; 2]]) -> Vec<Object<'_>> {
    let keys = || ["puzzle", "solution"].into_iter().map(|key| Some(key.to_owned()));
    let members = texts.iter().map(|pair| keys().zip(pair.iter().map(Into::into)).collect());
    members.map(|members| Object { line: 0, members }).collect()
}
