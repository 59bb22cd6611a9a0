//! Boards that are not 9 × 9.

use itertools::Itertools;
use ninefold_formats::read::{Batch, Options, Reader, Sizing, Symbols};
use ninefold_sizes::{Board, Size};
use pretty_assertions::assert_eq;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::support::{A, SA, assert_refused, cases, cells, grid, read_with, some};

const FOUR: &str = "1..4.4..2..3.3..";
const SOLVED: &str = "1234341221434321";
const ROWS: &str = "1..4\n.4..\n2..3\n.3..\n";

fn taking(side: Option<usize>) -> Options {
    let (mut options, mut sizing) = (Options::default(), Sizing::default());
    sizing.side = side;
    options.sizing = Some(sizing);
    options
}

/// Each record as its puzzle, with `=` and any solution, or as `!`.
fn outline(batch: &Batch) -> String {
    let word = |record: &Option<ninefold_formats::read::SizedRecord>| match record {
        None => "!".to_owned(),
        Some(it) => [&it.puzzle].into_iter().chain(it.solution.iter().flatten()).join("="),
    };
    batch.sized.iter().map(word).join(" ")
}

#[track_caller]
fn assert_outline(input: &str, expected: &str) {
    let found = read_with(input, &taking(None)).map_or_else(|error| error, |it| outline(&it));
    assert_eq!(found, expected.replace('P', FOUR).replace('S', SOLVED), "{input}");
}

/// A puzzle with half of a patterned grid's digits, and that grid.
fn random_puzzle(size: Size, rng: &mut ChaCha8Rng) -> [Board; 2] {
    let (width, mut labels) = (size.side(), (1..=size.side() as u8).collect_vec());
    labels.shuffle(rng);
    let start = |row: usize| row * size.box_columns() + row / size.box_rows();
    let full = (0..size.spots()).map(|at| labels[(start(at / width) + at) % width]).collect_vec();
    // The first row stays, so that each symbol is seen; the last spot goes, so that a blank is.
    let is_kept = |at| at < width || at < size.spots() - 1 && (at % 3 == 0 || rng.random_bool(0.3));
    let givens = (0..size.spots()).map(is_kept).zip(&full).map(|(kept, &it)| it * u8::from(kept));
    [givens.collect(), full].map(|digits| Board::new(size, digits).unwrap())
}

/// Each way to set out the cells of one board.
fn layouts(cells: &[String], side: usize) -> Vec<String> {
    let rows = |between| cells.chunks(side).map(|row| row.join(between)).collect_vec();
    let quoted = cells.iter().map(|cell| format!("{cell:?}")).collect_vec();
    let nested = quoted.chunks(side).map(|row| format!("[{}]", row.join(", "))).join(",\n");
    let mut all = vec![
        cells.join(",") + "\n",
        format!("no. 7;{};hard\r\n", cells.join(";")),
        format!("easy,\"{}\"\n", cells.join(",")),
        rows(",").join("\n") + "\n\n",
        rows("\t").join("\n") + "\n",
        format!("{{\"id\": 1, \"grid\": [{}]}}\n", nested.replace('\n', "")),
        format!("[{nested}]\n"),
    ];
    if cells.iter().all(|cell| !cell.is_empty()) {
        all.extend([cells.join(" ") + "\n", format!("Puzzle 12\n{}\n", rows(" ").join("\n"))]);
    }
    if cells.iter().all(|cell| cell.len() == 1) {
        all.extend([cells.concat() + "\n", rows("").join("\n") + "\n"]);
    }
    all
}

