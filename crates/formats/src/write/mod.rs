//! Result rows to bytes.
//!
//! A [`Table`] encodes rows into a buffer. That is the real work, and any
//! thread may do it. One [`Writer`] then takes the buffers in order.
//!
//! ```
//! use ninefold_formats::write::{Format, Table, Value, Writer};
//!
//! let table = Table::new(Format::Csv, ["index", "note"]);
//! let mut rows = Vec::new();
//! table.encode(&mut rows, &[&[Value::Integer(1), Value::Text("=2+2, or so")]]);
//!
//! let mut file = Vec::new();
//! let mut writer = Writer::new(&table, &mut file)?;
//! writer.write(&rows)?;
//! writer.finish()?;
//! assert_eq!(file, b"index,note\n1,\"'=2+2, or so\"\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod csv;
mod gzip;
mod json;
mod table;
mod value;
mod writer;
#[cfg_attr(not(feature = "xlsx"), path = "no_xlsx.rs")]
mod xlsx;

pub use gzip::Gzip;
pub use table::{Format, Table};
pub use value::{Blank, ParseBlankError, Value, printable};
pub use writer::Writer;
#[cfg(feature = "xlsx")]
pub use xlsx::{error_behind, is_reported};
