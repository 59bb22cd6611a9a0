//! Files of puzzles, each written together with what filling it should give.

use itertools::Itertools;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

/// A puzzle as 81 characters with dots, and its solution if it has just one.
pub(super) type Puzzle = (String, Option<String>);

/// A text, before and after. The two differ only where [`Pair::change`] made them.
#[derive(Default)]
pub(super) struct Pair {
    pub(super) before: String,
    pub(super) after: String,
}

impl Pair {
    fn keep(&mut self, text: &str) {
        self.change(text, text);
    }

    fn change(&mut self, before: &str, after: &str) {
        self.before += before;
        self.after += after;
    }

    /// Writes the `spots` of a puzzle, each after its own `gap`.
    fn cells(
        &mut self,
        (givens, solution): &Puzzle,
        spots: std::ops::Range<usize>,
        (blank, digit): Spelling,
        gap: impl Fn(usize) -> String,
    ) {
        let spelled = |board: &str, spot| digit.replace('5', &board[spot..=spot]);
        for (place, spot) in spots.enumerate() {
            self.keep(&gap(place));
            match (&givens[spot..=spot], solution) {
                (".", Some(solution)) => self.change(blank, &spelled(solution, spot)),
                (".", None) => self.keep(blank),
                _ => self.keep(&spelled(givens, spot)),
            }
        }
    }
}

/// How a blank is written, and how a 5 is.
type Spelling = (&'static str, &'static str);

const CHARACTERS: [Spelling; 5] = [(".", "5"), ("0", "5"), ("x", "5"), ("_", "5"), ("*", "5")];
const FIELDS: [Spelling; 9] = [
    ("", "5"),
    ("0", "5"),
    (".", "5"),
    ("-1", "5"),
    ("NaN", "5"),
    ("0.0", "5.0"),
    (" 0", " 5"),
    ("\"\"", "\"5\""),
    ("\"0\"", "\"5\""),
];
const DELIMITERS: [&str; 4] = [",", ";", "\t", "|"];

pub(super) type Layout = fn(&[Puzzle], &mut ChaCha8Rng) -> Pair;

pub(super) const LAYOUTS: [(&str, Layout); 7] = [
    ("lines", lines),
    ("table", table),
    ("quoted rows", quoted_rows),
    ("cells", cells),
    ("drawn grids", drawn_grids),
    ("delimited grids", delimited_grids),
    ("grids side by side", side_by_side),
];

fn pick<T: Copy>(all: &[T], rng: &mut ChaCha8Rng) -> T {
    *all.choose(rng).unwrap()
}

fn lines(puzzles: &[Puzzle], rng: &mut ChaCha8Rng) -> Pair {
    let (mut pair, blank) = (Pair::default(), pick(&CHARACTERS, rng).0);
    let (quote, remark) = pick(&[("", ""), ("\"", ""), ("", "  # from a book")], rng);
    pair.keep(pick(&["", "# A comment\n", "Some of my puzzles\n\n"], rng));
    for (givens, solution) in puzzles {
        pair.keep(&format!("{quote}{}{quote}", givens.replace('.', blank)));
        pair.change("", &format!(",{}", solution.as_deref().unwrap_or_default()));
        pair.keep(&format!("{remark}\n"));
    }
    pair
}

/// With a header or none, and with an empty solution column anywhere or none.
fn table(puzzles: &[Puzzle], rng: &mut ChaCha8Rng) -> Pair {
    let (mut pair, by, quote) = (Pair::default(), pick(&DELIMITERS, rng), pick(&["", "\""], rng));
    let notes = ["+44 20", "=1+1", "café", "\"a, b; \"\"c\"\"\"", "\"two\nlines\"", " 007 "];
    let (blank, has_header, mut names) =
        (pick(&CHARACTERS, rng).0, rng.random(), vec!["id", "puzzle", "note"]);
    let has_column = has_header && rng.random();
    if has_column {
        names.insert(rng.random_range(0..=3), "solution");
    }
    if has_header {
        pair.keep(&names.join(by));
        pair.change("\n", &if has_column { "\n".to_owned() } else { format!("{by}solution\n") });
    }
    for (number, (givens, solution)) in puzzles.iter().enumerate() {
        let solution = solution.as_deref().unwrap_or_default();
        for (place, &name) in names.iter().enumerate() {
            pair.keep(if place == 0 { "" } else { by });
            match name {
                "id" => pair.keep(&format!("{number:03}")),
                "puzzle" => pair.keep(&format!("{quote}{}{quote}", givens.replace('.', blank))),
                "note" => pair.keep(pick(&notes, rng)),
                _ => pair.change(&quote.repeat(2), &format!("{quote}{solution}{quote}")),
            }
        }
        pair.change("", &if has_column { String::new() } else { format!("{by}{solution}") });
        pair.keep(pick(&["\n", "\n", "\n", "\n\n", "\n# checked\n"], rng));
    }
    pair
}

