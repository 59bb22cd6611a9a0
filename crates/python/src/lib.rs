//! The native half of the Python package: Python values to the library's, and back.
//!
//! `given` reads one value and `source` a column of them. `call` takes those through one of
//! the library's jobs, without the GIL, and `table` makes Python columns of its results.
//! The other modules have a function for each call. `python/ninefold` gives those
//! their signatures, their result types and their documentation.

#![expect(clippy::needless_pass_by_value, reason = "pyo3 hands over each argument")]

mod call;
mod compare;
mod explaining;
mod files;
mod given;
mod jobs;
mod names;
mod players;
mod sized;
mod source;
mod table;
mod watch;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the `ninefold` command, and gives its exit code.
#[pyfunction]
fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| ninefold::cli::run(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        compare::compare,
        explaining::{draw_board, draw_step, explain, nudge},
        files::read,
        jobs::{canonical, count, dedupe, rate, score, shuffle, solve, validate},
        main,
        players::{audit, generate},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
