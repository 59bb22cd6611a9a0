//! The reader's three rules, over every layout and spelling:
//!
//! 1. An undamaged file gives exactly its puzzles.
//! 2. A board that the file does not hold never appears without a note. Where an
//!    empty line parts the grids, a damaged one costs only itself.
//! 3. Nothing that could be a puzzle vanishes.

use std::collections::{BTreeSet, HashSet};

use itertools::{Itertools, iproduct};
use ninefold_core::Board;
use ninefold_formats::read::{Options, Record};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::workbooks::workbook;
use crate::support::{SA, SB, SC, cells, few_or_many, read_in_chunks, rows, some};

/// The many are more grids than the reader holds at once, and more rows than it samples.
fn long() -> usize {
    few_or_many(30, 1300)
}

/// Blanks, and what stands between the cells of a grid's row.
pub(crate) const SPELLINGS: [(&str, &str); 12] = [
    ("", ","),
    ("", ";"),
    ("", "\t"),
    ("0", ","),
    ("0", ""),
    (".", ""),
    ("-", ""),
    (" ", ""),
    ("_", " "),
    ("x", ", "),
    ("-1", "\t"),
    ("0.0", ","),
];

/// What stands between two grids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Parting {
    Nothing,
    EmptyLine,
    Title,
    /// A spreadsheet's empty row.
    Spacer,
    /// The same, and a title.
    SpacedTitle,
}

impl Parting {
    pub(crate) const ALL: [Self; 5] =
        [Self::Nothing, Self::EmptyLine, Self::Title, Self::Spacer, Self::SpacedTitle];

    /// The grids as one text.
    pub(crate) fn join(self, grids: &[Vec<String>], between: &str) -> String {
        let spacer =
            if between.trim_matches(' ').is_empty() { String::new() } else { between.repeat(8) };
        let before = |index: usize| match self {
            Self::Title => format!("Grid {index}\n"),
            Self::SpacedTitle if index == 0 => format!("Puzzle{spacer}\n"),
            Self::SpacedTitle => format!("{spacer}\nPuzzle{spacer}\n"),
            Self::EmptyLine if index > 0 => "\n".to_owned(),
            Self::Spacer if index > 0 => format!("{spacer}\n"),
            _ => String::new(),
        };
        grids
            .iter()
            .enumerate()
            .map(|(index, rows)| before(index) + &rows.join("\n") + "\n")
            .collect()
    }
}

/// Boards of 17 to 30 givens. In one file in three all have an empty first row,
/// in one an empty last row, and in the others some have either.
fn boards(count: usize, random: &mut ChaCha8Rng) -> Vec<String> {
    let habit = random.random_range(0..3);
    let board = |_| {
        let mut digits = *b"123456789";
        digits.shuffle(random);
        let empty_row = [0, 8, *[0, 8, 9].choose(random).unwrap()][habit];
        let spots = (0..81).filter(|spot| spot / 9 != empty_row).collect_vec();
        let givens = random.random_range(17..=30);
        let givens = spots.sample(random, givens).collect_vec();
        let solution = [SA, SB, SC].choose(random).unwrap().bytes().enumerate();
        let shown = |(spot, digit): (usize, u8)| {
            if givens.contains(&&spot) {
                char::from(digits[usize::from(digit - b'1')])
            } else {
                '.'
            }
        };
        solution.map(shown).collect()
    };
    (0..count).map(board).collect()
}

fn records(file: impl AsRef<[u8]>) -> Vec<Record> {
    read_in_chunks(file.as_ref(), &Options::default(), 16 * 1024).unwrap().records
}

fn text(record: &Record) -> Option<String> {
    record.board.as_ref().ok().map(Board::to_string)
}

#[track_caller]
pub(crate) fn assert_exactly(file: impl AsRef<[u8]>, boards: &[String], case: &str) {
    let records = records(file);
    let is_right = |(record, board): &(&Record, &String)| {
        text(record).as_ref() == Some(board) && record.note.is_none()
    };
    let fault = records.iter().zip(boards).find(|pair| !is_right(pair));
    assert_eq!((fault, records.len()), (None, boards.len()), "{case}");
}

