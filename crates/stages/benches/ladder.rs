//! Prints each stage's name and its nanoseconds a trial, for `cargo case-study --measure`.
//!
//! A busy machine only ever adds time, and it does so in spells. So the stages take turns on each
//! puzzle, and each keeps its least time for that puzzle.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use std::{fs, iter};

use ninefold_core::{Board, Puzzle};
use ninefold_stages::{LADDER, Stage, Trace};

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/corpus.csv");
const ROUNDS: usize = 30;

fn main() {
    let corpus = fs::read_to_string(CORPUS).expect("the corpus is in the repository");
    let parse = |row: &str| row[..81].parse::<Board>().ok()?.validate().ok();
    let puzzles: Vec<Puzzle> = corpus.lines().skip(1).step_by(10).filter_map(parse).collect();

    let mut least = vec![vec![Duration::MAX; puzzles.len()]; LADDER.len()];
    for _ in 0..ROUNDS {
        for (index, puzzle) in puzzles.iter().enumerate() {
            for (&stage, times) in iter::zip(LADDER, &mut least) {
                times[index] = times[index].min(time(stage, puzzle));
            }
        }
    }

    let trials = |puzzle| Trace::record(LADDER[0], puzzle, u64::MAX).trials().len();
    let trials: usize = puzzles.iter().map(trials).sum();
    for (stage, times) in iter::zip(LADDER, least) {
        let nanos = times.iter().sum::<Duration>().as_nanos();
        println!("{} {:.2}", stage.name(), nanos as f64 / trials as f64);
    }
}

fn time(stage: Stage, puzzle: &Puzzle) -> Duration {
    let start = Instant::now();
    black_box(stage.solve(puzzle, &mut |_| ControlFlow::Continue(())));
    start.elapsed()
}
