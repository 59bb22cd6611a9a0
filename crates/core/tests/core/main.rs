//! The crate as its callers see it.

mod board;
mod cursor;
