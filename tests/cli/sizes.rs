//! Puzzles that are not 9 × 9, through each command.

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::support::{Folder, PUZZLE, ninefold, piped, read};

const FOUR: &str = "1..4.4..2..3.3.1";
const FOUR_SOLVED: &str = "1234341221434321";
/// Its two solutions are `FOUR_SOLVED` and `OTHER`.
const TWICE: &str = ".2.4.4.221434321";
const OTHER: &str = "3214143221434321";
const SIXTEEN: &str = "fixtures/sizes/sixteen.txt";

fn table(rows: &[&str]) -> String {
    rows.iter().map(|row| format!("{row}\n")).join("")
}

#[test]
fn solve_has_the_columns_and_the_statuses_of_nine_by_nine() {
    let rows = [
        "id,puzzle,solution",
        &format!("a,{FOUR},{FOUR_SOLVED}"),
        &format!("b,{TWICE},{OTHER}"),
        &format!("c,{FOUR},{OTHER}"),
        "d,12....3....4....,",
        "e,11.4.4..2..3.3..,12",
        "f,1..4.4..2..3.3.,",
        "g,1..4.4..2..3.3.7,",
    ];
    let run =
        piped(table(&rows), &["solve"]).exits(1).says("4 checked against column \"solution\"");
    assert_eq!(run.stdout.lines().next(), ninefold(&["solve", PUZZLE]).stdout.lines().next());
    let statuses = "unique multiple unique unsolvable invalid malformed malformed";
    assert_eq!(run.column("status").join(" "), statuses);
    assert_eq!(run.column("expected").join(" "), "match match mismatch  unreadable  ");
    assert_eq!(run.column("solution")[0], FOUR_SOLVED);
    assert_eq!(
        run.column("note")[4..],
        [
            "1 repeats in row 1 at r1c1 and r1c2; 1 repeats in box 1 at r1c1 and r1c2",
            "a 4 × 4 board has 16 cells, not 15",
            "r4c4 holds \"7\", which is neither one of 1-4 nor a blank"
        ]
    );
}

#[test]
fn every_job_has_the_same_columns_for_any_size() {
    let heading = |puzzle: &str, args: &[&str]| {
        let run = piped(format!("puzzle,reply\n{puzzle},\n"), args);
        assert_ne!(run.column("status")[0], "malformed");
        run.stdout.lines().next().map(str::to_owned)
    };
    for args in ["validate", "count", "count --list", "score --answer-column reply"] {
        let args = args.split(' ').collect_vec();
        assert_eq!(heading(FOUR, &args), heading(PUZZLE, &args));
    }
}

#[test]
fn the_shared_flags_work_on_it() {
    let file = format!("id,puzzle\na,{FOUR}\nb,{TWICE}\n");
    let args =
        ["solve", "--puzzle", "2", "--select", "id,puzzle", "--blank", "0", "--format", "jsonl"];
    assert_eq!(piped(&*file, &args).stdout, "{\"id\":\"b\",\"puzzle\":\"0204040221434321\"}\n");
    assert_eq!(piped(&*file, &["solve", "--first"]).exits(0).column("status"), ["solved"; 2]);
    assert_eq!(ninefold(&["solve", FOUR, "--format", "line"]).stdout, format!("{FOUR_SOLVED}\n"));
    let live = piped(file, &["solve", "--layout", "rows", "--size", "4"]);
    assert_eq!(live.column("status"), ["unique", "multiple"]);
}

#[test]
fn our_own_results_are_read_back() {
    let folder = Folder::new();
    for name in ["out.csv", "out.json", "out.jsonl", "out.xlsx"] {
        ninefold(&["solve", SIXTEEN, "-o", &folder.path(name)]).exits(0);
        assert_eq!(ninefold(&["solve", &folder.path(name)]).column("expected"), ["match"]);
    }
}

#[test]
fn count_counts_and_lists() {
    let empty = ".".repeat(16);
    assert_eq!(piped(&*empty, &["count", "--size", "4"]).exits(0).column("count"), ["288"]);
    let run = piped(empty, &["count", "--size", "4", "--list", "--limit", "2"]);
    assert_eq!(run.column("capped"), ["false", "true"]);
    let listed = ninefold(&["count", TWICE, "--list", "--limit", "2"]);
    assert_eq!(listed.column("capped"), ["false", "false"]);
    assert_eq!(listed.column("solution").into_iter().sorted().collect_vec(), [FOUR_SOLVED, OTHER]);
}

