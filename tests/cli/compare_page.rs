//! `compare -o report.html`

use pretty_assertions::assert_eq;

use crate::browser::Browser;
use crate::support::{CORPUS, Folder, PUZZLE, ninefold, read};

/// The original solves this in 3,997 trials, and the published program overwrites its 6.
const SHORT: &str =
    "600708004002001000800200090000000430493000587085000000040003008000600100200409005";
const SHORT_SOLUTION: &str =
    "659738214372941856814256793726895431493162587185374962947513628538627149261489375";

/// Writes a page into the folder, and gives its path.
fn page(folder: &Folder, args: &[&str], code: i32) -> String {
    let path = folder.path("report.html");
    ninefold(&[&["compare", "-o", &path], args].concat()).exits(code);
    path
}

#[test]
#[ignore = "takes several seconds"]
fn a_big_file_and_a_long_search_are_cut_and_the_page_says_so() {
    let folder = Folder::new();
    let sevens = format!("{:.<81}\n", 7).repeat(600);
    let input = folder.write("many.txt", format!("{PUZZLE}\n{sevens}"));
    let html = read(&page(&folder, &[&input, "--solvers", "legacy-published,cursor"], 1));
    assert!(html.contains("The solvers disagree on 600 puzzles."));
    assert!(html.contains("Only the first 20 of 600 are listed"));
    assert!(html.contains("Only the first 500 of 601 are listed"));
    assert!(html.len() < 500_000, "{} bytes", html.len());

    let html = read(&page(&folder, &[PUZZLE], 0));
    assert!(html.contains("The replay is cut after the first 50,000 trials"));
    assert!(html.len() < 250_000, "{} bytes", html.len());
}

/// The trials that a page replays, at four digits each.
fn replayed(html: &str) -> &str {
    html.split("data-trials=\"").nth(1).unwrap().split('"').next().unwrap()
}

