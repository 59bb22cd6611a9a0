//! One puzzle a row, in a column or among words.

use ninefold_formats::read::{Note, Options, Reader};
use pretty_assertions::assert_eq;

use crate::support::{
    A, B, C, SA, SB, SC, assert_cause, assert_reads, assert_refused, cells, column, few_or_many,
    grid, keeping, lines, outline, read, read_with, rows,
};

#[test]
fn the_column_is_found_by_its_content() {
    assert_reads(&[
        (format!("{A}\n{B}"), "A B"),
        (format!("puzzle\n{A}\n{SB}\n"), "A SB"),
        (format!("{SA}\n{SB}\n"), "SA SB"),
        (format!("id,solution\n1,{SA}\n"), "SA"),
        (format!("{SA},{A}\n{SB},{B}\n"), "A=SA B=SB"),
        (format!("clues,solution\n{A},{SA}\n"), "A=SA"),
        (format!("puzzle;clues;grid\n1;25;{A}\n2;26;{B}\n"), "A B"),
        (format!("puzzle,solution\n{SA},{A}\n{SB},{B}\n"), "A=SA B=SB"),
        (format!("puzzle,solution\n{SA},{SA}\n{B},{SB}\n{SC},{SC}\n"), "SA=SA B=SB SC=SC"),
        (format!(",0,1\n0,{A},{SA}\n1,{B},{SB}\n"), "A=SA B=SB"),
        (format!("0,1\n{A},{SA}\n"), "A=SA"),
        (format!("0\n{A}\n"), "A"),
        (format!("1\t{A}\t2,5\n2\t{B}\t3,5\n"), "A B"),
        (format!("| id | puzzle |\n|---|---|\n| 1 | {A} |\n"), "A"),
        (format!("1234567890123456789,{SA}\n1234567890123456780,{SB}\n"), "SA SB"),
        (format!("{},{A}\n{},{B}\n", "0123456789abcdef".repeat(4), "9".repeat(64)), "A B"),
        (format!("puzzle,solutions\n{A},1\n{B},1\n"), "A B"),
        (format!("puzzle,input_puzzle\n{A},{A}\n"), "A"),
        (format!("#,puzzle\n#1,{A}\n#2,{B}\n"), "A B"),
    ]);
}

#[test]
fn a_puzzle_may_stand_among_words() {
    assert_reads(&[
        (format!("Easy one: {A} (2.5)\nPuzzle number 2 = {B}\n{C} # not {A}\n"), "A B C"),
        (format!("a {A} {SA}\nb c {B} {SB}\nd {C}\n"), "A=SA B=SB C"),
        (format!("Puzzle #1: {A}\nPuzzle #2: {B} # hard\n"), "A B"),
        (format!("1,Set #1,{A}\n2,Set #1,{B}\n"), "A B"),
        (format!("{A}:{SA}\n{B}:{SB}\n"), "A=SA B=SB"),
        (format!("{A}\n{B} {SB}\n{C}\n"), "A B=SB C"),
        (format!("https://example.org/?p={A}\n"), "A"),
        (format!("h1 {A} 7.2\nh2 oops 7.1\nh3 {C} 7.0\n"), "A ! C"),
        (format!("{A} {SA}\n{SB}\noops {SC}\n"), "A=SA ! !"),
        (format!("{A}\n{A}\n{B} {C}\n"), "A A !"),
    ]);
}

