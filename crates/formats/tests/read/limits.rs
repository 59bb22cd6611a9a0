//! Inputs that are too long, too deep or endless.

use std::io::{self, Read};

use ninefold_formats::inspect;
use ninefold_formats::read::{Options, Reader};

use super::containers::zip;
use crate::support::{A, B, assert_cause, assert_refused, few_or_many, grid, read_in_chunks};

/// An endless input.
struct Cycle(Vec<u8>, usize);

impl Read for Cycle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + count) % self.0.len();
        Ok(count)
    }
}

fn refusal(start: &str, then: u8) -> String {
    let input = start.as_bytes().chain(io::repeat(then));
    read_in_chunks(input, &Options::default(), 4096).unwrap_err().to_string()
}

#[test]
fn endless_input_is_refused() {
    assert!(refusal(&format!("{A}\n{B}\n"), b'1').contains("line 3 is longer than 1 MiB"));
    assert!(refusal("", b'a').contains("line 1 is longer"));
    assert!(refusal("", 0).contains("binary"));
}

#[test]
#[ignore = "it reads 256 MiB"]
fn an_endless_document_is_refused() {
    assert!(refusal("{\"a\":", b' ').contains("over 256 MiB"));
}

#[test]
fn deep_json_is_refused() {
    let deep = |depth| format!("{}\"{A}\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(crate::support::read(deep(32)).records.len(), 1);
    assert_refused(deep(33), &Options::default(), "more than 32 deep");
    assert_refused("[".repeat(100_000), &Options::default(), "more than 32 deep");
    assert_cause(format!("{}\n{}\n", deep(1), deep(33)), "more than 32 deep");
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    let mut file = zip("xl/workbook.xml", "<workbook/>");
    let entry = memchr::memmem::find(&file, b"PK\x01\x02").unwrap();
    file[entry + 24..][..4].copy_from_slice(&(3_u32 << 30).to_le_bytes());
    assert_refused(file, &Options::default(), "unpacks to over 1024 MiB");
}

/// Asserts that reading `length` bytes of this text, over and over, holds under half of that.
fn assert_flat(unit: &str, length: u64) {
    let usage = allocation_counter::measure(|| {
        let input = Cycle(unit.into(), 0).take(length);
        let mut reader = Reader::new(input, &Options::default()).unwrap();
        while let Some(chunk) = reader.next_chunk(16 * 1024).unwrap() {
            chunk.parse();
        }
    });
    assert!(usage.bytes_max < length / 2, "{} bytes for {unit}", usage.bytes_max);
}

#[test]
fn memory_is_flat_for_lines() {
    for unit in [format!("{A},\"open\n"), format!("{{\"p\":\"{A}\"}}\n")] {
        assert_flat(&unit, few_or_many(2 << 20, 6 << 20));
    }
}

#[test]
#[ignore = "it takes megabytes of grids to show"]
fn memory_is_flat_for_grids() {
    for unit in [grid(A, "0", ","), ",,,,,,,,\n".repeat(3) + &grid(A, "", ",")[..40] + "\n"] {
        assert_flat(&unit, 6 << 20);
    }
}

#[test]
fn what_a_document_skips_is_counted_and_not_kept() {
    let count = few_or_many(100_000, 4_000_000);
    for file in [
        format!("[{}\"{A}\"]", "1,".repeat(count)),
        format!("{{{}\"p\":\"{A}\"}}", "\"\":1,".repeat(count)),
        format!("[\"{A}\"]{}", " 1".repeat(count)),
    ] {
        let usage = allocation_counter::measure(|| {
            let batch = read_in_chunks(file.as_bytes(), &Options::default(), 4096).unwrap();
            assert_eq!(batch.records.len(), 1);
        });
        let most = 3 * file.len() as u64 + (3 << 20);
        assert!(usage.bytes_max < most, "{} bytes for {}", usage.bytes_max, &file[..9]);
    }
    let file = format!("[{}\"{A}\"]", "1,".repeat(5000));
    let found = inspect(Reader::new(file.as_bytes(), &Options::default()).unwrap()).unwrap();
    assert_eq!((found[0].skipped.len(), found[0].skipped_in_all), (1000, 5000));
}

#[test]
#[ignore = "it takes a gigabyte"]
fn a_document_of_too_many_records_is_refused() {
    let file = format!("[\"{A}\",\"{B}\"{}]", ",1".repeat(4_000_000));
    let error = read_in_chunks(file.as_bytes(), &Options::default(), 4096).unwrap_err();
    assert!(error.to_string().contains("over 4 million records"), "{error}");
}
