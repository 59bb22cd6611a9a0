//! How much is too much. Each limit is far above real use, and docs/formats.md
//! lists them.

pub(super) const MIB: usize = 1 << 20;

/// Bytes in a line.
pub(super) const LINE: usize = MIB;

/// Bytes that a quoted field may run on for, past the end of its first line.
pub(super) const QUOTED: usize = 32 * 1024;

/// Bytes in which the layout is first looked for.
pub(super) const PREFIX: usize = 64 * 1024;

/// Bytes in which it is looked for when those hold no puzzle.
pub(super) const LONG_PREFIX: usize = 2 * MIB;

/// Rows that vote on the layout.
pub(super) const SAMPLE: usize = 256;

/// Columns among which the puzzle is looked for.
pub(super) const COLUMNS: usize = 1024;

/// Arrays and objects inside one another.
pub(super) const JSON_DEPTH: usize = 32;

/// Bytes in a file that must be read whole: JSON, XML or xlsx.
pub(super) const WHOLE: usize = 256 * MIB;

/// Bytes that a workbook may unpack to.
pub(super) const UNPACKED: usize = 1024 * MIB;
