//! The inputs and flags that all batch commands share.

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::support::{CORPUS, Folder, IMPROPER, PUZZLE, SOLUTION, cases, ninefold, piped, read};

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let rows = [CORPUS, IMPROPER].map(read);
    let rows = rows.iter().flat_map(|file| file.lines().skip(1)).map(|row| row.split(',').next());
    let count = cases(500, 6000);
    let rows = rows.flatten().cycle().take(count).join("\n");
    let folder = Folder::new();
    let input = folder.write("many.txt", rows);
    for name in ["out.csv", "out.jsonl", "out.csv.gz", "out.xlsx", "out.txt"] {
        let written = ["1", "2", "7", "64"].map(|threads| {
            ninefold(&["solve", &input, "--threads", threads, "-o", &folder.path(name)]).exits(1);
            std::fs::read(folder.path(name)).unwrap()
        });
        assert!(written.iter().all_equal(), "{name} depends on the threads");
    }
    let run = ninefold(&["validate", &input, "--threads", "7"]);
    assert_eq!(run.column("index"), (1..=count).map(|index| index.to_string()).collect_vec());
}

#[test]
fn several_inputs_are_named_and_numbered_apart() {
    let folder = Folder::new();
    let two = folder.write("two.txt", format!("# two\n{PUZZLE}\n\n{SOLUTION}\n"));
    let run = piped(PUZZLE, &["validate", &two, "-", SOLUTION]).exits(0);
    assert!(run.stdout.starts_with("file,index,line,puzzle,status,note\n"));
    assert_eq!(run.column("file"), [&two, &two, "-", SOLUTION]);
    assert_eq!(run.column("index"), ["1", "2", "1", "1"]);
    assert_eq!(run.column("line"), ["2", "4", "1", "1"]);
    run.says("4 puzzles in ").says(": 2 valid, 2 complete; 1 title or comment line skipped\n");
}

#[test]
fn puzzle_picks_one_record_and_keeps_its_index() {
    let all = ninefold(&["solve", CORPUS]).rows();
    assert_eq!(ninefold(&["solve", CORPUS, "--puzzle", "40"]).exits(0).rows(), all[39..40]);
    ninefold(&["solve", CORPUS, "--puzzle", "999"])
        .exits(2)
        .says(&format!("corpus.csv: there is no puzzle 999; it holds {} puzzles", all.len()));
}

#[test]
fn only_leaves_rows_out_but_still_counts_them() {
    let run = ninefold(&["solve", IMPROPER, "--only", "unsolvable,malformed"]).exits(1);
    assert_eq!(run.column("index"), ["5", "6", "7", "12", "13", "14", "15"]);
    run.says("4 multiple, 3 unsolvable, 4 invalid, 4 malformed; 8 left out by --only");

    let none = ninefold(&["validate", CORPUS, "--only", "invalid"]).exits(0);
    assert_eq!(none.stdout, "index,line,puzzle,status,note\n");
    ninefold(&["validate", CORPUS, "--only", "unique"]).exits(2).says("valid, complete, invalid");
}

#[test]
fn blank_respells_the_puzzle() {
    for blank in ["0", "-", "x"] {
        let run = ninefold(&["solve", PUZZLE, "--blank", blank]).exits(0);
        assert_eq!(run.column("puzzle"), [PUZZLE.replace('.', blank)]);
        assert_eq!(piped(run.stdout, &["validate"]).exits(0).column("puzzle"), [PUZZLE]);
    }
    ninefold(&["solve", PUZZLE, "--blank", "7"]).exits(2).says("a blank is one of");
}

#[test]
fn kept_columns_follow_ours_under_distinct_names() {
    let input = format!(",puzzle,note,note,score\n0,{PUZZLE},\"a, \"\"b\"\"\",c,-1.5\n");
    let run = piped(input, &["validate", "--keep-columns"]).exits(0);
    let header =
        "index,line,puzzle,status,note,column_1,input_puzzle,input_note,input_note_4,score";
    let row = format!("1,2,{PUZZLE},valid,,0,{PUZZLE},\"a, \"\"b\"\"\",c,-1.5");
    assert_eq!(run.stdout, format!("{header}\n{row}\n"));
}

#[test]
fn the_kept_columns_of_several_inputs_are_matched_by_name() {
    let folder = Folder::new();
    let first = folder.write("a.csv", format!("id,quiz,level\n7,{PUZZLE},easy\n"));
    let second = format!("quiz,author,id\n{PUZZLE},Ann,8\n");
    let run = piped(second, &["solve", &first, "-", "--keep-columns"]).exits(0);
    assert_eq!(run.column("id"), ["7", "8"]);
    assert_eq!(run.column("level"), ["easy", ""]);
    assert_eq!(run.column("author"), ["", "Ann"]);
    ninefold(&["solve", &first, "--keep-columns", "--format", "line"]).exits(2).says("no columns");
}

#[test]
fn text_from_the_input_cannot_reach_the_terminal_as_an_escape() {
    let input = format!("puzzle,name\n{PUZZLE},\x1b[2J\u{9b}\n{}\x1b,b\n", &PUZZLE[1..]);
    for flags in [["--keep-columns", "-q"], ["--format", "jsonl"], ["--format", "grid"]] {
        let run = piped(input.clone(), &[&["solve"], &flags[..]].concat()).exits(1);
        assert!(!run.stdout.contains(['\x1b', '\u{9b}']), "{:?}", run.stdout);
    }
    ninefold(&["solve", "\x1b[2J"]).exits(2).says(r"\u{1b}[2J: no such file");
}

#[test]
fn quiet_drops_the_summary_but_not_errors() {
    assert_eq!(ninefold(&["solve", IMPROPER, "--quiet"]).exits(1).stderr, "");
    ninefold(&["solve", "absent.csv", "--quiet"]).exits(2).says("error: absent.csv: no such file");
}

#[test]
fn an_unusable_input_is_named_before_anything_is_written() {
    let refused = |args: &[&str], words| {
        assert_eq!(ninefold(&[&["solve"], args].concat()).exits(2).says(words).stdout, "");
    };
    refused(&[CORPUS, "absent.csv"], "absent.csv: no such file");
    refused(&[&Folder::new().path("")], "this folder holds no files");
    refused(&["-", "-"], "only once");
    refused(&[], "standard input: ");
    refused(&[&Folder::new().write("empty.csv", "")], "empty.csv: ");
    assert_eq!(piped("puzzle,solution\n", &["solve"]).exits(2).says("no puzzle").stdout, "");
}

#[test]
fn a_mistyped_puzzle_is_malformed_not_a_missing_file() {
    let run = ninefold(&["solve", &PUZZLE[1..]]).exits(1);
    assert_eq!(run.column("status"), ["malformed"]);
    assert!(run.column("note")[0].contains("80"));
}

#[test]
fn selecting_a_name_that_the_input_has_too_gives_ours_and_a_warning() {
    let input = format!("id;status;puzzle\n1;done;{PUZZLE}\n");
    let select = |names| piped(input.clone(), &["solve", "-q", "--select", names]).exits(0);
    for names in ["id,status,solution", "status"] {
        assert_eq!(
            select(names).says("the input's own is input_status").column("status"),
            ["unique"]
        );
    }
    for names in ["id,puzzle,solution", "status,input_status"] {
        assert_eq!(select(names).stderr, "");
    }
}
