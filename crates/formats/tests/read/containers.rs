//! Compression, encodings, and files that are not puzzles at all.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use ninefold_formats::read::{Options, Reader};
use pretty_assertions::assert_eq;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{A, B, assert_refused, outline, read};

pub(crate) fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub(crate) fn zip(name: &str, contents: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, SimpleFileOptions::default()).unwrap();
    archive.write_all(contents.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

pub(crate) fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn gzip_and_utf_16_are_undone() {
    let text = format!("\u{feff}é\tpuzzle\r\n1\t{A}\r\n");
    assert_eq!(outline(&read(utf_16(&text, u16::to_be_bytes))), "A");
    assert_eq!(outline(&read(gzip(utf_16(&text, u16::to_le_bytes)))), "A");
    assert_eq!(outline(&read([gzip(format!("{A}\n")), gzip(B)].concat())), "A B");
}

#[test]
fn a_truncated_gzip_gives_its_whole_rows_and_then_fails() {
    let file = gzip(format!("{A}\n").repeat(5000));
    let mut reader = Reader::new(&file[..file.len() / 2], &Options::default()).unwrap();
    let mut records = Vec::new();
    let error = loop {
        match reader.next_chunk(4096) {
            Ok(chunk) => records.extend(chunk.expect("it must not just end").parse().records),
            Err(error) => break error.to_string(),
        }
    };
    assert!(error.contains("cut short"), "{error}");
    assert!(records.len() > 1000 && records.iter().all(|record| record.board.is_ok()));
    assert_refused(&file[..file.len() - 4], &Options::default(), "cut short");
}

#[test]
fn other_files_are_named() {
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
    let cases: [(&[u8], &str); 10] = [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n\n", "empty"),
        (pointer.as_bytes(), "git lfs pull"),
        (&zip("sudoku.csv", A), "zip archive; unpack it"),
        (&zip("xl/workbook.xml", "<workbook"), "workbook is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0", "binary"),
        (b"<!DOCTYPE html>\n<html>", "web page"),
        (&utf_16(A, u16::to_le_bytes), "save it as UTF-8"),
        (&gzip(gzip(A)), "twice gzipped"),
    ];
    for (file, words) in cases {
        assert_refused(file, &Options::default(), words);
    }
    assert_eq!(outline(&read("Dear reader,\nthere are no puzzles here.\n")), "");
}