/// A spreadsheet has taken each row for one cell.
fn quoted_rows(puzzles: &[Puzzle], _: &mut ChaCha8Rng) -> Pair {
    let mut pair = Pair::default();
    for (givens, solution) in puzzles {
        pair.keep(&format!("\"\"\"Ann, B\"\",{givens},easy"));
        pair.change("\"\n", &format!(",{}\"\n", solution.as_deref().unwrap_or_default()));
    }
    pair
}

fn cells(puzzles: &[Puzzle], rng: &mut ChaCha8Rng) -> Pair {
    let (mut pair, by, spelling) = (Pair::default(), pick(&DELIMITERS, rng), pick(&FIELDS, rng));
    let has_ids = rng.random();
    if has_ids {
        pair.keep(&format!("id{by}{}\n", (1..=81).map(|spot| format!("c{spot}")).join(by)));
    }
    for (number, puzzle) in (100..).zip(puzzles) {
        let first = if has_ids { format!("{number}{by}") } else { String::new() };
        pair.cells(puzzle, 0..81, spelling, |at| if at == 0 { first.clone() } else { by.into() });
        pair.keep("\n");
    }
    pair
}

fn drawn_grids(puzzles: &[Puzzle], rng: &mut ChaCha8Rng) -> Pair {
    // The start of a row, what parts its cells and its boxes, its end, and the rule between bands.
    let styles = [
        ("", "", "", "", ""),
        ("", " ", " ", "", ""),
        ("", "", "|", "", "---+---+---\n"),
        ("| ", " ", " | ", " |", "+-------+-------+-------+\n"),
        ("│ ", " ", " │ ", " │", "├───────┼───────┼───────┤\n"),
        ("    [", ", ", ", ", "],", ""),
    ];
    let (start, cell, third, end, rule) = pick(&styles, rng);
    let has_spaces = start == "| " && rng.random();
    let spelling = if has_spaces { (" ", "5") } else { pick(&CHARACTERS[..2], rng) };
    let (mut pair, has_titles) = (Pair::default(), rng.random());
    for (number, puzzle) in (1..).zip(puzzles) {
        pair.keep(&if has_titles { format!("Grid {number:02}\n") } else { "\n".to_owned() });
        for row in 0..9 {
            pair.keep(if row == 3 || row == 6 { rule } else { "" });
            let gap = |at| {
                if at == 0 {
                    start
                } else if at % 3 == 0 {
                    third
                } else {
                    cell
                }
                .into()
            };
            pair.cells(puzzle, row * 9..row * 9 + 9, spelling, gap);
            pair.keep(&format!("{end}\n"));
        }
    }
    pair
}

fn delimited_grids(puzzles: &[Puzzle], rng: &mut ChaCha8Rng) -> Pair {
    let (by, spelling, has_labels) =
        (pick(&DELIMITERS[..3], rng), pick(&FIELDS, rng), rng.random());
    let mut pair = Pair::default();
    for (number, puzzle) in (1..).zip(puzzles) {
        pair.keep(&format!("Puzzle number {number}\n"));
        for row in 0..9 {
            let label = if has_labels { format!("r{}{by}", row + 1) } else { String::new() };
            let gap = |at| if at == 0 { label.clone() } else { by.into() };
            pair.cells(puzzle, row * 9..row * 9 + 9, spelling, gap);
            pair.keep("\n");
        }
    }
    pair
}

/// It takes an even number of puzzles.
fn side_by_side(puzzles: &[Puzzle], rng: &mut ChaCha8Rng) -> Pair {
    let (mut pair, by) = (Pair::default(), pick(&DELIMITERS[..3], rng));
    for (left, right) in puzzles.iter().tuples() {
        for spots in (0..9).map(|row| row * 9..row * 9 + 9) {
            pair.cells(left, spots.clone(), ("0", "5"), |at| by.repeat(usize::from(at > 0)));
            pair.cells(right, spots, ("0", "5"), |at| by.repeat(if at == 0 { 2 } else { 1 }));
            pair.keep("\n");
        }
        pair.keep("\n");
    }
    pair
}

/// One way for a text to be saved. It gives the same kind of bytes for any text.
pub(super) fn saving(rng: &mut ChaCha8Rng) -> impl Fn(&str) -> Vec<u8> + use<> {
    let (end, has_last_end) = (pick(&["\n", "\r\n", "\r"], rng), rng.random());
    let encoding = pick(&["UTF-8", "UTF-8", "marked", "UTF-16LE", "UTF-16BE", "Latin-1"], rng);
    move |text| {
        let text = if has_last_end { text } else { text.trim_end_matches('\n') }.replace('\n', end);
        let marked = format!("\u{feff}{text}");
        let latin: Result<Vec<u8>, _> = text.chars().map(u8::try_from).collect();
        match (encoding, latin) {
            ("marked", _) => marked.into(),
            ("UTF-16LE", _) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            ("UTF-16BE", _) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ("Latin-1", Ok(latin)) => latin,
            _ => text.into(),
        }
    }
}
