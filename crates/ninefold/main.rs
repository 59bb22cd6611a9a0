//! The `ninefold` binary. The command is in `crates/cli`, where the Python package can reach it too.

use std::process::ExitCode;

/// The GNU allocator would return each chunk's memory to the system and fault it
/// in again for the next, which costs a fifth of a quick run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // A Windows shell leaves `*.csv` for the program to expand.
    ninefold::cli::run(wild::args_os()).into()
}
