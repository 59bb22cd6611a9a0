//! How many records a source holds, and how much of it is done.

use std::cell::LazyCell;

use super::{Input, Role, Source};

/// Up to this size, reading runs too far ahead of the work to be its measure,
/// and counting the records first takes only milliseconds.
const SMALL_BYTES: u64 = 2 << 20;

/// A small file can hold more records than this only if it is compressed.
const SMALL_RECORDS: u64 = SMALL_BYTES / 64;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Census {
    pub(crate) records: u64,
    pub(crate) is_exact: bool,
}

impl Source {
    /// Counts the records as far as `most`, and estimates the rest by their bytes.
    /// It is `None` if an input can be read only once.
    pub(crate) fn census(&self, most: u64) -> Option<Census> {
        if self.puzzle.is_some() {
            return Some(Census { records: self.inputs.len() as u64, is_exact: true });
        }
        let (bytes, mut records) = (self.bytes()?, 0);
        let ahead = self.ahead();
        let meter = ahead.meter.clone();
        // The run itself will tell of any error.
        for numbered in ahead.map_while(Result::ok) {
            records += numbered.batch.records.len() as u64;
            if records > most && meter.position() < bytes {
                let all = u128::from(records) * u128::from(bytes) / u128::from(meter.position());
                return Some(Census { records: all as u64, is_exact: false });
            }
        }
        Some(Census { records, is_exact: true })
    }

    /// A function that tells what share of the whole so many records are, if that can be told.
    pub(crate) fn share(&self) -> impl Fn(u64) -> Option<f64> + Send + use<> {
        let (ahead, meter) = (self.ahead(), self.meter.clone());
        let whole = LazyCell::new(move || {
            let bytes = ahead.bytes()?;
            let census = (bytes <= SMALL_BYTES).then(|| ahead.census(SMALL_RECORDS)).flatten();
            Some((bytes, census.filter(|it| it.is_exact)))
        });
        move |records| {
            let (bytes, census) = (*whole)?;
            let (done, all) = census.map_or((meter.position(), bytes), |it| (records, it.records));
            // A format that is read whole is at its last byte from the start.
            (done < all).then(|| done as f64 / all as f64)
        }
    }

    fn bytes(&self) -> Option<u64> {
        self.inputs.iter().map(Input::size).sum()
    }

    fn ahead(&self) -> Self {
        Self::new(self.inputs.clone(), self.options.clone(), Role::Silent)
    }
}
