//! `ninefold::fill`

mod files;

use ninefold::read::{Options, Solution};
use ninefold::{Board, Record, Threads};
use pretty_assertions::assert_eq;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use self::files::{LAYOUTS, Puzzle, saving};
use crate::PUZZLE;

fn fill(bytes: &[u8]) -> Vec<u8> {
    ninefold::fill(bytes, &Options::default(), Threads::new(2)).unwrap().bytes
}

/// Random puzzles, of which a few in a row have lost givens, and so have several solutions.
fn puzzles(count: usize, rng: &mut ChaCha8Rng) -> Vec<Puzzle> {
    let puzzle: Board = PUZZLE.parse().unwrap();
    let (solution, seed) = (*ninefold::solve(&puzzle).answer().unwrap(), rng.random());
    let copies = ninefold::shuffle(&puzzle, seed, 0).zip(ninefold::shuffle(&solution, seed, 0));
    let mut all: Vec<Puzzle> = copies
        .take(count)
        .map(|(it, solution)| (it.to_string(), Some(solution.to_string())))
        .collect();
    let spoiled = if count > 3 { rng.random_range(0..3) } else { 0 };
    for (givens, solution) in all.iter_mut().rev().take(spoiled) {
        // With neither an 8 nor a 9 given, the two can change places.
        (*givens, *solution) = (givens.replace(['8', '9'], "."), None);
    }
    all
}

/// The solution that each record has, beside its puzzle or in its place.
fn solutions_in(file: &[u8]) -> Vec<Option<String>> {
    let solution = |record: Record| match (record.solution, record.board.unwrap()) {
        (Solution::Board(solution), _) => Some(solution.to_string()),
        (_, board) => board.is_full().then(|| board.to_string()),
    };
    ninefold::read_from(file, &Options::default())
        .unwrap()
        .map(|it| solution(it.unwrap()))
        .collect()
}

fn check(layout: usize, count: usize, seed: u64) {
    let (rng, (name, write)) = (&mut ChaCha8Rng::seed_from_u64(seed), LAYOUTS[layout]);
    let puzzles = puzzles(count, rng);
    let (pair, save) = (write(&puzzles, rng), saving(rng));
    let filled = fill(&save(&pair.before));
    let shown = |bytes: &[u8]| bytes.escape_ascii().to_string().replace("\\n", "\\n\n");
    assert_eq!(shown(&filled), shown(&save(&pair.after)), "{name}, seed {seed}");
    let solutions: Vec<_> = puzzles.into_iter().map(|(_, solution)| solution).collect();
    assert_eq!(solutions_in(&filled), solutions, "{name}, seed {seed}");
    assert_eq!(shown(&fill(&filled)), shown(&filled), "{name}, seed {seed}");
}

#[test]
fn only_the_solutions_change_and_they_read_back_and_filling_again_changes_nothing() {
    for layout in 0..LAYOUTS.len() {
        for seed in 0..crate::cases(12, 500) {
            check(layout, [2, 4, 10][seed as usize % 3], seed);
        }
    }
}

#[test]
fn a_file_of_many_chunks_is_filled_like_a_short_one() {
    for layout in 0..LAYOUTS.len() {
        // The larger number is of more grids than the reader counts at once.
        check(layout, crate::cases(100, 3_000) as usize, 1);
    }
}

#[test]
fn what_is_there_already_stays_and_gains_nothing() {
    let (solution, open) = (ninefold::solve(&PUZZLE.parse().unwrap()), ".".repeat(80) + "1");
    let solution = solution.answer().unwrap();
    let files = [
        format!("puzzle,solution\n{PUZZLE},{}\n{PUZZLE},n/a\n", "1".repeat(81)),
        format!("{PUZZLE}\n{solution}\n{PUZZLE}\n{solution}\n{PUZZLE}\n"),
        format!("{open},\n{open},\n"),
        format!("puzzle,cages,solution\n{PUZZLE},a1 a2 15,\n"),
        format!("INSERT INTO t VALUES (1,'{PUZZLE}'),(2,'{PUZZLE}');\n"),
    ];
    for file in files {
        let filled = ninefold::fill(file.as_bytes(), &Options::default(), Threads::ONE).unwrap();
        assert_eq!(String::from_utf8(filled.bytes).unwrap(), file);
        assert!(filled.summary.warnings()[0].contains("was left alone"), "{file}");
    }
}

#[test]
fn damaged_utf16_is_refused_since_its_bytes_could_not_be_kept() {
    let units =
        format!("\u{feff}{PUZZLE},a").encode_utf16().chain([0xd800, 10]).collect::<Vec<_>>();
    let file: Vec<u8> = units.into_iter().flat_map(u16::to_le_bytes).collect();
    let error = ninefold::fill(&*file, &Options::default(), Threads::ONE).unwrap_err();
    assert!(error.to_string().contains("damaged character"), "{error}");
}