#[test]
fn every_spelling_reads_the_same() {
    let mut cases = vec![
        (format!("sep=;\r\nid;puzzle\r\n1;{A}\r\n"), "A"),
        (format!("\u{feff}{A}\r{B}\r\n{C}\r\r\n\u{1a}"), "A B C"),
        (format!(" puzzle , solution \n  {A} , \"{SA}\" \n"), "A=SA"),
        (format!("\"puzzle,solution\"\n\"{A},{SA}\"\n"), "A=SA"),
        (format!("\"1,\"\"{A}\"\"\"\n"), "A"),
        (format!("'{A}',1\n=\"{B}\",2\n\"=\"\"{C}\"\"\",3\n\u{a0}{A}\u{200b},4"), "A B C A"),
        (format!("{}\n{}\n", rows(A, "0", "").join(" "), rows(B, ".", "").join("/")), "A B"),
        (format!("{}\n", rows(A, "0", "").join(",")), "A"),
        (format!("id,puzzle\n1,\"[{}]\"\n", cells(A, "0", ", ")), "A"),
        (format!("id,puzzle\n1,\"{}\"\n2,{B}\n", grid(A, "0", "")), "A B"),
    ];
    for blank in ["0", ".", "_", "-", "*", "x", "X", " "] {
        let [a, b] = [A, B].map(|board| cells(board, blank, ""));
        cases.push((format!("{a}\n{b}\n"), "A B"));
        cases.push((format!("id,puzzle,solution\n1,{a},{SA}\n"), "A=SA"));
    }
    assert_reads(&cases);
}

#[test]
fn a_solution_never_stands_in_for_a_damaged_puzzle() {
    let short = &cells(A, "0", "")[1..];
    assert_reads(&[
        (format!("{short},{SA}\n{B},{SB}\n"), "! B=SB"),
        (format!("{short},{SA}\n{short},{SB}\n"), "! !"),
        (format!("{SA},{short}\n{SB},{short}\n"), "! !"),
        (format!("{short} {SA}\n{short} {SB}\n"), "! !"),
        (format!("4.3E+78,{SA}\n1.2E+80,{SB}\n"), "! !"),
        (format!("4,3E+78;{SA}\n1,2E+80;{SB}\n"), "! !"),
        (format!(",{SA}\n,{SB}\n"), "! !"),
        (format!("oops,{SA}\n,{SB}\n#NUM!,{SB}\n{C},{SC}\n"), "! ! ! C=SC"),
        (format!("puzzle,solution\n,{SA}\nn/a,{SB}\n"), "! !"),
        (format!("solution,puzzle\n{SA},123\n"), "!"),
        (format!("start,solution\n???,{SA}\n???,{SB}\n"), "! !"),
        (format!("puzzle,solution\n{short},{A}\n"), "!"),
        (format!("{},{SA}\n{},{SB}\n", cells(A, "?", ""), cells(B, "?", "")), "! !"),
    ]);
}

#[test]
fn the_solution_column_is_read_as_it_is() {
    assert_reads(&[
        (format!("puzzle,solution\n{A},\n{B},8.6E+80\n{C},{SA}\n{A},{B}\n{A}"), "A B=? C=SA A=B A"),
        (format!("puzzle,solution\n{A},{B}\n"), "A=B"),
        (format!("puzzle,solution\n{A},oops\n"), "A=?"),
        (format!("{A},{}\n", &SA[1..]), "A=?"),
    ]);
}

#[test]
fn every_attempt_gets_a_record() {
    assert_reads(&[
        (format!("{}\n{B}\n", &A[..30]), "! B"),
        (format!("0030.2\n{B}\n"), "! B"),
        (format!("{}\n{B}\n", "abc".repeat(27)), "! B"),
        (format!("{A}\n123\n{B}{B}\n{} {}\n", &C[..30], &C[31..]), "A ! ! !"),
        (format!("1,oops,easy\n2,{B},easy\n3,,hard\n"), "! B !"),
        (format!("id,p,level\n1,oops,easy\n2,{B},easy\n"), "! B"),
        (format!("puzzle\nnot a puzzle\n{A}\nN/A\n"), "! A !"),
        (format!("puzzle,level\n,easy\n{A},easy\n,hard\n"), "! A !"),
        ("index,line,puzzle,status\n1,1,,malformed\n".to_owned(), "!"),
        (format!("{A}\n{}{B}\n", grid(C, "0", ",")), "A C B"),
    ]);
}

