//! The cursor as an iterator.

use ninefold_core::{Board, Cursor, Digit, Node, Puzzle, Spot, Trial};
use pretty_assertions::assert_eq;

const PROPER: &str =
    "080270030600080040700006009000062000020309050000850000800600005070090001050034070";
const TWO_SOLUTIONS: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

fn puzzle(start: &str) -> Puzzle {
    format!("{start:.<81}").parse::<Board>().unwrap().validate().unwrap()
}

#[test]
fn digits_are_tried_from_nine_down_and_a_given_just_once() {
    let trials = Cursor::new(&puzzle("1.9")).take(4).map(|trial| trial.to_string());
    assert_eq!(
        trials.collect::<Vec<_>>(),
        ["r1c1=1 fits", "r1c2=9 clashes", "r1c2=8 fits", "r1c3=9 fits"]
    );
}

#[test]
fn solutions_arrive_greatest_first() {
    let puzzle = puzzle(TWO_SOLUTIONS);
    let solutions = Cursor::new(&puzzle).filter_map(Trial::solution).collect::<Vec<_>>();
    assert_eq!(solutions.len(), 2);
    assert!(solutions[0] > solutions[1]);
    assert!(solutions.iter().all(|solution| solution.solves(puzzle.givens())));
}

#[test]
fn a_finished_search_stays_finished() {
    let mut cursor = Cursor::new(&puzzle(".123456789"));
    assert_eq!(cursor.by_ref().count(), 9);
    assert_eq!([cursor.next(), cursor.next()], [None, None]);
}

#[test]
fn the_nodes_show_the_search_in_row_order() {
    let mut cursor = Cursor::new(&puzzle(PROPER));
    assert_eq!(cursor.nodes().map(Node::spot).collect::<Vec<_>>(), Spot::ALL);

    cursor.next();
    let first = cursor.nodes().next().unwrap();
    assert_eq!((first.value(), first.possible_values()), (Digit::new(9), &Digit::ALL[..8]));

    let solution = cursor.find_map(Trial::solution).unwrap();
    assert_eq!(cursor.nodes().map(Node::value).collect::<Vec<_>>(), solution.as_array());
}

#[test]
fn a_solve_allocates_nothing() {
    let board: Board = PROPER.parse().unwrap();
    let mut solutions = 0;
    let allocations = allocation_counter::measure(|| {
        solutions = Cursor::new(&board.validate().unwrap()).filter_map(Trial::solution).count();
    });
    assert_eq!((solutions, allocations.count_total), (1, 0));
}
