//! Boards written in every layout and spelling come back as they were.

use itertools::Itertools;
use ninefold_core::Board;
use ninefold_formats::read::{Options, Solution};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::containers::{gzip, utf_16};
use crate::support::{SA, SB, SC, cells, read, read_with, rows};
use crate::workbooks::workbook;

/// A puzzle and its solution.
type Pair = (String, String);

/// A known solution with its digits renamed, and 22 to 60 of them as givens.
fn pair() -> impl Strategy<Value = Pair> {
    let digits = Just(b"123456789".to_vec()).prop_shuffle();
    let ranks = Just((0..81).collect_vec()).prop_shuffle();
    (select(vec![SA, SB, SC]), digits, ranks, 22..=60).prop_map(|(known, digits, ranks, givens)| {
        let solution = known.bytes().map(|digit| char::from(digits[usize::from(digit - b'1')]));
        let puzzle =
            solution.clone().zip(ranks).map(|(c, rank)| if rank < givens { c } else { '.' });
        (puzzle.collect(), solution.collect())
    })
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

fn saving() -> impl Strategy<Value = Saving> {
    let preamble = select(vec!["", "\n", "# made in 2024, by me\n", "My collection\n\n"]);
    (preamble, select(vec!["\n", "\r\n", "\r"]), any::<bool>(), 0..4_u8, any::<bool>()).prop_map(
        |(preamble, line_end, ends_last_line, encoding, is_gzipped)| Saving {
            preamble,
            line_end,
            ends_last_line,
            encoding,
            is_gzipped,
        },
    )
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

fn blank() -> impl Strategy<Value = &'static str> {
    select(vec!["0", ".", "_", "-", "*", "x", "X"])
}

/// A blank, and a delimiter that it can stand between.
fn cell_spelling() -> impl Strategy<Value = (&'static str, &'static str)> {
    prop_oneof![
        (blank(), select(vec![",", ";", "\t", " ", ", "])),
        (select(vec!["", " ", "0.0"]), select(vec![",", ";", "\t"])),
    ]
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

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn columns_read_back(
        pairs in vec(pair(), 1..6),
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        width in 1..=4_usize,
        (blank, between) in (blank(), select(vec![",", ";", "\t", " ", " , ", "|"])),
        (quote, has_header) in (select(vec!["", "\""]), any::<bool>()),
        saving in saving(),
    ) {
        let order = order.into_iter().filter(|&column| column < width).collect_vec();
        let line = |fields: [&str; 4]| {
            order.iter().map(|&column| format!("{quote}{}{quote}", fields[column])).join(between)
        };
        let header = has_header.then(|| line(["puzzle", "id", "solution", "level"]));
        let rows = pairs.iter().enumerate().map(|(id, (puzzle, solution))| {
            line([&cells(puzzle, blank, ""), &id.to_string(), solution, "très-facile"])
        });
        assert_holds(&saving.save(&header.into_iter().chain(rows).collect_vec()), &pairs, width > 2);
    }

    #[test]
    fn cells_read_back(
        pairs in vec(pair(), 1..6),
        (blank, between) in cell_spelling(),
        (has_header, has_id, has_solutions) in any::<(bool, bool, bool)>(),
        saving in saving(),
    ) {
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

    #[test]
    fn grids_read_back(
        pairs in vec(pair(), 1..6),
        (blank, between) in prop_oneof![cell_spelling(), (blank(), Just(""))],
        parting in select(vec![None, Some(""), Some("Grid 7"), Some("# next"), Some("=====")]),
        (has_header, has_labels) in any::<(bool, bool)>(),
        saving in saving(),
    ) {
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

    #[test]
    fn json_reads_back(
        pairs in vec(pair(), 1..6),
        (shape, blank) in (0..4, blank()),
        (is_lines, has_solutions) in any::<(bool, bool)>(),
        saving in saving(),
    ) {
        let board = |board: &str| match shape {
            0 => format!("\"{}\"", cells(board, blank, "")),
            1 => format!("[{}]", cells(board, "0", ",")),
            2 => format!("[[{}]]", rows(board, "null", ", ").join("], [")),
            _ => format!("[[\"{}\"]]", rows(board, blank, "\",\"").join("\"],[\"")),
        };
        let values = pairs.iter().map(|(puzzle, solution)| if has_solutions {
            format!("{{\"answer\": {}, \"id\": 1, \"start\": {}}}", board(solution), board(puzzle))
        } else {
            board(puzzle)
        });
        let lines = if is_lines { values.collect() } else { vec![format!("[\n{}\n]", values.format(",\n"))] };
        assert_holds(&Saving { preamble: "", ..saving }.save(&lines), &pairs, has_solutions);
    }

    #[test]
    fn sheets_read_back(pairs in vec(pair(), 1..4), layout in 0..3, blank in select(vec!["0", "x"])) {
        let lines = pairs.iter().map(|(puzzle, _)| match layout {
            0 => format!("7\t'{}", cells(puzzle, blank, "")),
            1 => cells(puzzle, blank, "\t"),
            _ => rows(puzzle, blank, "\t").join("\n") + "\n",
        });
        assert_holds(&workbook(&[&lines.collect_vec().join("\n")]), &pairs, false);
    }

    /// With nothing between the grids, the neighbours of the damaged one may be
    /// in doubt too. None may be misread, and none may change its number.
    #[test]
    fn a_lost_or_doubled_row_misleads_no_grid(
        pairs in vec(pair(), 1..12),
        (row, is_lost) in any::<(Index, bool)>(),
    ) {
        let mut lines = pairs.iter().flat_map(|(puzzle, _)| rows(puzzle, "0", ",")).collect_vec();
        let row = row.index(lines.len());
        if is_lost { drop(lines.remove(row)) } else { lines.insert(row, lines[row].clone()) }
        let records = read(lines.join("\n")).records;
        prop_assert_eq!(records.len(), pairs.len());
        prop_assert!(records.iter().any(|record| record.board.is_err()));
        for (record, (puzzle, _)) in records.iter().zip(&pairs) {
            prop_assert!(record.board.iter().all(|board| board.to_string() == *puzzle));
        }
    }

    /// `read_with` checks that chunks do not matter, even to a mess.
    #[test]
    fn any_mess_reads_the_same_in_any_chunks(
        pieces in vec(select(vec![
            SA, &SB[..40], &SC[..9], "0", ".", ",", ",,,,,,,,", ";", " ", "\t", "\"", "\n", "\n",
            "\r", "\r\n", "#", "[", "]", "{", "}", "puzzle", "é", "|",
        ]), 0..120),
    ) {
        if let Ok(batch) = read_with(pieces.concat(), &Options::default()) {
            prop_assert!(batch.records.is_sorted_by_key(|record| record.line));
        }
    }
}
