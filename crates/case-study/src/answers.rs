//! The answers to the exercises. Each file can be copied over the scratch file.

pub(crate) mod board_before_array;
pub(crate) mod digits_as_bits;
pub(crate) mod free_digits_only;
pub(crate) mod never_erase;
pub(crate) mod recursive;
