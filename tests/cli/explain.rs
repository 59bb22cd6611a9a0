//! `ninefold explain`

use pretty_assertions::assert_eq;

use crate::browser::Browser;
use crate::support::{Folder, IMPROPER, PUZZLE, SOLUTION, command, ninefold, piped, read};

/// From `ninefold generate`. It needs an XY-Chain.
pub(crate) const EXPERT: &str =
    "..3.92.....7.4...8..1..547..3.....65.1.4.78....6...9...5.8..1.......6......2..6.9";

/// Arto Inkala's puzzle of 2012.
pub(crate) const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn each_step_is_a_numbered_sentence() {
    let text = ninefold(&["explain", PUZZLE]).exits(0).stdout;
    let lines: Vec<_> = text.trim_end().lines().collect();
    assert_eq!(lines[0], format!("Puzzle 1 (line 1): {PUZZLE}"));
    assert!(lines[1].starts_with("  1. Naked single: Every digit but "), "{text}");
    assert_eq!(lines.len(), PUZZLE.matches('.').count() + 2);
    assert!(lines[lines.len() - 1].starts_with("Solved in 53 steps."), "{text}");
}

#[test]
fn the_placements_of_the_json_steps_give_the_solution() {
    let mut board = PUZZLE.as_bytes().to_vec();
    for step in ninefold(&["explain", PUZZLE, "--format", "jsonl"]).exits(0).objects() {
        assert!(step["technique"].is_string() && step["text"].is_string());
        assert_eq!(step["eliminations"], serde_json::json!([]));
        let &[b'r', row, b'c', column, b'=', digit] =
            step["placements"][0].as_str().unwrap().as_bytes()
        else {
            panic!("{step}")
        };
        board[usize::from(row - b'1') * 9 + usize::from(column - b'1')] = digit;
    }
    assert_eq!(board, SOLUTION.as_bytes());
}

#[test]
fn a_hint_is_the_first_step_alone() {
    let all = ninefold(&["explain", EXPERT, "--format", "jsonl"]).exits(0).objects();
    assert_eq!(ninefold(&["explain", EXPERT, "--format", "jsonl", "--hint"]).objects(), all[..1]);
    assert_eq!(ninefold(&["explain", EXPERT, "--hint"]).stdout.trim_end().lines().count(), 2);
}

#[test]
fn the_pencil_marks_come_once_before_the_first_step_that_needs_them() {
    let text = ninefold(&["explain", EXPERT]).exits(0).stdout;
    let [before, after] = text.split("The pencil marks are now:\n").collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    assert!(before.trim_end().lines().skip(1).all(|line| line.contains(" single: ")), "{text}");
    let (grid, steps) = after.split_once("\n\n").unwrap();
    assert!(grid.contains("r6 | [7] 28   [6]  | 35  235 38  | [9] [4] [1] |"), "{grid}");
    assert!(steps.starts_with(" 28. XY-Chain"), "{text}");
}

#[test]
fn eureka_changes_the_text_and_nothing_else() {
    let chain =
        "(2=8)r6c2 - (8=3)r6c6 - (3=5)r6c4 - (5=9)r8c4 - (9=1)r4c4 - (1=2)r4c5 => r4c3,r6c5";
    for format in ["--format=text", "--format=jsonl", "--format=html", "--step"] {
        let text = piped("h\n", &["explain", EXPERT, "--eureka", format]).exits(0).stdout;
        assert!(text.replace("&#62;", ">").contains(chain), "{format}");
    }
    let rows = |flag| {
        let mut rows = ninefold(&["explain", EXPERT, "--format", "csv", flag]).rows();
        for row in &mut rows {
            row.remove("text");
        }
        rows
    };
    assert_eq!(rows("--eureka"), rows("--quiet"));
}

#[test]
fn a_guess_is_labelled() {
    let steps = ninefold(&["explain", INKALA, "--format", "jsonl"]).exits(0).objects();
    assert!(steps.iter().any(|step| step["technique"] == "guess"));
    assert!(ninefold(&["explain", INKALA, "--format", "route"]).stdout.contains("  # guess\n"));
}

#[test]
fn restricted_techniques_say_where_they_get_stuck() {
    let run = ninefold(&["explain", EXPERT, "--techniques", "hard", "--format", "csv"]).exits(0);
    let last = run.column("text").pop().unwrap();
    assert!(
        last.starts_with("Stuck after") && last.ends_with("Add xy-chain to --techniques to go on."),
        "{last}"
    );
    let more = ninefold(&["explain", EXPERT, "--techniques", "hard,XY-Chain"]).exits(0);
    assert!(more.stdout.contains("Solved in"));

    let run = ninefold(&["explain", PUZZLE, "--techniques", "hidden-single", "--format", "csv"]);
    assert!(
        run.column("technique").iter().all(|name| ["hidden-single", ""].contains(&name.as_str()))
    );
    ninefold(&["explain", PUZZLE, "--techniques", "magic"]).exits(2).says("x-wing, swordfish");
}

