//! Bytes to puzzle records.
//!
//! A [`Reader`] works out the [`Layout`] once, and then hands out [`Chunk`]s,
//! which any thread may parse.
//!
//! ```
//! use ninefold_formats::read::{Options, Reader};
//!
//! let file = format!("id,puzzle\n7,{}\n", ".".repeat(81));
//! let mut reader = Reader::new(file.as_bytes(), &Options::default())?;
//! while let Some(chunk) = reader.next_chunk(64 * 1024)? {
//!     for record in chunk.parse().records {
//!         assert_eq!(record.line, 2);
//!         assert_eq!(record.board?.filled().count(), 0);
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Code map
//!
//! Each module uses only those above it.
//!
//! | Module | Its job |
//! |---|---|
//! | `model`, `spelling` | The values that callers see, and what a field may spell |
//! | `decode` | 1. Bytes to text, or to a sheet's stored cells |
//! | `split` | 2. Those to rows of fields |
//! | `detect` | 3. A sample of rows to a layout |
//! | `parse` | 4. Rows to records, by the layout and by counting |
//! | `diagnose` | 5. What that could not read: a title, a cause, a repair, or pencil marks |
//! | `sizes` | Steps 3 and 4 for boards that are not 9 × 9 |
//! | `check` | Whether the input bears the records out. It uses none of the five steps |
//! | `run` | The five steps and the check in order, a chunk at a time |
//! | `fill` | The way back: solutions, written into the text that their records came from |

mod model {
    mod answer;
    mod cause;
    mod error;
    mod layout;
    pub(super) mod limits;
    mod options;
    mod record;
    mod sized;
    mod symbols;
    pub(crate) use limits::*;
    pub use {
        answer::*, cause::*, error::*, layout::*, options::*, record::*, sized::*, symbols::*,
    };
}
mod spelling {
    mod board;
    mod cell;
    mod look;
    mod names;
    mod text;
    pub(super) use {board::*, cell::*, look::*, names::*, text::*};
}
mod decode {
    mod content;
    mod stored;
    #[cfg_attr(not(feature = "xlsx"), path = "no_workbook.rs")]
    mod workbook;
    pub(super) use stored::*;
    pub use {content::*, workbook::*};
}
mod split {
    mod buffer;
    mod fields;
    mod json;
    mod lines;
    mod marks;
    mod row;
    mod scan;
    pub(super) use {buffer::*, fields::*, json::*, lines::*, marks::*, row::*, scan::*};
}
mod detect {
    mod cells;
    mod columns;
    mod grids;
    pub(super) mod header;
    pub(super) mod json;
    pub(super) mod shape;
    pub(super) mod table;
}
mod parse {
    pub(super) mod answer;
    pub(super) mod count;
    pub(super) mod field;
    pub(super) mod grid_row;
    pub(super) mod json;
    pub(super) mod opensudoku;
    pub(super) mod pairs;
    pub(super) mod table;
    pub(super) mod titles;
}
mod diagnose {
    pub(super) mod field;
    pub(super) mod leftover;
    pub(super) mod position;
    pub(super) mod repair;
    pub(super) mod title;
}
mod sizes;
mod check {
    mod block;
    mod digits;
    mod grids;
    mod lines;
    mod placing;
    mod skipped;
    pub(super) use {block::Place, grids::account, lines::Lines, skipped::holds_a_board};
}
mod run {
    pub(super) mod chunk;
    mod documents;
    mod grids;
    mod held;
    pub(super) mod reader;
    mod rows;
    mod sized;
    mod stream;
    pub(super) mod texts;
}
mod fill;

pub use decode::{Content, Decoded, Workbook};
pub use fill::{Filler, NoRoom};
pub use model::Answer;
pub(crate) use model::SKIPPED;
pub use model::{Batch, Cause, Error, ErrorKind, Malformed, Note, Record, Skipped, Solution};
pub use model::{Column, Delimiter, Layout, Options, Shape, SolutionColumn, Solutions};
pub use model::{Kind, ParseSymbolsError, SizedRecord, Sizing, Symbols};
pub use parse::field::board;
pub use run::{chunk::Chunk, reader::Reader, texts::SizedTexts};
