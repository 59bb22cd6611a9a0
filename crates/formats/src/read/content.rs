//! What kind of file an input is, told from its first bytes.

use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::buffer::read_whole;
use super::error::Fault;
use super::{Error, Workbook};

type Source<'a> = Box<dyn Read + Send + 'a>;

/// An input with its compression and encoding taken off.
pub enum Content<'a> {
    /// Text, with no byte order mark. UTF-16 has become UTF-8, and any other
    /// bytes are as they were.
    Text(Box<dyn Read + Send + 'a>),
    /// An xlsx workbook.
    Workbook(Box<Workbook>),
}

impl<'a> Content<'a> {
    /// Looks at the start of `input`, which may be gzipped.
    ///
    /// # Errors
    ///
    /// If it fails, or is neither text nor a workbook.
    pub fn open(input: impl Read + Send + 'a) -> Result<Self, Error> {
        Ok(Self::sniff(Box::new(input))?)
    }

    fn sniff(input: Source<'a>) -> Result<Self, Fault> {
        let (mut head, mut input) = peek(input)?;
        if head.starts_with(b"\x1f\x8b") {
            (head, input) = peek(Box::new(Gzip(MultiGzDecoder::new(input))))?;
        }
        if head.starts_with(b"PK\x03\x04") {
            let workbook = Workbook::new(read_whole(input, "a workbook")?)?;
            return Ok(Self::Workbook(Box::new(workbook)));
        }
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let (head, text) = peek(Box::new(text))?;
        refusal(&head).map_or(Ok(Self::Text(text)), Err)
    }
}

/// The first bytes of an input, and the input with those put back.
fn peek(mut input: Source<'_>) -> io::Result<(Vec<u8>, Source<'_>)> {
    const HEAD: usize = 1024;
    let mut head = Vec::with_capacity(HEAD);
    input.by_ref().take(HEAD as u64).read_to_end(&mut head)?;
    let again = Cursor::new(head.clone());
    // A terminal would wait for its end-of-file key to be pressed again.
    let has_ended = head.len() < HEAD;
    Ok((head, if has_ended { Box::new(again) } else { Box::new(again.chain(input)) }))
}

/// Why the file that starts like this holds no text that we could read.
fn refusal(head: &[u8]) -> Option<Fault> {
    let starts = |magic: &[u8]| {
        head.trim_ascii_start().get(..magic.len()).is_some_and(|s| s.eq_ignore_ascii_case(magic))
    };
    let zeros = memchr::memchr_iter(0, head).count();
    let controls = head.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)).count();
    Some(match head {
        [] => Fault::Empty,
        [b'P', b'K', 5, 6, ..] => Fault::Archive("zip"),
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Fault::Archive("bzip2"),
        [0xFD, b'7', b'z', b'X', b'Z', ..] => Fault::Archive("xz"),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => Fault::Archive("zstd"),
        [b'7', b'z', 0xBC, 0xAF, ..] => Fault::Archive("7z"),
        [0x1F, 0x8B, ..] => Fault::Archive("twice gzipped"),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Fault::Spreadsheet("an .xls or encrypted workbook"),
        _ if head.get(257..262) == Some(b"ustar") && zeros > 0 => Fault::Archive("tar"),
        _ if starts(b"version https://git-lfs") => Fault::LfsPointer,
        _ if starts(b"<!doctype html") || starts(b"<html") => Fault::WebPage,
        _ if zeros == controls && (45..=75).contains(&(zeros * 100 / head.len())) => {
            Fault::WideText
        }
        _ if starts(b"%PDF-") || controls * 32 > head.len() => Fault::Binary,
        _ => return None,
    })
}

/// A decoder whose errors say that they are about gzip.
struct Gzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof | ErrorKind::InvalidInput | ErrorKind::InvalidData => {
                let cause = format!("the gzip data is damaged or cut short ({error})");
                io::Error::new(ErrorKind::InvalidData, cause + "; get a fresh copy")
            }
            _ => error,
        })
    }
}
