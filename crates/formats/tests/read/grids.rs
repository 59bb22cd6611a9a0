//! Nine rows a puzzle, however they are drawn, titled and laid out.

use itertools::{Itertools, iproduct};
use ninefold_formats::read::Options;
use pretty_assertions::assert_eq;

use crate::support::{
    A, B, C, SA, SC, assert_cause, assert_reads, assert_refused, cells, few_or_many, grid, lines,
    outline, read, rows, some,
};

/// A board's rows, each rewritten from its index and its text.
pub(super) fn each(
    board: &str,
    blank: &str,
    between: &str,
    f: impl Fn(usize, &str) -> String,
) -> String {
    rows(board, blank, between).iter().enumerate().map(|(i, row)| f(i, row) + "\n").collect()
}

pub(super) fn ruled(board: &str, blank: &str, between: &str, bar: &str, rule: &str) -> String {
    each(board, ".", "", |index, row| {
        let row = [0, 3, 6].map(|at| cells(&row[at..at + 3], blank, between)).join(bar);
        if index == 3 || index == 6 { format!("{rule}\n{row}") } else { row }
    })
}

pub(super) fn without_line(text: &str, line: usize) -> String {
    text.split_inclusive('\n').enumerate().filter(|(i, _)| *i != line).map(|(_, l)| l).collect()
}

pub(super) fn with_row(board: &str, row: usize, cells: &str) -> String {
    [&board[..row * 9], cells, &board[row * 9 + 9..]].concat()
}

#[test]
fn grids_may_be_drawn_in_any_way() {
    let drawings: [&dyn Fn(&str) -> String; 24] = [
        &|b| grid(b, "0", ""),
        &|b| grid(b, "-", ""),
        &|b| grid(b, " ", ""),
        &|b| grid(b, " ", " "),
        &|b| grid(b, "*", " "),
        &|b| grid(b, "", "\t"),
        &|b| grid(b, " ", ";"),
        &|b| grid(b, "", "|"),
        &|b| grid(b, "0", "").replace('\n', "\n\n"),
        &|b| each(b, "0", ".0,", |_, row| format!("{row}.0")),
        &|b| each(b, "0", ".000000000000000000e+00 ", |_, r| format!("{r}.000000000000000000e+00")),
        &|b| each(b, "", ",", |_, row| format!("\"{row}\"")),
        &|b| each(b, "0", ",", |_, row| format!("{row},")),
        &|b| each(b, "0", "", |_, row| format!("{row},,")),
        &|b| each(b, " ", " | ", |_, row| format!("| {row} |")),
        &|b| each(b, "0", ", ", |i, r| format!("{}[{r}],", if i == 0 { "board = [" } else { "" })),
        &|b| each(b, "0", " ", |_, row| format!(" [{row}]")),
        &|b| each(b, ".", "', '", |_, row| format!("['{row}'],")),
        &|b| each(b, "0", ",", |_, row| format!("[{row}]")),
        &|b| ruled(b, ".", " ", " | ", "------+-------+------"),
        &|b| ruled(b, " ", " ", " | ", "------+-------+------"),
        &|b| ruled(b, ".", "", "|", "---|---|---"),
        &|b| ruled(b, "0", "", " ", ""),
        &|b| ruled(b, "_", " ", " │ ", "──────┼───────┼──────"),
    ];
    let cases = drawings.iter().flat_map(|draw| {
        let [a, b, c] = [A, B, C].map(draw);
        [
            (a.clone(), "A"),
            (format!("{a}{b}{c}"), "A B C"),
            (format!("{a}\n{b}\n\n{c}"), "A B C"),
            (format!("Grid 01\n{a}Grid 02\n{b}"), "A B"),
            (format!("2\n1\n{a}2\n{b}"), "A B"),
            (format!("2024-01-31\n{a}=========\n{b}"), "A B"),
        ]
    });
    assert_reads(&some(cases).collect_vec());
}

