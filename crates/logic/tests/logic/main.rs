//! The crate as its callers see it.

mod naive;
mod route;
