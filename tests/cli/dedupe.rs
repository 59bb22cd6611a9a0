//! `ninefold dedupe`

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::support::{CORPUS, Folder, PUZZLE, SOLUTION, ninefold, piped, read};

/// Each of the corpus's puzzles this many times running, in disguise, a line each.
fn copies(each: &str) -> Vec<String> {
    ninefold(&["shuffle", CORPUS, "--copies", each, "--seed", "1"]).exits(0).column("puzzle")
}

#[test]
fn the_first_of_each_class_is_written_and_so_is_a_malformed_row() {
    let copies = copies("2");
    let file =
        [&copies[0], &PUZZLE[1..], &copies[2], &copies[1], &PUZZLE[1..], &copies[3]].join("\n");
    let run =
        piped(&*file, &["dedupe"]).exits(1).says("2 new, 2 duplicate, 2 malformed; 2 dropped");
    assert!(run.stdout.starts_with("index,line,puzzle,status,same_as,note\n"));
    assert_eq!(run.column("index"), ["1", "2", "3", "5"]);

    let run = piped(format!("puzzle\n{file}"), &["dedupe", "--only", "duplicate,seen"]);
    assert_eq!(run.column("index"), ["4", "6"]);
    assert_eq!(run.column("same_as"), ["1", "3"]);
    assert_eq!(run.column("note")[1], "the same as the puzzle at line 4");
}

#[test]
fn the_bytes_are_the_same_on_any_number_of_threads() {
    let folder = Folder::new();
    let (each, summary) = crate::support::cases(
        (20, "70 new, 1,330 duplicate, 600 seen"),
        (200, "70 new, 13,930 duplicate, 6,000 seen"),
    );
    let (copies, seen) = (copies(&each.to_string()), 30 * each);
    let (file, against) =
        (folder.write("a", copies.join("\n")), folder.write("b", copies[..seen].join("\n")));
    let run = |threads| {
        let only = "new,duplicate,seen";
        ninefold(&["dedupe", &file, "--against", &against, "--only", only, "--threads", threads])
    };
    let one = run("1").exits(0).says(summary);
    assert!(one.stdout == run("2").stdout && one.stdout == run("9").stdout);
    for (at, twin) in one.column("same_as").into_iter().enumerate() {
        let first = at / each * each + 1;
        let expected = match at {
            _ if at < seen => format!("{against}#{first}"),
            _ if at + 1 == first => String::new(),
            _ => first.to_string(),
        };
        assert_eq!(twin, expected);
    }
}

#[test]
fn a_twin_in_another_input_is_named_with_its_file() {
    let (folder, copies) = (Folder::new(), copies("2"));
    let [a, b, c, d] = [("a", [0, 2]), ("b", [4, 6]), ("c", [7, 8]), ("d", [9, 3])]
        .map(|(name, rows)| folder.write(name, rows.map(|at| &*copies[at]).join("\n")));
    let run =
        ninefold(&["dedupe", &c, &d, "--against", &a, "--against", &b, "--only", "seen,duplicate"]);
    assert_eq!(run.column("same_as"), [format!("{b}#2"), format!("{c}#2"), format!("{a}#2")]);
    run.exits(0).says("checked against 4 puzzles");
}

#[test]
fn by_picks_what_is_compared() {
    let disguised = ninefold(&["shuffle", PUZZLE, "--seed", "1"]).column("puzzle").remove(0);
    let file =
        [PUZZLE, &PUZZLE.replace('.', "0"), &disguised, &format!("4{}", &PUZZLE[1..])].join("\n");
    let kept = |by| piped(&*file, &["dedupe", "--by", by]).exits(0).column("index").join(" ");
    assert_eq!(["text", "class", "solution"].map(kept), ["1 3 4", "1 4", "1"]);

    let open = piped(format!("{:.<81}", 1), &["dedupe", "--by", "solution"]);
    assert!(open.column("note")[0].contains("compared by class"));
}

#[test]
fn strict_is_a_gate_for_leakage() {
    let leaked = copies("1").remove(7);
    ninefold(&["dedupe", &leaked, "--against", CORPUS]).exits(0).says("1 seen");
    ninefold(&["dedupe", &leaked, "--against", CORPUS, "--strict"]).exits(1);
    ninefold(&["dedupe", PUZZLE, PUZZLE, "--strict"]).exits(1);
    ninefold(&["dedupe", PUZZLE, "--against", &leaked, "--strict"]).exits(0);
}

#[test]
fn a_row_that_cannot_be_checked_against_shuts_the_gate() {
    let against = format!("{}\n{}\n", copies("1")[0], &PUZZLE[1..]);
    let args = ["dedupe", PUZZLE, "--against", "-", "--strict"];
    piped(&*against, &args[..4]).exits(0).says("1 malformed record could not be compared");
    piped(&*against, &args).exits(1);
}

#[test]
fn select_gives_back_the_inputs_own_rows() {
    let row = |id| format!("{},{SOLUTION},\"{id}, b\"\n", PUZZLE.replace('.', "0"));
    let file = format!("quizzes,solutions,source\n{}", row(1));
    let run = piped(file.clone() + &row(2), &["dedupe", "--select", "quizzes,solutions,source"]);
    assert_eq!(run.exits(0).stdout, file);
}

#[test]
fn an_input_to_check_against_is_an_input() {
    let folder = Folder::new();
    let (train, empty) = (folder.write("train.csv", PUZZLE), folder.write("notes", "a b\nc d\n"));
    ninefold(&["dedupe", CORPUS, "--against", &train, "-o", &train]).exits(2);
    assert_eq!(read(&train), PUZZLE);
    piped(PUZZLE, &["dedupe", "--against", "-"]).exits(2).says("only once");
    for (against, cause) in [("absent.csv", "no such file"), (&empty, "no puzzle found")] {
        assert_eq!(
            ninefold(&["dedupe", CORPUS, "--against", against]).exits(2).says(cause).stdout,
            ""
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_corpora_lose_just_their_known_duplicates() {
    let twins = |name: &str, by| {
        let path = format!("../shared/data/corpora/{name}");
        let rows = ninefold(&["dedupe", &path, "--by", by, "--only", "duplicate"]).exits(0).rows();
        rows.iter().map(|row| format!("{}={}", row["index"], row["same_as"])).collect_vec()
    };
    assert_eq!(twins("top1465.txt", "class"), ["307=300"]);
    assert_eq!(twins("serg-multiple.txt", "class").len(), 10_000 - 9_979);
    assert_eq!(twins("serg-multiple.txt", "text").len(), 10_000 - 9_994);
    assert_eq!(twins("17-clue.txt", "class").len(), 0);
}

#[test]
fn an_input_to_check_against_need_not_have_the_column_that_is_named() {
    let (folder, other) = (Folder::new(), format!("id,quiz\n1,{PUZZLE}\n"));
    let own = folder.write("a.csv", format!("puzzle,old\n{PUZZLE},{}\n", ".".repeat(80) + "1"));
    for against in [&folder.write("b.csv", &other), "-"] {
        let args = ["dedupe", &own, "--column", "puzzle", "--against", against, "--only", "seen"];
        let run = piped(other.clone(), &args).exits(0).says("is read as it lies");
        // A field that starts with `-` is guarded against being taken for a formula.
        let guard = if against == "-" { "'" } else { "" };
        assert_eq!(run.column("same_as"), [format!("{guard}{against}#1")]);
    }
}
