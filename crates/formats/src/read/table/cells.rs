//! A column for each spot, perhaps after an id, perhaps with 81 more for the
//! solution.

use itertools::Itertools;
use ninefold_core::Board;

use super::{Place, Table};
use crate::read::cause::Cause;
use crate::read::cell::{self, Cell};
use crate::read::{Malformed, Record, Solution};

impl Table {
    pub(super) fn read_cells(&self, line: u64, fields: &[&[u8]]) -> Record {
        let in_order = self.order.as_ref().filter(|order| order.len() == fields.len());
        let in_order = in_order.map(|order| order.iter().map(|&at| fields[at]).collect_vec());
        let fields = in_order.as_deref().unwrap_or(fields);
        let window = |start: usize| fields.get(start..start + 81).unwrap_or_default();
        // One field too few or too many would shift every cell after it.
        let board = if fields.len() == self.width && self.width >= self.choice.puzzle + 81 {
            let cells = window(self.choice.puzzle);
            cell::board(cells).or_else(|cause| assigned(cells).ok_or(cause))
        } else if fields.len() == self.width && (81..256).contains(&self.width) {
            Err(Cause::Spread(self.width))
        } else if self.width <= 81 || fields.len() == self.width {
            Err(Cause::of_count(fields.len()))
        } else {
            Err(Cause::Width { found: fields.len(), expected: self.width })
        };
        let solution = match self.choice.solution.map(|start| cell::board(window(start))) {
            Some(Ok(solution)) if solution != Board::EMPTY && board.is_ok() => {
                Solution::Board(solution)
            }
            Some(Err(_)) if board.is_ok() => Solution::Unreadable,
            None if board.is_ok() => {
                self.spelled_solution.map_or(Solution::Absent, |at| Solution::spelled(fields[at]))
            }
            _ => Solution::Absent,
        };
        let board = board.map_err(|cause| Malformed::new(&cause, &fields.join(&b',')));
        Record { solution, ..Record::new(line, board) }
    }

    /// Whether this is an empty row of a spreadsheet, and not the empty board.
    pub(super) fn is_spacer(&self, fields: &[&[u8]]) -> bool {
        let filled = fields.iter().map(|field| Cell::of(field)).filter(|cell| *cell != Cell::Empty);
        self.place == Place::Cells && matches!(filled.at_most_one(), Ok(None | Some(Cell::Word)))
    }
}

/// The board in a line of source code, whose first field is `board = [[5`.
fn assigned(cells: &[&[u8]]) -> Option<Board> {
    let (first, rest) = cells.split_first()?;
    let value = first.rsplit(|&byte| byte == b'=').next()?.trim_ascii();
    let is_list = matches!(value, [b'[' | b'{' | b'(', ..]);
    is_list.then(|| cell::board(&[&[value], rest].concat()).ok())?
}
