//! The crate as its callers see it.

mod audit;
mod naive;
mod plain;
mod route;
mod shared_corpora;
mod shared_hodoku;
mod shortcuts;
mod support;
mod techniques;
mod telling;
