//! A few rows of each status, for a front door that cannot show them all.

use super::results::Row;
use super::{Case, Numbered, Results, Terms};
use crate::Status;
use crate::read::Note;

/// Picks the first rows of each status, so that a million of one hide none of another.
#[derive(Clone, Debug)]
pub struct Shortlist {
    faults: &'static [Status],
    most: usize,
    /// For each status, how many were picked that need no attention, and how many that do.
    picked: [[usize; 2]; Status::ALL.len()],
    needing_attention: u64,
}

/// A row that a [`Shortlist`] picked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listed {
    /// Its place in its table.
    pub row: usize,
    /// Its record's place in the chunk.
    pub at: usize,
    /// Its status, or its second one if that is the only fault.
    pub status: Status,
    /// Whether it has a fault, or the reader has a doubt about it.
    pub needs_attention: bool,
    /// Why its puzzle is improper, where the status alone does not say.
    pub reason: Option<String>,
}

impl Shortlist {
    /// For a job with these `terms`. It picks at `most` so many of a status.
    pub const fn new(terms: Terms, most: usize) -> Self {
        Self {
            faults: terms.faults,
            most,
            picked: [[0; 2]; Status::ALL.len()],
            needing_attention: 0,
        }
    }

    /// Picks from the run's next table.
    pub fn pick(&mut self, numbered: &Numbered, results: &Results) -> Vec<Listed> {
        let mut listed = Vec::new();
        for (row, &Row { at, is_position, standing, .. }) in results.rows.iter().enumerate() {
            let position = numbered.batch.records[at].position.as_deref().filter(|_| is_position);
            let case = Case::new(numbered, at, position);
            let fault = Some(standing.status).filter(|it| self.faults.contains(it));
            let fault = fault.or(standing.remark);
            let is_doubtful = case.reader_note().is_some_and(|note| note != Note::Position);
            let (status, needs_attention) =
                (fault.unwrap_or(standing.status), fault.is_some() || is_doubtful);
            self.needing_attention += u64::from(needs_attention);
            let picked = &mut self.picked[status as usize][usize::from(needs_attention)];
            if *picked < self.most {
                *picked += 1;
                listed.push(Listed {
                    row,
                    at,
                    status,
                    needs_attention,
                    reason: reason(case, status),
                });
            }
        }
        listed
    }

    /// How many rows so far need attention, picked or not.
    pub const fn needing_attention(&self) -> u64 {
        self.needing_attention
    }
}

/// Finding it takes a second search, which a whole run could not afford.
fn reason(case: Case, status: Status) -> Option<String> {
    let is_unexplained = matches!(status, Status::Multiple | Status::Unsolvable);
    let board = case.record().board.as_ref().ok();
    let board = board.filter(|_| is_unexplained && case.position.is_none())?;
    Some(crate::prove(board).err()?.to_string())
}
