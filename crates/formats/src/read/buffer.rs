//! Cutting a stream of text into runs of whole lines.

use std::io::{self, ErrorKind, Read};

use memchr::{memchr, memchr2, memrchr2};

use super::error::Fault;
use super::limits;
use super::lines::{Lines, count_ends};

/// Whole lines, and the number of the first.
#[derive(Debug)]
pub(super) struct Text {
    pub(super) line: u64,
    pub(super) bytes: Vec<u8>,
}

pub(super) struct Buffer<'a> {
    /// `None` once it has ended or failed.
    source: Option<Box<dyn Read + Send + 'a>>,
    /// Held back until the lines before it have been cut.
    failure: Option<io::Error>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    line: u64,
}

impl<'a> Buffer<'a> {
    pub(super) fn new(source: Box<dyn Read + Send + 'a>) -> Self {
        Self { source: Some(source), failure: None, bytes: Vec::new(), start: 0, end: 0, line: 1 }
    }

    /// The next `length` bytes, or as many as there are.
    pub(super) fn peek(&mut self, length: usize) -> &[u8] {
        if self.source.is_some() && self.end - self.start < length {
            self.fill(length);
        }
        &self.bytes[self.start..self.end.min(self.start + length)]
    }

    fn fill(&mut self, length: usize) {
        self.bytes.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        self.bytes.resize(self.bytes.len().max(length + limits::QUOTED), 0);
        while self.end < length
            && let Some(source) = &mut self.source
        {
            match source.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.source = None,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => (self.source, self.failure) = (None, Some(error)),
            }
        }
    }

    /// Fails if the source did, however much is still to be cut.
    pub(super) fn check(&mut self) -> Result<(), Fault> {
        self.failure.take().map_or(Ok(()), |failure| Err(failure.into()))
    }

    /// Everything that is left, for a `format` that cannot be read in pieces.
    pub(super) fn into_whole(mut self, format: &'static str) -> Result<Vec<u8>, Fault> {
        self.check()?;
        let rest = self.source.unwrap_or_else(|| Box::new(io::empty()));
        read_whole(self.bytes[self.start..self.end].chain(rest), format)
    }

    /// Cuts off about `size` bytes. If it `joins`, it never cuts a quoted field.
    pub(super) fn cut(&mut self, size: usize, joins: bool) -> Result<Option<Text>, Fault> {
        let mut length = self.whole_lines(size.clamp(1, limits::LINE))?;
        if length == 0 {
            return self.check().map(|()| None);
        }
        if joins && memchr(b'"', self.peek(length)).is_some() {
            length = self.whole_rows(length);
        }
        let text = Text { line: self.line, bytes: self.peek(length).to_vec() };
        self.start += length;
        self.line += count_ends(&text.bytes);
        Ok(Some(text))
    }

    /// The length of the lines that end within `size` bytes, or else of one line.
    fn whole_lines(&mut self, size: usize) -> Result<usize, Fault> {
        let mut end = memrchr2(b'\n', b'\r', self.peek(size));
        let mut reach = size;
        while end.is_none() && reach <= limits::LINE {
            reach = (reach * 2).min(limits::LINE + 1);
            let text = self.peek(reach);
            end = memchr2(b'\n', b'\r', text);
            let length = text.len();
            if end.is_none() && length < reach {
                // A line that a failure cut short is not a line.
                return Ok(if self.failure.is_some() { 0 } else { length });
            }
        }
        let end = end.ok_or(Fault::LongLine(self.line))?;
        Ok(end + if self.peek(end + 2)[end..] == *b"\r\n" { 2 } else { 1 })
    }

    /// Extends `length` to the end of any quoted field that it falls in.
    fn whole_rows(&mut self, length: usize) -> usize {
        let text = self.peek(length + limits::QUOTED + 2);
        let mut lines = Lines::new(text, 0).joined();
        while text.len() - lines.unread() < length && lines.next().is_some() {}
        text.len() - lines.unread()
    }
}

/// All of an input in a `format` that cannot be read in pieces.
pub(super) fn read_whole(input: impl Read, format: &'static str) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    input.take(limits::WHOLE as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limits::WHOLE { Err(Fault::Large(format)) } else { Ok(bytes) }
}
