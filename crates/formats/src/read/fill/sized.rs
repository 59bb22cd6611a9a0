//! The solutions of another size, by the same rules as those of 9 × 9.

use ninefold_sizes::Board;

use super::edits::{Edits, Placed, Source};
use super::{Filler, NoRoom, field};
use crate::read::model::{Batch, Error, Kind, Shape, Solutions};
use crate::read::sizes::cells::{core, digit, fields};
use crate::read::sizes::grids::Line;
use crate::read::split::offset;

impl Filler {
    /// [`Filler::fill`], for a batch of this other `kind`.
    ///
    /// # Errors
    ///
    /// If the text could not be given back as it came.
    pub fn fill_sized(
        self,
        batch: &Batch,
        kind: &Kind,
        solutions: &[Option<&Board>],
        refuse: &mut dyn FnMut(usize, NoRoom),
    ) -> Result<Vec<u8>, Error> {
        let (source, mut edits) = (Source::of(batch), Edits::default());
        field::add_to_headers(&source, &batch.skipped_lines, &mut edits);
        for (at, (record, &solution)) in batch.records.iter().zip(solutions).enumerate() {
            let written = edits.all_or_none(|it| write(&source, kind, record.line, solution, it));
            if let (Err(why), Some(_)) = (written, solution) {
                refuse(at, why);
            }
        }
        self.encode(edits.apply(&batch.text), batch.first_line)
    }
}

fn write(
    source: &Source,
    kind: &Kind,
    line: u64,
    solution: Option<&Board>,
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    let layout = source.layout;
    match (layout.shape, layout.solutions, solution) {
        (_, Solutions::Next, _) => Err(NoRoom::NoField),
        (Shape::Rows, ..) | (_, Solutions::Column(_), _) => {
            let text = solution.map(|board| kind.symbols.spell(board));
            field::write(source, line, text.as_ref().map(String::as_bytes), edits)
        }
        (.., None) => Ok(()),
        (Shape::Cells, solutions, Some(solution)) => {
            let start =
                if let Solutions::Cells(start) = solutions { start } else { layout.puzzle[0] };
            let row = source.row(line).ok_or(NoRoom::NoBlanks)?;
            let cells = fields(&row.row, layout.delimiter);
            fill(kind, &row, cells.get(start..).unwrap_or_default(), solution.digits(), edits)
        }
        (.., Some(solution)) => {
            let mut rows = solution.digits().chunks(kind.size.side()).peekable();
            for row in (line..).map_while(|line| source.row(line)) {
                match (Line::of(layout, kind, &row.row), rows.peek()) {
                    (_, None) => break,
                    (Line::Cells(cells), Some(digits)) => fill(kind, &row, &cells, digits, edits)?,
                    _ => continue,
                }
                rows.next();
            }
            rows.next().map_or(Ok(()), |_| Err(NoRoom::NoBlanks))
        }
    }
}

/// Makes each blank among the `cells` of a row its digit.
fn fill(
    kind: &Kind,
    row: &Placed,
    cells: &[&[u8]],
    digits: &[u8],
    edits: &mut Edits,
) -> Result<(), NoRoom> {
    for (cell, &own) in cells.iter().map(|cell| core(cell)).zip(digits) {
        let start = offset(&row.row.text, cell);
        match digit(&kind.symbols, cell) {
            Some(0) => {
                let range = row.place(start)..row.place(start + cell.len());
                edits.replace(range, &[kind.symbols.cell(own).as_bytes()]);
            }
            Some(given) if given == own => {}
            _ => return Err(NoRoom::NoBlanks),
        }
    }
    Ok(())
}
