//! `ninefold print`

use std::process::Command;

use itertools::Itertools;
use pretty_assertions::assert_eq;

use crate::browser::Browser;
use crate::support::{CORPUS, Folder, PUZZLE, SOLUTION, ninefold, piped, read};

/// Each paper's name, width and height, in inches.
const PAPERS: [(&str, f64, f64); 2] = [("a4", 8.27, 11.69), ("letter", 8.5, 11.0)];

#[test]
fn text_grids_are_numbered_and_have_their_levels() {
    let flags = ["--title", "Two\x1b", "--solutions", "--blank", "0", "--puzzle", "1"];
    let run = ninefold(&[&["print", PUZZLE, CORPUS], &flags[..]].concat()).exits(0);
    insta::assert_snapshot!(run.says("2 puzzles: 2 easy").stdout);
}

#[test]
fn the_text_reads_back_as_the_same_puzzles_with_the_levels_of_rate() {
    let (text, rated) = (ninefold(&["print", CORPUS]).exits(0).stdout, ninefold(&["rate", CORPUS]));
    let levels = text.lines().filter_map(|line| line.split(": ").nth(1));
    assert_eq!(levels.collect_vec(), rated.column("level"));
    assert_eq!(piped(text, &["validate"]).exits(0).column("puzzle"), rated.column("puzzle"));
}

#[test]
fn a_faulty_record_is_named_and_the_rest_are_printed() {
    let input = format!("{PUZZLE}\n{}\n{:.<81}\n{:.<81}\n{PUZZLE}\n", &PUZZLE[1..], "77", "7");
    let run = piped(input, &["print", "--solutions"]).exits(1);
    let run = run.says("line 2: left out as malformed: a puzzle has 81 cells, not 80");
    let run =
        run.says("line 3: puzzle 2 is invalid: 7 repeats").says("line 4: puzzle 3 is multiple");
    let run = run.says("4 puzzles: 2 easy, 1 invalid, 1 multiple; 1 left out");
    let headings = run.stdout.lines().filter(|line| line.starts_with(['P', 'S'])).join(", ");
    assert_eq!(
        headings,
        "Puzzle 1: easy, Puzzle 2: no solution, Puzzle 3: several solutions, Puzzle 4: easy, \
         Solution 1, Solution 4"
    );
}

#[test]
fn what_cannot_be_printed_is_refused_and_leaves_the_file() {
    let folder = Folder::new();
    let book = folder.write("book.html", "old");
    for count in ["0", "7", "two"] {
        ninefold(&["print", PUZZLE, "--per-page", count]).exits(2).says("from 1 to 6");
    }
    ninefold(&["print", &PUZZLE[1..], "-o", &book]).exits(2).says("no puzzle to print");
    piped("hello\n", &["print", "-o", &book]).exits(2).says("no puzzle found");
    ninefold(&["print", PUZZLE, "-o", &folder.path("book.pdf")]).exits(2).says("html");
    assert_eq!(read(&book), "old");
    ninefold(&["print", PUZZLE, "--per-page", "2"]).exits(0).says("-o book.html");
}

#[test]
fn a_book_gives_no_solution_away_unless_asked() {
    let digits = |flags: &[&str]| {
        let html = ninefold(&[&["print", PUZZLE, "--format", "html"], flags].concat()).stdout;
        html.split("</text>")
            .filter_map(|it| it.chars().last())
            .filter(char::is_ascii_digit)
            .join("")
    };
    let givens = PUZZLE.replace('.', "");
    assert_eq!(digits(&[]), givens);
    assert_eq!(digits(&["--solutions"]), givens + SOLUTION);
}

/// The text of each page, as Chromium prints it. The PDF is left in `target/tmp`.
fn pages(
    browser: &mut Browser,
    name: &str,
    (paper, width, height): (&str, f64, f64),
) -> Vec<String> {
    let pdf = browser.print(&format!("{name}-{paper}"), width, height);
    let text = Command::new("pdftotext").args(["-raw", &pdf, "-"]).output().expect("pdftotext");
    String::from_utf8(text.stdout).unwrap().split_terminator('\x0c').map(String::from).collect()
}

/// Asserts that the pages hold these boards whole, so many a page, and nothing else.
fn assert_holds(
    pages: &[String],
    heading: &str,
    first_page: usize,
    boards: &[String],
    each: usize,
) {
    let numbered = (1..).zip(boards).map(|(number, board)| format!("{number} Easy {board}"));
    let sheets = numbered.collect_vec();
    let expected = (first_page..)
        .zip(sheets.chunks(each))
        .map(|(page, grids)| format!("{heading} {} {page}", grids.concat()));
    // A PDF's text comes in no fixed order.
    let ink = |text: &str| text.chars().filter(|c| !" .\n".contains(*c)).sorted().join("");
    assert_eq!(
        pages.iter().map(|it| ink(it)).collect_vec(),
        expected.map(|it| ink(&it)).collect_vec()
    );
}

#[test]
#[ignore = "needs Chromium and pdftotext"]
fn two_commands_make_a_book_of_forty_easy_puzzles_with_solutions() {
    let folder = Folder::new();
    let (file, book) = (folder.path("easy.csv"), folder.path("book.html"));
    let wish = ["--difficulty", "easy", "--clues", "36-40", "--seed", "1"];
    ninefold(&[&["generate", "40", "-o", &file], &wish[..]].concat()).exits(0);
    ninefold(&["print", &file, "--title", "Forty <b>gentle</b> ones", "--solutions", "-o", &book])
        .exits(0);

    let (made, mut browser) = (ninefold(&["solve", &file]), Browser::open(&book));
    browser.screenshot("book");
    for paper in PAPERS {
        let pages = pages(&mut browser, "book", paper);
        assert_holds(&pages[..10], "Forty <b>gentle</b> ones", 1, &made.column("puzzle"), 4);
        assert_holds(
            &pages[10..],
            "Forty <b>gentle</b> ones Solutions",
            11,
            &made.column("solution"),
            12,
        );
    }
    let size =
        "[...document.styleSheets[0].cssRules].find(it => it instanceof CSSPageRule).style.size";
    assert_eq!(browser.eval(size), "portrait");
    browser.resize(390, 664);
    assert_eq!(browser.eval("document.documentElement.scrollWidth"), 390);
    browser.screenshot("book-phone");
}

#[test]
#[ignore = "needs Chromium and pdftotext"]
fn no_layout_splits_a_grid_or_lets_two_touch() {
    let folder = Folder::new();
    let made = ninefold(&["generate", "7", "--difficulty", "easy", "--seed", "1"]);
    let title =
        "A title that is long enough to take a second line at the head of every page of the book";
    for each in 1..=6 {
        let (book, count) = (folder.path("book.html"), each.to_string());
        piped(&*made.stdout, &["print", "--per-page", &count, "--title", title, "-o", &book])
            .exits(0);
        let mut browser = Browser::open(&book);
        for paper in PAPERS {
            let pages = pages(&mut browser, &format!("book-{each}"), paper);
            assert_holds(&pages, title, 1, &made.column("puzzle"), each);
        }
        let overlaps = browser.eval(
            "const boxes = [...document.querySelectorAll('header, figure, footer')].map(it => it.getBoundingClientRect());
             const meet = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
             boxes.some(a => boxes.some(b => a !== b && meet(a, b)))",
        );
        assert_eq!(overlaps, false, "{each} a page");
    }
}

#[test]
fn a_saved_workbook_is_printed_with_a_warning_of_its_moves() {
    ninefold(&["print", "fixtures/format-1/workbook.xlsx"]).exits(0).says("moves");
}
