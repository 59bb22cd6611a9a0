//! Where each of millions of boards stands, in eight bytes a board.

use std::fmt;
use std::sync::Arc;

use crate::job::Place;

#[derive(Debug, Default)]
pub(super) struct Places {
    lines: Vec<u64>,
    stretches: Vec<Stretch>,
}

/// Boards that follow one another in one input, with no malformed record between.
#[derive(Debug)]
struct Stretch {
    /// How many boards came before.
    start: usize,
    input: usize,
    file: Option<Arc<str>>,
    first_index: u64,
}

impl Stretch {
    const fn index_of(&self, board: usize) -> u64 {
        self.first_index + (board - self.start) as u64
    }
}

impl Places {
    pub(super) fn push(&mut self, Place { input, file, index, line, .. }: Place) {
        let start = self.lines.len();
        self.lines.push(line);
        let last = self.stretches.last().filter(|last| last.input == input);
        if last.is_none_or(|last| last.index_of(start) != index) {
            let file = last.map_or_else(|| file.map(Arc::from), |last| last.file.clone());
            self.stretches.push(Stretch { start, input, file, first_index: index });
        }
    }

    /// The place that was pushed after this many others.
    pub(super) fn get(&self, board: usize) -> Twin {
        let stretch = &self.stretches[self.stretches.partition_point(|it| it.start <= board) - 1];
        Twin { file: stretch.file.clone(), index: stretch.index_of(board), line: self.lines[board] }
    }
}

/// Where a board's twin stands. It prints as its index: `17`, or `train.csv#17`.
pub(super) struct Twin {
    file: Option<Arc<str>>,
    index: u64,
    line: u64,
}

impl Twin {
    /// Where to look for it, unless it came from no file.
    pub(super) fn in_words(&self) -> Option<String> {
        let of_file = self.file.as_ref().map(|file| format!(" of {file}")).unwrap_or_default();
        (self.line > 0).then(|| format!("the same as the puzzle at line {}{of_file}", self.line))
    }
}

impl fmt::Display for Twin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(file) => write!(f, "{file}#{}", self.index),
            None => self.index.fmt(f),
        }
    }
}
