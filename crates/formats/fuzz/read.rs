//! Any bytes read without a panic, and the same in chunks of any size.

#![no_main]

use ninefold_formats::read::{Batch, Error, Options, Reader};

fn read(bytes: &[u8], options: &Options, size: usize) -> Result<Batch, Error> {
    let mut reader = Reader::new(bytes, options)?;
    let mut all = Batch::default();
    while let Some(chunk) = reader.next_chunk(size)? {
        let batch = chunk.parse();
        assert!(batch.records.iter().all(|record| record.columns.len() == reader.columns().len()));
        all.records.extend(batch.records);
        all.skipped += batch.skipped;
    }
    Ok(all)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that ordinary files can be the seeds.
    let mut options = Options::default();
    options.keep_columns = bytes.len() % 2 == 1;
    options.column = ["2", "puzzle"].get(bytes.len() % 11).and_then(|column| column.parse().ok());
    let read = |size| read(bytes, &options, size).map_err(|error| error.to_string());
    assert_eq!(read(1 << 18), read(1 + bytes.len() % 97));
});
