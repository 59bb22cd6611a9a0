//! One line of a grid as pencil marks.

use memchr::memchr3;

use super::row::Row;
use super::scan::{Scan, as_ascii};
use crate::position::grid;
use crate::read::spelling::Cell;

/// The nine spots of a line as pencil marks, if it can be read so. Between
/// delimiters a spot may be spelled as any cell may, and so be empty.
pub(crate) fn marks(row: &Row, scan: &Scan) -> Option<grid::Row> {
    // A `#` that points at a candidate touches it. Any other comment stays one.
    if row.is_comment() && !matches!(row.text.trim_ascii_start(), [b'#', b'1'..=b'9', ..]) {
        return None;
    }
    let spot = |cell: &Cell| match *cell {
        Cell::Number(digits) => grid::list(digits.to_string().as_bytes()).map(Some),
        _ => cell.is_spot().then(|| cell.digit().map(|digit| Some(digit).into())),
    };
    let has_nine_cells = scan.delimiter.makes_columns() && scan.cells.len() == 9;
    let of_cells = has_nine_cells.then(|| scan.cells.iter().map(spot).collect::<Option<Vec<_>>>());
    let spots: Option<[_; 9]> = of_cells.flatten().and_then(|it| it.try_into().ok());
    spots.map(grid::Row::from).or_else(|| grid::row(&as_ascii(&row.text)))
}

/// Whether a line that reads as a plain row could be pencil marks all the same,
/// of which a part was taken for a comment or a bracket.
pub(crate) fn may_hide_marks(row: &Row) -> bool {
    /// Nine digits, and what parts them.
    const NO_ROOM_FOR_A_LIST: usize = 9 + 8;
    row.text.len() > NO_ROOM_FOR_A_LIST && memchr3(b'#', b'/', b'(', &row.text).is_some()
}
