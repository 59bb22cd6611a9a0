use itertools::Itertools;
use ninefold_core::Spot;
use ninefold_logic::{Candidate, Candidates, Move, Technique, Verdict, read_route};
use pretty_assertions::assert_eq;

use crate::support::Solved;

const EASY: &str =
    ".8.27..3.6...8..4.7....6..9....62....2.3.9.5....85....8..6....5.7..9...1.5..34.7.";

fn placements(solved: &Solved) -> impl Iterator<Item = Move> {
    solved.walk().filter_map(|step| step.placements().first().copied().map(Move::Place))
}

#[test]
fn our_own_routes_are_justified_move_by_move() {
    for solved in Technique::all().filter(|&it| it < Technique::Guess).map(Solved::using) {
        solved.assert_justified(solved.walk().flat_map(|step| step.moves().collect_vec()));
    }
}

#[test]
fn placements_alone_are_justified_by_the_hardest_unwritten_step() {
    for technique in Technique::all().filter(|&it| it < Technique::ForcingChain) {
        let solved = Solved::using(technique);
        let needed = solved.walk().map(|step| step.technique()).max();
        let route = placements(&solved);
        let mut audit = solved.audit();
        let named: Option<Vec<_>> = route.map(|change| audit.judge(change).technique).collect();
        assert_eq!(named.and_then(|named| named.into_iter().max()), needed, "{technique}");
    }
}

#[test]
fn a_forcing_chain_never_goes_unwritten() {
    let solved = Solved::using(Technique::ForcingChain);
    let route = placements(&solved);
    let mut audit = solved.audit();
    let judgements = route.map(|change| audit.judge(change)).collect_vec();
    assert!(judgements.iter().any(|judgement| judgement.verdict == Verdict::Guess));
    assert!(judgements.iter().all(|judgement| judgement.technique < Some(Technique::ForcingChain)));
}

#[test]
fn a_correct_but_unforced_digit_on_an_easy_puzzle_is_a_guess() {
    let solved = Solved::using(Technique::HiddenSingle);
    let marks = Candidates::new(&solved.puzzle);
    let truths = Spot::ALL.map(|spot| Candidate::new(spot, solved.solution[spot].unwrap()));
    let mut guesses = 0;
    for truth in truths.into_iter().filter(|&truth| marks.contains(truth)) {
        let is_forced = marks.is_naked_single(truth) || marks.hidden_single_in(truth).is_some();
        let expected = if is_forced { Verdict::Justified } else { Verdict::Guess };
        assert_eq!(solved.audit().judge(Move::Place(truth)).verdict, expected);
        guesses += usize::from(!is_forced);
    }
    assert!(guesses > 30);
}

#[test]
fn unwritten_eliminations_do_not_stand_in_for_unplaced_singles() {
    let hard = "87...5.3....8.....6....4.715.....768..2....4....9....54.5.........3..5..1...58.2.";
    let solved = Solved::parse(hard).unwrap();
    let last_move = placements(&solved).last().unwrap();
    assert_eq!(solved.audit().judge(last_move).verdict, Verdict::Guess);
}

#[test]
fn each_kind_of_move_gets_its_verdict_and_faults_change_nothing() {
    let route =
        "r1c1=8 r1c1=5 r1c1<>4 r1c2=1 r1c2<>8 r1c2<>1 r1c1<>8 r1c9=6 r1c9=6 r1c1<>5 r1c1<>5 r1c1=4";
    let mut audit = Solved::parse(EASY).unwrap().audit();
    let report = read_route(route).into_iter().map(|entry| {
        let change = entry.read.unwrap();
        let judgement = audit.judge(change);
        format!("{change} {}: {}", judgement.verdict.name(), judgement.note)
    });
    insta::assert_snapshot!(report.collect_vec().join("\n"));
}
