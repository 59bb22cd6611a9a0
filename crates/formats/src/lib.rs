//! Bytes to puzzle records, and result rows to bytes. It opens no files.

pub mod read;
pub mod write;
