//! Filters and memories must save time and change nothing else.

use ninefold_core::Spot;
use ninefold_logic::{
    Candidate, Candidates, Move, Solution, Step, Technique, Walk, rate, rate_walk,
};
use pretty_assertions::assert_eq;

use crate::plain::{self, Conclusions};
use crate::support::{Solved, many_cases};

/// A walk's next step, by way of searches that are told nothing and never stop early.
fn plain_step(marks: &Candidates, allowed: impl Fn(Technique) -> bool) -> Option<Step> {
    let mut ladder = Technique::all().filter(|&technique| allowed(technique));
    ladder.find_map(|technique| technique.find_all(marks).into_iter().next())
}

#[track_caller]
fn assert_plain(mut walk: Walk, allowed: impl Fn(Technique) -> bool) {
    let allowed = |technique| technique != Technique::Guess && allowed(technique);
    loop {
        let expected = plain_step(walk.candidates(), allowed);
        assert_eq!(walk.next_using(allowed), expected);
        if expected.is_none() {
            break;
        }
    }
}

#[test]
fn a_walk_takes_the_steps_of_a_plain_search() {
    for solved in Technique::all().map(Solved::using) {
        assert_plain(solved.walk(), |_| true);
    }
}

/// No shortcut may count on the simpler techniques having been tried.
#[test]
fn so_does_a_walk_by_one_technique_from_any_moment() {
    for solved in Technique::all().map(Solved::using) {
        for (marks, _) in solved.history().step_by(16) {
            for only in Technique::all().take_while(|&technique| technique <= Technique::XChain) {
                let walk = Walk::from_marks(marks.clone(), Solution::Unique(solved.solution));
                assert_plain(walk, |technique| technique == only);
            }
        }
    }
}

#[test]
fn so_does_a_walk_from_marks_that_have_no_solution() {
    for solved in Technique::all().map(Solved::using) {
        let mut marks = Candidates::new(&solved.puzzle);
        for spot in Spot::ALL.into_iter().step_by(11) {
            let digit = solved.solution[spot].unwrap();
            marks.apply(Move::Eliminate(Candidate::new(spot, digit)));
        }
        let walk = Walk::from_marks(marks, Solution::Unique(solved.solution));
        assert_plain(walk.clone(), |_| true);
        assert_plain(walk, |technique| {
            technique > Technique::LockedCandidates && technique <= Technique::XChain
        });
    }
}

#[test]
fn a_rating_that_skips_singles_is_that_of_the_whole_walk() {
    for solved in Technique::all().map(Solved::using) {
        assert_eq!(rate(&solved.puzzle, &solved.solution), rate_walk(solved.walk(), |_| ()));
    }
}

#[test]
fn no_finder_overlooks_a_pattern() {
    for technique in Technique::all() {
        let solved = Solved::using(technique);
        let (marks, _) = solved.history().find(|(_, step)| step.technique() == technique).unwrap();
        assert_finds_all(technique, &marks);
        if many_cases() {
            for (marks, _) in solved.history().step_by(10) {
                Technique::all().for_each(|technique| assert_finds_all(technique, &marks));
            }
        }
    }
}

fn assert_finds_all(technique: Technique, marks: &Candidates) {
    let concluded = |step: &Step| step.moves().map(Move::candidate).collect();
    let found: Conclusions = technique.find_all(marks).iter().map(concluded).collect();
    let expected = plain::search(technique, marks);
    let (overlooked, invented) = (&expected - &found, &found - &expected);
    assert!(
        overlooked.is_empty() && invented.is_empty(),
        "{technique} on {} overlooks {overlooked:?} and invents {invented:?}",
        marks.board()
    );
}
