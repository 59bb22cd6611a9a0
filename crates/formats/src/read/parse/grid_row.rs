//! What one line means to a file of grids.

use itertools::Itertools;
use ninefold_core::Digit;

use crate::position::grid;
use crate::read::model::{Blanks, Cause, Delimiter, Layout};
use crate::read::spelling::{
    Cell, RULE_BLANKS, UNCALCULATED, are_pencil_marks, as_str, count, has_real_word, is_date, trim,
    words,
};
use crate::read::split::{
    MOST_OF_A_ROW, NEARLY_A_ROW, Row, Scan, as_ascii, is_ruler, marks, may_hide_marks, plain_cells,
};

/// A line with no more cells than this is as likely a title, such as `12.`, as a ruined row.
const SLIGHT: usize = 3;

/// What comes between two rows, from the weakest parting to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    #[default]
    None,
    /// A rule, or a comment.
    Rule,
    EmptyLine,
    EmptyLines,
    /// A title, or an end of the input.
    Title,
    /// The title `[State]`, which a saved game has between its puzzle and its progress.
    State,
}

/// What a row could be, if it is not one of a grid's nine. Counting the rows shows which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It can only be one of the nine.
    Row,
    /// The space between two grids: `,,,,,,,,` or `---------`.
    Spacer,
    /// The numbers of the columns, above a grid: `0,1,…,8`.
    Ruler,
    /// The number of the grid below: `1,,,,,,,,`.
    Number,
    /// A title above a grid, if it is not a damaged row.
    Title,
    /// A remark above or below one, likewise.
    Remark,
    /// A row of sums below one, whose values were not stored.
    Sums,
}

#[derive(Debug)]
pub(crate) struct GridRow {
    pub(crate) line: u64,
    /// What parts it from the row before.
    pub(crate) gap: Gap,
    pub(crate) role: Role,
    /// Its cells in each of the grids that stand side by side.
    pub(crate) nines: Vec<Nine>,
    /// The line as pencil marks, if it is no ordinary row but can be read so.
    pub(crate) marks: Option<Box<grid::Row>>,
    /// How the line starts, unless it is an ordinary row.
    pub(crate) text: Box<[u8]>,
}

/// The cells that a line gives to one grid.
#[derive(Clone, Debug, Default)]
pub(crate) struct Nine {
    pub(crate) spots: [Option<Digit>; 9],
    /// How many cells it really has. If it is sound with fewer, it was padded.
    pub(crate) width: usize,
    pub(crate) is_empty: bool,
    pub(crate) fault: Option<Cause>,
}

impl Nine {
    /// Whether it has nine cells, give or take a slip or two.
    pub(crate) const fn is_about_nine(&self) -> bool {
        self.width.abs_diff(9) <= 9 - NEARLY_A_ROW
    }
}

impl GridRow {
    /// A row that a sheet does not store.
    pub(crate) fn unstored(line: u64, layout: &Layout) -> Self {
        let nines = vec![Nine { width: 9, is_empty: true, ..Nine::default() }; layout.puzzle.len()];
        Self { line, gap: Gap::None, role: Role::Spacer, nines, marks: None, text: Box::default() }
    }

    pub(crate) fn fault(&self) -> Option<&Cause> {
        self.nines.iter().find_map(|nine| nine.fault.as_ref())
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.fault().is_some()
    }

    pub(crate) const fn may_precede(&self) -> bool {
        !matches!(self.role, Role::Row | Role::Sums)
    }

    pub(crate) const fn may_follow(&self) -> bool {
        matches!(self.role, Role::Spacer | Role::Remark | Role::Sums)
    }
}

/// A line as a row, or the gap that it is.
pub(crate) fn read(layout: &Layout, row: &Row) -> Result<GridRow, Gap> {
    /// Room for the longest row, to show if it is damaged.
    const KEPT: usize = 256;
    if let Some(plain) = read_plain(layout, row) {
        return Ok(plain);
    }
    let placed = (layout.blank == Blanks::Spaces).then(|| Scan::by_place(row)).flatten();
    let mut scan = placed.unwrap_or_else(|| Scan::of(row));
    if scan.delimiter == Delimiter::Sheet && layout.blank != Blanks::Written {
        let end = layout.puzzle.last().map_or(0, |start| start + 9);
        scan.cells.resize(scan.cells.len().max(end), Cell::Empty);
    }
    let mut nines = (0..layout.puzzle.len()).map(|at| nine(layout, &scan, at)).collect_vec();
    let mut role = role(layout, row, &scan, &nines);
    // A grid in characters that we do not know must not pass for nine titles.
    let may_be_row = role == Err(Gap::Title) || row.is_comment() && scan.count(Cell::is_word) == 0;
    if may_be_row
        && nines.len() == 1
        && let Some(Scan { cells, .. }) = Scan::of_unknown_characters(row)
    {
        let fault = cells.iter().position(|cell| !cell.is_spot()).map(|at| Cause::RowCell(at + 1));
        nines.fill(Nine { width: 9, fault, ..Nine::default() });
        role = Ok(Role::Title);
    }
    let is_plain = |role, nines: &[Nine]| {
        role == Ok(Role::Row) && nines.iter().all(|nine| nine.fault.is_none())
    };
    let may_be_marks = !is_plain(role, &nines) || may_hide_marks(row);
    let marks = (may_be_marks && nines.len() == 1).then(|| marks(row, &scan)).flatten();
    if marks.as_ref().is_some_and(grid::is_surely_marks) {
        nines[0].fault.get_or_insert(Cause::PencilMarks);
        (nines[0].width, role) = (9, Ok(Role::Row));
    }
    let text = row.text[..if is_plain(role, &nines) { 0 } else { row.text.len().min(KEPT) }].into();
    Ok(GridRow {
        line: row.number,
        gap: Gap::None,
        role: role?,
        nines,
        marks: marks.map(Box::new),
        text,
    })
}