#[test]
fn any_size_is_read_in_any_layout_and_spelling() {
    for mut rng in some(cases()) {
        let size = Size::of_side(*[4, 6, 16, 25, 8, 12].choose(&mut rng).unwrap()).unwrap();
        let blank = *[".", "0", "", "_"].choose(&mut rng).unwrap();
        let symbols = "0123456789ABCDEFGHIJKLMNOP abcdefghijklmnopqrstuvwxy";
        let (first, are_numbers) =
            *[(1, false), (1, true), (27, false), (0, false), (0, true)].choose(&mut rng).unwrap();
        let blank = if first == 0 && blank == "0" { "." } else { blank };
        let cell = |&digit: &u8| match usize::from(digit) {
            0 => blank.to_owned(),
            digit if are_numbers => (first + digit - 1).to_string(),
            digit => symbols[first + digit - 1..][..1].to_owned(),
        };
        let puzzles = (0..rng.random_range(1..4))
            .map(|_| random_puzzle(size, &mut rng)[0].clone())
            .collect_vec();
        let texts = puzzles
            .iter()
            .map(|it| layouts(&it.digits().iter().map(cell).collect_vec(), size.side()))
            .collect_vec();
        let options = taking(Some(size.side()).filter(|side| [8, 12].contains(side)));
        for layout in 0..texts.iter().map(Vec::len).min().unwrap() {
            let input = texts.iter().map(|all| &all[layout]).join("");
            let found = read_with(&input, &options).map(|it| outline(&it));
            assert_eq!(found, Ok(puzzles.iter().join(" ")), "{input}");
        }
    }
}

