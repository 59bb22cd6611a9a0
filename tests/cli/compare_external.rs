//! `compare --external`

use pretty_assertions::assert_eq;

use crate::compare::{assert_shows, cells};
use crate::support::{CORPUS, IMPROPER, PUZZLE, ninefold};

/// Our own binary, as another program. It reads all its input before it answers.
const SOLVER: &str = concat!("'", env!("CARGO_BIN_EXE_ninefold"), "' solve --format line -q");

#[test]
fn another_program_is_compared_like_any_solver() {
    let external = format!("mine={SOLVER}");
    let run = ninefold(&["compare", CORPUS, "--solvers", "cursor", "--external", &external]);
    let run = run.exits(0);
    assert_eq!(cells(&run, "mine")[1..7], ["100", "0", "0", "0", "-", "-"]);
    assert_shows(&run, "Both solvers agree on 100 puzzles.");
    assert_shows(&run, "mine is timed as a whole process");
}

#[test]
fn a_program_gets_only_valid_boards_and_may_go_first() {
    let external = format!("mine={SOLVER}");
    let args = ["--solvers", "mine,fast", "--external", &external, "--max-trials", "5"];
    let run = ninefold(&[&["compare", IMPROPER, "--format", "csv"][..], &args].concat()).exits(0);
    let run = run.says("--max-trials does not apply to mine, which prints no trials");
    let column = |solver: &str, name: &str| -> Vec<String> {
        run.rows()
            .iter()
            .filter(|row| row["solver"] == solver)
            .map(|row| row[name].clone())
            .collect()
    };
    assert_eq!(run.column("solver")[..2], ["mine", "fast"]);
    assert_eq!(column("mine", "status"), column("fast", "status"));
    assert!(column("mine", "trials").iter().all(String::is_empty));
}

#[test]
fn a_mistaken_flag_is_refused_with_its_cause() {
    let refused = |externals: &[&str]| {
        let flags = externals.iter().flat_map(|&external| ["--external", external]);
        ninefold(&["compare", PUZZLE].into_iter().chain(flags).collect::<Vec<_>>()).exits(2)
    };
    refused(&["python3 solver.py --depth=3"]).says("one-word name");
    refused(&["fast=solver"]).says("the name fast is taken");
    refused(&["mine="]).says("the command is empty");
    refused(&["mine=solver 'open"]).says("quote that is not closed");
    refused(&["mine=one", "mine=two"]).says("two programs are named mine");
}

#[test]
fn a_program_that_is_not_there_fails_and_the_run_goes_on() {
    let run = ninefold(&["compare", PUZZLE, "--external", "mine=./no-such-solver"]).exits(1);
    assert_shows(&run, "mine could not be started: ./no-such-solver: ");
    assert_shows(&run, "mine failed. Otherwise the solvers agree on 1 puzzle.");
}

