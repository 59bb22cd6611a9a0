//! What kind of file an input is, told from its first bytes.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::workbook::Workbook;
use crate::read::model::{Error, ErrorKind, Fallible, Options, limits};
use crate::read::model::{SAVE_AS_XLSX, TO_CSV, UNPACK};

pub(crate) type Source<'a> = Box<dyn Read + Send + 'a>;

/// An input with its compression and encoding taken off.
pub enum Content<'a> {
    /// Text, with no byte order mark. UTF-16 has become UTF-8, and any other
    /// bytes are as they were.
    Text(Box<dyn Read + Send + 'a>),
    /// An xlsx workbook.
    Workbook(Box<Workbook>),
}

impl<'a> Content<'a> {
    /// The content of [`Decoded::open`], with the default options.
    ///
    /// # Errors
    ///
    /// If the input fails, or is neither text nor a workbook.
    pub fn open(input: impl Read + Send + 'a) -> Result<Self, Error> {
        Ok(Decoded::open(input, &Options::default())?.content)
    }
}

/// An input's content, and how it was stored.
#[non_exhaustive]
pub struct Decoded<'a> {
    /// What it holds.
    pub content: Content<'a>,
    /// `UTF-8`, `UTF-16LE`, `UTF-16BE` or `xlsx`, or `Latin-1` if its start is none of those.
    pub encoding: &'static str,
    /// Whether it was compressed with gzip.
    pub is_gzipped: bool,
    /// The encoding that its byte order mark named, if it had one.
    pub(crate) marked: Option<&'static Encoding>,
}

impl<'a> Decoded<'a> {
    /// Looks at the start of `input`. Every input of every kind comes through here.
    ///
    /// # Errors
    ///
    /// If it fails, or is neither text nor a workbook.
    pub fn open(input: impl Read + Send + 'a, options: &Options) -> Result<Self, Error> {
        Ok(Self::sniff(Box::new(input), options)?)
    }

    fn sniff(input: Source<'a>, options: &Options) -> Fallible<Self> {
        let is_live = options.is_live;
        let (mut head, mut input) = peek(input, is_live)?;
        let is_gzipped = infer::archive::is_gz(&head);
        if is_gzipped {
            (head, input) = peek(Box::new(Gzip(MultiGzDecoder::new(input))), is_live)?;
        }
        if infer::archive::is_zip(&head) && options.keeps_text {
            return Err(ErrorKind::Unfillable("a workbook"));
        } else if infer::archive::is_zip(&head) {
            let content =
                Content::Workbook(Workbook::new(read_whole(&mut input, "a workbook")?)?.into());
            return Ok(Self { content, encoding: "xlsx", is_gzipped, marked: None });
        }
        let is_latin = str::from_utf8(&head).is_err_and(|error| error.error_len().is_some());
        let mut encoding = if is_latin { "Latin-1" } else { UTF_8.name() };
        let marked = Encoding::for_bom(&head).map(|(marked, _)| marked);
        if let Some(marked) = marked {
            let text = DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(marked == UTF_8)
                .build(input);
            ((head, input), encoding) = (peek(Box::new(text), is_live)?, marked.name());
        }
        refusal(&head)
            .map_or(Ok(Self { content: Content::Text(input), encoding, is_gzipped, marked }), Err)
    }
}

/// The first bytes of an input, and the input with those put back.
fn peek(input: Source<'_>, is_live: bool) -> io::Result<(Vec<u8>, Source<'_>)> {
    const HEAD: usize = 1024;
    let (mut head, mut input) = (Vec::new(), BufReader::new(input));
    if is_live {
        input.by_ref().take(HEAD as u64).read_until(b'\n', &mut head)?;
    } else {
        head = first_bytes(&mut input, HEAD)?;
    }
    let again = Cursor::new(head.clone());
    // A terminal would wait for its end-of-file key to be pressed again.
    let has_ended = head.len() < HEAD && !(is_live && head.ends_with(b"\n"));
    Ok((head, if has_ended { Box::new(again) } else { Box::new(again.chain(input)) }))
}

