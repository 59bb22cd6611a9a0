//! Prints each stage's name and its nanoseconds a trial, for `cargo case-study --measure`.
//!
//! A busy machine only ever adds time, and it is likelier to interrupt a long run than a short one.
//! So the stages take turns, each search is timed in short laps, and each lap keeps its least time.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use std::{fs, iter};

use ninefold_core::{Board, Puzzle};
use ninefold_stages::{LADDER, Stage, Trace};

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/corpus.csv");
const ROUNDS: usize = 30;
const TRIALS_A_LAP: usize = 256;

fn main() {
    let corpus = fs::read_to_string(CORPUS).expect("the corpus is in the repository");
    let parse = |row: &str| row[..81].parse::<Board>().ok()?.validate().ok();
    let puzzles: Vec<Puzzle> = corpus.lines().skip(1).step_by(10).filter_map(parse).collect();

    let mut least: Vec<_> = LADDER.iter().map(|&stage| laps(stage, &puzzles)).collect();
    for _ in 1..ROUNDS {
        for (&stage, least) in iter::zip(LADDER, &mut least) {
            for (least, lap) in iter::zip(least, laps(stage, &puzzles)) {
                *least = lap.min(*least);
            }
        }
    }

    let trials = |puzzle| Trace::record(LADDER[0], puzzle, u64::MAX).trials().len();
    let trials: usize = puzzles.iter().map(trials).sum();
    for (stage, laps) in iter::zip(LADDER, least) {
        let nanos = laps.iter().sum::<Duration>().as_nanos();
        println!("{} {:.2}", stage.name(), nanos as f64 / trials as f64);
    }
}

fn laps(stage: Stage, puzzles: &[Puzzle]) -> Vec<Duration> {
    let (mut moments, mut trials) = (vec![Instant::now()], 0);
    for puzzle in puzzles {
        black_box(stage.solve(puzzle, &mut |_| {
            trials += 1;
            if trials % TRIALS_A_LAP == 0 {
                moments.push(Instant::now());
            }
            ControlFlow::Continue(())
        }));
    }
    moments.push(Instant::now());
    moments.windows(2).map(|lap| lap[1] - lap[0]).collect()
}
