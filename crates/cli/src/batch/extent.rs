//! How much of the inputs is done, for the progress line.

use std::sync::OnceLock;

use indicatif::ProgressBar;
use ninefold::read::Options;

use crate::input::Input;

/// Up to this size, reading runs too far ahead of the work to be its measure,
/// and counting the records first takes only milliseconds.
const SMALL: u64 = 2 << 20;

pub(super) struct Extent<'a> {
    inputs: &'a [Input],
    options: Options,
    /// Counts the bytes that have been read.
    meter: ProgressBar,
    total: OnceLock<Option<Total>>,
}

#[derive(Clone, Copy)]
enum Total {
    Records(u64),
    Bytes(u64),
}

impl<'a> Extent<'a> {
    pub(super) const fn new(inputs: &'a [Input], options: Options, meter: ProgressBar) -> Self {
        Self { inputs, options, meter, total: OnceLock::new() }
    }

    /// The share of the whole that this many `records` are, if that can be told.
    pub(super) fn share(&self, records: u64) -> Option<f64> {
        let (done, total) = match (*self.total.get_or_init(|| self.measure()))? {
            Total::Records(total) => (records, total),
            Total::Bytes(total) => (self.meter.position(), total),
        };
        // A format that is read whole is at its last byte from the start.
        (done < total).then(|| done as f64 / total as f64)
    }

    fn measure(&self) -> Option<Total> {
        let bytes: u64 = self.inputs.iter().map(Input::size).sum::<Option<_>>()?;
        if bytes > SMALL {
            return Some(Total::Bytes(bytes));
        }
        let mut records = 0;
        for input in self.inputs {
            let mut reader = input.open(input.bytes().ok()?, &self.options).ok()?;
            while let Some(chunk) = reader.next_chunk(64 << 10).ok()? {
                records += chunk.parse().records.len() as u64;
                // A small file can hold this many records only if it is compressed.
                if records > SMALL / 64 {
                    return Some(Total::Bytes(bytes));
                }
            }
        }
        Some(Total::Records(records))
    }
}
