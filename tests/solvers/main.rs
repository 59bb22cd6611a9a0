//! Tests across crates, a module for each topic.

mod checker;
mod corpus;
mod generator;
mod properties;
mod recorded_runs;
