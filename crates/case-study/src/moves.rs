//! The solver part of the way through a step. Each file is the one before it with one move made.

pub(crate) mod drop_last_link;
pub(crate) mod drop_next_link;
pub(crate) mod harness;
pub(crate) mod type_board;
pub(crate) mod type_digits;
pub(crate) mod type_spots;
pub(crate) mod unwrap_nodes;
