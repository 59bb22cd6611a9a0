//! Cutting a stream of text into runs of whole lines.

use std::io::{self, Read};

use memchr::{memchr, memchr2, memrchr, memrchr2};

use super::lines::{Joins, Lines, Text, count_ends};
use crate::read::decode::{Source, read_whole};
use crate::read::model::{ErrorKind, Fallible, limits};

pub(crate) struct Buffer<'a> {
    /// `None` once it has ended or failed.
    source: Option<Source<'a>>,
    /// Held back until the lines before it have been cut.
    failure: Option<io::Error>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    line: u64,
}

impl<'a> Buffer<'a> {
    pub(crate) fn new(source: Source<'a>) -> Self {
        Self { source: Some(source), failure: None, bytes: Vec::new(), start: 0, end: 0, line: 1 }
    }

    /// The next `length` bytes, or as many as there are.
    pub(crate) fn peek(&mut self, length: usize) -> &[u8] {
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
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.source, self.failure) = (None, Some(error)),
            }
        }
    }

    /// Fails if the source did, however much is still to be cut.
    pub(crate) fn check(&mut self) -> Fallible<()> {
        self.failure.take().map_or(Ok(()), |failure| Err(failure.into()))
    }

    /// Everything that is left, for a `format` that cannot be read in pieces.
    pub(crate) fn into_whole(mut self, format: &'static str) -> Fallible<Vec<u8>> {
        self.check()?;
        let rest = self.source.unwrap_or_else(|| Box::new(io::empty()));
        read_whole(&mut self.bytes[self.start..self.end].chain(rest), format)
    }

    /// Cuts off about `size` bytes. If it `joins`, it never cuts a quoted field.
    pub(crate) fn cut(&mut self, size: usize, joins: Joins) -> Fallible<Option<Text>> {
        let mut length = self.whole_lines(size.clamp(1, limits::LINE))?;
        if length == 0 {
            return self.check().map(|()| None);
        }
        if joins != Joins::Never && memchr(b'"', self.peek(length)).is_some() {
            length = self.whole_rows(length, joins);
        }
        Ok(Some(self.take(length, joins)))
    }

    /// Cuts off the lines that have come, up to `size` bytes, and waits only if none has.
    pub(crate) fn cut_arrived(&mut self, size: usize) -> Fallible<Option<Text>> {
        let first = self.await_line(0)?;
        let arrived = self.peek(size.min(self.end - self.start));
        let length = memrchr(b'\n', arrived).map_or(first, |end| end + 1);
        Ok((length > 0).then(|| self.take(length, Joins::Never)))
    }

    /// All that has come, without waiting for more.
    pub(crate) fn arrived(&mut self) -> &[u8] {
        self.peek(self.end - self.start)
    }

    /// Where the line that starts at `from` ends, once it has come.
    pub(crate) fn await_line(&mut self, from: usize) -> Fallible<usize> {
        loop {
            let held = self.end - self.start;
            if let Some(end) = memchr(b'\n', &self.peek(held)[from..]) {
                return Ok(from + end + 1);
            } else if held - from > limits::LINE {
                return Err(ErrorKind::LongLine(self.line));
            } else if self.peek(held + 1).len() == held {
                return self.check().map(|()| held);
            }
        }
    }

    fn take(&mut self, length: usize, joins: Joins) -> Text {
        let text = Text { line: self.line, bytes: self.peek(length).to_vec(), joins };
        self.start += length;
        self.line += count_ends(&text.bytes);
        text
    }

    /// The length of the lines that end within `size` bytes, or else of one line.
    fn whole_lines(&mut self, size: usize) -> Fallible<usize> {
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
        let end = end.ok_or(ErrorKind::LongLine(self.line))?;
        Ok(end + if self.peek(end + 2)[end..] == *b"\r\n" { 2 } else { 1 })
    }

    /// Extends `length` to the end of any quoted field that it falls in.
    pub(crate) fn whole_rows(&mut self, length: usize, joins: Joins) -> usize {
        let text = self.peek(length + joins.reach() + b"\r\n".len());
        let mut lines = Lines::new(text, 0, joins);
        while text.len() - lines.unread() < length && lines.next().is_some() {}
        text.len() - lines.unread()
    }
}
