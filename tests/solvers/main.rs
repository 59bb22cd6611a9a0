//! Tests across crates, a module for each topic.

mod checker;
mod corpus;
mod generator;
mod properties;
mod recorded_runs;

/// How many cases a test takes: `few`, or `many` in a thorough run.
fn cases<T>(few: T, many: T) -> T {
    if std::env::var_os("NINEFOLD_MANY_CASES").is_some() { many } else { few }
}
