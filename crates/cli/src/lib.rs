//! The `ninefold` command: arguments, files, threads, progress and exit codes.
//!
//! It knows no Sudoku: each subcommand is a file in `commands`, round a call to
//! the `ninefold` library. Those that give a result for each record are a
//! `batch::Job`; `batch` reads the `input`, spreads the work over a
//! `pipeline` and writes the `output` for all of them.

mod batch;
mod commands;
mod exit;
mod input;
mod messages;
mod output;
mod parsers;
mod pipeline;

use std::ffi::OsString;

use self::commands::Ninefold;

/// Runs the command, whose name is the first of the `arguments`, and gives its exit code.
/// It takes over the process: it may exit, and it sets the panic hook.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let _guard = exit::OnPanic;
    exit::hush_reported_panics();
    match Ninefold::from_arguments(arguments.into_iter().map(input::unlike_a_flag)).run() {
        Ok(ending) => ending.code(),
        Err(error) => exit::fail(&error),
    }
}