#[test]
fn titles_and_comments_are_counted() {
    let batch = read(format!("My puzzles\n2\n2024-01-31\n# {A}\n\n{B}\n-----\nHard ones\n{C}\n"));
    assert_eq!((outline(&batch), lines(&batch), batch.skipped), ("B C".into(), vec![6, 9], 5));

    let batch = read(format!("Set 1,,\n,,\nid,p,s\n1,{A},{SA}\nSet 2,,\n\u{feff}id,p,s\n2,{B},"));
    assert_eq!((outline(&batch), lines(&batch), batch.skipped), ("A=SA B".into(), vec![4, 7], 3));

    let batch = read(format!("Puzzle,Solution,\n{A},{SA},\n1 puzzle generated in 0.1 seconds.\n"));
    assert_eq!((outline(&batch), batch.skipped), ("A=SA".into(), 1));

    let count = few_or_many(300, 9000);
    let batch = read("# a long preamble\n".repeat(count) + &format!("id,puzzle\n1,{A}\n2,\n"));
    assert_eq!((outline(&batch), batch.skipped), ("A !".into(), count as u64));
}

#[test]
fn a_change_of_layout_is_never_misread() {
    let start = format!("{A},{SA}\n").repeat(1000);
    let batch = read(format!("{start}{SB},{B}\n7,{B},{SB}\n{}{C},{SC}", grid(B, "0", ",")));
    assert!(outline(&batch).ends_with("A=SA ! ! ! ! ! ! ! ! ! ! ! C=SC"));
    assert_cause(format!("{start}{SB},{B}\n"), "the puzzle is in column 2");
}

#[test]
fn a_quoted_field_may_span_lines_but_never_swallows_a_row() {
    let batch = read(format!("note,puzzle\n\"one\r\ntwo, \"\"2\"\"\n\",{A}\nx,{B}\n"));
    assert_eq!((outline(&batch), lines(&batch)), ("A B".into(), vec![2, 5]));
    assert_reads(&[
        (format!("{A},\"open\n{B},shut\"\n{C},x\n"), "A B C"),
        (format!("{A},\"open\n{B},\"quoted\"\n"), "A B"),
        (format!("\"open,{A}\nx,{B}\ny\",{C}\n"), "A B C"),
        (format!("{A},5\" disk\noops,3\"\n"), "A !"),
        (format!("{A},\"a\nb\",\"c\nd\"\n{B},e,f\n"), "A B"),
    ]);
}

#[test]
fn causes_name_their_cures() {
    let zeros = cells(A, "0", "");
    assert_cause("puzzle\n4.30021E+78\n", "import the column as text");
    assert_cause(format!("1{}.0\n", &zeros[3..]), "a spreadsheet destroyed");
    assert_cause(format!("{}\n", &zeros[1..]), "80 digits, not 81: a leading zero");
    assert_cause(format!("{} \n", &zeros[1..]), "80 digits");
    assert_cause(format!("{}é{}\n", &A[..10], &A[11..]), "r2c2 holds 'é'");
    assert_cause("1..4.4..2..3.3..\n", "4 × 4");
    assert_cause("1,0,0,4,0,4,0,0,2,0,0,3,0,3,0,0\n", "4 × 4");
    assert_cause(".A.3..G.1..C.7..".repeat(16), "16 × 16");
    assert_cause("1.3..6...".repeat(81), "pencil marks");
    assert_cause(["1 25 369"; 27].join(" "), "pencil marks");

    let rounded = format!("430020900500901{}\n", "0".repeat(66));
    assert_eq!(read(rounded).records[0].note, Some(Note::Rounded));
}

