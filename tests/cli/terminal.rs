//! What differs at a terminal.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use rustix::fs::{CWD, Mode, mkfifoat};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::support::{CORPUS, Folder, PUZZLE, ninefold, process};

/// All that the binary shows on a terminal of its own.
fn shown(args: &[&str], variables: &[(&str, &str)]) -> String {
    shown_in(0, args, variables)
}

/// The same, on a terminal of this many columns. With 0, its size is unknown.
fn shown_in(columns: u16, args: &[&str], variables: &[(&str, &str)]) -> String {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    unlockpt(&screen).unwrap();
    let size = Winsize { ws_row: columns, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    tcsetwinsize(&screen, size).unwrap();
    let terminal = || ioctl_tiocgptpeer(&screen, flags).unwrap();
    let mut child = process(args)
        .env("TERM", "xterm")
        .envs(variables.iter().copied())
        .stdin(Stdio::null())
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    let mut bytes = Vec::new();
    // A terminal tells of its end with an error.
    File::from(screen).read_to_end(&mut bytes).unwrap_err();
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

#[test]
fn one_puzzle_is_a_grid_and_several_are_rows() {
    let grid = ninefold(&["solve", PUZZLE, "--format", "grid"]).stdout;
    assert_eq!(shown(&["solve", PUZZLE, "-q"], &[("NO_COLOR", "1")]), grid);
    assert!(
        shown(&["solve", CORPUS, "--puzzle", "2"], &[]).starts_with("Puzzle 2 (line 3): unique")
    );
    assert_eq!(shown(&["solve", CORPUS, "-q"], &[]), ninefold(&["solve", CORPUS]).stdout);
}

#[test]
fn colour_needs_a_terminal_and_obeys_no_color() {
    for args in [&["solve", PUZZLE, "--format", "grid"][..], &["solve", "absent.csv"], &["--help"]]
    {
        assert!(shown(args, &[]).contains('\x1b'), "{args:?}");
        assert!(!shown(args, &[("NO_COLOR", "1")]).contains('\x1b'), "{args:?}");
        let piped = ninefold(args);
        assert!(!(piped.stdout + &piped.stderr).contains('\x1b'), "{args:?}");
    }
}

#[test]
fn a_long_run_shows_progress_and_wipes_it_for_the_summary() {
    let folder = Folder::new();
    let pipe = folder.path("pipe");
    mkfifoat(CWD, &pipe, Mode::RWXU).unwrap();
    let shown = thread::scope(|scope| {
        scope.spawn(|| {
            let mut pipe = File::create(&pipe).unwrap();
            thread::sleep(Duration::from_millis(1500));
            writeln!(pipe, "{PUZZLE}").unwrap();
        });
        shown(&["solve", &pipe, "-o", &folder.path("out.csv")], &[])
    });
    let (before, after) = shown.rsplit_once("\x1b[2K").unwrap();
    assert!(before.contains("0 puzzles in "), "{shown:?}");
    assert!(after.starts_with("1 puzzle in ") && after.ends_with(": 1 unique\n"), "{shown:?}");
}

#[test]
#[ignore = "waits for seconds on a busy solver"]
fn a_long_comparison_shows_the_time_left() {
    let args = ["compare", crate::compare::ENDLESS, "--time", "3", "--max-trials", "1000000000000"];
    let shown = shown(&args, &[]);
    assert!(shown.contains(" s, about ") && shown.contains(" left"), "{shown:?}");
}

#[test]
fn the_stepper_fits_its_sentences_to_the_terminal() {
    let text = shown_in(40, &["explain", PUZZLE, "--step"], &[]);
    assert!(
        text.contains("  1. Naked single: Every digit but 6 is\n     ruled out at r1c9."),
        "{text}"
    );
}

#[test]
fn a_terminal_of_unknown_size_is_taken_to_have_80_columns() {
    let args = ["explain", PUZZLE, "--step"];
    assert_eq!(shown(&args, &[]), shown_in(80, &args, &[]));
}

#[test]
fn a_workbook_is_not_sent_to_a_terminal() {
    assert!(shown(&["solve", PUZZLE, "--format", "xlsx"], &[]).contains("give -o FILE.xlsx"));
}

#[test]
fn a_filled_file_cannot_command_the_terminal() {
    let folder = Folder::new();
    let input = folder.write("in.csv", format!("{PUZZLE},\x1b[2J\n"));
    let text = shown(&["solve", &input, "--fill", "-q"], &[]);
    assert!(text.starts_with(&format!("{PUZZLE},\\u{{1b}}[2J,489")), "{text:?}");
}
