//! How much is too much, and how many are most. docs/formats.md lists the limits.

pub(crate) const MIB: usize = 1 << 20;
/// Bytes in a line.
pub(crate) const LINE: usize = MIB;
/// Bytes that a quoted field may run on for, past the end of its first line.
pub(crate) const QUOTED: usize = 32 * 1024;
/// Bytes in which the layout is looked for: the first, and the second if that holds no puzzle.
pub(crate) const PREFIXES: [usize; 2] = [64 * 1024, 2 * MIB];
/// Puzzles that the layout is told from.
pub(crate) const SAMPLE: usize = 256;
/// Columns among which the puzzle is looked for.
pub(crate) const COLUMNS: usize = 1024;
/// Rows of grids that are held in memory, to be counted together.
pub(crate) const HELD_ROWS: usize = 9 * 1024;
/// Skipped lines whose text is kept. The rest are only counted.
pub(crate) const SKIPPED: usize = 1000;
/// Arrays and objects inside one another.
pub(crate) const JSON_DEPTH: usize = 32;
/// Bytes in a file that must be read whole: JSON, XML or xlsx.
pub(crate) const WHOLE: usize = 256 * MIB;
/// Records in JSON or XML that is read whole. It has no room for so many puzzles.
pub(crate) const WHOLE_RECORDS: usize = 4_000_000;
/// Bytes that a workbook may unpack to.
pub(crate) const UNPACKED: usize = 1024 * MIB;

/// Whether the part is more than half of the whole.
pub(crate) const fn is_most(part: usize, whole: usize) -> bool {
    part * 2 > whole
}

/// Whether the part is at least three quarters of the whole.
pub(crate) const fn is_nearly_all(part: usize, whole: usize) -> bool {
    part * 4 >= whole * 3
}