fn first_bytes(input: &mut dyn Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// All of an input in a `format` that cannot be read in pieces.
pub(crate) fn read_whole(input: &mut dyn Read, format: &'static str) -> Fallible<Vec<u8>> {
    let bytes = first_bytes(input, limits::WHOLE + 1)?;
    if bytes.len() > limits::WHOLE { Err(ErrorKind::Large(format)) } else { Ok(bytes) }
}

/// How files start that `infer` does not know, or that are partly text.
const OTHER_FORMATS: [(&[u8], &str, &str); 12] = [
    (b"version https://git-lfs", "a Git LFS pointer", "fetch the file with `git lfs pull`"),
    (b"<!doctype html", "a web page", "download the raw file instead"),
    (b"<html", "a web page", "download the raw file instead"),
    (b"%PDF-", "a binary PDF file", GIVE_TEXT),
    (b"\xd0\xcf\x11\xe0", "an .xls or encrypted workbook", SAVE_AS_XLSX),
    (b"\x1f\x8b", "a twice gzipped archive", UNPACK),
    (b"PAR1\x15", "a Parquet file", "convert it to CSV with pandas: read_parquet, then to_csv"),
    (b"\x93NUMPY", "a NumPy array", "convert it to CSV: load, reshape(-1, 81), then savetxt"),
    (b"ARROW1", "an Arrow file", "convert it to CSV with pandas: read_feather, then to_csv"),
    (b"\x89HDF", "an HDF5 file", TO_CSV),
    (b"\x80\x04\x95", "a Python pickle", TO_CSV),
    (b"\x80\x05\x95", "a Python pickle", TO_CSV),
];
pub(crate) const GIVE_TEXT: &str = "give text such as CSV or JSON, or an .xlsx workbook";

/// Why the file that starts like this holds no text that we could read.
fn refusal(head: &[u8]) -> Option<ErrorKind> {
    /// Text has fewer than one control character in this many bytes.
    const BYTES_A_CONTROL: usize = 32;
    /// The share of zero bytes in ASCII that was saved as UTF-16 or UTF-32.
    const WIDE_PERCENT: std::ops::RangeInclusive<usize> = 45..=75;
    let starts = |magic: &[u8]| {
        head.trim_ascii_start().get(..magic.len()).is_some_and(|s| s.eq_ignore_ascii_case(magic))
    };
    if let Some(&(_, what, cure)) = OTHER_FORMATS.iter().find(|format| starts(format.0)) {
        return Some(ErrorKind::other(what, cure));
    }
    let zeros = memchr::memchr_iter(0, head).count();
    let controls = head.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)).count();
    let known = infer::get(head).filter(|_| controls > 0).map(|known| known.extension());
    Some(match known {
        _ if head.is_empty() => ErrorKind::Empty,
        Some(name @ ("tar" | "bz2" | "xz" | "zst" | "7z" | "rar" | "lz4")) => {
            ErrorKind::other(format!("a {name} archive"), UNPACK)
        }
        Some("sqlite") => ErrorKind::other("an SQLite database", TO_CSV),
        // Wide lines that were added to a text are each malformed.
        _ if zeros == controls && head.iter().find(|it| b"\0\n".contains(it)) == Some(&b'\n') => {
            return None;
        }
        _ if zeros == controls && WIDE_PERCENT.contains(&(zeros * 100 / head.len())) => {
            ErrorKind::other("UTF-16 with no byte order mark, or UTF-32", "save it as UTF-8")
        }
        _ if controls * BYTES_A_CONTROL <= head.len() => return None,
        Some(name) => ErrorKind::other(format!("a binary .{name} file"), GIVE_TEXT),
        None => ErrorKind::other("a binary file", GIVE_TEXT),
    })
}

/// A decoder whose errors say that they are about gzip.
struct Gzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        self.0.read(buffer).map_err(|error| match error.kind() {
            UnexpectedEof | InvalidInput | InvalidData => {
                let cause = format!("the gzip data is damaged or cut short ({error})");
                io::Error::new(InvalidData, cause + "; get a fresh copy")
            }
            _ => error,
        })
    }
}
