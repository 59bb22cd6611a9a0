//! `ninefold compare`, as a table and as rows.

use itertools::Itertools;
use ninefold_solvers::Solver;
use pretty_assertions::assert_eq;

use crate::support::{CORPUS, IMPROPER, PUZZLE, Run, SOLUTION, ninefold, piped, read};

/// Peter Norvig's impossible board: no backtracker sees in time that it has no solution.
pub(crate) const ENDLESS: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// The cells of a solver's row in the table.
pub(crate) fn cells<'a>(run: &'a Run, solver: &str) -> Vec<&'a str> {
    let cells =
        |line: &'a str| line.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect();
    run.stdout.lines().map(cells).find(|row: &Vec<_>| row.first() == Some(&solver)).unwrap()
}

#[track_caller]
pub(crate) fn assert_shows(run: &Run, words: &str) {
    assert!(run.stdout.contains(words), "{words:?} is not in:\n{}", run.stdout);
}

#[test]
fn the_default_is_a_table_of_legacy_against_cursor() {
    let run = ninefold(&["compare", PUZZLE]).exits(0).says("1 solved");
    assert_eq!(
        cells(&run, "solver").join(","),
        "solver,solved,unsolvable,gave up,wrong,trials,backtracks,total,median,worst,speed-up"
    );
    let [legacy, cursor] = ["legacy", "cursor"].map(|solver| cells(&run, solver));
    assert_eq!(legacy[1..6], ["1", "0", "0", "0", "54,653"]);
    assert_eq!((&legacy[1..7], legacy[10]), (&cursor[1..7], "1.00×"));
    assert!(run.stdout.ends_with(
        "\n\nBoth solvers agree on 1 puzzle.\n\
         legacy and cursor made the same trials in the same order.\n"
    ));
}

#[test]
fn the_whole_ladder_gives_the_same_solution_and_counts() {
    let run = ninefold(&["compare", PUZZLE, "--solvers", "stages", "--format", "csv"])
        .exits(0)
        .says("All 12 solvers agree on 1 puzzle.");
    assert_eq!(
        run.stdout.lines().next().unwrap(),
        "index,line,puzzle,solver,status,solution,trials,backtracks,nanos,agrees"
    );
    assert_eq!(
        run.column("solver"),
        ninefold_stages::LADDER.iter().map(|it| it.name()).collect_vec()
    );
    for (column, value) in [("solution", SOLUTION), ("trials", "54653"), ("agrees", "true")] {
        assert_eq!(run.column(column), [value; 12]);
    }
}

#[test]
fn the_published_fault_is_a_disagreement_that_names_the_puzzle_both_answers_and_the_spot() {
    let args = ["compare", CORPUS, "--puzzle", "5", "--solvers", "legacy-published,cursor"];
    let run = ninefold(&args).exits(1);
    let rows = ninefold(&[&args[..], &["--format", "csv"]].concat()).exits(1).says("at r1c1");
    assert_eq!(rows.column("status"), ["wrong", "solved"]);
    assert_eq!(rows.column("agrees"), ["false", "true"]);

    let answers = rows.column("solution");
    assert_shows(&run, &format!("Puzzle 5 (line 6): {}", rows.column("puzzle")[0]));
    assert_shows(&run, "legacy-published is wrong: it has 8 at r1c1, where cursor has 2");
    let (wrong, right) = (&answers[0], &answers[1]);
    assert_shows(
        &run,
        &format!("legacy-published  {wrong}\n  cursor            {right}\n{:20}^\n", ""),
    );
    assert_shows(&run, "That 2 is a given, which it overwrote");
    assert_shows(&run, "The solvers disagree on 1 puzzle.");
}

#[test]
fn a_wrong_answer_that_no_entrant_betters_is_no_disagreement_and_is_counted_once() {
    // The published program overwrites the first given, and so is done within the budget.
    for solvers in ["legacy-published", "legacy-published,cursor"] {
        let args =
            ["compare", CORPUS, "--puzzle", "48", "--solvers", solvers, "--max-trials", "2000"];
        let run = ninefold(&args).exits(1);
        assert_shows(&run, "\nlegacy-published went wrong on 1 puzzle.\n");
        assert!(!run.stdout.contains("Not compared"), "{}", run.stdout);
    }
}

#[test]
fn giving_up_is_not_a_disagreement_and_earns_no_speed_up() {
    let run =
        ninefold(&["compare", PUZZLE, "--solvers", "legacy,naive,fast", "--max-trials", "999"]);
    let run = run.exits(0);
    assert_eq!(cells(&run, "legacy")[1..6], ["0", "0", "1", "0", "999"]);
    assert_eq!(cells(&run, "fast")[10], "-");
    assert_shows(&run, "The solvers that finished agree on 1 puzzle.");
    assert_shows(&run, "gives up after 999 trials; --max-trials");
    assert_shows(&run, "fast is timed one board at a time");
}

