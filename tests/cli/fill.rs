//! `solve --fill`

use std::fs;
use std::io::Write;
use std::process::Command;

use flate2::write::GzEncoder;
use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::support::{CORPUS, Folder, IMPROPER, PUZZLE, SOLUTION, ninefold, piped};

/// A spreadsheet's export, with this in each field of its solution column.
fn export(solution: &str) -> String {
    let rows = [("007", "+44 20"), ("8", "\"two\r\nlines; \"\"quoted\"\"\"")];
    let rows = rows.map(|(id, note)| format!("{id};{PUZZLE};{solution};{note}\r\n")).concat();
    format!("\u{feff}id;puzzle;solution;note\r\n{rows}")
}

#[test]
fn an_export_differs_only_in_its_solution_fields_whether_gzipped_or_piped() {
    let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(export("").as_bytes()).unwrap();
    for input in [export("").into_bytes(), gzip.finish().unwrap()] {
        let run = piped(input, &["solve", "--fill"]).exits(0).says("2 unique; 2 filled in");
        assert_eq!(run.stdout, export(SOLUTION));
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_filled_export_opens_in_libreoffice() {
    let folder = Folder::new();
    piped(export(""), &["solve", "--fill", "-o", &folder.path("filled.csv")]).exits(0);
    let profile = format!("-env:UserInstallation=file://{}", folder.path("profile"));
    // Semicolons, quotes, UTF-8, from line 1, and all four columns as text.
    let filter = "--infilter=CSV:59,34,76,1,1/2/2/2/3/2/4/2";
    let arguments = [&profile, "--headless", filter, "--convert-to", "xlsx", "filled.csv"];
    assert!(
        Command::new("soffice")
            .args(arguments)
            .current_dir(folder.path(""))
            .output()
            .unwrap()
            .status
            .success()
    );
    let run = ninefold(&["solve", &folder.path("filled.xlsx"), "--keep-columns"]).exits(0);
    assert_eq!([run.column("expected"), run.column("id")], [["match"; 2], ["007", "8"]]);
    assert!(run.column("input_note")[1].ends_with("lines; \"quoted\""));
}

#[test]
fn titled_grids_come_back_titled_and_solved() {
    let euler = |board: &str| {
        let rows =
            board.replace('.', "0").as_bytes().chunks(9).map(String::from_utf8_lossy).join("\n");
        format!("Grid 01\n{rows}\nGrid 02\n{rows}")
    };
    assert_eq!(piped(euler(PUZZLE), &["solve", "--fill"]).exits(0).stdout, euler(SOLUTION));
}

#[test]
fn records_that_are_left_alone_are_named_and_the_exit_code_is_that_of_solve() {
    let run = ninefold(&["solve", IMPROPER, "--fill", "-q"]).exits(1);
    assert!(run.column("solution").iter().all(String::is_empty));
    assert_eq!(run.stderr.lines().count(), 15);
    run.says("line 2 was left alone: multiple").says("line 13 was left alone: malformed: ");

    let many = piped(format!("{:.<81}\n", 1).repeat(25), &["solve", "--fill"]).exits(1);
    assert_eq!(many.stderr.matches(" was left alone: ").count(), 20);
    many.says("5 more records left alone").says("0 filled in, 25 left alone");
}

#[test]
fn an_unproven_solution_is_filled_in_only_with_first() {
    let unproven = ninefold(&["solve", PUZZLE, "--fill", "--solver", "legacy"]).exits(0);
    assert_eq!(unproven.says("--first would fill it in").stdout, format!("{PUZZLE},"));
    let first = ninefold(&["solve", PUZZLE, "--fill", "--first"]).exits(0);
    assert_eq!(first.stdout, format!("{PUZZLE},{SOLUTION}"));
}

#[test]
fn what_cannot_be_given_back_is_refused_with_its_cure() {
    for name in ["arrays.json", "objects.jsonl", "games.opensudoku", "grids.xlsx"] {
        let run = ninefold(&["solve", &format!("fixtures/layouts/{name}"), "--fill"]).exits(2);
        assert_eq!(run.says("cannot be filled in; give --keep-columns").stdout, "");
    }
    ninefold(&["solve", CORPUS, IMPROPER, "--fill"]).exits(2).says("name just one");
    ninefold(&["solve", CORPUS, "--fill", "--only", "unique"]).exits(2).says("cannot be used with");
    let folder = Folder::new();
    ninefold(&["solve", CORPUS, "--fill", "-o", &folder.path("a.xlsx")]).exits(2).says("format");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

/// What filling makes of a text in which `P` and `S` stand for the puzzle and its solution.
fn filled(text: &str) -> String {
    let run = piped(text.replace('P', PUZZLE).replace('S', SOLUTION), &["solve", "--fill"]);
    run.exits(0).stdout.replace(PUZZLE, "P").replace(SOLUTION, "S")
}

#[test]
fn only_a_column_that_is_meant_for_solutions_gets_them() {
    for (before, after) in [
        ("puzzle,answer,solution\nP,,\n", "puzzle,answer,solution\nP,,S\n"),
        ("puzzle,my_answer,solution\nP,S,\nP,,\n", "puzzle,my_answer,solution\nP,S,S\nP,,S\n"),
        ("puzzle,answers\nP,\n", "puzzle,answers\nP,S\n"),
        ("puzzle,solved\nP,S\nP,\n", "puzzle,solved\nP,S\nP,S\n"),
        ("puzzle,solution_time\nP,\n", "puzzle,solution_time,solution\nP,,S\n"),
    ] {
        assert_eq!([filled(before), filled(after)], [after; 2]);
    }
}

#[test]
fn a_header_gains_one_name_even_if_it_is_short_or_repeated() {
    for (before, after) in [
        ("puzzle,level\n1,P,easy\n", "puzzle,level,solution\n1,P,easy,S\n"),
        (",puzzle\n1,P\n", ",puzzle,solution\n1,P,S\n"),
        (
            "id,puzzle\n1,P\nid,puzzle\n2,P\n",
            "id,puzzle,solution\n1,P,S\nid,puzzle,solution\n2,P,S\n",
        ),
    ] {
        assert_eq!([filled(before), filled(after)], [after; 2]);
    }
}
