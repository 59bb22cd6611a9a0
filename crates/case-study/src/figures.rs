//! The table of figures.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use ninefold_core::Puzzle;
use ninefold_stages::{LADDER, Stage};

use crate::code::Code;
use crate::{diff, parse, read};

const HEADING: &str = "\
| Step | Stage | Lines changed | Lines in the loop | Allocations a puzzle | Time a trial | Speed-up |
|--:|---|--:|--:|--:|--:|--:|";

/// The last three cells of each stage's row, by the stage's name.
pub(crate) struct Measurements(HashMap<String, String>);

impl Measurements {
    /// Those that the text already shows.
    pub(crate) fn in_table(text: &str) -> Self {
        let rows = text.lines().skip_while(|&line| line != "<!-- figures -->");
        let rows = rows.take(LADDER.len() + 3).filter_map(|row| {
            let (_, stage, _, _, measured) = row.splitn(5, " | ").collect_tuple()?;
            Some((stage.trim_matches('`').to_owned(), measured.strip_suffix(" |")?.to_owned()))
        });
        Self(rows.collect())
    }

    /// Fresh ones, from the benchmark and from a counting allocator.
    pub(crate) fn take() -> Result<Self> {
        let times = nanos_a_trial()?;

        // The benchmark's own sample.
        let corpus = read("fixtures/corpus.csv")?;
        let puzzles: Vec<_> =
            corpus.lines().skip(1).step_by(10).map(|row| parse(&row[..81])).try_collect()?;
        let row = |(&stage, nanos): (&Stage, &f64)| {
            let (allocations, speed_up) = (allocations(stage, &puzzles), times[0] / nanos);
            (stage.name().to_owned(), format!("{allocations} | {nanos:.1} ns | {speed_up:.1}×"))
        };
        Ok(Self(LADDER.iter().zip(&times).map(row).collect()))
    }
}

/// For each stage in turn, from the benchmark, which is built for release and counts nothing.
fn nanos_a_trial() -> Result<Vec<f64>> {
    let benchmark = Command::new(env!("CARGO"))
        .args(["bench", "--package", "ninefold-stages", "--bench", "ladder"])
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(benchmark.status.success(), "the benchmark failed");
    let nanos = |line: &str| line.split_once(' ')?.1.parse().ok();
    let printed = String::from_utf8(benchmark.stdout)?;
    printed.lines().map(nanos).collect::<Option<_>>().context("the benchmark printed no time")
}

/// The mean for one puzzle, with its thousands marked.
fn allocations(stage: Stage, puzzles: &[Puzzle]) -> String {
    let counted = allocation_counter::measure(|| {
        for puzzle in puzzles {
            stage.solve(puzzle, &mut |_| ControlFlow::Continue(()));
        }
    });
    let mean = (counted.count_total / puzzles.len() as u64).to_string();
    mean.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

pub(crate) fn table(Measurements(measured): &Measurements) -> Result<String> {
    let mut rows = vec![HEADING.to_owned()];
    let mut before = None;
    for (step, name) in LADDER.iter().map(|stage| stage.name()).enumerate() {
        let code = Code::of(name)?;
        let changed = before.map_or(String::new(), |old| diff::size(&old, &code).to_string());
        let in_loop = code.block("loop {")?.lines().iter().filter(|line| !line.is_empty()).count();
        let measured = measured.get(name).with_context(|| format!("{name} needs --measure"))?;
        rows.push(format!("| {step} | `{name}` | {changed} | {in_loop} | {measured} |"));
        // The harness is no part of step 1, so that step is counted from it.
        before = Some(if step == 0 { Code::of("harness")? } else { code });
    }
    Ok(rows.join("\n"))
}
