//! Positions, held to what the functions for boards say.

use itertools::Itertools;
use ninefold::position::{self, Game, Position};
use ninefold::{Board, Candidate, Count, Digit, DigitSet, End, Improper, Move, Outcome, ReadError};
use ninefold::{Settings, Solver, Spot, Status, Step, Techniques};
use pretty_assertions::assert_eq;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use crate::{PUZZLE, board};

/// From `ninefold generate`. Its walk uses a unique rectangle.
const RECTANGLE: &str =
    "32..1.9.8..7.9..6.......1.....1..........3874.6..5.....84.....57.....4.95....6.2.";

fn played(puzzle: &str, route: &str) -> Position {
    let moves = ninefold::read_route(route).into_iter().map(|entry| entry.read.unwrap());
    position::after(&board(puzzle).into(), moves)
}

fn mistakes(position: &Position) -> String {
    Game::new(position).unwrap().audit().mistakes().map(|mistake| mistake.change).join(" ")
}

#[track_caller]
fn assert_true_to(solution: &Board, steps: &[Step]) {
    for change in steps.iter().flat_map(Step::moves) {
        let Candidate { spot, digit } = change.candidate();
        assert_eq!(solution[spot] == Some(digit), matches!(change, Move::Place(_)), "{change}");
    }
}

/// A pencil-mark puzzle with this solution: false candidates go until no other is left.
fn pencil_puzzle(solution: &Board, random: &mut ChaCha8Rng) -> Position {
    // With many more than half of them left, it would take seconds to solve.
    let mut marks = solution.as_array().map(|held| {
        Digit::ALL.into_iter().filter(|&it| held == Some(it) || random.random_bool(0.6)).collect()
    });
    loop {
        let position = Position::of_marks(marks);
        let Some(other) = position::solutions(&position).find(|it| it != solution) else {
            return position;
        };
        let wrong = other.filled().filter(|&(spot, digit)| solution[spot] != Some(digit));
        let (spot, digit) = wrong.choose(random).unwrap();
        marks[spot.index()].remove(digit);
    }
}

#[test]
fn the_solutions_of_a_position_are_those_of_its_board_that_keep_its_marks() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let loose = board(&PUZZLE[..74]);
    let all = ninefold::solutions(&loose).collect_vec();
    let mut statuses = Vec::new();
    for struck in 1..60 {
        let mut position = Position::from(loose);
        for _ in 0..struck {
            position
                .strike(*Spot::ALL.choose(random).unwrap(), *Digit::ALL.choose(random).unwrap());
        }
        let kept = all.iter().copied().filter(|it| position.is_solved_by(it));
        let kept = kept.sorted_by_key(Board::to_ascii).collect_vec();
        assert_eq!(
            position::solutions(&position).sorted_by_key(Board::to_ascii).collect_vec(),
            kept
        );
        let (count, outcome) = (Count::Exactly(kept.len() as u64), position::solve(&position));
        assert_eq!(position::count(&position, u64::MAX), Ok(count));
        assert_eq!((Status::from(&outcome), outcome.answer()), (count.status(), kept.last()));
        statuses.push(count.status());
    }
    assert!(statuses.contains(&Status::Multiple) && statuses.contains(&Status::Unsolvable));
    assert_eq!(position::count(&loose.into(), 2), Ok(Count::MoreThan(2)));
}

#[test]
fn only_the_fast_solver_takes_candidates() {
    let with_cursor =
        |route| position::solve_with(&played(PUZZLE, route), Solver::CURSOR, Settings::proof());
    assert_eq!(with_cursor("r1c1=9"), Some(Outcome::Unsolvable));
    assert_eq!(with_cursor("r1c1<>9"), None);
}

#[test]
fn pencil_mark_puzzles_are_walked_soundly() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    for made in ninefold::generate(crate::cases(2, 12), 2) {
        let solution = made.unwrap().solution;
        let puzzle = pencil_puzzle(&solution, random);
        assert_eq!(position::solve(&puzzle), Outcome::Unique(solution));
        let explanation = position::explain(&puzzle).unwrap();
        assert_true_to(&solution, &explanation.steps);
        assert_eq!(explanation.end, End::Solved);
        assert_eq!(position::rate(&puzzle).unwrap().steps as usize, explanation.steps.len());
    }
}

