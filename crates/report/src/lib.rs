//! HTML pages and the workbook. It opens no files.

pub mod workbook;
