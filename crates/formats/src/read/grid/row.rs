//! What one line means to a file of grids.

use ninefold_core::Digit;

use super::heading::Heading;
use super::scan::{Scan, as_ascii};
use super::style::{Style, is_ruler};
use crate::read::cause::Cause;
use crate::read::cell::{Cell, are_pencil_marks};
use crate::read::look::is_comment;
use crate::read::spelling::trim;

/// What comes between two rows, from the weakest parting to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Rule,
    EmptyLine,
    Comment,
    Title,
}

pub(super) enum Meaning {
    Gap(Gap),
    Row(Row),
}

#[derive(Debug)]
pub(super) struct Row {
    pub(super) kind: Kind,
    /// What else it could be, if it stands above a grid.
    pub(super) heading: Option<Heading>,
    pub(super) spots: [Option<Digit>; 9],
    /// How many cells it has, not counting labels.
    pub(super) width: usize,
    pub(super) writes_blanks: bool,
    pub(super) has_empty_cell: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Sound,
    /// Sound only if the grid's blanks are empty cells.
    Padded,
    /// Only delimiters: a row of blanks, or the space between two grids.
    Blank,
    /// Sound, but as likely to be a header or a rule: `0,1,…,8` or `---------`.
    Doubtful,
    /// A ruined row, or a title such as `1.` or a date.
    Damaged(Cause),
}

impl Meaning {
    pub(super) fn of(line: &[u8], style: &Style) -> Self {
        match Self::at_first_sight(line, style) {
            Self::Row(row) if row.kind == Kind::Blank && style.has_empty_rows_between_bands => {
                Self::Gap(Gap::EmptyLine)
            }
            Self::Gap(gap @ (Gap::Comment | Gap::Title)) => Scan::with_unknown_blank(line)
                .filter(|scan| gap == Gap::Title || scan.written() > 0)
                .map_or(Self::Gap(gap), |scan| Self::Row(Row::new(&scan, &Style::default()))),
            meaning => meaning,
        }
    }

    fn at_first_sight(line: &[u8], style: &Style) -> Self {
        if let Some(scan) = style.is_by_place.then(|| Scan::by_place(line)).flatten() {
            return Self::Row(Row::new(&scan, &Style { width: 9, ..Style::default() }));
        }
        if is_comment(line) {
            return Self::Gap(Gap::Comment);
        }
        let scan = Scan::of(line);
        let row = Row::new(&scan, style);
        let is_drawn = || as_ascii(line).iter().all(|byte| b" \t|-=+*_~:.'#".contains(byte));
        if trim(line).is_empty() && scan.cells.len() < 9 {
            Self::Gap(Gap::EmptyLine)
        } else if scan.cells.is_empty() || row.kind != Kind::Blank && is_drawn() {
            Self::of_drawing(row, line, &scan, style)
        } else if row.kind == Kind::Blank && scan.cells.iter().all(|cell| *cell == Cell::Empty) {
            if scan.cells.len() < 7 { Self::Gap(Gap::EmptyLine) } else { Self::Row(row) }
        } else if row.kind == Kind::Blank || matches!(row.kind, Kind::Damaged(_)) && is_title(&scan)
        {
            Self::Gap(Gap::Title)
        } else {
            Self::Row(row)
        }
    }

    /// A line with no digit is a rule, unless it is drawn with the file's blanks.
    fn of_drawing(row: Row, line: &[u8], scan: &Scan, style: &Style) -> Self {
        let is_all = |blanks: &[u8]| {
            let is_blank = |cell: &Cell| matches!(cell, Cell::Blank(own) if blanks.contains(own));
            scan.cells.iter().all(|cell| is_blank(cell) || *cell == Cell::Empty)
        };
        if line.contains(&b'+') || line.contains(&b'=') || row.width <= 3 {
            Self::Gap(Gap::Rule)
        } else if is_all(b".") {
            Self::Row(row)
        } else if row.kind == Kind::Sound && (is_all(&style.blanks) || is_mixed(scan)) {
            Self::Row(Row { kind: Kind::Doubtful, ..row })
        } else {
            Self::Gap(Gap::Rule)
        }
    }
}

/// Whether blanks of three or more kinds are mixed, as no rule is drawn.
fn is_mixed(scan: &Scan) -> bool {
    b"._-*".iter().filter(|&&blank| scan.cells.contains(&Cell::Blank(blank))).count() >= 3
}

