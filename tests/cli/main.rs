//! End-to-end tests of the `ninefold` binary, a module for each topic.

mod solve;
mod support;
mod validate;
