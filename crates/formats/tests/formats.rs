//! Every test of the crate, in one program so that it is linked once.

mod read;
mod support;
mod write;
