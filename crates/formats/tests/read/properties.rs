//! Boards written in every layout and spelling come back as they were.

use itertools::Itertools;
use ninefold_core::Board;
use ninefold_formats::read::{Options, Solution};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::containers::{gzip, utf_16};
use super::workbooks::workbook;
use crate::support::{SA, SB, SC, cases, cells, read, read_with, rows};

/// A puzzle and its solution.
type Pair = (String, String);

fn one_of<T: Copy>(random: &mut ChaCha8Rng, choices: &[T]) -> T {
    *choices.choose(random).unwrap()
}

/// A known solution with its digits renamed, and 22 to 60 of them as givens.
fn pair(random: &mut ChaCha8Rng) -> Pair {
    let (mut digits, mut ranks) = (*b"123456789", (0..81).collect_vec());
    digits.shuffle(random);
    ranks.shuffle(random);
    let (known, givens) = (one_of(random, &[SA, SB, SC]), random.random_range(22..=60));
    let solution = known.bytes().map(|digit| char::from(digits[usize::from(digit - b'1')]));
    let puzzle = solution.clone().zip(ranks).map(|(c, rank)| if rank < givens { c } else { '.' });
    (puzzle.collect(), solution.collect())
}

fn pairs(random: &mut ChaCha8Rng, most: usize) -> Vec<Pair> {
    (0..random.random_range(1..=most)).map(|_| pair(random)).collect()
}

/// How a file is saved, whatever its layout.
#[derive(Clone, Debug)]
struct Saving {
    preamble: &'static str,
    line_end: &'static str,
    ends_last_line: bool,
    encoding: u8,
    is_gzipped: bool,
}

fn saving(random: &mut ChaCha8Rng) -> Saving {
    Saving {
        preamble: one_of(random, &["", "\n", "# made in 2024, by me\n", "My collection\n\n"]),
        line_end: one_of(random, &["\n", "\r\n", "\r"]),
        ends_last_line: random.random(),
        encoding: random.random_range(0..4),
        is_gzipped: random.random(),
    }
}

impl Saving {
    fn save(&self, lines: &[String]) -> Vec<u8> {
        let end = if self.ends_last_line { "\n" } else { "" };
        let text = [self.preamble, &lines.join("\n"), end].concat().replace('\n', self.line_end);
        let bytes = match self.encoding {
            0 => text.into_bytes(),
            1 => format!("\u{feff}{text}").into_bytes(),
            2 => utf_16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            _ => utf_16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        };
        if self.is_gzipped { gzip(bytes) } else { bytes }
    }
}

fn blank(random: &mut ChaCha8Rng) -> &'static str {
    one_of(random, &["0", ".", "_", "-", "*", "x", "X"])
}

/// A blank, and a delimiter that it can stand between.
fn cell_spelling(random: &mut ChaCha8Rng) -> (&'static str, &'static str) {
    if random.random() {
        (blank(random), one_of(random, &[",", ";", "\t", " ", ", "]))
    } else {
        (one_of(random, &["", " ", "0.0"]), one_of(random, &[",", ";", "\t"]))
    }
}

#[track_caller]
fn assert_holds(file: &[u8], pairs: &[Pair], has_solutions: bool) {
    let board = |text: &str| text.parse::<Board>().unwrap();
    let expected = pairs.iter().map(|(puzzle, solution)| {
        let solution =
            if has_solutions { Solution::Board(board(solution)) } else { Solution::Absent };
        (Ok(board(puzzle)), solution)
    });
    let found = read(file).records.into_iter().map(|record| (record.board, record.solution));
    assert_eq!(found.collect_vec(), expected.collect_vec());
}

#[test]
fn columns_read_back() {
    for mut random in cases() {
        let random = &mut random;
        let (pairs, saving) = (pairs(random, 5), saving(random));
        let (mut order, width) = ([0, 1, 2, 3], random.random_range(1..=4_usize));
        order.shuffle(random);
        let (blank, between) = (blank(random), one_of(random, &[",", ";", "\t", " ", " , ", "|"]));
        let (quote, has_header) = (one_of(random, &["", "\""]), random.random::<bool>());
        let order = order.into_iter().filter(|&column| column < width).collect_vec();
        let line = |fields: [&str; 4]| {
            order.iter().map(|&column| format!("{quote}{}{quote}", fields[column])).join(between)
        };
        let header = has_header.then(|| line(["puzzle", "id", "solution", "level"]));
        let rows = pairs.iter().enumerate().map(|(id, (puzzle, solution))| {
            line([&cells(puzzle, blank, ""), &id.to_string(), solution, "très-facile"])
        });
        assert_holds(
            &saving.save(&header.into_iter().chain(rows).collect_vec()),
            &pairs,
            width > 2,
        );
    }
}