/// Reads nine cells that can only be a row, as nearly all are: `53..7....` or `5,3,,,7,,,,`.
fn read_plain(layout: &Layout, row: &Row) -> Option<GridRow> {
    let has_just_nine = layout.puzzle == [0] && layout.width == 9 && layout.blank != Blanks::Spaces;
    let cells = has_just_nine.then(|| plain_cells(row, layout.delimiter))??;
    (count(&cells, Cell::is_digit) > 1 && !is_ruler(&cells)).then(|| GridRow {
        line: row.number,
        gap: Gap::None,
        role: Role::Row,
        nines: vec![Nine { spots: cells.map(Cell::digit), width: 9, ..Nine::default() }],
        marks: None,
        text: Box::default(),
    })
}

fn role(layout: &Layout, row: &Row, scan: &Scan, nines: &[Nine]) -> Result<Role, Gap> {
    let is_written = layout.blank == Blanks::Written;
    let is_damaged = nines.iter().any(|nine| nine.fault.is_some());
    let is_empty = nines.iter().all(|nine| nine.is_empty);
    let filled = || scan.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
    let is_start = |at: usize| at == 0 || layout.puzzle.contains(&at) || layout.labels == Some(at);
    let is_only_at_starts = filled().all(|(at, _)| is_start(at));
    let is_number = scan.delimiter.makes_columns()
        && is_only_at_starts
        && filled().all(|(_, cell)| cell.number().is_some());
    // Among delimiters, a stray sign is a damaged cell and not a rule.
    let is_sign = |c: char| {
        !c.is_alphanumeric() && (!scan.delimiter.makes_columns() || " \t|-=+*_~:.'#".contains(c))
    };
    let is_drawn = || as_str(&as_ascii(&row.text)).chars().all(is_sign);
    let lacks_label =
        layout.labels.is_some_and(|at| scan.cells.get(at).is_none_or(|it| it.is_empty()));
    let has_long_label = || row.text.iter().filter(|it| it.is_ascii_alphanumeric()).count() > 1;
    let unstored = || memchr::memmem::find_iter(&row.text, UNCALCULATED).count();
    match filled().count() {
        _ if row.is_comment() || scan.cells.is_empty() && !trim(&row.text).is_empty() => {
            Err(Gap::Rule)
        }
        0 if is_written || lacks_label || scan.cells.len() < NEARLY_A_ROW => Err(Gap::EmptyLine),
        0 => Ok(Role::Spacer),
        _ if scan.count(Cell::is_digit) == 0 && is_drawn() => {
            drawing(layout, row, scan, is_damaged)
        }
        _ if is_empty && !layout.has_labels_before || is_number && (is_written || lacks_label) => {
            Err(Gap::Title)
        }
        // It is the label of a blank row, or a title.
        _ if is_empty && (scan.count(Cell::is_word) > 0 || !is_number && has_long_label()) => {
            Ok(Role::Title)
        }
        _ if is_number => Ok(Role::Number),
        _ if is_ruler(scan.part(0, layout.puzzle.get(1).map_or(usize::MAX, |&next| next))) => {
            Ok(Role::Ruler)
        }
        _ if is_framed(layout, &row.text) || is_damaged && lacks_label => Err(Gap::Title),
        _ if !is_damaged => Ok(Role::Row),
        all if unstored() == all => Ok(Role::Sums),
        _ if is_title(layout, row, scan) || is_date(&row.text) => Err(Gap::Title),
        _ if nines[0].width <= SLIGHT || is_only_at_starts => Ok(Role::Remark),
        _ if scan.delimiter != layout.delimiter || !nines[0].is_about_nine() => Ok(Role::Title),
        _ if scan.count(Cell::is_written) < MOST_OF_A_ROW
            && (is_written || has_real_word(&row.text) && scan.count(Cell::is_word) > 0) =>
        {
            Ok(Role::Title)
        }
        _ => Ok(Role::Row),
    }
}