/// A repeated digit counts as a note, since the row's status and note tell of it.
#[track_caller]
fn assert_none_is_invented(records: &[Record], held: &[String], case: &str) {
    let held: HashSet<_> = held.iter().collect();
    let is_silent = |record: &&Record| {
        record.note.is_none() && record.board.as_ref().is_ok_and(|b| b.validate().is_ok())
    };
    let invented =
        records.iter().filter(is_silent).find(|record| !held.contains(&text(record).unwrap()));
    assert_eq!(invented, None, "{case}");
}

/// Writes a board with an id.
type WriteLine = Box<dyn Fn(usize, &str) -> String>;

/// Every layout with a puzzle a line: a name, a header, and how to write a line.
fn line_layouts() -> Vec<(String, String, WriteLine)> {
    let names = (1..=81).map(|spot| format!("c{spot}")).join(",");
    let mut layouts: Vec<(_, _, WriteLine)> = Vec::new();
    for blank in ["0", ".", "-", "x"] {
        let own = move |board: &str| cells(board, blank, "");
        layouts.push((
            format!("lines {blank}"),
            String::new(),
            Box::new(move |_, board| own(board)),
        ));
        layouts.push((
            format!("column {blank}"),
            "id,puzzle\n".into(),
            Box::new(move |id, board| format!("{id},{}", own(board))),
        ));
        layouts.push((
            format!("words {blank}"),
            String::new(),
            Box::new(move |id, board| format!("Puzzle {id}: {} (easy)", own(board))),
        ));
        layouts.push((
            format!("links {blank}"),
            String::new(),
            Box::new(move |_, board| format!("https://example.org/?p={}&lang=en", own(board))),
        ));
        layouts.push((
            format!("json {blank}"),
            String::new(),
            Box::new(move |id, board| format!("{{\"id\":{id},\"p\":\"{}\"}}", own(board))),
        ));
    }
    for blank in ["", "0"] {
        layouts.push((
            format!("cells {blank}"),
            String::new(),
            Box::new(move |_, board| cells(board, blank, ",")),
        ));
        layouts.push((
            format!("named cells {blank}"),
            format!("id,{names}\n"),
            Box::new(move |id, board| format!("{id},{}", cells(board, blank, ","))),
        ));
    }
    layouts
}

#[test]
fn undamaged_grids_give_exactly_their_puzzles() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let counts = [1, 2, 3, 9, 10, 11, 40, long()];
    for ((blank, between), parting, count) in some(iproduct!(SPELLINGS, Parting::ALL, counts)) {
        let boards = boards(count, random);
        let grids = boards.iter().map(|board| rows(board, blank, between)).collect_vec();
        let case = format!("{count} grids of {blank:?} {between:?} with {parting:?}");
        assert_exactly(parting.join(&grids, between), &boards, &case);
    }
}

#[test]
fn undamaged_sheets_give_exactly_their_puzzles() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    for (blank, parting, count) in
        some(iproduct!(["", "0"], Parting::ALL, [40, few_or_many(42, 1200)]))
    {
        let boards = boards(count, random);
        let grids = boards.iter().map(|board| rows(board, blank, "\t")).collect_vec();
        let case = format!("{count} grids of {blank:?} with {parting:?}");
        assert_exactly(workbook(&[&parting.join(&grids, "\t")]), &boards, &case);

        let beside = |three: &[Vec<String>]| {
            (0..9).map(|row| three.iter().map(|grid| &grid[row]).join("\t\t")).collect()
        };
        let wide = parting.join(&grids.chunks(3).map(beside).collect_vec(), "\t");
        assert_exactly(workbook(&[&wide]), &boards, &format!("side by side, {case}"));
    }
}

#[test]
fn undamaged_lines_give_exactly_their_puzzles() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for ((name, header, line), count) in some(iproduct!(&line_layouts(), [1, 2, 5, long()])) {
        let boards = boards(count, random);
        let lines = boards.iter().enumerate().map(|(id, board)| line(id + 1, board)).join("\n");
        assert_exactly(format!("{header}{lines}\n"), &boards, &format!("{count} of {name}"));
    }
}

