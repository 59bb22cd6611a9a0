//! Boards of other sizes. They are read by counting, with none of the repairs that 9 × 9 gets.
//!
//! | Module | Its job |
//! |---|---|
//! | `cells` | A text to its cells, and those to a board |
//! | `table`, `grids`, `json` | Rows to records, in each layout |
//! | `reply` | Somebody's answer to its last board |
//! | `symbols` | A sample of cells to their spelling |
//! | `plan` | A sample of rows to each layout that it might have |
//! | `detect` | Those to the one that it has, if the boards bear one out |

pub(super) mod cells;
pub(super) mod detect;
pub(super) mod grids;
pub(super) mod json;
mod plan;
mod reply;
mod symbols;
pub(super) mod table;

use crate::read::model::{Batch, Cause, Kind, Malformed, Record, SizedRecord, Solution};

/// A record's boards, or why it has none.
type Read = Result<SizedRecord, Malformed>;

impl Batch {
    /// Adds a record of another size. To whatever takes only 9 × 9, it is malformed.
    fn push_sized(&mut self, kind: &Kind, line: u64, read: Read) {
        let (record, sized) = match read {
            Ok(sized) => {
                let mut refusal = Malformed::from(Cause::Size(kind.size.side()));
                refusal.text = kind.symbols.spell(&sized.puzzle);
                let solution =
                    if sized.solution.is_some() { Solution::Unreadable } else { Solution::Absent };
                (Record { solution, ..Record::new(line, Err(refusal)) }, Some(sized))
            }
            Err(malformed) => (Record::new(line, Err(malformed)), None),
        };
        self.records.push(record);
        self.sized.push(sized);
    }
}
