//! Seeing how an input is read, and steering that.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use flate2::write::GzEncoder;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::json;

use crate::support::{Folder, PUZZLE, SOLUTION, ninefold, piped, process};

/// A full board that does not solve the puzzle.
fn wrong() -> String {
    SOLUTION.chars().rev().collect()
}

fn predictions() -> String {
    format!("Results\nx,y_true,y_pred\n{PUZZLE},{SOLUTION},{}\n# done\noops,,\n", wrong())
}

#[test]
fn inspect_shows_what_was_found() {
    insta::assert_snapshot!(piped(predictions(), &["inspect"]).exits(0).stdout);
    let run = piped(predictions(), &["inspect", "--format", "json", "--solution-column", "3"]);
    let found = &serde_json::from_str::<serde_json::Value>(&run.exits(0).stdout).unwrap()[0];
    assert_eq!(found["solution_column"], json!({ "number": 3, "name": "y_pred" }));
    assert_eq!(found["ignored_columns"], json!([{ "number": 2, "name": "y_true" }]));
    assert_eq!([&found["skipped_lines"], &found["clues"]], [&json!([1, 4]), &json!({ "28": 1 })]);
    piped("Dear reader,\nhello\n", &["inspect"]).exits(2).says("no puzzle found");
}

#[test]
fn the_summary_says_which_column_was_checked_and_which_was_not() {
    piped(predictions(), &["solve"])
        .says(r#"1 checked against column "y_true"; column "y_pred" not checked"#);
    let run = piped(predictions(), &["solve", "--solution-column", "y_pred"]).says("1 mismatch");
    assert_eq!(run.column("expected"), ["mismatch", ""]);
    assert_eq!(
        piped(predictions(), &["solve", "--solution-column", "none"]).column("expected"),
        ["", ""]
    );
}

#[test]
fn missing_solutions_are_counted_listed_and_refused_if_strict() {
    let file = format!("puzzle,solution\n{PUZZLE},\n{PUZZLE},{SOLUTION}\n{PUZZLE},\n");
    piped(file.clone(), &["solve"]).exits(0).says("2 solutions missing");
    let run = piped(file, &["solve", "--strict", "--only", "missing"]).exits(1);
    assert_eq!(run.column("index"), ["1", "3"]);
    assert_eq!(ninefold(&["solve", PUZZLE, "--strict", "--only", "missing"]).exits(0).rows(), []);
}

#[test]
fn a_solution_key_is_checked_however_late_it_first_appears() {
    let late = format!(r#"{{"puzzle":"{PUZZLE}","solution":"{}"}}"#, wrong());
    let folder = Folder::new();
    let file =
        folder.write("late.jsonl", format!("{{\"puzzle\":\"{PUZZLE}\"}}\n").repeat(3000) + &late);
    ninefold(&["solve", &file])
        .exits(1)
        .says(r#"1 mismatch; 1 checked against column "solution"; 3,000 solutions missing"#);
    assert_eq!(ninefold(&["solve", &file, "--only", "missing"]).rows().len(), 3000);
}

#[test]
fn strict_refuses_a_skipped_title_but_not_a_comment() {
    piped(format!("# mine\npuzzle\n{PUZZLE}\n"), &["validate", "--strict"]).exits(0);
    piped(format!("Mine\n{PUZZLE}\n"), &["validate", "--strict"]).exits(1).says("1 title");
}

#[test]
fn with_layout_rows_each_line_is_answered_as_it_comes() {
    let mut child = process(&["solve", "--layout", "rows", "--format", "line", "-q"]);
    let mut child = child.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in
        [("?", "malformed"), (PUZZLE, SOLUTION), ("\"hi", "malformed"), (PUZZLE, SOLUTION)]
    {
        write!(questions, "{question}\r\n").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(questions);
    assert_eq!(child.wait().unwrap().code(), Some(1));
    let headed = piped(format!("id,start\n7,{PUZZLE}\n"), &["solve", "--layout", "rows"]);
    assert_eq!(headed.exits(0).column("line"), ["2"]);
}

#[test]
fn a_link_may_be_typed() {
    let link = format!("https://example.org/play?s={}&lang=en", PUZZLE.replace('.', "0"));
    assert_eq!(ninefold(&["solve", &link]).exits(0).column("solution"), [SOLUTION]);
}

#[test]
fn a_folder_gives_its_files_in_name_order() {
    let folder = Folder::new();
    let [b, a] =
        ["b.txt", "a.csv"].map(|name| folder.write(name, format!("id,puzzle\n{name},{PUZZLE}")));
    folder.write("README", "Some puzzles.\nEnjoy them!\n");
    folder.write("logo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0");
    for flags in [&[][..], &["--keep-columns"], &["--puzzle", "1"]] {
        let run = ninefold(&[&["solve", &folder.path("")], flags].concat()).exits(0);
        assert_eq!(run.column("file"), [&*a, &b]);
        assert_eq!(run.stderr.matches("warning: ").count(), 2, "{}", run.stderr);
        run.says("README: no puzzle found");
    }
    ninefold(&["solve", &folder.path(""), "--strict"]).exits(1);
    for file in [a, b] {
        fs::remove_file(file).unwrap();
    }
    ninefold(&["solve", &folder.path("")]).exits(2).says("no puzzle found in any");
}

#[test]
fn select_writes_only_the_named_columns() {
    let file = format!("id,puzzle\n7,{PUZZLE}\n8,oops\n");
    let run = piped(file.clone(), &["solve", "--select", "solution,id,index", "--format", "tsv"]);
    assert_eq!(run.stdout, format!("solution\tid\tindex\n{SOLUTION}\t7\t1\n\t8\t2\n"));
    let run = piped(file.clone(), &["solve", "--select", "status", "--format", "json"]);
    assert_eq!(run.stdout, "[\n{\"status\":\"unique\"},\n{\"status\":\"malformed\"}\n]\n");
    piped(file, &["solve", "--select", "level"])
        .exits(2)
        .says("no column \"level\"; there are index");
}

#[test]
fn an_extension_that_is_no_format_gets_a_warning() {
    let folder = Folder::new();
    let written = |name, flags: &[&str]| {
        ninefold(&[&["solve", PUZZLE, "-q", "-o", &folder.path(name)], flags].concat())
    };
    written("book.docx", &[]).exits(0).says("book.docx will hold csv");
    for (name, flags) in
        [("book.docx", &["--format", "csv"][..]), ("a.tsv", &[]), ("a.json.gz", &[]), ("a", &[])]
    {
        assert_eq!(written(name, flags).exits(0).stderr, "");
        assert_eq!(ninefold(&["solve", &folder.path(name)]).column("expected"), ["match"]);
    }
}

#[test]
fn a_workbook_and_a_route_may_be_gzipped() {
    let folder = Folder::new();
    let zipped = |name: &str, bytes: &[u8]| {
        let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
        gzip.write_all(bytes).unwrap();
        folder.write(name, gzip.finish().unwrap())
    };
    let (route, book) = (zipped("moves.gz", b"r1c1=4\n"), folder.path("book.xlsx"));
    ninefold(&["workbook", PUZZLE, "--route", &route, "-o", &book]).exits(0);
    let book = zipped("book.xlsx.gz", &fs::read(book).unwrap());
    ninefold(&["audit", &book]).exits(0).says("1 move");
    assert_eq!(ninefold(&["solve", &book]).exits(0).column("puzzle"), [PUZZLE]);
}

#[cfg(target_os = "linux")]
#[test]
fn columns_are_kept_from_pipes_that_one_writer_fills_in_turn() {
    let folder = Folder::new();
    let pipes = ["a", "b"].map(|name| folder.path(name));
    for pipe in &pipes {
        rustix::fs::mkfifoat(rustix::fs::CWD, pipe, rustix::fs::Mode::RWXU).unwrap();
    }
    let fill = |pipe| {
        fs::write(pipe, format!("puzzle,by\n{}", format!("{PUZZLE},Ann\n").repeat(5000))).unwrap();
    };
    let run = std::thread::scope(|scope| {
        scope.spawn(|| pipes.iter().for_each(fill));
        ninefold(&["validate", &pipes[0], &pipes[1], "--keep-columns"])
    });
    assert_eq!(run.exits(0).column("by"), vec!["Ann"; 10_000]);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_files_that_were_once_misread_are_as_their_index_says() {
    let path = |name: &str| format!("{}/../shared/data/misread/{name}", env!("CARGO_MANIFEST_DIR"));
    let causes = [
        ("formula", "no stored value"),
        ("ellipsis", "ellipsis"),
        ("utf16", "UTF-16"),
        ("second-header", "second header"),
        ("hodoku", "position"),
        ("killer", "killer"),
        ("scores", "no puzzle found"),
        ("parquet", "Parquet"),
        ("npy", "NumPy"),
    ];
    let index = fs::read_to_string(path("INDEX.tsv")).unwrap();
    assert_eq!(index.lines().skip(1).count(), 26);
    for (name, must_be) in index.lines().skip(1).filter_map(|line| line.split('\t').next_tuple()) {
        let run = ninefold(&["solve", &path(name)]);
        let expected = fs::read_to_string(path(&format!("expected/{name}.puzzles")));
        let shown = |row: &std::collections::HashMap<String, String>| {
            row[if row["status"] == "malformed" { "status" } else { "puzzle" }].clone()
        };
        let found = run.rows().iter().map(shown).collect_vec();
        for (found, expected) in expected.iter().flat_map(|all| found.iter().zip_eq(all.lines())) {
            assert!(
                found == expected || must_be == "honest" && found == "malformed",
                "{name}: {found}"
            );
        }
        assert!(
            must_be != "paired" || run.column("expected").iter().all(|it| it == "match"),
            "{name}"
        );
        assert_eq!(must_be == "none", run.code == Some(2) && run.stdout.is_empty(), "{name}");
        for (_, cause) in causes.iter().filter(|(word, _)| name.contains(word)) {
            assert!(run.stdout.contains(cause) || run.stderr.contains(cause), "{name}");
        }
    }
}

#[test]
fn a_column_past_the_edge_of_the_grids_is_refused() {
    for column in ["10", "18446744073709551615"] {
        let run = ninefold(&["solve", "fixtures/layouts/grids.csv", "--column", column]);
        run.exits(2).says("give a number from 1 to 9");
    }
}

#[test]
fn inspecting_a_folder_with_no_puzzle_fails() {
    let folder = Folder::new();
    folder.write("notes.txt", "There is nothing here.");
    ninefold(&["inspect", &folder.path("")]).exits(2).says("no puzzle found");
}

#[test]
fn an_input_with_no_board_is_named_once() {
    let folder = Folder::new();
    let strange = folder.write("strange.txt", PUZZLE.replace('.', "0").chars().join("\n"));
    let mixed = folder.write("mixed.txt", format!("{}\n", &PUZZLE[1..]).repeat(2000) + PUZZLE);
    let told = ninefold(&["solve", &strange, &mixed]).exits(1).says("`ninefold inspect`").stderr;
    let warnings = told.lines().filter(|line| line.contains("layout is not one that we read"));
    assert!(warnings.exactly_one().unwrap().contains("strange.txt"), "{told}");
    assert!(!ninefold(&["solve", &mixed, "--puzzle", "1"]).stderr.contains("layout"));
}

#[test]
fn the_summary_says_when_every_board_was_already_full() {
    for command in ["solve", "count", "rate", "explain"] {
        piped(format!("{SOLUTION}\n{SOLUTION}\n"), &[command]).says("2 already full");
        assert!(!piped(format!("{SOLUTION}\n{PUZZLE}\n"), &[command]).stderr.contains("full"));
    }
    assert!(!piped(SOLUTION, &["validate"]).stderr.contains("already full"));
}

#[test]
fn inspect_counts_the_skipped_lines_that_it_does_not_list() {
    let file = format!("[{}\"{PUZZLE}\"]", "1,\n".repeat(1200));
    assert!(piped(&*file, &["inspect"]).stdout.contains("1000, and 200 more"));
    assert_eq!(piped(file, &["inspect", "--format", "jsonl"]).objects()[0]["skipped_in_all"], 1200);
}
