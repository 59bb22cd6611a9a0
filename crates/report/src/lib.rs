//! HTML pages and the workbook. It opens no files.

mod compare;
pub mod workbook;

pub use compare::ComparePage;

/// The style that `templates/page.html` gives every page.
const PAGE_STYLE: &str = include_str!("../assets/page.css");