#[test]
fn a_spent_budget_is_told_truly() {
    let empty = ".".repeat(625);
    for command in ["solve", "count"] {
        let run = piped(&*empty, &[command, "--size", "25", "--max-trials", "5"]).exits(1);
        assert_eq!(run.column("status"), ["gave-up"]);
        assert!(!run.stderr.contains("does not apply"));
        assert_eq!(
            run.column("note"),
            ["the trial budget ran out; the command's --max-trials raises it"]
        );
    }
}

#[test]
fn score_credits_any_solution_and_never_a_draft() {
    let replies = [
        FOUR_SOLVED,
        &format!("<think>{TWICE}</think>The 4x4 is **{OTHER}**."),
        "<answer>\n3 2 | 1 4\n1 4 | 3 2\n----+----\n2 1 | 4 3\n4 3 | 2 1\n</answer>",
        "32141432214343.1",
        "3214341221434321",
        &format!("{OTHER} or rather: 1 2 3 4 then 3 4 1 2 then 2 1 4 3 then 4 3 2 2"),
        &format!("<think>{OTHER}</think>"),
        "",
    ];
    let file =
        replies.map(|it| serde_json::json!({ "puzzle": TWICE, "reply": it })).iter().join("\n");
    let run = piped(file, &["score", "--answer-column", "reply"]).exits(0).says("3 of 8 puzzles");
    let statuses = "correct correct correct incomplete incorrect unreadable unreadable missing";
    assert_eq!(run.column("status").join(" "), statuses);
    assert_eq!(run.column("right").join(" "), "4 4 4 4 2 0 0 0");
}

#[test]
fn a_damaged_final_answer_is_unreadable_and_stray_numbers_do_no_harm() {
    let rows = "3 2 1 4\n1 4 3 2\n2 1 4 3\n4 3 2 1";
    for (reply, status) in [
        (format!("{OTHER} is wrong. Final: 3214143221434325"), "unreadable"),
        (format!("{OTHER} is wrong. Final:\n1 2 3 4\n3 4 1 2"), "unreadable"),
        (format!("Here:\n1 2 3 4\n{rows}"), "unreadable"),
        ("Not 3214341221434321 but\n1. 3214\n2. 1432\n3. 2143\n4. 4321".to_owned(), "correct"),
        (format!("Solution 1:\n{rows}"), "correct"),
        (format!("Using digits 1-4:\n{rows}\n\n4x4 done"), "correct"),
    ] {
        let file = serde_json::json!({ "puzzle": TWICE, "reply": reply }).to_string() + "\n";
        let run = piped(file, &["score", "--answer-column", "reply"]);
        assert_eq!(run.column("status"), [status], "{reply}");
    }
}

#[test]
fn a_row_label_may_have_two_digits() {
    let solved = ninefold(&["solve", SIXTEEN]);
    let (puzzle, solution) = (&solved.column("puzzle")[0], &solved.column("solution")[0]);
    let row =
        |at: usize| format!("Row {}: {}", at + 1, solution[16 * at..][..16].chars().join(" "));
    let reply = (0..16).map(row).join("\n");
    let file = serde_json::json!({ "puzzle": puzzle, "reply": reply }).to_string() + "\n";
    assert_eq!(piped(file, &["score", "--answer-column", "reply"]).column("status"), ["correct"]);
}

#[test]
fn fill_changes_only_the_blanks_or_adds_a_field() {
    for (before, after) in [
        (
            format!("puzzle\r\n{FOUR}\r\n{TWICE}"),
            format!("puzzle,solution\r\n{FOUR},{FOUR_SOLVED}\r\n{TWICE},"),
        ),
        (format!("answer;puzzle\n;{FOUR}\n"), format!("answer;puzzle\n{FOUR_SOLVED};{FOUR}\n")),
        (
            "\u{feff}1,,,4\n,4,,\n2,,,3\n,3,,1".into(),
            "\u{feff}1,2,3,4\n3,4,1,2\n2,1,4,3\n4,3,2,1".into(),
        ),
        (
            "# a\n1.|.4\n.4|..\n--+--\n2.|.3\n.3|.1\n\n".into(),
            "# a\n12|34\n34|12\n--+--\n21|43\n43|21\n\n".into(),
        ),
        (
            "x7,1,0,0,4,0,4,0,0,2,0,0,3,0,3,0,1\n".into(),
            "x7,1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1\n".into(),
        ),
    ] {
        assert_eq!(piped(before, &["solve", "--fill"]).stdout, after);
    }
    let filled = ninefold(&["solve", "--fill", SIXTEEN]).exits(0).stdout;
    assert_eq!(filled.lines().count(), read(SIXTEEN).lines().count());
    assert_eq!(piped(filled, &["validate", "--symbols", "0-F"]).column("status"), ["complete"]);
}

