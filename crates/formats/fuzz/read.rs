//! Any bytes read without a panic, and the same in chunks of any size.

#![no_main]

use ninefold_formats::read::{Batch, Error, Filler, Options, Reader, Sizing, SolutionColumn};

fn read(bytes: &[u8], options: &Options, size: usize) -> Result<Batch, Error> {
    let mut reader = Reader::new(bytes, options)?;
    let mut all = Batch::default();
    while let Some(chunk) = reader.next_chunk(size)? {
        let batch = chunk.parse();
        assert!(batch.records.iter().all(|record| record.columns.len() == reader.columns().len()));
        if let Some(kind) = &batch.layout.kind {
            assert_eq!(batch.sized.len(), batch.records.len());
            // A puzzle stands in for its solution, as filling must not depend on that being one.
            let puzzles: Vec<_> = batch.sized.iter().map(|it| Some(&it.as_ref()?.puzzle)).collect();
            if options.keeps_text {
                Filler::default().fill_sized(&batch, kind, &puzzles, &mut |_, _| ())?;
            }
        }
        all.records.extend(batch.records);
        all.sized.extend(batch.sized);
        all.skipped += batch.skipped;
    }
    Ok(all)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that ordinary files can be the seeds.
    let mut options = Options::default();
    options.keep_columns = bytes.len() % 2 == 1;
    options.column = ["2", "puzzle"].get(bytes.len() % 11).and_then(|column| column.parse().ok());
    options.keeps_text = bytes.len().is_multiple_of(5);
    let answers = ["1", "answer"].get(bytes.len() % 13).and_then(|column| column.parse().ok());
    options.solution_column = answers.map(SolutionColumn::Answers);
    let mut sizing = Sizing::default();
    sizing.side = [4, 6, 12].get(bytes.len() % 7).copied();
    options.sizing = (!bytes.len().is_multiple_of(3)).then_some(sizing);
    let read = |size| read(bytes, &options, size).map_err(|error| error.to_string());
    assert_eq!(read(1 << 18), read(1 + bytes.len() % 97));
});
