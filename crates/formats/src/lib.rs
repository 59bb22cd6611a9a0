//! Bytes to puzzle records, and result rows to bytes. It is handed its inputs and
//! outputs, and opens only the scratch file of a workbook that it writes.

#![expect(
    clippy::inline_always,
    reason = "the loops over plain lines and rows are compiled for each CPU's vectors, \
              which reach only what is inlined into them"
)]

mod inspect;
mod merged;
pub mod position;
pub mod read;
#[cfg(feature = "serde")]
mod serialize;
pub mod write;

pub use inspect::{Inspection, inspect};
pub use merged::Merged;

/// The characters that stand for a blank spot, in what is read and in what is written.
pub const BLANKS: &str = ".0_-*xX";
