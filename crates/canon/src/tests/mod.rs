mod forms;
mod shared;
mod transform;

use std::env;

/// The few cases that keep `cargo test` quick, or the many that `.ci/run` asks for.
fn cases(few: usize, many: usize) -> usize {
    if env::var_os("NINEFOLD_MANY_CASES").is_some() { many } else { few }
}