#[test]
fn a_solution_beside_it_is_read() {
    let solved_rows = "1234\n3412\n2143\n4321\n";
    for input in [
        format!("{SOLVED},{FOUR}\n"),
        format!("# Exported: 2021-10-01\nid,puzzle,answer\na,{FOUR},{SOLVED}\n"),
        format!("Puzzle Solution\n{FOUR} {SOLVED}\n"),
        format!("{},{}\n", cells(FOUR, "0", ","), cells(SOLVED, "", ",")),
        format!("{}\n{},{SOLVED}\n", (0..17).join(","), cells(FOUR, "", ",")),
        format!("{ROWS}\n{solved_rows}"),
        format!(r#"{{"puzzle": "{FOUR}", "solution": [{}]}}"#, cells(SOLVED, "", ",")),
        format!(r#"{{"meta": {{"by": "us"}}, "puzzles": ["{FOUR}"], "solutions": ["{SOLVED}"]}}"#),
    ] {
        assert_outline(&input, "P=S");
    }
}

#[test]
fn sixteen_small_boards_are_not_one_large_one() {
    let expected = ["P"; 16].join(" ");
    assert_outline(&format!("{FOUR}\n").repeat(16), &expected);
    assert_outline(&format!("{:?}", [FOUR; 16]), &expected);
}

#[test]
fn a_damaged_record_is_malformed_and_shifts_no_other() {
    assert_outline(&format!("{FOUR}\n{}\n{FOUR}\n", &FOUR[1..]), "P ! P");
    assert_outline(&format!("{ROWS}\n{}{ROWS}\n{ROWS}", &ROWS[5..]), "P ! P");
    assert_outline(&format!("{ROWS}{}{ROWS}", ROWS.replace("2..3", "2.3")), "P ! P");
    // Two rows and a gap may be the first band of the next grid, so that is in doubt too.
    assert_outline(&format!("{ROWS}\n{}\n{ROWS}\n{ROWS}", &ROWS[..10]), "P ! P");
    let line = format!("{{\"puzzle\": \"{FOUR}\"}}\n");
    assert_outline(&format!("{line}{}{line}", &line[1..]), "P ! P");
    let ragged = "{\"puzzle\": [[1,0,0],[4,0,4,0,0],[2,0,0,3],[0,3,0,0]]}\n";
    assert_outline(&format!("{line}{ragged}{line}"), "P ! P");
    assert_outline(&format!("{FOUR}\n40030032041402.0\n{FOUR}\n"), "P ! P");
}

#[test]
fn a_remnant_or_a_board_of_another_size_is_no_title() {
    let large = random_puzzle(Size::of_side(16).unwrap(), &mut ChaCha8Rng::seed_from_u64(1));
    let large = large[0].to_string();
    for cut in [30, 100] {
        let input = format!("{large}\n{}\nHard ones\n{large}\n", &large[..cut]);
        assert_outline(&input, &format!("{large} ! {large}"));
    }
    assert_outline(&format!("{FOUR}\n{FOUR}\n{FOUR}\n{large}\n"), "P P P !");
}

#[test]
fn neither_a_title_nor_a_solution_makes_zero_a_doubt() {
    let rows = "15....\n....35\n.3....\n...3.2\n5.2...\n3....4\n";
    assert_outline(&format!("Grid 01\n{rows}"), &rows.replace('\n', ""));
    assert_outline("0..3\n.3..\n1..2\n.2..\n\n0123\n2301\n1032\n3210\n", "P=S");
    assert_outline("0123230110323210,0..3.3..1..2.2..\n", "P=S");
}

#[test]
fn grids_may_have_gaps_between_their_bands_or_empty_rows_between_them() {
    assert_outline("1. .4\n.4 ..\n\n2. .3\n.3 ..\n\n".repeat(2).as_str(), "P P");
    assert_outline(&["1,,,4\n,4,,\n2,,,3\n,3,,\n"; 5].join(",,,\n"), "P P P P P");
    assert_outline(",,,\n3,4,1,2\n2,,,3\n,3,,\n", "....34122..3.3..");
    // More rows than the sample has, or than are held at once.
    assert_outline(&ROWS.repeat(2500), &vec!["P"; 2500].join(" "));
}

#[test]
fn nothing_else_becomes_a_puzzle_of_another_size() {
    for mut rng in some(cases()) {
        let mut table = |width: usize, most: u8, between: &str| {
            (0..48)
                .map(|_| (0..width).map(|_| rng.random_range(0..=most)).join(between) + "\n")
                .join("")
        };
        let tables = [
            (16, 9, ""),
            (16, 4, ""),
            (16, 1, ""),
            (4, 4, ","),
            (6, 6, ","),
            (16, 16, ","),
            (36, 6, ","),
            (25, 9, " "),
        ];
        let others = [
            (1..=48).map(|id| format!("{id:016}\n")).join(""),
            format!("{}\n", &A[..36]).repeat(3),
            grid(A, "0", ",").lines().take(6).map(|row| format!("{}\n", &row[..11])).join(""),
            format!("{}\n", cells(&SA[..72], "", ",")),
            format!("{FOUR}\n{FOUR}\n{FOUR}\n{A}\n"),
        ];
        for input in
            tables.map(|(width, most, between)| table(width, most, between)).iter().chain(&others)
        {
            let reader = Reader::new(input.as_bytes(), &taking(None)).unwrap();
            assert!(reader.layouts().all(|layout| layout.kind.is_none()), "{input}");
        }
    }
}

#[test]
fn a_doubt_is_refused_only_to_a_caller_that_takes_other_sizes() {
    let zeros = "0123230110323210\n";
    assert_refused(zeros, &taking(None), "0 could be a blank, as in 1-4, or a digit, as in 0-3");
    assert!(read_with(zeros, &Options::default()).unwrap().sized.is_empty());
    assert_refused(format!("{FOUR},.4..1..4.3..2..3\n"), &taking(None), "could both be the puzzle");
}

#[test]
fn symbols_parse_as_they_print() {
    for (text, printed) in
        [("1-G", "1-9A-G"), ("0-F", "0-9A-F"), ("a-y", "a-y"), ("0-15", "0-15"), ("WORD", "WORD")]
    {
        assert_eq!(text.parse::<Symbols>().unwrap().to_string(), printed);
    }
    for text in ["", "1-7", "1123", "4-1", "12.4", "1-26", "A-Z", "é123"] {
        assert!(text.parse::<Symbols>().is_err(), "{text}");
    }
}