/// A line with no digit is a rule, unless it is drawn with the file's blanks.
fn drawing(layout: &Layout, row: &Row, scan: &Scan, is_damaged: bool) -> Result<Role, Gap> {
    /// No rule is drawn with this many kinds of blank.
    const MIXED: usize = 3;
    let kinds = b".-*_".iter().filter(|&&it| scan.cells.contains(&Cell::Blank(it))).collect_vec();
    let are_blanks =
        kinds.len() >= MIXED || kinds.iter().all(|it| layout.drawn_blanks.contains(it));
    match kinds[..] {
        _ if row.text.iter().any(|it| b"+=".contains(it)) || scan.cells.len() <= SLIGHT => {
            Err(Gap::Rule)
        }
        [b'.'] => Ok(Role::Row),
        _ if are_blanks && !is_damaged => Ok(Role::Spacer),
        _ => Err(Gap::Rule),
    }
}

/// Whether a line is set between signs that are not the file's blanks, as in `--- 100 ---`.
fn is_framed(layout: &Layout, text: &[u8]) -> bool {
    let mut words = words(text);
    let is_sign = |byte: &u8| RULE_BLANKS.contains(byte) && !layout.drawn_blanks.contains(byte);
    text.iter().any(is_sign)
        && words.next().is_some_and(|first| {
            first.len() > 1 && first.iter().all(is_sign) && words.last() == Some(first)
        })
}

/// Whether a line that is no sound row is words, and not an attempt at one.
fn is_title(layout: &Layout, row: &Row, scan: &Scan) -> bool {
    let (words, has_few_cells) =
        (scan.count(Cell::is_word), scan.count(Cell::is_written) < MOST_OF_A_ROW);
    let text = words + scan.count(|cell| cell == Cell::Other);
    let is_all_text = text + scan.count(Cell::is_empty) == scan.cells.len();
    if grid::names_a_spot(&row.text) {
        return true;
    } else if scan.delimiter.makes_columns() && layout.delimiter.makes_columns() {
        // A row of empty cells may have a stray character or two, and nothing else.
        let is_stray = words == 0 && text < MOST_OF_A_ROW && scan.cells.len() >= 9;
        return is_all_text && !is_stray || scan.cells[0].is_word() && has_few_cells;
    }
    is_all_text
        || words >= SLIGHT
        || words > 0 && (has_few_cells || scan.count(Cell::is_digit) == 0)
}

/// The cells that a line gives to one of the grids.
fn nine(layout: &Layout, scan: &Scan, grid: usize) -> Nine {
    let (start, next) = (layout.puzzle[grid], layout.puzzle.get(grid + 1).copied());
    let cells = scan.part(start, start + 9);
    let after = scan.part(start + 9, next.unwrap_or(usize::MAX));
    let is_long = next.is_none() && scan.cells.len() > layout.width;
    let writes_blanks = count(cells, Cell::is_blank) > 0;

    // Cells beside the nine count too, unless they are labels or remarks.
    let is_stray = |cell: Cell| cell.is_written() || cell.number().is_some();
    let mut width = cells.len();
    width += if layout.has_labels_before { 0 } else { count(scan.part(0, start), is_stray) };
    if !layout.has_labels_after || is_long {
        width += after.iter().rposition(|&cell| is_stray(cell)).map_or(0, |last| last + 1);
    }
    match (cells.last(), after) {
        // A final delimiter, where every line has one, does not start a cell.
        (Some(Cell::Empty), []) if writes_blanks && scan.cells.len() < layout.width => width -= 1,
        // Among empty cells, one delimiter too many shifts every cell after it.
        (_, [Cell::Empty]) if is_long && !writes_blanks && cells.contains(&Cell::Empty) => {
            width += 1;
        }
        _ => {}
    }
    let is_empty = cells.iter().chain(after).all(|cell| cell.is_empty());
    let may_pad = scan.delimiter.makes_columns() && layout.blank == Blanks::Empty && !writes_blanks;
    let fault = match cells.iter().position(|cell| !cell.is_spot()) {
        _ if is_empty => None,
        Some(_) if width == 9 && are_pencil_marks(cells) => Some(Cause::PencilMarks),
        _ if width > 9 => Some(Cause::RowLength(width)),
        Some(column) => Some(Cause::RowCell(column + 1)),
        None if width == 9 || may_pad => None,
        None if were_a_number(scan, cells) => Some(Cause::ShortRow(width)),
        None => Some(Cause::RowLength(width)),
    };
    let spots = std::array::from_fn(|at| cells.get(at).filter(|_| fault.is_none())?.digit());
    if is_empty {
        width = if may_pad { cells.len() } else { 9 };
    }
    Nine { spots, width, is_empty, fault }
}

/// Whether these cells are a row that was stored as a number, and so has no leading zeros.
fn were_a_number(scan: &Scan, cells: &[Cell]) -> bool {
    scan.delimiter == Delimiter::None
        && cells.first().is_some_and(|first| first.is_digit())
        && cells.iter().all(|cell| cell.number().is_some())
}
