//! `cargo scratch`: says whether `stage.rs` makes the same trials as the original.

mod stage;

use std::fs;
use std::process::ExitCode;

use anyhow::{Context, Result};
use ninefold_core::Board;
#[expect(
    clippy::wildcard_imports,
    reason = "a copied stage looks for these at the crate's root"
)]
use ninefold_stages::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures");

fn main() -> Result<ExitCode> {
    let scratch = Stage::new("scratch", "your copy", stage::solve);
    let (mut puzzles, mut trials) = (0, 0);
    for file in ["original-runs.csv", "corpus.csv"] {
        let text = fs::read_to_string(format!("{FIXTURES}/{file}")).context(file)?;
        for (line, row) in (1..).zip(text.lines()).skip(1) {
            let board: Board = row.split(',').next().unwrap_or_default().parse()?;
            // One recorded run has repeated givens, which no stage accepts.
            let Ok(puzzle) = board.validate() else { continue };
            let original = Trace::record(LADDER[0], &puzzle, u64::MAX);
            if let Err(divergence) = original.check(scratch) {
                println!("fixtures/{file}, line {line}: {puzzle}\n{divergence}");
                return Ok(ExitCode::FAILURE);
            }
            puzzles += 1;
            trials += original.trials().len();
        }
    }
    println!("The same {trials} trials as legacy, and the same answers, on {puzzles} puzzles.");
    Ok(ExitCode::SUCCESS)
}
