//! The generator, and human techniques on what it makes.

use std::io::Write;
use std::process::{Command, Stdio};

use itertools::Itertools;
use ninefold_core::{Board, Spot};
use ninefold_logic::{Move, Solution, Technique, Walk, rate};
use ninefold_solvers::{Generated, Generator, Outcome, Settings, Solver, Symmetry};
use pretty_assertions::assert_eq;

/// The spots that a symmetry ties to this one, itself included.
fn orbit(symmetry: Symmetry, spot: Spot) -> Vec<Spot> {
    let (r, c) = (spot.row(), spot.column());
    let others = match symmetry.name() {
        "none" => vec![],
        "rotate180" => vec![(8 - r, 8 - c)],
        "rotate90" => vec![(c, 8 - r), (8 - r, 8 - c), (8 - c, r)],
        "mirror" => vec![(r, 8 - c)],
        "flip" => vec![(8 - r, c)],
        "diagonal" => vec![(c, r)],
        unknown => panic!("{unknown}"),
    };
    others.into_iter().map(|(r, c)| Spot::at(r, c).unwrap()).chain([spot]).collect()
}

#[test]
fn puzzles_are_unique_symmetric_and_minimal() {
    let naive = Solver::named("naive").unwrap();
    for symmetry in Symmetry::all() {
        for Generated { puzzle, solution, .. } in Generator::new(1, symmetry).make(0..20) {
            let givens = puzzle.givens();
            assert_eq!(naive.solve(givens, Settings::proof()).outcome, Outcome::Unique(solution));
            for (spot, _) in givens.filled() {
                let mut fewer = *givens;
                for tied in orbit(symmetry, spot) {
                    assert!(givens[tied].is_some(), "{puzzle} is not {symmetry}");
                    fewer[tied] = None;
                }
                assert_eq!(ninefold_fast::count(&fewer, 2), 2, "{puzzle} can spare {spot}");
            }
        }
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_and_number_alone() {
    let generator = Generator::new(5, Symmetry::None);
    let together = generator.make(0..70);
    let apart = (0..70).flat_map(|number| generator.make(number..number + 1)).collect_vec();
    assert_eq!(together, apart);
    let others = Generator::new(6, Symmetry::None).make(0..70);
    assert!(together.iter().chain(&others).map(|made| made.solution).all_unique());
}

#[test]
fn no_step_is_false_on_seeded_random_puzzles_and_levels_are_as_rated() {
    let made = Generator::new(2, Symmetry::None).make(0..crate::cases(200, 3000));
    for Generated { puzzle, solution, level, .. } in made {
        let mut walk = Walk::new(&puzzle, Solution::Unique(solution));
        for step in walk.by_ref() {
            for change in step.moves() {
                let is_true = solution[change.candidate().spot] == Some(change.candidate().digit);
                assert_eq!(is_true, matches!(change, Move::Place(_)), "{puzzle}: {step}");
            }
        }
        assert_eq!(walk.candidates().board(), &solution);
        assert_eq!(level, rate(&puzzle, &solution).level);
    }
}

#[test]
fn a_step_on_an_ambiguous_puzzle_keeps_every_solution() {
    for made in Generator::new(3, Symmetry::None).make(0..crate::cases(30, 200)) {
        let mut board = *made.puzzle.givens();
        let (spot, _) = board.filled().next().unwrap();
        board[spot] = None;
        let mut walk = Walk::new(&board.validate().unwrap(), Solution::Any(made.solution));
        while walk.next_using(|technique| technique != Technique::Guess).is_some() {}
        let marks = walk.candidates();
        let is_kept =
            |(spot, digit)| marks.board()[spot] == Some(digit) || marks.at(spot).contains(digit);
        assert!(
            ninefold_fast::solutions(&board).take(50).all(|it| it.filled().all(is_kept)),
            "{board}"
        );
    }
}

#[test]
fn logic_settles_sparse_and_impossible_boards() {
    let logic = Solver::named("logic").unwrap();
    for row in include_str!("../../fixtures/stubborn.csv").lines().skip(1).step_by(4) {
        let (board, status) = row.split_once(',').unwrap();
        match logic.solve(&board.parse().unwrap(), Settings::proof()).outcome {
            Outcome::Multiple(_) => assert_eq!(status, "multiple"),
            Outcome::Unsolvable => assert_eq!(status, "unsolvable"),
            other => panic!("{board}: {other:?}"),
        }
    }
}

#[test]
fn logic_and_naive_obey_the_budget_to_the_trial() {
    for solver in ["logic", "naive"].map(|name| Solver::named(name).unwrap()) {
        let run = |budget| solver.solve(&Board::EMPTY, Settings::first_answer().max_trials(budget));
        let needed = run(u64::MAX).trials;
        assert!(matches!(run(needed).outcome, Outcome::Solved(_)));
        assert_eq!(
            (run(needed - 1).outcome, run(needed - 1).trials),
            (Outcome::GaveUp, needed - 1)
        );
    }
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_confirms_that_puzzles_are_unique() {
    let made =
        Symmetry::all().flat_map(|symmetry| Generator::new(4, symmetry).make(0..100)).collect_vec();
    let mut qqwing = Command::new("qqwing");
    qqwing.args(["--solve", "--count-solutions", "--one-line"]);
    let mut qqwing = qqwing.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("qqwing");
    let (mut input, puzzles) =
        (qqwing.stdin.take().unwrap(), made.iter().map(|made| made.puzzle).join("\n"));
    std::thread::spawn(move || writeln!(input, "{puzzles}"));
    let answers = String::from_utf8(qqwing.wait_with_output().unwrap().stdout).unwrap();
    let expected = made
        .iter()
        .map(|made| format!("{}\nThe solution to the puzzle is unique.\n", made.solution));
    assert_eq!(answers, expected.collect::<String>());
}