/// Whether a line that is no sound row is not an attempt at one either.
fn is_title(scan: &Scan) -> bool {
    let filled = || scan.cells.iter().filter(|cell| **cell != Cell::Empty);
    let words = filled().filter(|cell| **cell == Cell::Word).count();
    let is_all_text = filled().all(|cell| matches!(cell, Cell::Word | Cell::Other));
    if scan.is_delimited {
        // A row of empty cells may have one stray character, and nothing else.
        let is_stray = scan.cells.len() == 9 && filled().eq([&Cell::Other]);
        is_all_text && !is_stray || scan.written() < 5 && filled().next() == Some(&Cell::Word)
    } else {
        is_all_text || words > 2 || words > 0 && scan.written() < 5
    }
}

impl Row {
    fn new(scan: &Scan, style: &Style) -> Self {
        let (before, rest) = scan.cells.split_at(style.start.min(scan.cells.len()));
        let (cells, after) = rest.split_at(rest.len().min(9));
        let mut row = Self {
            kind: Kind::Sound,
            heading: Heading::of(scan, style.start),
            spots: std::array::from_fn(|at| cells.get(at).and_then(|cell| cell.spot()?)),
            width: width(before, cells, after, style),
            writes_blanks: cells.iter().any(|cell| matches!(cell, Cell::Blank(_))),
            has_empty_cell: cells.contains(&Cell::Empty),
        };

        let label =
            before.iter().rfind(|cell| **cell != Cell::Empty).filter(|_| style.has_labels_before);
        let is_empty = row.width <= 9 && rest.iter().all(|cell| *cell == Cell::Empty);
        row.kind = match row.fault(scan, cells) {
            _ if is_empty && label.is_none() => Kind::Blank,
            // It is the label of a blank row, or a title.
            _ if is_empty && label == Some(&Cell::Word) => Kind::Doubtful,
            Some(cause) => Kind::Damaged(cause),
            None if row.width < 9 => Kind::Padded,
            None if row.heading == Some(Heading::Ruler) => Kind::Doubtful,
            None => Kind::Sound,
        };
        row
    }

    fn fault(&self, scan: &Scan, cells: &[Cell]) -> Option<Cause> {
        let is_paddable = || scan.is_delimited && !self.writes_blanks && !is_ruler(&scan.cells);
        match cells.iter().position(|cell| !cell.is_spot()) {
            Some(_) if self.width == 9 && are_pencil_marks(cells) => Some(Cause::PencilMarks),
            _ if self.width > 9 => Some(Cause::RowLength(self.width)),
            Some(column) => Some(Cause::RowCell(column + 1)),
            None if self.width < 9 && !is_paddable() => Some(Cause::ShortRow(self.width)),
            None => None,
        }
    }

    /// Whether the count of rows may show that this is not a row at all.
    pub(super) fn is_optional(&self) -> bool {
        self.is_unsound() || self.heading.is_some()
    }

    /// Whether it would be an unusual row for a grid to have.
    pub(super) fn is_unsound(&self) -> bool {
        !matches!(self.kind, Kind::Sound | Kind::Padded)
    }

    /// The number in its first cell, if it has nothing else.
    pub(super) fn number(&self) -> Option<u64> {
        match self.heading? {
            Heading::Number(number) => Some(number),
            Heading::Ruler => None,
        }
    }
}

/// How many cells a row has: those where the nine should be, and any beside
/// them that are neither labels nor remarks.
fn width(before: &[Cell], cells: &[Cell], after: &[Cell], style: &Style) -> usize {
    let length = before.len() + cells.len() + after.len();
    let is_stray = |cell: &Cell| cell.is_written_spot() || cell.number().is_some();
    let mut width = cells.len();
    if !style.has_labels_before {
        width += before.iter().filter(|cell| is_stray(cell)).count();
    }
    if !style.has_labels_after || length > style.width {
        width += after.iter().rposition(is_stray).map_or(0, |last| last + 1);
    }

    let writes_blanks = cells.iter().any(|cell| matches!(cell, Cell::Blank(_)));
    let has_digit = cells.iter().any(|cell| matches!(cell, Cell::Digit(_)));
    match (cells.last(), after) {
        // A final delimiter, where every line has one, does not start a cell.
        (Some(Cell::Empty), []) if writes_blanks && length < style.width => width - 1,
        // Among empty cells, one delimiter too many shifts every cell after it.
        (_, [Cell::Empty])
            if has_digit
                && !writes_blanks
                && length > style.width
                && cells.contains(&Cell::Empty) =>
        {
            width + 1
        }
        _ => width,
    }
}
