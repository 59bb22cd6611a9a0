//! The safety net catches what it should. The workspace's tests use it on the real stages.

mod files;
mod trace;
