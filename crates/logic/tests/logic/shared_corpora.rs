//! Walks, ratings and audits on the public collections.
//!
//! Each test takes an even sample. With `EVERY_PUZZLE=1` it takes them all.

use itertools::Itertools;
use ninefold_logic::{Move, Technique, rate};

use crate::support::Solved;

/// Up to about `sample` proper puzzles, each with its line.
fn corpus(name: &str, sample: usize) -> Vec<(Solved, String)> {
    let path = format!("{}/../../../shared/data/corpora/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).expect(&path);
    let is_whole = std::env::var_os("EVERY_PUZZLE").is_some();
    let stride = if is_whole { 1 } else { (text.lines().count() / sample).max(1) };
    let parse =
        |line: &str| Some((line.split([' ', ',']).find_map(Solved::parse)?, line.to_owned()));
    let puzzles = text.lines().step_by(stride).filter_map(parse).collect_vec();
    assert!(!puzzles.is_empty(), "{name} has no proper puzzle");
    puzzles
}

/// Checks every step, and gives the shares that need a forcing chain and a guess.
fn walk_all(name: &str, sample: usize) -> [f64; 2] {
    let hardest = |(solved, _): &(Solved, _)| {
        let mut walk = solved.walk();
        let steps = walk.by_ref().inspect(|step| solved.assert_sound(step));
        let hardest = steps.map(|step| step.technique()).max();
        assert_eq!(walk.candidates().board(), &solved.solution);
        hardest
    };
    let hardest = corpus(name, sample).iter().map(hardest).collect_vec();
    let needing = |least| hardest.iter().filter(|&&hardest| hardest >= Some(least)).count();
    let [forcing, guess] = [Technique::ForcingChain, Technique::Guess].map(needing);
    println!("{name}: {} sound, {forcing} past ALS-XZ, {guess} with a guess", hardest.len());
    [forcing, guess].map(|count| count as f64 / hardest.len() as f64)
}

#[test]
#[ignore = "needs ../shared"]
fn everyday_puzzles_need_no_guess() {
    for name in ["17-clue.txt", "qqwing-levels.csv", "awkward.csv", "solution-counts.csv"] {
        let [_, guess] = walk_all(name, 50_000);
        assert!(guess == 0.0 || name == "solution-counts.csv", "{name}");
    }
    let [forcing, guess] = walk_all("exchange-diabolical.txt", 40_000);
    assert!(guess == 0.0 && forcing < 0.1);
}

#[test]
#[ignore = "needs ../shared"]
fn hard_puzzles_get_only_sound_steps() {
    let [_, guess] = walk_all("top1465.txt", 1465);
    assert!(guess <= 0.01);
    walk_all("hardest-375.txt", 375);
    walk_all("forum-hardest-11.txt", 300);
}

#[test]
#[ignore = "needs ../shared"]
fn our_own_routes_pass_the_audit() {
    for (name, sample) in
        [("exchange-diabolical.txt", 1500), ("17-clue.txt", 1500), ("top1465.txt", 70)]
    {
        for (solved, _) in corpus(name, sample) {
            let steps = solved.walk().collect_vec();
            let hardest = steps.iter().map(ninefold_logic::Step::technique).max();
            let route = || steps.iter().flat_map(ninefold_logic::Step::moves);
            if hardest < Some(Technique::Guess) {
                solved.assert_justified(route());
            }
            if hardest < Some(Technique::ForcingChain) {
                solved.assert_justified(route().filter(|change| matches!(change, Move::Place(_))));
            }
        }
    }
}

/// Each value's rank less the mean rank. Ties share theirs.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let sorted = values.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let rank = |&value: &f64| {
        let (below, through) =
            (sorted.partition_point(|&it| it < value), sorted.partition_point(|&it| it <= value));
        ((below + through) as f64 - values.len() as f64) / 2.0
    };
    values.iter().map(rank).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn ratings_rank_puzzles_much_as_sukaku_explainer_does() {
    let both = |(solved, line): &(Solved, String)| {
        let theirs: f64 = line.split_whitespace().nth(2).unwrap().parse().unwrap();
        (rate(&solved.puzzle, &solved.solution).score, theirs)
    };
    let (ours, theirs): (Vec<_>, Vec<_>) =
        corpus("exchange-diabolical.txt", 40_000).iter().map(both).unzip();
    let [ours, theirs] = [ours, theirs].map(|values| centred_ranks(&values));
    let dot = |left: &[f64], right: &[f64]| left.iter().zip(right).map(|(x, y)| x * y).sum::<f64>();
    let correlation = dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt();
    println!("Spearman's rank correlation: {correlation:.3}");
    assert!(correlation >= 0.7);
}
