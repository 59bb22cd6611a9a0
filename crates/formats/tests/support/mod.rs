//! Reading a whole input, and saying briefly what came of it.

use std::io::Read;

use itertools::Itertools;
use ninefold_core::Board;
use ninefold_formats::read::{Batch, Error, Options, Reader, Record, Solution};
use pretty_assertions::assert_eq;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

/// Three puzzles, and their solutions.
pub(crate) const A: &str =
    ".74......8.......9612..7.4.......61.......3.27.16....81.6...9..3.892.1..........3";
pub(crate) const B: &str =
    "...3..9.7....98.529.........3......4.2..34........9.8...45.73.....1.2..875....1..";
pub(crate) const C: &str =
    "......4.64..9....89....3..22....49...6..713....128.......6.........9....1.7....4.";
pub(crate) const SA: &str =
    "974586231835412769612397845583249617469871352721653498156738924348925176297164583";
pub(crate) const SB: &str =
    "248315967361798452975426831536871294829634715417259683184567329693142578752983146";
pub(crate) const SC: &str =
    "753128496412956738986743152275364981869571324341289567594612873638497215127835649";

/// The quick choice, or the thorough one if `NINEFOLD_MANY_CASES` is set.
pub(crate) fn few_or_many<T>(few: T, many: T) -> T {
    if std::env::var_os("NINEFOLD_MANY_CASES").is_some() { many } else { few }
}

/// A source of chance for each case of a property. A failure's output ends with its seed.
pub(crate) fn cases() -> impl Iterator<Item = ChaCha8Rng> {
    (0..few_or_many(12, 256)).inspect(|seed| println!("seed {seed}")).map(ChaCha8Rng::seed_from_u64)
}

/// Some of these, spread evenly, or all if `NINEFOLD_MANY_CASES` is set.
pub(crate) fn some<T>(all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    /// A prime, so that it seldom keeps step with a list of spellings or counts.
    const STEP: usize = 7;
    all.into_iter().step_by(few_or_many(STEP, 1))
}

pub(crate) fn read_in_chunks(
    input: impl Read + Send,
    options: &Options,
    size: usize,
) -> Result<Batch, Error> {
    let mut reader = Reader::new(input, options)?;
    let mut all = Batch::default();
    while let Some(chunk) = reader.next_chunk(size)? {
        let batch = chunk.parse();
        all.records.extend(batch.records);
        all.sized.extend(batch.sized);
        all.skipped += batch.skipped;
    }
    Ok(all)
}

/// Reads an input, and checks that neither chunks nor short reads matter.
#[track_caller]
pub(crate) fn read_with(input: impl AsRef<[u8]>, options: &Options) -> Result<Batch, String> {
    let input = input.as_ref();
    let whole = read_in_chunks(input, options, 256 * 1024).map_err(|error| error.to_string());
    for &(step, size) in few_or_many(&[(7, 200)][..], &[(1, 1), (7, 200), (4096, 4096)]) {
        let again = read_in_chunks(Trickle { input, step }, options, size);
        assert_eq!(again.map_err(|error| error.to_string()), whole, "in chunks of {size}");
    }
    whole
}

#[track_caller]
pub(crate) fn read(input: impl AsRef<[u8]>) -> Batch {
    read_with(input, &Options::default()).unwrap()
}

/// Gives at most `step` bytes at a time, as a pipe may.
struct Trickle<'a> {
    input: &'a [u8],
    step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.input.by_ref().take(self.step as u64).read(buffer)
    }
}

pub(crate) fn column(column: &str) -> Options {
    let mut options = Options::default();
    options.column = column.parse().ok();
    options
}

pub(crate) fn keeping() -> Options {
    let mut options = Options::default();
    options.keep_columns = true;
    options
}

/// The records in a word each: `A` for a puzzle, `A=SA` with its solution,
/// `A=?` with an unreadable one, and `!` for a malformed record.
pub(crate) fn outline(batch: &Batch) -> String {
    let name = |board: &Board| {
        let names = [(A, "A"), (B, "B"), (C, "C"), (SA, "SA"), (SB, "SB"), (SC, "SC")];
        let text = board.to_string();
        names.iter().find(|(known, _)| *known == text).map_or(text.clone(), |n| n.1.to_owned())
    };
    let word = |record: &Record| match (&record.board, &record.solution) {
        (Err(_), _) => "!".to_owned(),
        (Ok(board), Solution::Absent) => name(board),
        (Ok(board), Solution::Unreadable) => format!("{}=?", name(board)),
        (Ok(board), Solution::Board(solution)) => format!("{}={}", name(board), name(solution)),
    };
    batch.records.iter().map(word).join(" ")
}

/// Asserts the [`outline`] of each input, and reports every one that differs.
#[track_caller]
pub(crate) fn assert_reads(cases: &[(String, &str)]) {
    let report = |(input, expected): &(String, &str)| {
        let batch = read_with(input, &Options::default());
        let found = batch.as_ref().map_or_else(String::clone, outline);
        let faults = batch.iter().flat_map(|b| &b.records).filter_map(|r| r.board.as_ref().err());
        let faults = faults.format("; ");
        (found != *expected).then(|| format!("{input}\n=> {found} ({faults})\nnot {expected}\n"))
    };
    let failures = cases.iter().filter_map(report).join("\n");
    assert!(failures.is_empty(), "{failures}");
}

/// Asserts that the first malformed record's cause holds these words.
#[track_caller]
pub(crate) fn assert_cause(input: impl AsRef<[u8]>, words: &str) {
    let cause = read(input).records.into_iter().find_map(|record| record.board.err());
    let cause = cause.expect("no record is malformed").to_string();
    assert!(cause.contains(words), "{words:?} is not in {cause:?}");
}

#[track_caller]
pub(crate) fn assert_refused(input: impl AsRef<[u8]>, options: &Options, words: &str) {
    let error = read_with(input, options).unwrap_err();
    assert!(error.contains(words), "{words:?} is not in {error:?}");
}

pub(crate) fn lines(batch: &Batch) -> Vec<u64> {
    batch.records.iter().map(|record| record.line).collect()
}

/// A board's cells, with this blank and this between them.
pub(crate) fn cells(board: &str, blank: &str, between: &str) -> String {
    board.chars().map(|cell| cell.to_string().replace('.', blank)).join(between)
}

/// A board's nine rows.
pub(crate) fn rows(board: &str, blank: &str, between: &str) -> Vec<String> {
    (0..9).map(|row| cells(&board[row * 9..][..9], blank, between)).collect()
}

/// A board as nine lines.
pub(crate) fn grid(board: &str, blank: &str, between: &str) -> String {
    rows(board, blank, between).join("\n") + "\n"
}