#[test]
fn a_doubt_names_the_flag_that_settles_it() {
    let tall = "142536253614361425415263526341634152";
    let twelve = (0..144).map(|at| (at / 12 * 4 + at / 36 + at) % 12 + 1).join(",");
    for (input, flag, value) in [
        (tall, "--box", "3x2"),
        ("0123230110323210", "--symbols", "0-3"),
        (&twelve, "--size", "12"),
    ] {
        piped(input, &["validate"]).exits(2).says(flag);
        assert_eq!(piped(input, &["validate", flag, value]).column("status"), ["complete"]);
    }
    ninefold(&["solve", PUZZLE, "--size", "16"]).exits(2).says("no 16 × 16 puzzle found");
    ninefold(&["solve", FOUR, "--size", "4", "--box", "2x3"]).exits(2).says("disagree");
    ninefold(&["solve", FOUR, "--size", "7"]).exits(2).says("a size is 4, 6, 8");
    ninefold(&["solve", "11.............."]).exits(1).says("give --size 4");
}

#[test]
fn inspect_shows_what_was_chosen() {
    let found = &ninefold(&["inspect", SIXTEEN, "--format", "jsonl"]).objects()[0];
    let chosen = ["size", "box", "symbols", "malformed"].map(|key| found[key].to_string());
    assert_eq!(chosen, ["16", "\"4x4\"", "\"0-9A-F\"", "0"]);
}

#[test]
fn every_other_command_says_that_it_is_for_nine_by_nine() {
    for command in [
        "rate",
        "canonical",
        "dedupe",
        "shuffle",
        "explain",
        "print",
        "compare",
        "solve --solver cursor",
    ] {
        let run = ninefold(&command.split(' ').chain([SIXTEEN]).collect_vec());
        assert_ne!(run.code, Some(0), "{command}");
        assert!(run.stderr.contains("9 × 9"), "{command}: {}", run.stderr);
    }
}

/// Each puzzle's status and solution, by a SAT solver, with the digits `1-9A-P`.
fn assert_shared_answers(name: &str, args: &[&str]) {
    let path = format!("../shared/data/sizes/{name}");
    let (run, answers) =
        (ninefold(&[&["solve", &path], args].concat()), read(&format!("{path}.solutions")));
    let respell = |it: char| match it {
        'a'..='y' => char::from(b"123456789ABCDEFGHIJKLMNOP"[it as usize - 'a' as usize]),
        _ => it,
    };
    for (row, answer) in run.rows().iter().zip_eq(answers.lines().skip(1)) {
        let [_, _, status, solution] = answer.split('\t').collect_array().unwrap();
        let is_unproven = ["solved", "gave-up"].contains(&&*row["status"]) && !args.is_empty();
        assert!(
            row["status"] == status || is_unproven || status.contains("unknown"),
            "{name}: {row:?}"
        );
        assert!(["", "match"].contains(&&*row["expected"]), "{name}: {row:?}");
        if status == "unique" && row["status"] != "gave-up" {
            assert_eq!(row["solution"].chars().map(respell).collect::<String>(), solution);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shared_files_give_their_answers() {
    for name in [
        "4x4-d1-test",
        "6x6-grid",
        "16x16-goomii",
        "16x16-numbers",
        "16x16-grid-bom",
        "25x25-letters",
    ] {
        assert_shared_answers(&format!("{name}.csv"), &[]);
    }
    assert_shared_answers("gecode-16.txt", &[]);
    // The whole budget would take minutes.
    assert_shared_answers("gecode-25.txt", &["--max-trials", "10000"]);
}

#[test]
#[ignore = "needs ../shared"]
fn every_solution_of_the_shared_four_by_fours_is_correct() {
    let listed = ninefold(&["count", "../shared/data/sizes/4x4-d1-test.csv", "--list"]);
    assert!(listed.rows().len() >= 500 + 124);
    piped(listed.stdout, &["score", "--answer-column", "solution", "--strict"]).exits(0);
}
