//! Each solver's time on every tenth puzzle of the corpus, to its first answer.
//!
//! `solvers/NAME` is what a caller gets, validation and answer check included.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use ninefold_core::Board;
use ninefold_solvers::{Settings, Solver};

fn main() {
    let rows = include_str!("../../fixtures/corpus.csv").lines().skip(1).step_by(10);
    let boards: Vec<Board> = rows.map(|row| row[..81].parse().expect("a board")).collect();
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(4))
        .configure_from_args();
    solvers(&mut criterion, &boards);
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
