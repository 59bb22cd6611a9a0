//! Bytes to puzzle records.
//!
//! A [`Reader`] works out the layout once, then only cuts the input into
//! [`Chunk`]s. Parsing a chunk is the real work, and any thread may do it.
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
//! | Modules | Their job |
//! |---|---|
//! | `content`, `workbook`, `sheets` | Bytes to text. A sheet becomes CSV, so it has the same layouts |
//! | `buffer`, `lines`, `fields` | Text to chunks, lines and fields |
//! | `cell`, `spelling`, `look` | What a field spells, or was meant to |
//! | `layout`, `columns` | Which layout it is, and which column is the puzzle |
//! | `table`, `grid`, `json`, `opensudoku` | The layouts |
//! | `stream`, `reader`, `chunk` | Putting those together |

mod buffer;
mod cause;
mod cell;
mod chunk;
mod columns;
mod content;
mod edges;
mod error;
mod fields;
mod grid;
mod json;
mod layout;
mod limits;
mod lines;
mod look;
mod opensudoku;
mod options;
mod reader;
mod record;
mod sheets;
mod spelling;
mod stream;
mod table;
mod workbook;

pub use chunk::Chunk;
pub use content::Content;
pub use error::Error;
pub use options::{Column, Options};
pub use reader::Reader;
pub use record::{Batch, Malformed, Note, Record, Solution};
pub use workbook::Workbook;
