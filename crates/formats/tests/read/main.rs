//! Tests of reading, a module for each topic.

mod cells;
mod containers;
mod grids;
mod json;
mod limits;
mod properties;
mod shared;
mod support;
mod tables;
mod workbooks;