#[test]
fn two_puzzle_columns_need_a_choice() {
    let file = format!("easy,hard,solution\n{A},{B},{SB}\n");
    let message = r#"columns "easy" and "hard" could both be the puzzle; choose one"#;
    assert_refused(&file, &Options::default(), message);
    assert_refused(format!("{A} {B}\n"), &Options::default(), "columns 1 and 2");
    for (name, expected) in [("hard", "B=SB"), ("HARD", "B=SB"), ("1", "A=SB"), ("solution", "SB")]
    {
        assert_eq!(outline(&read_with(&file, &column(name)).unwrap()), expected);
    }
    assert_refused(&file, &column("4"), r#"the columns are "easy", "hard", "solution""#);
    assert_refused(format!("{A},{B}\n"), &column("x"), "give a number from 1 to 2");
}

#[test]
fn columns_are_kept_as_they_were() {
    let file = format!(",puzzle,note,\n1,{A},\" a,\"\"b\"\"\nc\",\n2,{B}\n3,oops,d,e,\n");
    assert_eq!(Reader::new(file.as_bytes(), &keeping()).unwrap().columns(), ["", "puzzle", "note"]);
    let records = read_with(&file, &keeping()).unwrap().records;
    let kept: Vec<_> = records.iter().map(|record| record.columns.clone()).collect();
    assert_eq!(kept, [["1", A, " a,\"b\"\nc"], ["2", B, ""], ["3", "oops", "d,e"]]);

    let records = read_with(format!("{A} # a, b\n"), &keeping()).unwrap().records;
    assert_eq!(records[0].columns, [A, "# a, b"]);
}

#[test]
fn latin_1_in_another_column_does_no_harm() {
    let file = [b"auteur,\xe9nigme\nRen\xe9,", A.as_bytes()].concat();
    assert_eq!((outline(&read(&file)), read(&file).records[0].note), ("A".into(), None));
    let kept = read_with(&file, &keeping()).unwrap().records.remove(0);
    assert_eq!((&*kept.columns[0], kept.note), ("René", Some(Note::Latin1)));
}

#[test]
fn common_rows_allocate_nothing() {
    let rows = [
        format!("{A}\n"),
        format!("{A},{SA}\r\n"),
        format!("7,\"{A}\",easy,2.5\n"),
        format!("00a1 {A}  7.2\n"),
    ];
    for row in rows {
        let file = row.repeat(1000);
        let mut reader = Reader::new(file.as_bytes(), &Options::default()).unwrap();
        let chunk = reader.next_chunk(file.len()).unwrap().unwrap();
        let allocations =
            allocation_counter::measure(|| assert_eq!(chunk.parse().records.len(), 1000));
        assert_eq!(allocations.count_total, 1, "{row}");
    }
}

#[test]
fn a_wiped_column_beside_full_boards_held_the_puzzles() {
    let mut cases = Vec::new();
    for lost in ["", "#NUM!", "inf", "NaN", &cells(A, "·", "")] {
        cases.extend([
            (format!("{lost},{SA}\n{lost},{SB}\n"), "! !"),
            (format!("{SA},{lost}\n{SB},{lost}\n"), "! !"),
            (format!("solution,clues\n{SA},{lost}\n{SB},{lost}\n"), "! !"),
            (format!("game,result\n{lost},{SA}\n{lost},{SB}\n"), "! !"),
        ]);
    }
    cases.extend([
        (format!("#NUM!,easy,{SA}\n#NUM!,hard,{SB}\n"), "! !"),
        (format!("solution,clues\n{SA},81\n{SB},81\n"), "SA SB"),
        (format!("id,solution,rating\n1,{SA},nan\n2,{SB},\n"), "SA SB"),
        (format!("rating,solution,notes\n2.5,{SA},\n"), "SA"),
        (format!("grid,time\n{SA},\n"), "SA"),
        (format!("1,{SA},2.5\n2,{SB},nan\n"), "SA SB"),
        (format!("{SA},\n{SB},\n{C},\n"), "SA SB C"),
        (format!("{A},nan\n{B},nan\n"), "A B"),
    ]);
    assert_reads(&cases);
}

#[test]
fn a_puzzle_in_unknown_characters_is_not_a_title() {
    let full_width = B.chars().map(|cell| char::from_u32(u32::from(cell) + 0xFEE0).unwrap());
    let odd = ["·", "□", "–", "—", "•"].map(|blank| cells(B, blank, ""));
    for line in odd.into_iter().chain([full_width.collect()]) {
        assert_reads(&[(format!("{line}\n{A}\n{line}\n{C}\n"), "! A ! C")]);
    }
}

#[test]
fn a_header_may_leave_the_first_or_the_last_column_unnamed() {
    assert_reads(&[
        (format!("puzzle\tsolution\n1\t{A}\t{SA}\n2\t{B}\t{SB}\n"), "A=SA B=SB"),
        (format!("puzzle,solution\nx,{A},\ny,{B},\n"), "A B"),
        (format!("puzzle,solution\n{A},{SA},easy\n"), "A=SA"),
        (format!("puzzle,solution\n1,{SA},easy\n"), "!"),
    ]);
    let file = format!("easy,hard\n1,{A},{B}\n");
    assert_eq!(outline(&read_with(file, &column("hard")).unwrap()), "B");
    let file = format!("id,p\n1,{A},easy\n");
    assert_eq!(Reader::new(file.as_bytes(), &keeping()).unwrap().columns(), ["id", "p", ""]);
}

#[test]
fn a_second_puzzle_in_surplus_fields_does_not_vanish() {
    assert_reads(&[
        (format!("puzzle,solution\n{A},{SA}\n{B},{SB}{C},{SC}\n"), "A=SA !"),
        (format!("{A},easy\n{B},easy{C},hard\n"), "A !"),
        (format!("puzzle,level\n{B},easy{C},hard\n"), "!"),
        (format!("{A},easy\n{B},easy,{C},hard\n{A},easy\n"), "A ! A"),
        (format!("{A},easy\n{B},easy,{SB}\n{C},easy,{C}\n{A},easy\n"), "A B C A"),
    ]);
    assert_cause(format!("1,{A},easy\n2,{B},easy3,{C},hard\n1,{A},easy\n"), "two puzzles");
    let file = format!("easy,hard\n{A},{B}\n{B},{C},oops\n{A},{B}\n");
    assert_eq!(outline(&read_with(file, &column("easy")).unwrap()), "A B A");
}

#[test]
fn a_name_may_start_with_a_hash() {
    assert_reads(&[
        (format!("name,puzzle\n#a1,{A}\n#easy,{}\n#3,{C}\n", &B[1..]), "A ! C"),
        (format!("name,puzzle\n#a1,{A}\n#b2,{B}\n"), "A B"),
        (format!("name,puzzle\na,{A}\n# b,{B}\n#so,so\n#c,d,{C}\n"), "A"),
        (format!("puzzle,name\n{A},a\n#{B},b\n"), "A"),
    ]);
}

#[test]
fn a_name_counts_only_as_a_whole_word() {
    assert_reads(&[
        (format!("student,answer\nAnn,{SA}\nBob,{SB}\n"), "SA SB"),
        (format!("puzzle,resolution\n{A},\n"), "A"),
    ]);
    let solutions = |name: &str| {
        let file = format!("puzzle,{name}\n{A},\n");
        let reader = Reader::new(file.as_bytes(), &Options::default()).unwrap();
        reader.layouts().any(|layout| layout.solutions.are_expected())
    };
    assert_eq!(["resolution", "unsolved"].map(solutions), [false; 2]);
    assert_eq!(["Answers", "my_solution", "solvedGrid", "SOLUTION2"].map(solutions), [true; 4]);
    let note = |name| read(format!("puzzle,{name}\n{A},3\n")).records[0].note;
    assert_eq!(["sparrows", "killer_cages"].map(note), [None, Some(Note::Variant)]);
}
