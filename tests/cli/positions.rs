//! Half-solved puzzles and pencil marks, in every command.

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::explain::EXPERT;
use crate::support::{Folder, PUZZLE, SOLUTION, ninefold, piped};

const FIXTURE: &str = "fixtures/positions/puzzle.txt";
const SO_FAR: &str = "fixtures/positions/so-far.txt";

fn shared(name: &str) -> String {
    format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// `PUZZLE` as `HoDoKu` writes it, with a digit entered at r1c1 and these deletions.
fn game(entered: u8, deletions: &str) -> String {
    format!(":0000:x:+{entered}{}:{deletions}::", &PUZZLE[1..])
}

/// A puzzle with no givens. Each spot is the digit of `SOLUTION` or, in the first
/// row, the next digit, and in the other rows the one before.
fn pencil_puzzle() -> String {
    let spot = |(at, own): (usize, u8)| {
        let other = b'1' + (own - b'1' + if at < 9 { 1 } else { 8 }) % 9;
        (b'1'..=b'9').map(move |it| if [own, other].contains(&it) { char::from(it) } else { '.' })
    };
    SOLUTION.bytes().enumerate().flat_map(spot).collect()
}

#[test]
fn an_audit_has_a_row_for_each_digit_and_each_true_candidate_struck_out() {
    let run = piped(game(4, "913 113 117"), &["audit", PUZZLE, "--format", "csv"]).exits(1);
    assert!(run.stdout.starts_with("line,move,verdict,technique,note\n"));
    assert_eq!(run.column("move"), ["r1c1=4", "r1c3<>9", "r1c7<>1"]);
    assert_eq!(run.column("verdict"), ["correct", "wrong", "wrong"]);
    ninefold(&["audit", &game(4, "113")]).exits(0).says("1 digit: 1 correct; 52 spots left");
    ninefold(&["audit", PUZZLE, SOLUTION]).exits(0).says("53 correct; solved");
    ninefold(&["audit", PUZZLE, EXPERT]).exits(2).says("of another puzzle");
    piped(&SOLUTION[1..], &["audit", PUZZLE]).exits(2).says("line 1: the puzzle is malformed");
}

#[test]
fn a_grid_whose_row_looks_like_a_move_is_still_a_grid() {
    let puzzle = PUZZLE.replace('.', "0");
    let rows = puzzle.as_bytes().chunks(3).map(String::from_utf8_lossy).tuples();
    let mut rows = rows.map(|(a, b, c)| format!("{a} {b} {c}")).collect_vec();
    rows[0] = "009 005 006".to_owned();
    piped(rows.join("\n"), &["audit", PUZZLE]).exits(0).says("3 digits: 3 correct");
}

#[test]
fn a_mistake_comes_first_in_every_format() {
    let explain = |more: &[&str]| {
        ninefold(&[&["explain", FIXTURE, "--from", SO_FAR, "--hint"], more].concat()).exits(1)
    };
    let texts = explain(&["--format", "csv"]).column("text");
    assert!(texts[0].starts_with("Mistake: r1c4=3 is wrong.") && texts.len() == 2, "{texts:?}");
    assert!(explain(&["--format", "route"]).stdout.starts_with("# Mistake: r1c4=3"));
    assert!(explain(&["--format", "html"]).stdout.contains("Mistake: r1c4=3"));
    explain(&["--step"]).says("Mistake: r1c4=3");
}

#[test]
fn the_summary_blames_a_mistake_on_the_grid_and_not_on_the_puzzle() {
    let run = ninefold(&["explain", FIXTURE, "--from", SO_FAR, "--format", "csv"]).exits(1);
    assert!(run.stderr.ends_with(": 1 with a mistake in the grid\n"), "{}", run.stderr);
    assert_eq!(run.column("status")[0], "unsolvable");
    let file = [game(9, ""), format!("9{}", &PUZZLE[1..]), game(4, "")].join("\n");
    piped(file, &["explain", "--hint"])
        .says("1 unique, 1 unsolvable, 1 with a mistake in the grid");
}

#[test]
fn the_stepper_and_the_page_start_from_the_position() {
    let position = game(4, "113");
    let first = piped("q\n", &["explain", PUZZLE, "--from", &position, "--step"]).exits(0).stdout;
    assert!(first.split_whitespace().join(" ").contains("r1 | [4] [8] 59 |"), "{first}");
    let page = |input: &str| ninefold(&["explain", input, "--format", "html"]).exits(0).stdout;
    assert!(page(PUZZLE).contains("\"r1c3-1\"") && !page(&position).contains("\"r1c3-1\""));
}

#[test]
fn a_hint_for_a_workbook_goes_on_from_its_moves() {
    let folder = Folder::new();
    let (moves, book) = (folder.write("moves.txt", "r1c9=6"), folder.path("worked.xlsx"));
    ninefold(&["workbook", PUZZLE, "--route", &moves, "-o", &book]).exits(0);
    let hint = |inputs: &[&str]| {
        let arguments = [&["explain", "--hint", "--format", "route"], inputs].concat();
        ninefold(&arguments).exits(0).stdout
    };
    assert_eq!(hint(&[PUZZLE]), "r1c9=6\n");
    for inputs in [&[&*book][..], &[PUZZLE, "--from", &book], &[PUZZLE, "--from", &moves]] {
        assert_eq!(hint(inputs), "r8c4=5\n", "{inputs:?}");
    }
    ninefold(&["rate", &book]).exits(0).says("only its givens are used, not its 1 move");
}

#[test]
fn the_position_is_an_input_like_any_other() {
    let folder = Folder::new();
    let grid = folder.write("grid.txt", SOLUTION);
    ninefold(&["explain", PUZZLE, "--from", &grid, "-o", &grid]).exits(2).says("would overwrite");
    piped(PUZZLE, &["explain", "--from", "-"]).exits(2).says("only once");
    piped("hello", &["explain", PUZZLE, "--from", "-"]).exits(2).says("no position");
}

#[test]
fn a_puzzle_of_pencil_marks_is_solved_and_reads_back() {
    let file = format!("puzzle,solution\n{0},{SOLUTION}\n{PUZZLE},\n", pencil_puzzle());
    for command in ["solve", "count", "rate"] {
        let run = piped(file.clone(), &[command]).exits(0);
        assert_eq!(run.column("puzzle"), [pencil_puzzle().as_str(), PUZZLE]);
        assert_eq!(run.column("status"), ["unique"; 2]);
        assert_eq!(piped(run.stdout, &["solve"]).exits(0).column("solution"), [SOLUTION; 2]);
    }
    assert_eq!(piped(pencil_puzzle(), &["count", "--list"]).column("solution"), [SOLUTION]);
}

#[test]
fn a_solution_must_keep_to_the_candidates() {
    let other = SOLUTION.replace('4', "x").replace('8', "4").replace('x', "8");
    let file = format!("{0},{SOLUTION}\n{0},{other}\n", pencil_puzzle());
    assert_eq!(piped(file, &["solve"]).exits(1).column("expected"), ["match", "mismatch"]);
}

#[test]
fn entered_digits_and_candidates_are_honoured_among_plain_puzzles() {
    let file = [PUZZLE.into(), game(9, ""), "12345".into(), game(4, "913"), game(8, "")].join("\n");
    for command in ["solve", "count", "rate"] {
        let statuses = piped(file.clone(), &[command]).exits(1).column("status");
        assert_eq!(statuses, ["unique", "unsolvable", "malformed", "unsolvable", "invalid"]);
    }
    assert!(piped(file.clone(), &["solve"]).column("note")[3].starts_with("r1c3<>9 is wrong"));
    assert_eq!(piped(file, &["validate"]).column("status")[4], "invalid");
}

#[test]
fn a_command_that_cannot_honour_a_position_says_so() {
    let (folder, position) = (Folder::new(), game(4, "113"));
    for arguments in [&["compare", "-q"][..], &["solve", "--solver", "cursor", "-q"]] {
        piped(position.clone(), arguments).exits(0).says("only the givens of 1 position were used");
    }
    let book = folder.path("book.xlsx");
    ninefold(&["workbook", &position, "-o", &book]).exits(0).says("only its givens were used");
    ninefold(&["workbook", &pencil_puzzle(), "-o", &book]).exits(2).says("pencil marks");
    let run = piped(pencil_puzzle(), &["solve", "--solver", "naive"]).exits(1);
    assert!(run.column("note")[0].contains("pencil marks"));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_positions_are_read_and_solved() {
    let sukaku = ninefold(&["solve", &shared("positions/sukaku.csv")]).exits(0);
    assert_eq!(sukaku.column("status"), ["unique"; 30]);
    assert_eq!(sukaku.column("expected"), ["match"; 30]);
    for (name, count) in [
        ("hodoku-reglib-1.3.txt", 1112),
        ("positions/hodoku-lines.txt", 4),
        ("positions/plus-and-deletions.txt", 1),
        ("positions/saved-game.sdk", 1),
        ("positions/pencil-grid.txt", 1),
        ("positions/729-characters.txt", 1),
    ] {
        let run = ninefold(&["solve", &shared(name)]).exits(0);
        assert_eq!(run.column("status"), vec!["unique"; count], "{name}");
    }
    let [puzzle, grid] =
        ["", "-so-far"].map(|end| shared(&format!("positions/newspaper{end}.txt")));
    let hint = ninefold(&["explain", &puzzle, "--from", &grid, "--hint", "--format", "csv"]);
    assert!(hint.column("text")[0].contains("r1c1=9 is wrong"));
    assert_eq!(hint.column("placements"), ["", "r1c7=1"]);
}

#[test]
fn a_route_goes_on_from_a_position() {
    let position = game(4, "");
    let route = ninefold(&["explain", &position, "--format", "route"]).exits(0).stdout;
    piped(route, &["audit", &position, "-"]).exits(0).says("52 moves: 52 justified; solved");
    let with_a_deletion = piped("r1c9=6", &["audit", &game(4, "113"), "-"]);
    with_a_deletion.exits(0).says("its struck candidates were put back");
}

#[test]
fn a_saved_game_is_audited_whole() {
    let rows = PUZZLE.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n");
    let (blank, right) = PUZZLE.find('.').map(|at| (at, &SOLUTION[at..=at])).unwrap();
    let saved = format!("{}\nI{blank:02}{right}\n", rows.collect::<String>());
    assert!(piped(saved, &["audit", "-"]).exits(0).stdout.contains("correct"));

    let spot = |it: char| if it == '.' { "0|1|0|1|".into() } else { format!("{it}|0|0|0|") };
    let data: String = PUZZLE.chars().map(spot).collect();
    let noted = format!("<opensudoku><game data='version: 4&#10;{data}'/></opensudoku>");
    piped(noted, &["audit", "-"]).exits(0).says("corner notes were not used");
}
