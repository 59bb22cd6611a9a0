//! Workbooks in and out. It knows nothing of Sudoku.
//!
//! The libraries under it are generic over their files, and are compiled again for each
//! type of file. So nothing here is generic: they are compiled once, in this crate.
//! `formats` is its one caller, and has its tests.

mod read;
mod write;

pub use read::{Error, Workbook};
pub use write::{Cell, Sheet, error_behind};