#[test]
fn an_improper_puzzle_gets_its_status_and_a_reason() {
    let run = ninefold(&["explain", IMPROPER, "--format", "csv", "--keep-columns"]).exits(1);
    assert_eq!(run.column("status"), run.column("input_status"));
    let text = ninefold(&["explain", IMPROPER]).exits(1).stdout;
    assert!(text.contains("multiple: it has more than one solution; r1c1 is "), "{text}");
    assert!(text.contains("unsolvable: the givens leave no digit for r1c1"));
    assert!(text.contains("invalid: 7 repeats in row 1"));
}

#[test]
fn the_stepper_shows_a_grid_for_each_answer() {
    let grids = |answers: &str| {
        let run = piped(answers, &["explain", EXPERT, "--step"]).exits(0).says("q: quit");
        (run.stdout.matches("[filled]").count(), run.stdout.contains("Solved in"))
    };
    assert_eq!(grids(""), (1, false));
    assert_eq!(grids("\nwhat?\n\nq\n"), (3, false));
    assert_eq!(grids("\na\n"), (2, true));
}

#[test]
fn the_stepper_marks_the_pattern_and_its_eliminations() {
    let text = piped("s\nq\n", &["explain", EXPERT, "--step"]).exits(0).stdout;
    insta::assert_snapshot!(
        text.rsplit("\n\n")
            .take(3)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect::<Vec<_>>()
            .join("\n\n")
    );
    let coloured =
        command(&["explain", EXPERT, "--step"]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(coloured.stdout.contains(&0x1b) && !text.contains('\x1b'));
}

#[test]
fn a_page_needs_one_puzzle_and_tells_of_an_improper_one() {
    let folder = Folder::new();
    let page = folder.path("steps.html");
    ninefold(&["explain", IMPROPER, "-o", &page]).exits(2).says("--puzzle N");
    ninefold(&["explain", IMPROPER, "--puzzle", "4", "-o", &page]).exits(1);
    assert!(read(&page).contains("more than one solution"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_steps_through_a_puzzle() {
    let folder = Folder::new();
    let (input, page) = (folder.write("<img src=x>.txt", EXPERT), folder.path("steps.html"));
    ninefold(&["explain", &input, "-o", &page]).exits(0);
    let steps = ninefold(&["explain", EXPERT, "--format", "jsonl"]).objects();
    let mut browser = Browser::open(&page);
    assert!(browser.text("#source").ends_with("<img src=x>.txt"));
    assert_eq!(browser.count(".digit:not(.gone)"), 81 - EXPERT.matches('.').count() as u64);

    for step in &steps {
        assert_eq!(browser.text("#sentence"), step["text"].as_str().unwrap());
        for (role, list, sign) in
            [("placed", "placements", "="), ("eliminated", "eliminations", "<>")]
        {
            let marked = format!("[...document.querySelectorAll('#grid .{role}:not(.gone)')]");
            let marked = browser
                .eval(&format!("{marked}.map(mark => mark.id.replace('-', '{sign}')).sort()"));
            assert_eq!(marked, browser.eval(&format!("{}.sort()", step[list])));
        }
        if step["technique"] == "xy-chain" {
            assert_ne!(browser.eval("document.querySelector('#chain').points.length"), 0);
            browser.screenshot("steps");
        }
        browser.click("#next");
    }
    assert_eq!((browser.count(".digit:not(.gone)"), browser.count(".mark:not(.gone)")), (81, 0));

    browser.press("ArrowLeft", 37);
    assert_eq!(browser.text("#position"), format!("Step {0} of {0}", steps.len()));
    browser.click("#steps li:nth-child(2)");
    browser.click("#back");
    assert!(browser.text("#position").starts_with("Step 1 of"));
    browser.click("#skip");
    assert!(!browser.text("#technique").ends_with("single"));

    browser.resize(380, 900);
    assert_eq!(browser.eval("document.documentElement.scrollWidth"), 380);
    browser.screenshot("steps-narrow");
}

#[test]
fn every_format_keeps_the_note_of_the_reader() {
    for puzzle in [PUZZLE, &".".repeat(81)] {
        for format in ["text", "csv", "jsonl", "route"] {
            let input = format!("puzzle,cages\n{puzzle},r1c1 r1c2 12\n");
            let run = piped(input, &["explain", "--hint", "--format", format]);
            assert!(run.stdout.contains("this is a variant"), "{format}: {}", run.stdout);
        }
    }
}

#[test]
fn a_repeat_in_a_position_has_one_reason_in_every_command() {
    let position = format!(":0000:x:+8{}:::", &PUZZLE[1..]);
    let reason = "8 repeats in row 1 at r1c1 and r1c2; 8 repeats in column 1 at r1c1 and r7c1";
    for command in ["solve", "validate", "count", "rate", "explain"] {
        let run = piped(position.clone(), &[command, "--format", "csv"]).exits(1);
        assert!(run.stdout.contains(reason), "{command}: {}", run.stdout);
        assert_eq!(
            run.column("status")[0],
            if command == "explain" { "unsolvable" } else { "invalid" }
        );
    }
}
