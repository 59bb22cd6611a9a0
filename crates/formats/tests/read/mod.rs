//! Tests of reading, a module for each topic.

mod answers;
mod cells;
mod check;
mod containers;
mod damaged_grids;
mod grids;
mod json;
mod limits;
mod meaning;
mod positions;
mod properties;
mod replies;
mod rules;
mod shape;
mod shared;
mod sizes;
mod tables;
mod workbooks;