/// Loses a row, doubles one, puts in a stray character, or overwrites a row with a word.
fn damage(grid: &mut Vec<String>, random: &mut ChaCha8Rng) {
    let filled = grid
        .iter()
        .positions(|row| row.contains(['1', '2', '3', '4', '5', '6', '7', '8', '9']))
        .collect_vec();
    let row = *filled.choose(random).unwrap();
    match random.random_range(0..4) {
        0 => drop(grid.remove(row)),
        1 => grid.insert(row, grid[row].clone()),
        2 => grid[row].replace_range(..1, "z"),
        _ => "oops".clone_into(&mut grid[row]),
    }
}

#[test]
fn damaged_grids_invent_no_board_and_lose_none() {
    let random = &mut ChaCha8Rng::seed_from_u64(4);
    let sixty = few_or_many(24, 60);
    let plans = [(4, 1), (12, 1), (12, 4), (sixty, 2), (sixty, sixty / 3), (long(), 7)];
    for ((blank, between), parting, (count, faults)) in
        some(iproduct!(SPELLINGS, Parting::ALL, plans))
    {
        let boards = boards(count, random);
        let mut grids = boards.iter().map(|board| rows(board, blank, between)).collect_vec();
        let damaged: BTreeSet<_> = (0..count).sample(random, faults).into_iter().collect();
        for &at in &damaged {
            damage(&mut grids[at], random);
        }
        let records = records(parting.join(&grids, between));

        let case = format!(
            "{count} grids of {blank:?} {between:?} with {parting:?}, damaged at {damaged:?}"
        );
        assert_none_is_invented(&records, &boards, &case);
        assert!(records.len() >= count - faults / 4, "{} records for {case}", records.len());
        if parting == Parting::EmptyLine {
            let expected = boards
                .iter()
                .enumerate()
                .map(|(at, board)| (!damaged.contains(&at)).then(|| board.clone()));
            let valid = |record: &Record| {
                text(record).filter(|_| record.board.as_ref().unwrap().validate().is_ok())
            };
            assert_eq!(records.iter().map(valid).collect_vec(), expected.collect_vec(), "{case}");
            assert_eq!(
                records.iter().find(|it| valid(it).is_some() && it.note.is_some()),
                None,
                "{case}"
            );
        }
    }
}

#[test]
fn a_damaged_line_gets_a_row_whatever_its_characters() {
    let random = &mut ChaCha8Rng::seed_from_u64(5);
    let ruins: [fn(&str) -> String; 9] = [
        |line| line[..line.len() * 2 / 3].to_owned(),
        |line| line.replace(['2', '5', '7'], "…"),
        |line| line.replace(char::is_numeric, "?"),
        |line| line.replace(char::is_numeric, "数"),
        |line| line.replace(char::is_numeric, "🙂"),
        |line| line.chars().flat_map(|character| [character, '\0']).collect(),
        |line| {
            line.chars()
                .map(|character| char::from_u32(u32::from(character) + 0xFEE0).unwrap())
                .collect()
        },
        |line| line.bytes().map(|byte| char::from(b'a' + byte % 23)).collect(),
        |_| "#VALUE!".to_owned(),
    ];
    for ((name, header, line), (count, faults)) in
        some(iproduct!(&line_layouts(), [(12, 1), (40, 9), few_or_many((30, 5), (1300, 200))]))
    {
        let boards = boards(count, random);
        let mut lines =
            boards.iter().enumerate().map(|(id, board)| line(id + 1, board)).collect_vec();
        let damaged = (1..count).sample(random, faults);
        for &at in &damaged {
            lines[at] = ruins.choose(random).unwrap()(&lines[at]);
        }
        let records = records(format!("{header}{}\n", lines.join("\n")));

        let first = 1 + header.len().min(1);
        let lost = (0..count)
            .find(|&at| records.get(at).is_none_or(|record| record.line != (first + at) as u64));
        assert_eq!((lost.map(|at| &lines[at]), records.len()), (None, count), "{name}");
        assert_none_is_invented(&records, &boards, name);
        assert!((0..count).all(|at| damaged.contains(&at) || text(&records[at]).as_ref() == Some(&boards[at])), "{name}");
    }
}
