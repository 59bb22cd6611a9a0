//! Which boards of a file are puzzles, which are solutions, and when there are none.

use std::io::{self, Cursor, Write};

use itertools::Itertools;
use ninefold_formats::read::{
    Cause, ErrorKind, Note, Options, Reader, Shape, SolutionColumn, Solutions,
};
use pretty_assertions::assert_eq;
use rust_xlsxwriter::{Formula, Workbook};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::workbooks::workbook;
use crate::support::{
    A, B, C, SA, SB, SC, assert_cause, assert_reads, assert_refused, cells, column, few_or_many,
    grid, outline, read, read_with, rows,
};

fn nested(board: &str) -> String {
    format!("[{}]", rows(board, "0", ", ").iter().map(|row| format!("[{row}]")).join(", "))
}

#[test]
fn a_puzzle_may_stand_among_words_in_a_field() {
    let [zeros, drawn] = [cells(A, "0", ""), grid(A, ".", " ")];
    let chat = |puzzle: &str| {
        format!(r#"{{"messages":[{{"content":"Solve {puzzle}"}},{{"content":"{SA}"}}]}}"#)
    };
    assert_reads(&[
        (
            format!("prompt,answer\nSolve this: {zeros}.,{SA}\nNow **{B}** please,It is {SB}\n"),
            "A=SA B=SB",
        ),
        (
            format!("input,target\n\"Fill in, please:\n{A}\nThanks\",{SA}\n\"And\n{B}\",{SB}\n"),
            "A=SA B=SB",
        ),
        (format!("input,target\n\"A 9x9 grid:\n{drawn}Use 1-9.\",{SA}\n"), "A=SA"),
        (format!("id,text\n1,\"Complete {}.\"\n2,\"Or, else, {B}\"\n", nested(A)), "A B"),
        (
            format!("https://example.org/play/?s={zeros}&pz=ZXh0cmE\nhttp://example.org/{B}#top\n"),
            "A B",
        ),
        (
            format!(r#"{{"input":[{{"content":"Do\n{}"}}],"ideal":"{}"}}"#, nested(A), nested(SA)),
            "A=SA",
        ),
        (format!("{}\n{}\n", chat(A), chat(&A[1..])), "A=SA !"),
        (format!(r#"["see http://example.org/?p={A}","or http://example.org/?p={B}"]"#), "A B"),
        (format!(r#"{{"puzzles":["{A}","{B}"],"link":"http://example.org/?p={A}"}}"#), "A B A"),
        (format!("puzzle,note\n{A},like {B}\n"), "A"),
        (
            format!("INSERT INTO t VALUES (1,'{A}',21),(2,'{}',21),(3,'{C}',21);\n", &B[1..]),
            "A ! C",
        ),
    ]);
    assert_refused(
        format!("all = ['{A}', '{B}', '{C}']\n"),
        &Options::default(),
        "holds several puzzles",
    );
}

#[test]
fn a_solution_never_stands_in_for_a_prompt() {
    let short = &A[1..];
    assert_reads(&[
        (format!("{{\"q\":\"Solve {short} now\",\"ideal\":\"{SA}\"}}\n").repeat(2), "! !"),
        (format!("q,ideal\nLike {B} solve {A},{SA}\n"), "!"),
        (format!("q,ideal\nSolve {A},{SA}\nIt was {SB},{SB}\n"), "A=SA !"),
    ]);
}

#[test]
fn a_full_board_after_each_puzzle_is_its_solution() {
    let [a, b, sa, sb] = [A, B, SA, SB].map(|board| grid(board, "0", " "));
    assert_reads(&[
        (format!("% 0\n{A}\n{SA}\n% 1\n{B}\n{SB}\n"), "A=SA B=SB"),
        (format!("{A}\n{SB}\n{B}\n{SA}\n"), "A=SB B=SA"),
        (format!("{A}\n{SA}\n"), "A=SA"),
        (format!("Puzzle\n{A}\n\nSolution\n{SB}\n"), "A=SB"),
        (format!("{a}\n{sa}"), "A=SA"),
        (format!("Problem:\n{a}Solution:\n{sa}\nProblem:\n{b}Solution:\n{sb}"), "A=SA B=SB"),
        (format!(r#"["{A}","{SA}","{B}","{SB}"]"#), "A=SA B=SB"),
        (format!("{A}\n{SA}\n{B}\n{C}\n{SC}\n{}\n{SA}\n{SB}\n", &A[1..]), "A=SA B C=SC ! !"),
        (format!("{A}\n{B}\n{SB}\n{C}\n"), "A B SB C"),
    ]);
    let long = read(format!("{A}\n{SA}\n").repeat(3000));
    assert_eq!(outline(&long), vec!["A=SA"; 3000].join(" "));
    let mut options = Options::default();
    options.solution_column = Some(SolutionColumn::None);
    assert_eq!(outline(&read_with(format!("{A}\n{SA}\n"), &options).unwrap()), "A SA");
}

#[test]
fn prose_code_and_sql_hold_no_puzzle() {
    let rule = "-".repeat(81);
    let texts = [
        "# Results\n\n| Level | Score |\n|---|---|\n|Easy|40/40 = 1.00|\n|Hard|39/40 = 0.98|\n|Evil|1/40 = 0.03|\n",
        "| runs | ms | MB | cores |\n|---|---|---|---|\n| 10 | 2.5 | 130 | 2 |\n| 20 | 5.5 | 140 | 2 |\n| 40 | 9.5 | 150 | 4 |\nThat is all.\n",
        "def solve(board):\n    digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n    for i in range(0, 9):\n        x = 0\n    return 0\n",
        "CREATE TABLE t (id int, n int);\nINSERT INTO t VALUES\n(1, 20240131, 100),\n(2, 20240201, 200),\n(3, 20240202, 300);\n",
        &format!("Contents\n{rule}\nChapter one {} 5\nChapter two\n", ".".repeat(60)),
    ];
    assert_reads(&texts.map(|text| (text.to_owned(), "")));
    assert_reads(&[(format!("Title\n{rule}\n{A}\n{rule}\n"), "A")]);
}

#[test]
fn titles_and_remarks_round_a_grid_are_not_rows() {
    let a = grid(A, "0", " ");
    assert_reads(&[
        (format!("640x480:24 JPG\n{a}"), "A"),
        (format!("20240131\n{a}"), "A"),
        (format!("{a}+-------+-------+-------+ [fail]\n"), "A"),
        (format!("3\n1\n{}", grid(A, "-1", "\t").replace('\n', "\t\n")), "A"),
        (format!("{a}\n{}\n{a}", grid(B, "□", "").replace(char::is_numeric, "数")), "A ! A"),
        (grid(A, "", ",") + &",,,,,,,,\n".repeat(few_or_many(207, 20_007)), "A"),
    ]);
}

#[test]
fn a_list_of_puzzles_has_no_column_to_name() {
    assert_refused(format!(r#"{{"all":["{A}"]}}"#), &column("all"), "there are no columns");
}

#[test]
fn a_title_of_nine_characters_is_no_row() {
    let sparse = format!("{:.>81}", &A[18..]);
    let file =
        (9998..10_003).map(|number| format!("Grid {number}\n{}", grid(&sparse, "", ","))).join("");
    let records = read(file).records.into_iter().map(|record| (record.board, record.note));
    assert_eq!(records.collect_vec(), vec![(Ok(sparse.parse().unwrap()), None); 5]);
}

#[test]
fn words_inside_a_grid_of_empty_cells_invent_no_board() {
    let with_words = |words: &str, between: &str| {
        let grids = [A, B, C].map(|board| grid(board, "", ",")).join(between);
        read(grids.replacen('\n', &format!("\n{words}\n"), 1))
    };
    assert_eq!(outline(&with_words("# checked,,,,,,,,", ",,,,,,,,\n")), "A B C");
    // The empty row makes nine with the eight below it, but so does the row above the title.
    let split = with_words("A report,,,,,,,,\n,,,,,,,,", "\n");
    let notes = split.records.iter().map(|record| record.note).collect_vec();
    assert_eq!(notes, [None, Some(Note::Unaligned), None, None]);
}

#[test]
fn each_misreading_names_its_true_cause() {
    let wide: Vec<u8> = format!("{B}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let appended = [format!("{A}\n").repeat(50).as_bytes(), b"\xff\xfe", &wide, &wide].concat();
    assert_eq!(read(&appended).records.len(), 52);
    assert_cause(appended, "UTF-16");
    assert_cause(format!("{}\n{A}\n", B.replace("...", "…")), "ellipsis");
    assert_refused(b"PAR1\x15\x04\x15\x00", &Options::default(), "a Parquet file; convert it");
    assert_refused(b"\x93NUMPY\x01\x00v\x00", &Options::default(), "a NumPy array; convert it");
    let killer = format!(r#"{{"puzzle":{},"cages":[{{"sum":16}}]}}"#, nested(&".".repeat(81)));
    assert_eq!(read(killer).records[0].note, Some(Note::Variant));
}

#[test]
fn a_second_header_in_another_order_stops_the_cells() {
    let header = |order: fn(usize) -> (usize, usize)| {
        (0..81).map(order).map(|(r, c)| format!("r{r}c{c}")).join(",")
    };
    let [by_rows, by_columns] = [header(|at| (at / 9, at % 9)), header(|at| (at % 9, at / 9))];
    let [a, b] = [A, B].map(|board| cells(board, "0", ",") + "\n");
    assert_reads(&[(format!("{by_rows}\n{a}{by_rows}\n{b}"), "A B")]);
    let batch = read(format!("{by_rows}\n{}{by_columns}\n{b}{b}", a.repeat(500)));
    let causes = batch
        .records
        .iter()
        .filter_map(|record| record.board.as_ref().err())
        .map(ninefold_formats::read::Malformed::kind);
    assert_eq!(
        (causes.collect_vec(), batch.records.len()),
        (vec![&Cause::SecondHeader(502); 2], 502)
    );
}

#[test]
fn open_sudoku_exports_read_in_every_version() {
    for (version, notes) in
        [(1, "1,2,|"), (1, "-|"), (2, "5||"), (3, "0|"), (4, "5|0|"), (5, "5|0|2|")]
    {
        // The player has filled in every blank.
        let spot = |(given, digit)| format!("{digit}|{notes}{}|", u8::from(given == '.'));
        let data =
            format!("version: {version}&#10;{}", A.chars().zip(SA.chars()).map(spot).join(""));
        let file = format!(
            "<opensudoku version='2'><folder><game data='{data}' note=''/></folder></opensudoku>"
        );
        assert_reads(&[
            (file.replace("&#10;", "\n"), "A"),
            (format!("{file}\n{B}\n{}\n", &C[1..]), "A B !"),
        ]);
    }
}

#[test]
fn a_sheet_is_its_stored_cells() {
    let mut book = Workbook::new();
    book.add_worksheet()
        .write(0, 0, A)
        .unwrap()
        .write(1, 0, B)
        .unwrap()
        .write(1_048_575, 16_383, "x")
        .unwrap();
    assert_eq!(outline(&read(book.save_to_buffer().unwrap())), "A B");

    let beside =
        rows(A, "", "\t").into_iter().zip(rows(SA, "", "\t")).map(|(a, b)| format!("{a}\t\t{b}"));
    assert_eq!(outline(&read(workbook(&[&beside.format("\n").to_string()]))), "A=SA");
}

/// A workbook as a script saves it, with no results for its formulas.
fn without_results(file: &[u8]) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(file)).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let part = archive.by_index(index).unwrap();
        copy.start_file(part.name().unwrap(), SimpleFileOptions::default()).unwrap();
        let text = io::read_to_string(part).unwrap();
        copy.write_all(text.replace("</f><v>0</v>", "</f><v/>").as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_formula_with_no_stored_value_is_never_a_blank() {
    let with_formulas = |spots: &[usize]| {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        for (spot, digit) in A.chars().enumerate().filter_map(|(at, c)| Some((at, c.to_digit(10)?)))
        {
            let (row, column) = ((spot / 9) as u32, (spot % 9) as u16);
            if spots.contains(&spot) {
                sheet.write(row, column, Formula::new(format!("{digit}+0"))).unwrap();
            } else {
                sheet.write(row, column, digit).unwrap();
            }
        }
        without_results(&book.save_to_buffer().unwrap())
    };
    for spots in [&[1][..], &[1, 2], &[80]] {
        assert_eq!(outline(&read(with_formulas(spots))), "!");
        assert_cause(with_formulas(spots), "no stored value");
    }
    assert_cause(with_formulas(&(0..81).collect_vec()), "no stored value");
}

#[test]
fn the_layout_can_be_seen_and_overruled() {
    let file = format!("x,y_true,y_pred\n{A},{SA},{SB}\n");
    let layout = |options: &Options| {
        Reader::new(file.as_bytes(), options).unwrap().layouts().next().unwrap().clone()
    };
    let found = layout(&Options::default());
    assert_eq!(
        (found.shape, found.header, found.solutions),
        (Shape::Rows, Some(1), Solutions::Column(1))
    );
    assert_eq!((found.puzzle, found.ignored), (vec![0], vec![2]));

    let mut options = Options::default();
    options.solution_column = Some(SolutionColumn::At("y_pred".parse().unwrap()));
    assert_eq!(
        (outline(&read_with(&file, &options).unwrap()), layout(&options).ignored),
        ("A=SB".into(), vec![1])
    );

    let mut options = Options::default();
    options.layout = Some(Shape::Rows);
    assert_eq!(outline(&read_with(grid(A, "0", ""), &options).unwrap()), ["!"; 9].join(" "));

    let inset = rows(SA, "", ",").iter().map(|row| format!(",,,{}\n", &row[2..])).join("");
    let error = Reader::new(inset.as_bytes(), &Options::default()).err().unwrap();
    assert!(matches!(error.kind(), ErrorKind::LooseGrid(3, 4)));
    let expected = rows(SA, "", "").iter().map(|row| format!(".{}", &row[1..])).join("");
    assert_eq!(outline(&read_with(inset, &column("3")).unwrap()), expected);
}