#[test]
fn cells_read_back() {
    for mut random in cases() {
        let random = &mut random;
        let (pairs, saving) = (pairs(random, 5), saving(random));
        let (blank, between) = cell_spelling(random);
        let [has_header, has_id, has_solutions]: [bool; 3] = random.random();
        let line = |id: String, puzzle: String, solution: String| {
            let parts = [has_id.then_some(id), Some(puzzle), has_solutions.then_some(solution)];
            parts.into_iter().flatten().join(between)
        };
        let names = |stem| (1..=81).map(|spot| format!("{stem}{spot}")).join(between);
        let header = has_header.then(|| line("id".into(), names("p"), names("s")));
        let rows = (1..).zip(&pairs).map(|(id, (puzzle, solution)): (u32, _)| {
            line(id.to_string(), cells(puzzle, blank, between), cells(solution, blank, between))
        });
        let file = saving.save(&header.into_iter().chain(rows).collect_vec());
        assert_holds(&file, &pairs, has_solutions);
    }
}

#[test]
fn grids_read_back() {
    for mut random in cases() {
        let random = &mut random;
        let (pairs, saving) = (pairs(random, 5), saving(random));
        let (blank, between) =
            if random.random() { cell_spelling(random) } else { (blank(random), "") };
        let parting =
            one_of(random, &[None, Some(""), Some("Grid 7"), Some("# next"), Some("=====")]);
        let [has_header, has_labels]: [bool; 2] = random.random();
        let label = |label: &str| match (has_labels, between) {
            (false, _) => String::new(),
            (true, "") => format!("{label} "),
            (true, _) => format!("{label}{between}"),
        };
        let lines = pairs.iter().flat_map(|(puzzle, _)| {
            let header = has_header.then(|| label("") + &cells("123456789", "", between));
            let rows = (1..).zip(rows(puzzle, blank, between));
            let rows = rows.map(|(number, row): (u32, _)| label(&number.to_string()) + &row);
            parting.map(str::to_owned).into_iter().chain(header).chain(rows).collect_vec()
        });
        assert_holds(&saving.save(&lines.collect_vec()), &pairs, false);
    }
}

#[test]
fn json_reads_back() {
    for mut random in cases() {
        let random = &mut random;
        let (pairs, saving) = (pairs(random, 5), saving(random));
        let (shape, blank) = (random.random_range(0..4), blank(random));
        let [is_lines, has_solutions]: [bool; 2] = random.random();
        let board = |board: &str| match shape {
            0 => format!("\"{}\"", cells(board, blank, "")),
            1 => format!("[{}]", cells(board, "0", ",")),
            2 => format!("[[{}]]", rows(board, "null", ", ").join("], [")),
            _ => format!("[[\"{}\"]]", rows(board, blank, "\",\"").join("\"],[\"")),
        };
        let values = pairs.iter().map(|(puzzle, solution)| {
            if has_solutions {
                format!(
                    "{{\"answer\": {}, \"id\": 1, \"start\": {}}}",
                    board(solution),
                    board(puzzle)
                )
            } else {
                board(puzzle)
            }
        });
        let lines = if is_lines {
            values.collect()
        } else {
            vec![format!("[\n{}\n]", values.format(",\n"))]
        };
        assert_holds(&Saving { preamble: "", ..saving }.save(&lines), &pairs, has_solutions);
    }
}

#[test]
fn sheets_read_back() {
    for mut random in cases() {
        let random = &mut random;
        let pairs = pairs(random, 3);
        let (layout, blank) = (random.random_range(0..3), one_of(random, &["0", "x"]));
        let lines = pairs.iter().map(|(puzzle, _)| match layout {
            0 => format!("7\t'{}", cells(puzzle, blank, "")),
            1 => cells(puzzle, blank, "\t"),
            _ => rows(puzzle, blank, "\t").join("\n") + "\n",
        });
        assert_holds(&workbook(&[&lines.collect_vec().join("\n")]), &pairs, false);
    }
}

/// With nothing between the grids, the neighbours of the damaged one may be
/// in doubt too. None may be misread, and none may change its number.
#[test]
fn a_lost_or_doubled_row_misleads_no_grid() {
    for mut random in cases() {
        let random = &mut random;
        let (pairs, is_lost) = (pairs(random, 11), random.random());
        let mut lines = pairs.iter().flat_map(|(puzzle, _)| rows(puzzle, "0", ",")).collect_vec();
        let row = random.random_range(0..lines.len());
        if is_lost {
            lines.remove(row);
        } else {
            lines.insert(row, lines[row].clone());
        }
        let records = read(lines.join("\n")).records;
        assert_eq!(records.len(), pairs.len());
        assert!(records.iter().any(|record| record.board.is_err()));
        for (record, (puzzle, _)) in records.iter().zip(&pairs) {
            assert!(record.board.iter().all(|board| board.to_string() == *puzzle));
        }
    }
}

/// `read_with` checks that chunks do not matter, even to a mess.
#[test]
fn any_mess_reads_the_same_in_any_chunks() {
    let kinds = [
        SA,
        &SB[..40],
        &SC[..9],
        "0",
        ".",
        ",",
        ",,,,,,,,",
        ";",
        " ",
        "\t",
        "\"",
        "\n",
        "\n",
        "\r",
        "\r\n",
        "#",
        "[",
        "]",
        "{",
        "}",
        "puzzle",
        "é",
        "|",
    ];
    for mut random in cases() {
        let random = &mut random;
        let pieces = (0..random.random_range(0..120)).map(|_| one_of(random, &kinds)).collect_vec();
        if let Ok(batch) = read_with(pieces.concat(), &Options::default()) {
            assert!(batch.records.is_sorted_by_key(|record| record.line));
        }
    }
}