#[test]
fn the_replay_is_of_a_search_that_ran_and_of_the_disputed_puzzle() {
    let folder = Folder::new();
    let args = [PUZZLE, SHORT, "--solvers", "cursor,legacy-published"];
    let html = read(&page(&folder, &args, 1));
    let trials =
        &ninefold(&[&["compare", "--format", "csv"][..], &args].concat()).column("trials")[3];
    assert!(html.contains("The search of <code>legacy-published</code>"));
    assert!(replayed(&html).starts_with("0091"), "its first trial overwrites the given");
    assert_eq!((replayed(&html).len() / 4).to_string(), *trials);
    assert!(!html.contains("<code>cursor</code>"));

    let html = read(&page(&folder, &[PUZZLE, "--max-trials", "70"], 0));
    assert!(html.contains("The search gives up after 70 trials."));
    assert_eq!(replayed(&html).len(), 4 * 70);

    let html = read(&page(&folder, &[PUZZLE, "--solvers", "naive,fast"], 0));
    assert!(html.contains("There is no replay") && !html.contains(r#"id="replay""#));
}

#[test]
#[cfg(unix)]
fn a_programs_replay_ends_with_the_trial_that_differs() {
    let html = read(&page(&Folder::new(), &[PUZZLE, "--external", "mine=yes 'r1c1=9 fits'"], 1));
    assert!(html.contains("The search of <code>mine</code>"));
    assert_eq!(replayed(&html), "00910091");
}

#[test]
fn a_lone_solvers_fault_is_called_wrong() {
    let html = read(&page(&Folder::new(), &[SHORT, "--solvers", "legacy-published"], 1));
    assert!(html.contains(r#"<td class="bad">wrong</td>"#) && !html.contains("disagree<"));
}

#[test]
fn a_malformed_record_stands_before_neither_the_page_nor_the_table() {
    let folder = Folder::new();
    let input = folder.write("in.txt", format!("{PUZZLE}\n{}\n", &SHORT[1..]));
    for (format, start) in [("html", "<!doctype html>"), ("table", "solver ")] {
        let run = ninefold(&["compare", &input, "--format", format]).says("1 malformed");
        assert!(run.stdout.starts_with(start), "{}", run.stdout);
    }
}

#[test]
fn a_malformed_record_gets_its_row() {
    let folder = Folder::new();
    let input = folder.write("in.txt", format!("{SHORT}\n{}\n{SHORT}\n", &SHORT[1..]));
    let html = read(&page(&folder, &[&input], 0));
    let row = html.lines().find(|line| line.contains("Puzzle 2 (line 2)")).unwrap();
    assert!(row.contains(">malformed<") && row.contains("80"), "{row}");
}

#[test]
#[cfg(unix)]
fn a_control_character_in_a_file_name_is_spelled_out() {
    let folder = Folder::new();
    let html = read(&page(&folder, &[&folder.write("a\x1b[2J.txt", SHORT)], 0));
    assert!(html.contains(r"a\u{1b}[2J.txt") && !html.contains('\x1b'));
}

#[test]
fn a_page_with_no_valid_board_has_no_replay_and_claims_nothing() {
    let html = read(&page(&Folder::new(), &[&format!("{:.<81}", 77)], 1));
    assert!(html.contains("Nothing was compared"));
    assert!(!html.contains(r#"id="replay""#) && !html.contains("NaN"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_replay_steps_scrubs_plays_and_pauses() {
    let folder = Folder::new();
    let mut browser = Browser::open(&page(&folder, &[SHORT], 0));
    assert!(browser.text("#position").starts_with("Before the first trial"));
    assert_eq!(
        [browser.text("#list"), browser.text("#array")],
        [String::new(), SHORT.replace('0', "")]
    );
    browser.click("#step");
    assert_eq!(browser.text("#position"), "Trial 1 of 3,997: r1c1=6 fits");

    browser.click("#step");
    browser.click("#step");
    browser.click("#step");
    assert_eq!(browser.text("#position"), "Trial 4 of 3,997: r1c2=7 clashes with r1c4");
    assert_eq!([browser.count("#list .node"), browser.count("#array .node")], [2, 81]);
    assert_eq!(browser.text("#list-work"), "Nodes allocated: 2, freed: 0. Digits written: 7.");
    browser.click("#back");
    assert!(browser.text("#position").ends_with("r1c2=8 clashes with r1c6, r3c1, r6c2"));

    browser.click("#play");
    browser.wait_until("document.querySelector('#list .freed')");
    assert_eq!(browser.text("#play"), "Pause");
    browser.click("#play");
    let paused_at = browser.text("#position");
    browser.eval("new Promise((done) => setTimeout(done, 300))");
    assert_eq!([browser.text("#position"), browser.text("#play")], [paused_at, "Play".into()]);

    browser.click("#scrub");
    assert!(browser.text("#position").starts_with("Trial 1,999 of"));
    browser.press("End", 35);
    assert_eq!([browser.text("#list"), browser.text("#array")], [SHORT_SOLUTION; 2]);
    let backtracks = &ninefold(&["compare", SHORT, "--format", "csv"]).column("backtracks")[0];
    assert!(browser.text("#list-work").replace(',', "").contains(&format!("freed: {backtracks}.")));

    // From the end it starts again, and then stops by itself.
    browser.eval("document.querySelector('#speed').value = 3000");
    browser.click("#play");
    browser.wait_until("document.querySelector('#play').textContent === 'Play'");
    assert_eq!(browser.text("#position"), "The search finds a solution in 3,997 trials.");
    assert_eq!(browser.text("#event"), format!("Backtracks on the way: {backtracks}."));
    browser.click("#back");
    assert_eq!(browser.text("#position"), "Trial 3,997 of 3,997: r9c9=5 fits");
}

#[test]
#[ignore = "needs Chromium"]
fn a_search_with_no_solution_ends_with_its_last_backtracks() {
    // The row leaves only 9 for its last spot, and the column has one.
    let board = format!("{:.<81}", "12345678.........9");
    let mut browser = Browser::open(&page(&Folder::new(), &[&board], 0));
    browser.click("#next-backtrack");
    assert_eq!(browser.text("#position"), "The search ends with no solution after 17 trials.");
    assert_eq!(
        browser.text("#event"),
        "Backtracks 1 to 8: r1c9 has no digit left, nor has any before."
    );
    assert_eq!(ninefold(&["compare", &board, "--format", "csv"]).column("backtracks")[0], "8");
    assert_eq!([browser.count("#list .freed"), browser.count("#array .erased")], [9, 9]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Chromium"]
fn a_dispute_links_to_its_trial_even_in_a_frame() {
    let folder = Folder::new();
    let path = page(&folder, &[PUZZLE, "--external", "mine=yes 'r1c1=9 fits'"], 1);
    let mut browser = Browser::open_framed(&path);
    browser.eval("frames[0].document.querySelector('.to-trial').click()");
    assert_eq!(browser.eval("frames[0].position.textContent"), "Trial 2 of 2: r1c1=9 fits");
    browser.eval("frames[0].step.click()");
    assert_eq!(
        browser.eval("frames[0].position.textContent"),
        "The search departs from that of legacy at trial 2."
    );
}

#[test]
#[ignore = "needs Chromium"]
fn each_backtrack_is_named_and_marked_in_both_panels() {
    let folder = Folder::new();
    let mut browser = Browser::open(&page(&folder, &[SHORT], 0));
    assert_eq!(browser.text("#event"), "");
    browser.click("#next-backtrack");
    assert_eq!(browser.text("#position"), "Trial 68 of 3,997: r2c8=4 clashes with r1c9");
    assert_eq!(browser.text("#event"), "Backtrack 1: r2c9 has no digit left, so back to r2c8.");
    assert_eq!([browser.count("#list .freed"), browser.count("#array .erased")], [1, 1]);
    browser.click("#step");
    assert_eq!([browser.count("#list .freed"), browser.count("#array .erased")], [0, 0]);

    browser.eval(
        "{ const next = document.querySelector('#next-backtrack'); while (!next.disabled) next.click() }",
    );
    let backtracks = &ninefold(&["compare", SHORT, "--format", "csv"]).column("backtracks")[0];
    assert!(browser.text("#event").contains(&format!(" {backtracks}: ")));
}

/// Every distinct layout that the replay takes, over hundreds of its trials.
const LAYOUTS: &str = "{
    const scrub = document.querySelector('#scrub');
    const parts = document.querySelectorAll('#deck button, #scrub, #list, #array, #puzzles');
    const layouts = new Set();
    for (let trial = 0; trial < Number(scrub.max) + 397; trial += trial < 150 ? 1 : 397) {
        scrub.value = trial;
        scrub.dispatchEvent(new Event('input'));
        layouts.add(JSON.stringify([...parts].map((it) => [it.offsetLeft, it.offsetTop, it.offsetHeight])));
    }
    layouts.size
}";

#[test]
#[ignore = "needs Chromium"]
fn the_layout_holds_still_and_fits_a_phone() {
    let folder = Folder::new();
    let mut browser = Browser::open(&page(&folder, &[PUZZLE], 0));
    for width in [1160, 780, 320, 390] {
        browser.resize(width, 844);
        assert_eq!(browser.eval(LAYOUTS), 1, "at {width} px");
        assert_eq!(browser.eval("document.documentElement.scrollWidth"), width);
    }

    let mut edge = |selector: &str, side: &str| {
        let edge = format!("document.querySelector({selector:?}).getBoundingClientRect().{side}");
        browser.eval(&edge).as_f64().unwrap()
    };
    let both_grids_and_the_controls = edge("#list", "bottom") - edge("#array", "top");
    assert!(
        (400.0..700.0).contains(&both_grids_and_the_controls),
        "{both_grids_and_the_controls} px"
    );
    assert!(edge("#solvers th:nth-child(2)", "right") < edge("#solvers .scroll", "right"));
    assert_eq!(browser.text("#solvers th:nth-child(2)"), "speed-up");

    browser.click("#next-backtrack");
    browser.resize(390, 1800);
    browser.screenshot("compare-phone");
}

#[test]
#[ignore = "needs Chromium"]
fn a_disagreement_is_shown_and_file_names_stay_text() {
    let folder = Folder::new();
    let name = "<img src=x onerror=alert(1)> & \"more\".csv";
    let input = folder.write(name, SHORT);
    let args = [&input, PUZZLE, "--solvers", "legacy-published,cursor"];
    let mut browser = Browser::open(&page(&folder, &args, 1));
    assert_eq!(browser.count("img"), 0);
    for place in ["title", "#source", "#disagreements h3", "#replayed", "#puzzles tbody th"] {
        assert!(browser.text(place).contains(name), "{place}");
    }
    assert!(browser.text("#disagreements pre").contains("it has 9 at r1c1, where cursor has 6"));
    assert!(browser.text("#array").starts_with('6') && browser.count(".overwritten") == 0);
    browser.click(".to-trial");
    assert_eq!(browser.text("#event"), "The 6 at r1c1 was a given, and 9 has overwritten it.");
    assert_eq!([browser.count(".overwritten"), browser.count("#result")], [2, 0]);

    browser.resize(400, 1800);
    assert_eq!(browser.eval("document.documentElement.scrollWidth"), 400);
    browser.screenshot("compare-narrow");
    let table = "document.querySelector('#puzzles .scroll')";
    let hidden = browser.eval(&format!("{table}.scrollWidth - {table}.clientWidth"));
    assert_eq!(hidden, 0, "a phone shows both solvers");
}

/// This also takes the README's screenshot, `target/tmp/compare.png`.
#[test]
#[ignore = "needs Chromium"]
fn the_page_charts_each_solver_and_lists_each_puzzle() {
    let folder = Folder::new();
    let solvers = "legacy,keep-one-board,introduce-types,cursor";
    let mut browser = Browser::open(&page(&folder, &[CORPUS, "--solvers", solvers], 0));
    assert_eq!(browser.text("#verdict"), "All 4 solvers agree on 100 puzzles.");
    assert!(browser.text("h1").ends_with("× faster than legacy"));
    assert_eq!(browser.count("#time-chart .bar"), 4);
    assert_eq!(browser.count("#trials-chart .bar[style='width: 100.00%']"), 4);
    assert_eq!([browser.count("#puzzles tbody tr"), browser.count(".cut")], [100, 0]);

    browser.resize(1160, 1220);
    browser.click("#scrub");
    browser.click("#next-backtrack");
    browser.screenshot("compare");
}
