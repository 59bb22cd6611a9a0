//! Reading files in every layout, our own results among them.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::support::{Folder, IMPROPER, PUZZLE, SOLUTION, ninefold, piped, read};

/// Every file here holds the same three puzzles.
const LAYOUTS: &str = "fixtures/layouts";

#[test]
fn every_layout_gives_the_same_puzzles_from_a_file_or_a_pipe() {
    let puzzles = read(&format!("{LAYOUTS}/lines.sdm")).replace('0', ".");
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(LAYOUTS)).unwrap();
    let files = files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some());
    let files: Vec<_> = files.collect();
    assert!(files.len() >= 14);
    for path in files {
        let run = ninefold(&["solve", path.to_str().unwrap()]).exits(0);
        assert_eq!(run.column("puzzle"), puzzles.lines().collect::<Vec<_>>(), "{path:?}");
        assert_eq!(piped(fs::read(&path).unwrap(), &["solve"]).stdout, run.stdout, "{path:?}");
    }
}

#[test]
fn our_own_results_read_back_in() {
    let folder = Folder::new();
    let rows = format!("{PUZZLE},\"two\nlines\"\n,=1+1\n\"{PUZZLE},{SOLUTION}\",x\n4.3E+78,y\n");
    let awkward = folder.write("awkward.csv", format!("puzzle,note\n{rows}"));
    let ruined = folder.write("ruined.csv", format!("puzzle,solution\n,{SOLUTION}\n1,\n"));
    for input in [IMPROPER, &awkward, &ruined] {
        let first = ninefold(&["solve", input]).exits(1);
        for (name, blank) in [("a.csv", "-"), ("b.jsonl", "x"), ("c.xlsx", "0"), ("d.csv.gz", "*")]
        {
            let output = folder.path(name);
            ninefold(&["solve", input, "--keep-columns", "--blank", blank, "-o", &output]).exits(1);
            let again = ninefold(&["solve", &output]).exits(1);
            for column in ["index", "status", "solution"] {
                assert_eq!(again.column(column), first.column(column), "{input} as {name}");
            }
        }
    }
}

#[test]
fn a_damaged_row_is_named_and_the_rest_go_on() {
    let run = piped(format!("Title\n{}\n{PUZZLE}\n", &SOLUTION[1..]), &["solve"]).exits(1);
    assert_eq!(run.column("line"), ["2", "3"]);
    assert_eq!(run.column("status"), ["malformed", "unique"]);
    assert!(run.column("note")[0].contains("a leading zero may have been dropped"));
    run.says("1 title or comment line");
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_a_cure() {
    piped("version https://git-lfs.github.com/spec/v1\n", &["solve"]).exits(2).says("git lfs pull");
    let two = format!("a,b\n{PUZZLE},{}\n", ".".repeat(81));
    piped(two.clone(), &["solve"]).exits(2).says("choose one with --column");
    assert_eq!(piped(two, &["solve", "--column", "a"]).exits(0).column("solution"), [SOLUTION]);
}
