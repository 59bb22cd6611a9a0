//! The `ninefold` command: arguments, files, progress and exit codes.
//!
//! It knows no Sudoku. Each subcommand is a file in `commands`, which turns its flags into a
//! job of the library's. `batch` runs that on the records of the `input`, and sends its table
//! to the `output`.

mod batch;
mod commands;
mod exit;
mod input;
mod messages;
mod output;
mod parsers;

use std::ffi::OsString;

use self::commands::Ninefold;

/// Runs the command, whose name is the first of the `arguments`, and gives its exit code.
/// It takes over the process: it may exit, and it sets the panic hook.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    exit::fail_on_panic();
    match Ninefold::from_arguments(arguments.into_iter().map(input::unlike_a_flag)).run() {
        Ok(ending) => ending.code(),
        Err(error) => exit::fail(&error),
    }
}