#[test]
fn uniqueness_is_assumed_only_where_the_digits_alone_prove_it() {
    let uses_it = |position: &Position| {
        let steps = position::explain(position).unwrap().steps;
        assert_true_to(Game::new(position).unwrap().solution(), &steps);
        steps.iter().any(|step| step.technique().assumes_uniqueness())
    };
    let givens = board(RECTANGLE);
    let mut marks = Spot::ALL.map(|at| givens[at].map_or(givens.free_digits(at), DigitSet::only));
    assert!(uses_it(&Position::of_marks(marks)));

    // The same marks, but for a second candidate at one given's spot. It is soon
    // ruled out, and yet the digits that stand alone now have several solutions.
    marks[0].insert(Digit::ALL[1]);
    let position = Position::of_marks(marks);
    assert!(matches!(ninefold::solve(position.givens()), Outcome::Multiple(_)));
    assert!(!uses_it(&position));
}

#[test]
fn a_mistake_is_named_once_and_its_consequences_are_not() {
    assert_eq!(mistakes(&played(PUZZLE, "r1c9=6 r1c1<>9")), "");
    assert_eq!(mistakes(&played(PUZZLE, "r1c1=9 r1c3<>9 r9c1<>9 r1c7<>1")), "r1c1=9 r1c7<>1");
    assert_eq!(mistakes(&played(PUZZLE, "r1c1=8")), "r1c1=8");
    assert_eq!(mistakes(&played(PUZZLE, "r1c1=8 r1c1=4 r1c1=9")), "");

    let status = |route| position::rate(&played(PUZZLE, route)).unwrap_err().status();
    assert_eq!([status("r1c1=9"), status("r1c1=8")], [Status::Unsolvable, Status::Invalid]);
}

#[test]
fn after_a_mistake_the_steps_are_true_and_tell_nothing_of_it() {
    // The wrong 9 has taken that candidate from its peers, which must all get it back.
    let wrong = played(PUZZLE, "r1c1=9 r1c3<>9 r9c1<>9 r2c2<>9 r1c7<>1");
    let (explanation, afresh) = (position::explain(&wrong), ninefold::explain(&board(PUZZLE)));
    let (explanation, afresh) = (explanation.unwrap(), afresh.unwrap());
    assert_eq!(explanation.mistakes.len(), 2);
    assert_eq!((explanation.start, explanation.steps), (afresh.start, afresh.steps));
}

#[test]
fn hints_lead_to_the_solution_though_no_elimination_is_written_down() {
    let mut position = Position::from(board(RECTANGLE));
    let mut longest = 0;
    while !position.board().is_full() {
        let steps = position::hint(&position).unwrap().steps;
        let &Candidate { spot, digit } =
            steps.iter().flat_map(Step::placements).exactly_one().ok().unwrap();
        assert_eq!((position.board()[spot], steps.last().unwrap().placements().len()), (None, 1));
        position.enter(spot, digit);
        longest = longest.max(steps.len());
    }
    assert!(longest > 1 && position.board().solves(&board(RECTANGLE)));
    assert_eq!(position::hint(&position).unwrap().end, End::Solved);
}

#[test]
fn a_grid_may_leave_the_givens_out_but_not_be_of_another_puzzle() {
    let at = |grid: &str| Game::new(&board(PUZZLE).into()).unwrap().at(&board(grid).into());
    let game = at("47").unwrap();
    assert_eq!(
        game.audit().moves.iter().join(" "),
        "r1c1=4 is correct. r1c2=7 is wrong. r1c2 holds a given 8."
    );
    assert_true_to(game.solution(), &game.explain(&Techniques::all()).steps);
    assert!(matches!(at(RECTANGLE), Err(Improper::OtherPuzzle { .. })));
}

#[test]
fn marks_that_are_the_puzzle_have_no_mistakes_only_solutions() {
    let mut position = Position::from(Board::EMPTY);
    position.strike(Spot::FIRST, Digit::ALL[0]);
    assert!(matches!(Game::new(&position), Err(Improper::Multiple { .. })));
    for digit in Digit::ALL {
        position.strike(Spot::FIRST, digit);
    }
    assert_eq!(Game::new(&position), Err(Improper::DeadEnd));
}

#[test]
fn nothing_is_dropped_for_a_caller_that_wants_one_board() {
    let line = played(PUZZLE, "r1c1=4").to_string();
    let options = ninefold::read::Options::default();
    let boards = ninefold::read_from(line.as_bytes(), &options).unwrap().boards();
    assert!(matches!(boards, Err(ReadError::Position(1))));
    assert!(matches!(position::parse(&format!("{line}\n{line}")), Err(ReadError::Several(2))));
}
