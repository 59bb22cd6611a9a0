use crate::{Board, Record};

/// What a comparison can be run on: a board, a record, or your own wrapper of either.
pub trait Subject {
    /// The board, unless this is a malformed record.
    fn board(&self) -> Option<&Board>;

    /// What to call it in a dispute, given its place among those compared, from 1.
    fn label(&self, number: u64) -> String;
}

impl Subject for Board {
    fn board(&self) -> Option<&Board> {
        Some(self)
    }

    fn label(&self, number: u64) -> String {
        format!("Puzzle {number}")
    }
}

impl Subject for Record {
    fn board(&self) -> Option<&Board> {
        self.board.as_ref().ok()
    }

    fn label(&self, _: u64) -> String {
        format!("Line {}", self.line)
    }
}
