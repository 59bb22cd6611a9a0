//! The port, the stages and the cursor, held to runs of the original Python program.

use std::collections::HashMap;
use std::ops::ControlFlow;

use ninefold_core::Board;
use ninefold_legacy::{FirstClue, Outcome, SudokuBoard, Trial};
use ninefold_stages::{LADDER, Observer};
use pretty_assertions::assert_eq;

type Row = HashMap<String, String>;

fn rows() -> Vec<Row> {
    let file = include_bytes!("../../fixtures/original-runs.csv");
    csv::Reader::from_reader(&file[..]).deserialize().map(Result::unwrap).collect()
}

fn recorded(row: &Row, mode: &str) -> [String; 3] {
    ["answer", "trials", "trace"].map(|column| row[&format!("{mode}_{column}")].clone())
}

/// A search's answer, its number of trials, and the FNV-1a hash of three bytes for each.
fn observed(search: impl FnOnce(&mut Observer) -> Outcome) -> [String; 3] {
    let (mut trials, mut hash) = (0_u64, 0xcbf2_9ce4_8422_2325_u64);
    let outcome = search(&mut |Trial { index, value, passed }| {
        trials += 1;
        for byte in [index as u8, value as u8 - b'0', u8::from(passed)] {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        // Far more than any recorded run: a search that loops must fail, not hang.
        if trials < 10_000_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let answer = match outcome {
        Outcome::Solved(answer) => answer,
        Outcome::NoSolution => "crash".into(),
        Outcome::Stopped => "stopped".into(),
    };
    [answer, trials.to_string(), format!("{hash:016x}")]
}

#[test]
fn legacy_reproduces_all_44_runs_as_published_and_as_repaired() {
    let rows = rows();
    assert_eq!(rows.len(), 44);
    for row in &rows {
        let board = SudokuBoard::parse(&row["puzzle"]).unwrap();
        for (mode, first_clue) in [("published", FirstClue::Ignored), ("repaired", FirstClue::Kept)]
        {
            let run = observed(|observe| ninefold_legacy::solve(&board, first_clue, observe));
            assert_eq!(run, recorded(row, mode), "{mode} on {}", row["puzzle"]);
        }
    }
}

#[test]
fn every_stage_and_the_cursor_reproduce_the_43_valid_runs() {
    let puzzle = |row: &Row| row["puzzle"].parse::<Board>().unwrap().validate().ok();
    let valid: Vec<_> = rows().into_iter().filter_map(|row| Some((puzzle(&row)?, row))).collect();
    assert_eq!(valid.len(), 43);
    for (puzzle, row) in valid.iter().step_by(crate::cases(4, 1)) {
        for stage in LADDER {
            let run = observed(|observe| stage.solve(puzzle, observe));
            assert_eq!(run, recorded(row, "repaired"), "{stage:?} on {puzzle}");
        }
    }
}