#[test]
fn headers_and_labels_are_not_cells() {
    let mut cases = Vec::new();
    for blank in ["", "0"] {
        let [a, b] = [A, B].map(|board| grid(board, blank, ","));
        let labelled = |board, from| each(board, blank, ",", |i, r| format!("{},{r}", i + from));
        let prefixed = |board, prefix: &str| each(board, blank, ",", |_, r| format!("{prefix}{r}"));
        cases.extend([
            (format!("0,1,2,3,4,5,6,7,8\n{a}"), "A"),
            (format!("1,2,3,4,5,6,7,8,9\n{a}1,2,3,4,5,6,7,8,9\n{b}"), "A B"),
            (format!("A,B,C,D,E,F,G,H,I\n{a}{b}"), "A B"),
            (format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{a}"), "A"),
            (format!("Puzzle 1,,,,,,,,\n,,,,,,,,\n{a},,,,,,,,\nPuzzle 2,,,,,,,,\n{b}"), "A B"),
            (format!(",0,1,2,3,4,5,6,7,8\n{}{}", labelled(A, 0), labelled(B, 9)), "A B"),
            (each(A, blank, ",", |i, row| format!("{}.0,{row}", i + 7)), "A"),
            (format!("{}\n{}", labelled(A, 1), labelled(B, 1)), "A B"),
            (format!("id,a,b,c,d,e,f,g,h,i\n{}{}", prefixed(A, "0,"), prefixed(B, "1,")), "A B"),
            (each(A, blank, ",", |i, row| format!("row {i},{row}")), "A"),
            (each(A, blank, ",", |i, row| format!("{row},{}", i + 1)), "A"),
            (format!("Title,,,,,,,,,,\n{}", prefixed(SA, ",,")), "SA"),
        ]);
    }
    let lettered = each(A, ".", " ", |i, row| format!("{} | {row} |", (b'A' + i as u8) as char));
    cases.push((format!("    1 2 3 4 5 6 7 8 9\n{lettered}"), "A"));
    cases.push((each(A, "0", "", |i, row| format!("{}: {row}", i + 1)), "A"));
    assert_reads(&cases);
}

#[test]
fn the_count_of_rows_settles_what_a_row_is() {
    let counting = with_row(&".".repeat(81), 0, ".12345678");
    let [top, middle, foot] = [0, 4, 8].map(|row| with_row(A, row, "........."));
    let spacer = ",,,,,,,,\n";
    let [b, c] = [B, C].map(|board| grid(board, "", ","));
    assert_reads(&[
        (grid(&counting, "0", ","), &counting),
        (grid(&top, "", ","), &top),
        (grid(&middle, "", ","), &middle),
        (grid(&foot, "", "\t"), &foot),
        (grid(&top, "-", ""), &top),
        (grid(&middle, ".", " "), &middle),
        (spacer.repeat(9), &".".repeat(81)),
        (format!("{b}{spacer}{c}{spacer}{spacer}"), "B C"),
        (format!("{b}{spacer}{c}{spacer}{spacer}{spacer}{b}"), "B C B"),
        (format!("{b}{spacer}{}{spacer}{c}", grid(&top, "", ",")), &format!("B {top} C")),
        (format!("{b}{}", grid(&foot, "", ",")), &format!("B {foot}")),
    ]);
}

/// The grids, each under its number as a spreadsheet saves it.
fn numbered(grids: &[String], spacer: &str) -> String {
    (1..)
        .zip(grids)
        .map(|(number, grid): (u32, _)| format!("{number},,,,,,,,\n{grid}"))
        .join(spacer)
}

#[test]
fn a_number_above_a_grid_is_not_its_first_row() {
    for (blank, spacer) in iproduct!(["", "0"], ["", "\n", ",,,,,,,,\n"]) {
        let grids = [A, B, C].map(|board| grid(board, blank, ","));
        for &count in few_or_many(&[1, 3][..], &[1, 2, 3, 9, 12]) {
            let file = numbered(&grids.iter().cycle().take(count).cloned().collect_vec(), spacer);
            let expected = ["A", "B", "C"].iter().cycle().take(count).join(" ");
            assert_eq!(read(&file).skipped, count as u64, "{file}");
            assert_reads(&[(file, &expected)]);
        }
        for (at, row, copies) in some(iproduct!(0..3, 0..9, [0, 2])) {
            let (mut grids, mut expected) = (grids.clone(), ["A", "B", "C"]);
            let lines = grids[at].split_inclusive('\n').enumerate();
            grids[at] = lines.map(|(i, l)| l.repeat(if i == row { copies } else { 1 })).collect();
            expected[at] = "!";
            assert_reads(&[(numbered(&grids, spacer), &expected.join(" "))]);
        }
    }
    assert_cause(numbered(&[without_line(&grid(A, "0", ","), 4)], ""), "9 rows, not 8");
}

#[test]
fn a_row_may_have_only_its_first_cell() {
    let count = few_or_many(12, 600);
    for row in [0, 4, 8] {
        let board = with_row(A, row, &format!("{}........", &SA[row * 9..][..1]));
        let own = grid(&board, "", ",");
        assert_reads(&[
            (own.clone(), &board),
            (own.repeat(3), &[board.as_str(); 3].join(" ")),
            (format!("{own}\n{}", grid(B, "", ",")), &format!("{board} B")),
            (numbered(std::slice::from_ref(&own), ""), &board),
            (numbered(&vec![own; count], ""), &vec![board.as_str(); count].join(" ")),
        ]);
    }
    assert_reads(&[(format!("{}\n5,,,,,,,,", grid(A, "", ",")), "A !")]);
}

#[test]
fn a_spreadsheet_may_part_the_bands_or_number_the_first_rows() {
    let spacer = ",,,,,,,,\n";
    let banded = |board| each(board, "0", ",", |i, r| spacer.repeat((i == 3 || i == 6).into()) + r);
    let with_id =
        |board, id| each(board, "0", ",", |i, r| format!("{},{r}", if i == 0 { id } else { "" }));
    assert_reads(&[
        (banded(A), "A"),
        ([A, B, C].map(banded).join(spacer), "A B C"),
        ([banded(A), without_line(&banded(B), 5), banded(C)].join(spacer), "A ! C"),
        (with_id(A, "1") + &with_id(B, "2"), "A B"),
    ]);
}

#[test]
fn lines_and_titles_are_counted() {
    let batch = read(format!("# set\nGrid 1\n{}\n2.\n{}", grid(A, "0", ""), grid(B, "0", "")));
    assert_eq!((lines(&batch), batch.skipped), (vec![3, 14], 3));
}

#[test]
fn other_kinds_of_grid_are_named() {
    let four = "1,0,0,4\n0,4,0,0\n2,0,0,3\n0,3,0,0\n";
    let sixteen = "0 12 0 3 0 0 16 0 1 0 0 11 0 7 0 0\n".repeat(16);
    let marks = "| 1    25   369 | 47  8  1259 | 6  23  79 |\n".repeat(9);
    assert_cause(four, "4 × 4");
    assert_cause(four.replace(',', ""), "4 × 4");
    assert_cause(four.replace('0', ""), "4 × 4");
    assert_cause(&sixteen, "16 × 16");
    assert_cause(sixteen.replace(' ', ","), "16 × 16");
    assert_cause(".A.3..G.1..C.7..\n".repeat(16), "16 × 16");
    assert_cause(&marks, "pencil marks");
    assert_cause("1,25,369,47,8,1259,6,23,79\n".repeat(9), "pencil marks");
    assert_reads(&[(sixteen, "!"), (marks, "!"), (format!("{four}\n{four}"), "! !")]);
}

#[test]
fn a_grid_that_could_start_at_two_columns_is_refused() {
    let file = each(SA, "", ",", |_, row| format!(",,,{}", &row[2..]));
    assert_refused(file, &Options::default(), "column 3 or at column 4");
}

#[test]
fn a_title_is_told_by_its_place_whatever_it_looks_like() {
    let titles: [fn(usize) -> String; 6] = [
        |number| format!("Puzzle {number}"),
        |number| format!("No {number:07}"),
        |number| format!("--- {number} ---"),
        |number| format!("{number}."),
        |number| format!("[{number}]"),
        |number| format!("Q{number}"),
    ];
    let spellings = [("0", "", ""), (".", " ", ""), ("", ",", ",,,,,,,,"), ("0", ";", ";;;;;;;;")];
    let numbers = few_or_many(97..103, 1..201);
    let expected = numbers.clone().map(|number| ["A", "B", "C"][number % 3]).join(" ");
    for (title, (blank, between, padding)) in iproduct!(titles, spellings) {
        let block =
            |at| format!("{}{padding}\n{}", title(at), grid([A, B, C][at % 3], blank, between));
        let file = numbers.clone().map(block).join("");
        let batch = read(&file);
        assert_eq!(outline(&batch), expected, "{file}");
        assert!(batch.records.iter().all(|record| record.note.is_none()), "{file}");
    }
}

#[test]
fn a_short_title_is_no_label_and_a_date_is_no_row() {
    let labelled = |(title, board): (&str, &str)| {
        let rows = each(board, "", ",", |at, row| format!("{},{row}", at + 1));
        format!("{title},,,,,,,,,\n,A,B,C,D,E,F,G,H,I\n{rows},,,,,,,,,\n")
    };
    let dated =
        |board| format!(";2024-01-02;;;;;;;;\n{}", each(board, "", ";", |_, it| format!(";{it}")));
    assert_reads(&[
        ([("P1", A), ("P2", B), ("P3", C)].map(labelled).concat(), "A B C"),
        ([("No. 1", A), ("No. 2", B), ("No. 3", C)].map(labelled).concat(), "A B C"),
        ([A, B, C].map(dated).concat(), "A B C"),
    ]);
}

#[test]
fn an_error_between_spaces_starts_no_comment() {
    let row = |at: usize, row: &str| {
        let (label, first) = (&"ABCDEFGHI"[at..=at], if at == 3 { "#N/A" } else { &row[..1] });
        format!("{label} {first}{}", &row[1..])
    };
    assert_reads(&[(each(A, ".", " ", row), "!")]);
}

#[test]
fn numbers_above_grids_side_by_side_are_no_row() {
    let three = rows(A, "", ",").iter().map(|row| format!("{row},,{row},,{row}\n")).join("");
    let numbers = |first: usize| (first..first + 3).map(|it| format!("{it},,,,,,,,")).join(",,");
    let file = (97..106).step_by(3).map(|first| format!("{}\n{three}", numbers(first))).join("");
    assert_reads(&[(file, "A A A A A A A A A")]);
}

#[test]
fn signs_alone_are_a_rule_in_any_script() {
    let dashes = ruled(A, ".", " ", " | ", "––––––+–––––––+––––––");
    let carets =
        each(A, "0", "", |at, row| format!("{row}{}", if at == 4 { "\n ^  ^" } else { "" }));
    for file in [dashes, carets] {
        let batch = read(file);
        assert_eq!((outline(&batch), batch.records[0].note), ("A".into(), None));
    }
}

#[test]
fn puzzles_on_one_line_may_follow_grids_side_by_side() {
    let beside =
        rows(A, "", ",").into_iter().zip(rows(B, "", ",")).map(|(a, b)| format!("{a},,{b}\n"));
    assert_reads(&[(
        beside.collect::<String>() + &format!("6,{C},{SC}\n7,{A},{SA}\n"),
        "A B C=SC A=SA",
    )]);
}
