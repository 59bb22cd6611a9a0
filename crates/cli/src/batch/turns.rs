//! The one step of a job that must see every record in input order.

use ninefold::read::Record;
use parking_lot::{Condvar, Mutex};

use super::Place;

/// Lets the workers through one at a time, in the order of their chunks. None
/// waits forever, as whoever has the earliest chunk waits for nobody.
#[derive(Default)]
pub(super) struct Turns {
    due: Mutex<usize>,
    moved: Condvar,
}

impl Turns {
    /// Takes the `step` once every chunk before this `number` has had its turn.
    pub(super) fn take(&self, number: usize, step: impl FnOnce()) {
        let mut due = self.due.lock();
        self.moved.wait_while(&mut due, |due| *due < number);
        step();
        *due += 1;
        self.moved.notify_all();
    }
}

/// The place of each of these records that is a board, given the index of the `first`.
pub(super) fn places_of_boards<'a>(
    records: &'a [Record],
    input: usize,
    file: Option<&'a str>,
    first: u64,
) -> impl Iterator<Item = Place<'a>> {
    let boards = (first..).zip(records).filter(|(_, record)| record.board.is_ok());
    boards.map(move |(index, record)| Place { input, file, index, line: record.line })
}