#[test]
fn stages_that_make_the_same_trials_until_the_budget_ends_have_been_compared() {
    let run = ninefold(&["compare", PUZZLE, "--max-trials", "5000"]).exits(0);
    assert_shows(
        &run,
        "The solvers agree on 1 puzzle, as far as the budget went.\n\
         legacy and cursor made the same trials in the same order, on 1 puzzle until the budget ended.",
    );
    assert_eq!([cells(&run, "legacy")[10], cells(&run, "cursor")[3]], ["1.00×", "1"]);
    assert!(cells(&run, "cursor")[10].ends_with('×'));

    let rows = ninefold(&["compare", PUZZLE, SOLUTION, "--max-trials", "5000", "--format", "csv"])
        .exits(0);
    assert_eq!(rows.column("agrees"), ["true"; 4]);
    rows.says("The solvers agree on 2 puzzles, on 1 of them as far as the budget went.");
}

#[test]
fn the_summary_counts_a_puzzle_as_solved_if_any_solver_solved_it() {
    let args = ["compare", PUZZLE, "--solvers", "legacy,naive,fast", "--max-trials", "999"];
    ninefold(&args).says(": 1 solved; legacy gave up on 1\n");
    let picked = ninefold(&[&args[..], &["--only", "gave-up", "--format", "csv"]].concat());
    assert_eq!(picked.column("status"), ["gave-up", "solved", "solved"]);
}

#[test]
fn logic_is_said_to_lean_on_fast() {
    let args = ["compare", PUZZLE, "--solvers", "logic,fast"];
    assert_shows(&ninefold(&args), "logic is no independent witness");
    ninefold(&[&args[..], &["--format", "csv"]].concat()).says("logic is no independent witness");
}

#[test]
fn a_budget_that_cannot_apply_is_warned_of() {
    let warning = "warning: --max-trials does not apply to fast";
    ninefold(&["compare", PUZZLE, "--solvers", "naive,fast", "--max-trials", "999"]).says(warning);
    ninefold(&["solve", PUZZLE, "--max-trials", "9"]).exits(0).says(warning);
    for args in [&["compare", PUZZLE, "--max-trials", "9"][..], &["solve", PUZZLE]] {
        assert!(!ninefold(args).stderr.contains("warning"), "{args:?}");
    }
}

fn gives_up_after_ten_million_trials(solver: &str) {
    let run = ninefold(&["compare", ENDLESS, "--solvers", solver, "--format", "jsonl"]);
    let row = &run.exits(1).objects()[0];
    assert_eq!((&row["status"], &row["trials"]), (&"gave-up".into(), &10_000_000.into()));
    assert!(row["agrees"].is_null(), "{solver}");
}

#[test]
#[ignore = "waits for seconds on a busy solver"]
fn every_solver_gets_ten_million_trials() {
    for solver in ["cursor", "naive"] {
        gives_up_after_ten_million_trials(solver);
    }
}

#[test]
#[ignore = "takes over a minute"]
fn every_stage_gets_ten_million_trials_too() {
    // No board takes `logic` even 81 guesses, so it has a test of its own.
    let solvers =
        Solver::all().filter(|it| it.obeys_budget() && it.name() != "logic").collect_vec();
    assert_eq!(solvers.len(), 14);
    for solver in solvers {
        gives_up_after_ten_million_trials(solver.name());
    }
}

#[test]
fn logic_obeys_the_budget_too() {
    let args = ["compare", "--solvers", "logic", "--max-trials", "3", "--format", "csv"];
    let run = piped(".".repeat(81), &args).exits(1);
    assert_eq!([run.column("status"), run.column("trials")], [["gave-up"], ["3"]]);
}

#[test]
fn another_solution_of_a_multiple_puzzle_is_not_a_disagreement() {
    let run = piped(".".repeat(81), &["compare", "--solvers", "all", "--format", "csv"]).exits(0);
    assert!(!run.column("solution").iter().all_equal());
    assert!(run.column("agrees").iter().all(|agrees| agrees == "true"));
    assert!(!run.column("solver").contains(&"legacy-published".into()));
}

#[test]
fn a_run_where_nothing_was_compared_does_not_claim_agreement() {
    let invalid = format!("{:.<81}", 77);
    let runs: [&[&str]; 3] = [
        &["compare", PUZZLE, "--solvers", "legacy,naive", "--max-trials", "5"],
        &["compare", PUZZLE, "--solvers", "cursor,cursor"],
        &["compare", &invalid],
    ];
    for args in runs {
        let run = ninefold(args).exits(1);
        assert_shows(&run, "Nothing was compared");
        assert!(!run.stdout.contains("agree") && !run.stdout.contains("same trials"));
    }
}

#[test]
fn improper_records_keep_their_rows_and_are_counted() {
    // The header, then every kind of record down to the first malformed one.
    let input = read(IMPROPER).lines().take(13).join("\n");
    let run = piped(&*input, &["compare"]).exits(0);
    assert_eq!(cells(&run, "cursor")[1..5], ["4", "3", "0", "0"]);
    assert_shows(&run, "Not compared: 4 invalid boards, 1 malformed record");

    let statuses = piped(input, &["compare", "--format", "csv"]).column("status");
    let counts = statuses.iter().map(String::as_str).dedup_with_count().collect_vec();
    assert_eq!(counts, [(8, "solved"), (6, "unsolvable"), (8, "invalid"), (1, "malformed")]);
}

#[test]
fn an_unknown_solver_is_refused_with_the_choices() {
    ninefold(&["compare", PUZZLE, "--solvers", "legacy,cursr"])
        .exits(2)
        .says("stages")
        .says("ask-peers");
}
