//! One input, as a reader.

use anyhow::Result;
use ninefold::RouteEntry;
use ninefold::read::{Content, Decoded, Options, Reader, Shape};
use ninefold::words::counted;

use super::bytes::{Bytes, Input};
use crate::messages;

impl Input {
    /// The options for this input. A pipe that is said to hold rows is answered as they come.
    fn own(&self, options: &Options) -> Options {
        let mut options = options.clone();
        options.is_live = options.layout == Some(Shape::Rows) && self.is_pipe();
        options
    }

    /// Decodes the input. A saved workbook also gives its moves.
    pub(crate) fn decode(
        &self,
        bytes: Bytes,
        options: &Options,
    ) -> Result<(Decoded<'static>, Option<Vec<RouteEntry>>)> {
        ninefold::read::decode(bytes, &self.own(options)).map_err(|error| self.refuse(&error))
    }

    /// Says that a saved workbook's moves, if it has any, are not used.
    pub(crate) fn warn_of_moves(&self, route: Option<&[RouteEntry]>) {
        if let Some(moves @ [_, ..]) = route {
            let moves = counted(moves.len() as u64, "move");
            messages::warning(format!(
                "{self}: only its givens are used, not its {moves}; \
                 `audit` and `explain --hint` take those"
            ));
        }
    }

    pub(crate) fn reader(
        &self,
        content: Content<'static>,
        options: &Options,
    ) -> Result<Reader<'static>> {
        Reader::of(content, &self.own(options)).map_err(|error| self.blame(&error))
    }
}
