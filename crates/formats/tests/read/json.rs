//! JSON, JSON Lines and XML.

use itertools::Itertools;
use ninefold_formats::read::{Options, Reader};
use pretty_assertions::assert_eq;

use crate::support::{
    A, B, C, SA, SB, assert_cause, assert_reads, assert_refused, cells, column, keeping, lines,
    outline, read, read_with, rows,
};

/// Reads `'` as `"`, which keeps the cases legible.
fn json(text: impl AsRef<str>) -> String {
    text.as_ref().replace('\'', "\"")
}

fn nested(board: &str) -> String {
    format!("[{}]", rows(board, "0", ",").iter().map(|row| format!("[{row}]")).join(","))
}

#[test]
fn boards_are_strings_or_arrays_at_any_depth() {
    let [a, b, sa] = [A, B, SA].map(nested);
    let strings = rows(A, ".", "','").iter().map(|row| format!("['{row}']")).join("\n,");
    let cases = [
        (a.clone(), "A"),
        (format!("[{strings}]"), "A"),
        (format!("board = [{strings}]"), "A"),
        (format!("[{}]", cells(A, "null", ",")), "A"),
        (format!("['{}']", rows(A, "0", "").join("','")), "A"),
        (format!("['{A}','{SA}']"), "A SA"),
        (format!("[{}]", [a.as_str(); 9].join(",")), "A A A A A A A A A"),
        (format!("{a}\n{b}\n"), "A B"),
        (format!("{{'easy':['{A}'],'hard':{{'one':{b}}}}}"), "A B"),
        (format!("{{'a':'{A}','b':'{B}','c':'{SA}'}}"), "A B SA"),
        (format!("{{'sizes':[1,2,3,4],'name':'x','grid':{a}}}"), "A"),
        (format!("{{'solution':{sa},'board':{a}}}"), "A=SA"),
        (format!("{{'q':'{A}','a':'{SA}'}}"), "A=SA"),
        (format!("{{'1':{{'puzzle':'{A}','solution':'{SB}'}}}}"), "A=SB"),
        (format!("{{'grids':[{{'value':{a},'solution':{sa}}}]}}"), "A=SA"),
        (format!("[['{A}','{SA}'],[2,'{B}','{SB}'],['{C}','easy']]"), "A=SA B=SB C"),
        (format!("{{'puzzles':['{A}','{B}'],'solutions':['{SA}','{SB}']}}"), "A=SA B=SB"),
        (format!("{{'puzzle':{{'0':'{A}'}},'solution':{{'0':'{SA}'}}}}"), "A=SA"),
        (format!("{{\n'puzzle':'{A}'\n}}\n{{\n'puzzle':'{B}'\n}}\n"), "A B"),
        (format!("{{'puzzle':1{}}}", &SA[1..]), &format!("1{}", &SA[1..]).replace(SA, "SA")),
    ];
    assert_reads(&cases.map(|(text, expected)| (json(text), expected)));
}

#[test]
fn damage_costs_one_record() {
    let short = &A[1..];
    let cases = [
        (format!("['{A}','oops',null,'{short}','{B}']"), "A ! ! ! B"),
        (format!("[{{'p':'{A}','id':1}},{{'p':null}},{{'id':3}},{{'p':'{B}'}}]"), "A ! ! B"),
        (format!("{{'puzzle':'oops','solution':'{SA}'}}"), "!"),
        (format!("{{'puzzle':'{short}','s':'{SA}'}}\n{{'s':'{SB}'}}\n"), "! !"),
        (format!("{{'puzzle':'{short}\n{{'puzzle':'{B}'}}\n"), "! B"),
        (format!("{{'puzzle':'{A}'}}\noops\n\n# c\n{{'puzzle':'{B}'}}"), "A ! B"),
        (format!("[{},{}]", nested(A).replacen("],", ",0],", 1), nested(B)), "! B"),
        ("{'puzzle':''}\n{'puzzle':null}\n".to_owned(), "! !"),
    ];
    assert_reads(&cases.map(|(text, expected)| (json(text), expected)));
    assert_cause(nested(A).replacen("],", ",0],", 1), "row 1: a row has 9 cells, not 10");
    assert_cause(json("{'b':[[1,0,0,4],[0,4,0,0],[2,0,0,3],[0,3,0,0]]}"), "4 × 4");
    assert_refused(
        "// exported\n[\n[\n[\n1,\n2",
        &Options::default(),
        "line 1: the JSON is damaged",
    );
    let marks = format!("[{}]", ["[1,2]"; 9].join(","));
    assert_cause(format!("[{}]", [marks.as_str(); 9].join(",")), "pencil marks");
    assert_refused(json(format!("[\n{{'p':'{A}'}},\n{{'p':")), &Options::default(), "line 3");
}

#[test]
fn keys_are_columns() {
    let file = json(format!("[\n{{'id':1,'a':'{A}','b':'{B}'}},\n\n{{'b':'{C}','x':[1]}}]"));
    let file_of_two = file.replace("[1]", &json(format!("1,'a':'{A}'")));
    assert_refused(file_of_two, &Options::default(), r#"columns "a" and "b""#);
    let batch = read_with(&file, &column("b")).unwrap();
    assert_eq!((outline(&batch), lines(&batch)), ("B C".into(), vec![2, 4]));

    let file = json(format!("{{'id':1,'p':'{A}'}}\n{{'p':'{B}','x':[1]}}\n"));
    assert_eq!(Reader::new(file.as_bytes(), &keeping()).unwrap().columns(), ["id", "p", "x"]);
    assert_eq!(read_with(&file, &keeping()).unwrap().records[1].columns, ["", B, "[1]"]);
}

#[test]
fn open_sudoku_has_a_game_for_each_puzzle() {
    let games =
        format!("<game data='{A}'/><game/>\n<!-- <game data='{C}'/> -->\n<game data=\"{B}\"/>");
    let file = format!("<?xml version='1.0'?>\n<opensudoku><name>A & B</name>\n{games}");
    let batch = read(format!("{file}</opensudoku>"));
    assert_eq!((outline(&batch), lines(&batch)), ("A ! B".into(), vec![3, 3, 5]));
    assert_refused(file, &Options::default(), "ends before </opensudoku>");
}

#[test]
fn a_list_of_puzzles_as_row_strings_is_not_one_grid() {
    let a = format!("['{}']", rows(A, "0", "").join("','"));
    for count in [4, 9, 25] {
        let file = json(format!("[{}]", vec![a.as_str(); count].join(",")));
        assert_eq!(outline(&read(file)), vec!["A"; count].join(" "));
    }
}

#[test]
fn nothing_in_a_list_of_puzzles_goes_uncounted() {
    assert_eq!(outline(&read(json(format!("['{A}',null,'','6820050900','{B}']")))), "A ! ! ! B");
    let batch = read(json(format!("[1,'easy','{A}']")));
    assert_eq!((outline(&batch), batch.skipped), ("A".into(), 2));
}
