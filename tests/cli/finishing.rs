//! A finished run is never lost, whatever the system does as its file is put in place.

#![cfg(target_os = "linux")]

use std::process::Command;

use pretty_assertions::assert_eq;

use crate::support::{Folder, PUZZLE, Run, SOLUTION, read};

/// Solves a puzzle into `out.txt`, while strace has these system calls go wrong.
fn with_faults(folder: &Folder, faults: &[&str]) -> Run {
    let mut strace = Command::new("strace");
    strace.args(["-f", "-o", "/dev/null"]).args(faults.iter().map(|it| format!("--inject={it}")));
    strace.args([env!("CARGO_BIN_EXE_ninefold"), "solve", PUZZLE, "-o"]);
    let output = folder.write("out.txt", "as it was");
    strace.arg(output).env("TMPDIR", folder.path("")).output().unwrap().into()
}

fn assert_holds(folder: &Folder, text: &str) {
    assert_eq!(folder.names(), ["out.txt"]);
    assert_eq!(read(&folder.path("out.txt")).trim_end(), text);
}

#[test]
#[ignore = "needs strace"]
fn ctrl_c_at_any_step_leaves_one_whole_file_and_nothing_beside_it() {
    for (step, text) in [("fsync:signal=INT:when=1", "as it was"), ("linkat:signal=INT", SOLUTION)]
    {
        let folder = Folder::new();
        assert_eq!(with_faults(&folder, &[step]).code, None, "{step}");
        assert_holds(&folder, text);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_file_is_written_even_where_it_cannot_be_replaced_flushed_or_given_a_mode() {
    // A mounted file, another user's in a sticky folder, and two plain file systems.
    let faults = [
        "/^rename:error=EBUSY",
        "/^rename:error=EPERM",
        "fsync:error=EINVAL",
        "fchmod:error=ENOSYS",
    ];
    for fault in faults {
        let folder = Folder::new();
        with_faults(&folder, &[fault]).exits(0);
        assert_holds(&folder, SOLUTION);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_disk_that_fails_to_flush_leaves_the_old_file() {
    let folder = Folder::new();
    with_faults(&folder, &["fsync:error=EIO"]).exits(2).says("cannot write");
    assert_holds(&folder, "as it was");
}

#[test]
#[ignore = "needs strace"]
fn results_that_can_go_nowhere_else_are_kept_and_named() {
    let folder = Folder::new();
    let run = with_faults(&folder, &["/^rename:error=EBUSY", "fsync:error=EIO:when=2"]).exits(2);
    let (_, kept) = run.stderr.split_once("the results are kept in ").unwrap();
    assert_eq!(read(kept.trim_end()).trim_end(), SOLUTION);
}

#[test]
fn compare_leaves_ctrl_c_ignored_if_it_was() {
    // The rival signals the comparison that started it, and then gives its answer.
    let rival = format!("rival=sh -c 'kill -s INT $PPID; sleep 0.3; echo {SOLUTION}'");
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' INT; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_ninefold")]);
    shell.args(["compare", PUZZLE, "--solvers", "fast", "--external", &rival]);
    assert!(Run::from(shell.output().unwrap()).exits(0).stdout.contains("Both solvers agree"));
}