#[test]
fn a_right_solver_is_no_refactoring_if_it_prints_no_trials() {
    let external = format!("mine={SOLVER}");
    let run = ninefold(&["compare", PUZZLE, "--external", &external, "--require-trials"]).exits(1);
    assert_shows(&run, "mine printed no trials before its answer, and they are required");
    ninefold(&["compare", PUZZLE, "--require-trials"]).exits(2).says("--external");
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_is_understood_however_it_prints() {
    for style in ["", "--compact", "--one-line"] {
        let external = format!("qqwing=qqwing --solve {style}");
        let args = ["docs/kata/puzzles.csv", "--solvers", "fast", "--external", &external];
        let run = ninefold(&[&["compare"][..], &args].concat()).exits(0);
        assert_eq!(cells(&run, "qqwing")[1..5], ["10", "2", "0", "0"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_has_the_huge_pages_that_it_would_have_from_the_shell() {
    let status = crate::support::read("/proc/self/status");
    let ours = status.lines().find(|line| line.starts_with("THP_enabled:")).unwrap();
    let external = "mine=grep THP_enabled /proc/self/status";
    let run = ninefold(&["compare", PUZZLE, "--external", external]).exits(1);
    assert_shows(&run, &format!("mine printed `{}`", ours.escape_default()));
}

/// Programs that misbehave, written for `sh`.
#[cfg(unix)]
mod scripts {
    use std::fs::File;
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};
    use std::thread;

    use pretty_assertions::assert_eq;

    use super::*;
    use crate::support::{Folder, Run, SOLUTION, process, signal};

    /// Enters a script beside two sound solvers, on nine copies of a puzzle.
    fn entered(script: &str, args: &[&str]) -> Run {
        let folder = Folder::new();
        let input = folder.write("in.txt", format!("{PUZZLE}\n").repeat(9));
        let external = format!("mine=sh '{}'", folder.write("solver.sh", script));
        let shared = ["compare", &input, "--solvers", "naive,fast", "--external", &external];
        ninefold(&[&shared, args].concat())
    }

    #[track_caller]
    fn assert_fails(script: &str, args: &[&str], fault: &str) -> Run {
        let run = entered(script, args).exits(1);
        assert_shows(&run, &format!("  mine {fault}"));
        assert_shows(&run, "mine failed. Otherwise the solvers agree on 9 puzzles.");
        run
    }

    #[test]
    fn a_crash_is_named_with_the_end_of_standard_error() {
        let script = r"seq 100000 >&2; printf 'Oh \033[2J no\n' >&2; exit 3";
        let run = assert_fails(script, &[], "crashed (exit status: 3)\n  | 99997\n");
        assert_shows(&run, r"| Oh \u{1b}[2J no");
        assert_eq!([cells(&run, "solver")[5], cells(&run, "mine")[5]], ["failed", "9"]);
        assert_fails("kill -s KILL $$", &[], "crashed (signal: 9");
        assert_fails(&format!("{SOLVER}; exit 4"), &[], "crashed (exit status: 4)");
    }

    #[test]
    #[ignore = "waits for several timeouts"]
    fn a_hang_is_named() {
        let short = ["--external-timeout", "0.5"];
        let run = assert_fails("sleep 600", &short, "hung: it printed no line for 0.5 s");
        assert_shows(&run, "raise --external-timeout");
        assert_fails("exec >&-; sleep 600", &short, "hung");
        assert_fails("while :; do printf .; sleep 0.01; done", &short, "hung");
        let lowered = "hung: it printed no line for 3 s \
                       (the time limit of 6 s lowered its timeout from 10 s)\n";
        assert_fails("sleep 600", &["--time", "6"], lowered);
        let chosen = ["--time", "6", "--external-timeout", "0.5"];
        assert_fails("sleep 600", &chosen, "hung: it printed no line for 0.5 s\n");
        let lingers = format!("echo {SOLUTION}; sleep 600");
        assert_fails(&lingers, &["--external-timeout", "2"], "hung: it had not ended 2 s after");
    }

    #[test]
    fn too_few_lines_are_named_and_the_answers_before_them_count() {
        assert_fails("", &[], "printed too few lines: 0 answers when it was given 1 puzzle");
        // What it left running holds the pipe open.
        assert_fails("sleep 600 &", &[], "printed too few lines");
        let rows = entered(&format!("echo {SOLUTION}"), &["--format", "csv", "--only", "failed"]);
        let rows = rows.exits(1).says("too few lines: 1 answer when").says("mine failed on 7");
        assert_eq!(rows.column("index")[0], "3");
        assert_eq!(rows.column("status")[..3], ["solved", "solved", "failed"]);
    }

    #[test]
    fn rubbish_and_endless_output_are_named() {
        assert_fails("echo Solving...", &[], "printed `Solving...`, which is not 81 digits");
        assert_fails(r"printf '\377\a\n'", &[], "printed `\u{fffd}\\u{7}`");
        assert_fails("yes ''", &[], "printed an empty line");
        assert_fails("cat /dev/zero", &[], "printed an endless line");
        assert_fails(&format!("yes {SOLUTION}"), &[], "printed too many lines");
        assert_fails(&format!("echo {SOLUTION}; yes ''"), &[], "printed too many lines");
    }

    #[test]
    fn a_programs_answers_are_checked() {
        assert_shows(&entered("cat", &[]).exits(1), "mine is wrong: it has a blank at r1c1");
        let run = entered("while read -r _; do echo unsolvable; done", &[]).exits(1);
        assert_shows(&run, "mine finds no solution, but naive finds one");
    }

    #[test]
    fn denying_every_solution_is_wrong_and_earns_nothing() {
        let denier = "while read -r _; do echo unsolvable; done";
        let run = entered(denier, &[]).exits(1).says("mine went wrong on 9");
        assert_eq!(cells(&run, "mine")[1..5], ["0", "0", "0", "9"]);
        assert_eq!(cells(&run, "mine")[10], "-");
        let rows = entered(denier, &["--format", "csv", "--only", "wrong"]).exits(1);
        assert_eq!(rows.column("status")[..3], ["solved", "solved", "wrong"]);

        let twins = ["--external", "a=echo unsolvable", "--external", "b=echo unsolvable"];
        let run = ninefold(&[&["compare", PUZZLE, "--solvers", "a,b"][..], &twins].concat());
        let run = run.exits(1);
        assert_shows(&run, "a finds no solution, but fast finds one");
        assert_shows(&run, "a and 1 other solver went wrong on 1 puzzle.");
    }

    #[test]
    fn a_program_at_fault_has_no_figure_in_the_charts() {
        for (script, figure) in [("exit 3", "failed on 9"), ("cat", "wrong on 9")] {
            let page = entered(script, &["--format", "html"]).exits(1).stdout;
            assert_eq!(page.matches(&format!(r#""figure">{figure}<"#)).count(), 2, "{script}");
        }
    }

    #[test]
    fn an_answer_may_be_drawn_as_nine_rows() {
        let rows = format!("echo {SOLUTION} | fold -w 9");
        let each = |answer: &str| format!("while read -r _; do {answer}; done");
        entered(&each(&rows), &[]).exits(0);
        let boxed = format!("echo +---+; {rows} | sed 's/.../| & /g'; echo +---+; echo");
        entered(&each(&boxed), &[]).exits(0);
        assert_fails(&format!("{rows} | head -8"), &[], "drew 8 rows of an answer");
        assert_fails(&format!("{rows} | head -1; echo none"), &[], "drew 1 row of an answer");
        assert_fails(&format!("{rows} | head -1; yes ''"), &[], "printed an empty line");
        assert_shows(&entered(&each(&format!("{rows} | sort")), &[]).exits(1), "mine is wrong");
    }

    #[test]
    #[ignore = "waits for seconds on a busy solver"]
    fn a_slow_entrant_does_not_change_how_another_is_started() {
        let folder = Folder::new();
        let input = folder.write("in.txt", format!("{PUZZLE}\n").repeat(3));
        let entrant = |name: &str, pause: &str| {
            let script = format!("while read -r _; do {pause}; echo {SOLUTION}; done");
            format!("--external={name}=sh '{}'", folder.write(name, script))
        };
        let (slow, quick) = (entrant("slow", "sleep 1.6"), entrant("quick", ":"));
        let run = ninefold(&["compare", &input, "--solvers", "fast", &slow, &quick]).exits(0);
        let note = |name| run.stdout.lines().find(|it| it.starts_with(&format!("{name} is timed")));
        assert!(note("slow").unwrap().ends_with("3 start-ups."), "{}", run.stdout);
        assert!(note("quick").unwrap().ends_with("2 start-ups."), "{}", run.stdout);
    }

    #[test]
    fn a_differing_trial_is_shown_with_its_board_its_past_and_its_reason() {
        let script = r"echo psst >&2; printf 'r1c1=9 fits\nr1c2=8 fits\nr1c3=9 fits\n'";
        let run = entered(script, &["--require-trials"]).exits(1);
        assert_shows(&run, "\n  r1   9  8 [9]| 2  7  . | .  3  .\n");
        let ending = [
            "     trial 2  r1c2=8 fits",
            "    expected  r1c3=9 clashes",
            "       found  r1c3=9 fits",
            "  The last digit fitted, so the search moves on to r1c3. \
             It is a blank, so its digits are tried from 9 down.",
            "  9 clashes with the 9 at r1c1, in the same row.",
            "  | psst",
        ];
        assert_shows(&run, &ending.join("\n"));
    }

    #[test]
    fn line_ends_and_a_byte_order_mark_are_no_fault() {
        let answers = format!(r"while read -r _; do printf '{SOLUTION} \r\n'; done; echo");
        entered(&format!(r"printf '\357\273\277'; {answers}"), &[]).exits(0);
    }

    #[test]
    fn trials_are_held_to_those_of_legacy() {
        let fails_with = |script, words| assert_shows(&entered(script, &[]).exits(1), words);
        fails_with("yes 'r1c1=9 fits'", "trial 2 differs: in legacy, r1c2=8 fits; in mine, r1c1=9");
        let skips_the_search = format!("echo 'r1c1=9 fits'; echo {SOLUTION}");
        fails_with(&skips_the_search, "r1c2=8 fits; in mine, the search ends with 4892");
    }

    #[test]
    fn a_program_that_prints_trials_is_stopped_at_the_budget_and_started_again() {
        let folder = Folder::new();
        let script = folder.write("solver.sh", "echo 'r1c1=9 fits'; yes 'r1c2=8 fits'");
        let input = folder.write("in.txt", format!("{PUZZLE}\n").repeat(4));
        let external = format!("mine=sh '{script}'");
        let run = ninefold(&["compare", &input, "--max-trials", "2", "--external", &external]);
        let run = run.exits(0);
        assert_eq!(cells(&run, "mine")[1..6], ["0", "0", "4", "0", "8"]);
        assert_shows(&run, "legacy, cursor and mine made the same trials");
        assert_shows(&run, "4 start-ups");
    }

    #[test]
    fn no_shell_reads_the_command() {
        let run = ninefold(&["compare", PUZZLE, "--external", "mine=echo $HOME | cat"]).exits(1);
        assert_shows(&run, "mine printed `$HOME | cat`");
    }

    /// The program and its child hold a pipe open, so that reading it ends only when both have.
    #[test]
    fn nothing_that_a_program_started_outlives_the_run_however_that_ends() {
        for ending in [None, Some("INT"), Some("TERM"), Some("KILL")] {
            let folder = Folder::new();
            let pipe = folder.path("pipe");
            assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
            let last_line = if ending.is_some() { "wait" } else { "echo rubbish; wait" };
            let script = format!(
                "exec 3>'{pipe}'; sleep 60 && echo alive >&3 & echo ready >&3; {last_line}"
            );
            let external = format!("mine=sh '{}'", folder.write("solver.sh", script));
            let mut compare = process(&["compare", PUZZLE, "--external", &external]);
            let mut child = compare.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            let id = child.id();
            let exit = thread::spawn(move || child.wait().unwrap().code());

            let (mut pipe, mut said) = (BufReader::new(File::open(pipe).unwrap()), String::new());
            pipe.read_line(&mut said).unwrap();
            ending.inspect(|name| signal(id, name));
            pipe.read_to_string(&mut said).unwrap();
            assert_eq!(said, "ready\n", "{ending:?}");
            assert_eq!(exit.join().unwrap() == Some(130), ending == Some("INT"));
        }
    }
}
