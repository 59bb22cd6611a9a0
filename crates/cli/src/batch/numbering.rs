//! Each record's index, which depends on how many the chunks before it held.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use crate::pipeline::InOrder;

/// The index of a chunk's first record, once the chunks before it are parsed.
pub(super) type FirstIndex = Arc<OnceLock<u64>>;

/// Workers post their counts after parsing and ask for their index after
/// solving, so they hardly ever wait for each other.
pub(super) struct Numbering(Mutex<Counts>);

struct Counts {
    posted: InOrder<(usize, u64, FirstIndex)>,
    /// The records so far in each input.
    totals: Vec<u64>,
}

impl Numbering {
    pub(super) fn new(inputs: usize) -> Self {
        Self(Mutex::new(Counts { posted: InOrder::new(), totals: vec![0; inputs] }))
    }

    /// Tells how many `records` of an `input` the chunk with this `number` holds.
    pub(super) fn post(&self, number: usize, input: usize, records: usize) -> FirstIndex {
        let first = FirstIndex::default();
        let mut counts = self.0.lock();
        counts.posted.insert(number, (input, records as u64, first.clone()));
        while let Some((input, records, first)) = counts.posted.pop() {
            first.get_or_init(|| counts.totals[input] + 1);
            counts.totals[input] += records;
        }
        first
    }

    /// How many records each input held.
    pub(super) fn totals(&self) -> Vec<u64> {
        self.0.lock().totals.clone()
    }
}
