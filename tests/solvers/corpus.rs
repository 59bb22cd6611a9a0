//! Every solver, held to one snapshot of the corpus's solutions.

use std::thread;

use itertools::Itertools;
use ninefold_core::Board;
use ninefold_solvers::compare::{Comparison, Contest};
use ninefold_solvers::{Outcome, Settings, Solver};

use crate::checker::is_solution;

fn corpus() -> Vec<Board> {
    let rows = include_str!("../../fixtures/corpus.csv").lines().skip(1);
    rows.map(|row| row[..81].parse().unwrap()).collect()
}

/// A snapshot shows only that nothing changed, so each answer is also checked.
fn assert_solutions<'a>(solver: Solver, outcomes: impl Iterator<Item = &'a Outcome>) {
    let lines = corpus().into_iter().zip_eq(outcomes).map(|(puzzle, outcome)| {
        let answer = outcome.answer().map(Board::to_string).unwrap_or_default();
        assert!(is_solution(&puzzle.to_string(), &answer), "{solver} on {puzzle}: {outcome:?}");
        answer
    });
    let solutions = lines.format("\n").to_string();
    insta::allow_duplicates! { insta::assert_snapshot!("solutions", solutions) }
}

#[test]
fn every_solver_finds_the_pinned_solutions_and_the_stages_make_the_same_trials() {
    let main = ["legacy", "cursor", "naive", "logic", "fast"].map(|it| Solver::named(it).unwrap());
    let solvers = crate::cases(main.to_vec(), Solver::group("all").unwrap());
    let comparison = Comparison::new(&solvers, Settings::DEFAULT_MAX_TRIALS);
    let run = |boards: &[Board]| boards.iter().map(|board| comparison.run(board)).collect_vec();
    let corpus = corpus();
    let contests: Vec<Contest> = thread::scope(|scope| {
        let threads = corpus.chunks(10).map(|boards| scope.spawn(|| run(boards))).collect_vec();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });

    for Contest { board, disagreements, .. } in &contests {
        assert!(disagreements.is_empty(), "{board}: {}", disagreements.iter().format("\n"));
    }
    for (place, solver) in comparison.solvers().enumerate() {
        assert_solutions(solver, contests.iter().map(|it| &it.entries[place].run.outcome));
    }
}

#[test]
fn the_pinned_solutions_are_proven_unique() {
    for solver in ["cursor", "naive", "fast"].map(|name| Solver::named(name).unwrap()) {
        let outcomes = solver.solve_all(&corpus(), Settings::proof());
        assert!(outcomes.iter().all(|outcome| matches!(outcome, Outcome::Unique(_))), "{solver}");
        assert_solutions(solver, outcomes.iter());
    }
}
