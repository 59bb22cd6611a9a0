//! Each solver's time on every tenth puzzle of the corpus, to its first answer.
//!
//! `solvers/NAME` is what a caller gets, validation and answer check included.
//! `ladder/NAME` is the search alone, and gives the case study its time a trial.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use ninefold_core::{Board, Puzzle};
use ninefold_solvers::{Settings, Solver};
use ninefold_stages::{LADDER, Stage};

fn main() {
    let rows = include_str!("../../fixtures/corpus.csv").lines().skip(1).step_by(10);
    let boards: Vec<Board> = rows.map(|row| row[..81].parse().expect("a board")).collect();
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(4))
        .configure_from_args();
    solvers(&mut criterion, &boards);
    ladder(&mut criterion, &boards);
    criterion.final_summary();
}

fn solvers(criterion: &mut Criterion, boards: &[Board]) {
    let mut group = criterion.benchmark_group("solvers");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(boards.len() as u64));
    for solver in Solver::all() {
        group.bench_function(solver.name(), |bencher| {
            bencher.iter(|| solver.solve_all(black_box(boards), Settings::first_answer()));
        });
    }
}

fn ladder(criterion: &mut Criterion, boards: &[Board]) {
    let puzzles: Vec<_> = boards.iter().map(|board| board.validate().expect("a puzzle")).collect();
    let trials = count_trials(LADDER[0], &puzzles);
    let mut group = criterion.benchmark_group("ladder");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(trials));
    for &stage in LADDER {
        group.bench_function(stage.name(), |bencher| {
            bencher.iter(|| count_trials(black_box(stage), &puzzles));
        });
    }
}

fn count_trials(stage: Stage, puzzles: &[Puzzle]) -> u64 {
    let mut trials = 0;
    for puzzle in puzzles {
        black_box(stage.solve(puzzle, &mut |_| {
            trials += 1;
            ControlFlow::Continue(())
        }));
    }
    trials
}
