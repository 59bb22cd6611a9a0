//! The canonical form of each kind of board, and a random transform.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use ninefold::{Board, Threads};

/// Enough disguises that no branch predictor can learn them.
const COPIES: usize = 100;

/// The slowest that a search has found: thousands of labellings tie to the end.
const SLOWEST: &str =
    "......123......231......312...456......564......645...789......897......978......";

fn main() {
    let corpus = ninefold::read("../../fixtures/corpus.csv").unwrap().boards().unwrap();
    let puzzles = ninefold::shuffle_many(&corpus, COPIES, 1, 0, Threads::ONE);
    let solved = ninefold::solve_many(&puzzles, Threads::ONE);
    let grids: Vec<Board> = solved.iter().filter_map(|it| it.answer().copied()).collect();
    let slowest = [SLOWEST.parse().unwrap()];

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("canon");
    for (name, boards) in [("puzzle", &puzzles[..]), ("grid", &grids), ("slowest", &slowest)] {
        group.throughput(Throughput::Elements(boards.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| ninefold::canonical_many(black_box(boards), Threads::ONE));
        });
    }
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    group.bench_function("shuffle", |bencher| {
        bencher.iter(|| ninefold::shuffle_many(black_box(&corpus), COPIES, 1, 0, Threads::ONE));
    });
    group.finish();
    criterion.final_summary();
}
