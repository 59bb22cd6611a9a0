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

mod options;
mod reader;
mod record;

pub use options::{Column, Options};
pub use reader::{Chunk, Error, Reader};
pub use record::{Batch, Malformed, Note, Record, Solution};
