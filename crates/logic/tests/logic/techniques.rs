use itertools::Itertools;
use ninefold_core::{Board, Digit, Spot, Unit};
use ninefold_logic::{Candidate, Candidates, Level, Move, Solution, Technique, Walk, rate};
use pretty_assertions::assert_eq;

use crate::support::Solved;

#[test]
fn every_technique_is_used_and_put_into_words() {
    let example = |technique| {
        let mut steps = Solved::using(technique).walk();
        let step = steps.find(|step| step.technique() == technique).expect("its puzzle uses it");
        format!("{technique}\n  {step}\n  {}", step.moves().format(" "))
    };
    insta::assert_snapshot!(Technique::all().map(example).join("\n"));
}

/// Unlike a walk, this tries finders while simpler steps are still on the board.
#[test]
fn every_step_of_every_finder_is_sound_at_any_moment() {
    for solved in Technique::all().map(Solved::using) {
        let moments = solved.history().enumerate();
        let moments =
            moments.filter(|(index, (_, step))| index % 8 == 0 || step.placements().is_empty());
        for (_, (before, _)) in moments.take(12) {
            for step in Technique::all().flat_map(|technique| technique.find_all(&before)) {
                solved.assert_sound(&step);
                let mut shown =
                    step.moves().map(Move::candidate).chain(step.highlights(&before).candidates);
                assert!(shown.all(|candidate| before.contains(candidate)), "{step}");
            }
        }
    }
}

fn is_single(marks: &Candidates, candidate: Candidate) -> bool {
    marks.is_naked_single(candidate) || marks.hidden_single_in(candidate).is_some()
}

fn is_broken(marks: &Candidates) -> bool {
    let can_be = |spot, digit| marks.board()[spot] == Some(digit) || marks.at(spot).contains(digit);
    let has_place =
        |(unit, digit): (Unit, Digit)| unit.spots().into_iter().any(|spot| can_be(spot, digit));
    let has_digit = |spot| Digit::ALL.into_iter().any(|digit| can_be(spot, digit));
    !Spot::ALL.into_iter().all(has_digit)
        || !itertools::iproduct!(Unit::ALL, Digit::ALL).all(has_place)
}

#[test]
fn a_forcing_chain_can_be_replayed_from_its_listed_singles_alone() {
    let solved = Solved::using(Technique::ForcingChain);
    let (before, _) =
        solved.history().find(|(_, step)| step.technique() == Technique::ForcingChain).unwrap();
    let runs = Technique::ForcingChain.find_all(&before);
    let runs = runs.iter().map(|step| step.highlights(&before).candidates).collect_vec();
    assert!(runs.len() > 10 && runs.is_sorted_by_key(Vec::len));
    for run in runs {
        let mut marks = before.clone();
        for (index, &candidate) in run.iter().enumerate() {
            assert!(index == 0 || is_single(&marks, candidate), "{run:?}");
            marks.apply(Move::Place(candidate));
        }
        assert!(is_broken(&marks), "{run:?}");
    }
}

#[test]
fn each_link_of_a_chain_holds_on_the_board() {
    for technique in [Technique::XChain, Technique::XyChain, Technique::Aic] {
        let solved = Solved::using(technique);
        let (before, _) = solved.history().find(|(_, step)| step.technique() == technique).unwrap();
        let chains = technique.find_all(&before);
        let chains = chains.iter().map(|step| step.highlights(&before).candidates).collect_vec();
        assert!(chains.is_sorted_by_key(Vec::len));
        for (index, (&from, &to)) in
            chains.iter().flat_map(|chain| chain.iter().tuple_windows().enumerate())
        {
            let (mut marks, is_strong) = (before.clone(), index % 2 == 0);
            marks.apply(if is_strong { Move::Eliminate(from) } else { Move::Place(from) });
            assert!(if is_strong { is_single(&marks, to) } else { !marks.contains(to) });
        }
    }
}

#[test]
fn uniqueness_is_assumed_only_when_it_is_proven() {
    for technique in Technique::all().filter(|technique| technique.assumes_uniqueness()) {
        let Solved { puzzle, solution } = Solved::using(technique);
        let mut walk = Walk::new(&puzzle, Solution::Any(solution));
        assert!(walk.by_ref().all(|step| !step.technique().assumes_uniqueness()));
        assert_eq!(walk.candidates().board(), &solution);
    }
}

#[test]
fn a_walk_that_is_told_a_false_solution_still_ends() {
    let puzzle = Solved::using(Technique::Guess).puzzle;
    for told in [Board::EMPTY, Solved::using(Technique::XWing).solution] {
        assert!(Walk::new(&puzzle, Solution::Unique(told)).take(1000).count() < 1000);
    }
}

#[test]
fn a_rating_follows_the_hardest_step() {
    for solved in Technique::all().map(Solved::using) {
        let used = solved.walk().map(|step| step.technique()).collect_vec();
        let rating = rate(&solved.puzzle, &solved.solution);
        let guesses = used.iter().filter(|&&technique| technique == Technique::Guess).count();
        assert_eq!((rating.steps, rating.guesses), (used.len() as u32, guesses as u32));
        assert_eq!(rating.hardest, used.into_iter().max());
        assert_eq!(Some(rating.level), rating.hardest.map(Technique::level));
        let number =
            Level::ALL.into_iter().zip(1..).find(|&(level, _)| level == rating.level).unwrap().1;
        assert!((f64::from(number)..f64::from(number + 1)).contains(&rating.score));
    }
}
