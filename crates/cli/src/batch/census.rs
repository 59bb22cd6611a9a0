//! How many records the inputs hold, for a run that takes far longer than reading them.

use indicatif::ProgressBar;

use super::{Batch, Job};
use crate::input::Input;

/// Counting so many takes about a tenth of a second. The rest are estimated by their bytes.
const MOST_COUNTED: u64 = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Census {
    pub(crate) records: u64,
    pub(crate) is_exact: bool,
}

impl<J: Job> Batch<J> {
    /// It is `None` if an input can be read only once.
    pub(crate) fn census(&self, inputs: &[Input]) -> Option<Census> {
        if self.input.puzzle.is_some() {
            return Some(Census { records: inputs.len() as u64, is_exact: true });
        }
        let bytes: u64 = inputs.iter().map(Input::size).sum::<Option<_>>()?;
        let (meter, mut records) = (ProgressBar::hidden(), 0);
        for input in inputs {
            // The run itself will tell of any input that cannot be read.
            let metered = input.bytes().map(|bytes| Box::new(meter.wrap_read(bytes)));
            let Ok(mut reader) = metered.and_then(|it| input.open(it, &self.input.options()))
            else {
                continue;
            };
            while let Ok(Some(batch)) = input.batch(&mut reader) {
                records += batch.records.len() as u64;
                if records > MOST_COUNTED && meter.position() < bytes {
                    let estimate =
                        u128::from(records) * u128::from(bytes) / u128::from(meter.position());
                    return Some(Census { records: estimate as u64, is_exact: false });
                }
            }
        }
        Some(Census { records, is_exact: true })
    }
}
