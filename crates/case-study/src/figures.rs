//! The figures, and the places where the text quotes them.

use std::iter;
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

/// Two builds of the same code can differ by this factor, so the text makes nothing of less.
const NOISE: f64 = 1.15;

/// One for each stage, in order.
pub(crate) struct Measurements(Vec<Measurement>);

struct Measurement {
    allocations: String,
    /// A trial's time, to the tenth that the table keeps, so that reading it back changes nothing.
    nanos: f64,
}

impl Measurements {
    /// Those that the text already shows.
    pub(crate) fn in_table(text: &str) -> Result<Self> {
        let measurement = |row: &str| {
            let (allocations, time) = row.split(" | ").skip(4).next_tuple()?;
            let nanos = time.strip_suffix(" ns")?.parse().ok()?;
            Some(Measurement { allocations: allocations.to_owned(), nanos })
        };
        let rows = text.lines().skip_while(|&line| line != "<!-- figures -->").skip(3);
        let all = rows.map_while(measurement).collect_vec();
        ensure!(all.len() == LADDER.len(), "the table lacks a stage; run with --measure");
        Ok(Self(all))
    }

    /// Fresh ones, from the benchmark and from a counting allocator.
    pub(crate) fn take() -> Result<Self> {
        // The benchmark's own sample.
        let corpus = read("fixtures/corpus.csv")?;
        let puzzles: Vec<_> =
            corpus.lines().skip(1).step_by(10).map(|row| parse(&row[..81])).try_collect()?;
        let measurement = |(&stage, nanos): (&Stage, f64)| Measurement {
            allocations: allocations(stage, &puzzles),
            nanos: (nanos * 10.0).round() / 10.0,
        };
        Ok(Self(iter::zip(LADDER, nanos_a_trial()?).map(measurement).collect()))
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

fn lines_in_the_loop(stage: Stage) -> Result<usize> {
    let the_loop = Code::of(stage.name())?.block("loop {")?;
    Ok(the_loop.lines().iter().filter(|line| !line.is_empty()).count())
}

pub(crate) fn table(Measurements(measured): &Measurements) -> Result<String> {
    let mut rows = vec![HEADING.to_owned()];
    let mut before = None;
    for (step, (&stage, Measurement { allocations, nanos })) in
        iter::zip(LADDER, measured).enumerate()
    {
        let code = Code::of(stage.name())?;
        let changed = before.map_or(String::new(), |old| diff::size(&old, &code).to_string());
        let (in_loop, speed_up) = (lines_in_the_loop(stage)?, measured[0].nanos / nanos);
        let timed = format!("{allocations} | {nanos:.1} ns | {speed_up:.1}×");
        rows.push(format!("| {step} | `{stage:?}` | {changed} | {in_loop} | {timed} |"));
        // The harness is no part of step 1, so that step is counted from it.
        before = Some(if step == 0 { Code::of("harness")? } else { code });
    }
    Ok(rows.join("\n"))
}

/// The line that opens a step's "What it bought".
pub(crate) fn bought(name: &str, Measurements(measured): &Measurements) -> Result<String> {
    let mut steps = iter::zip(&LADDER[1..], measured.windows(2));
    let (_, pair) = steps.find(|(stage, _)| stage.name() == name).context("no such step")?;
    let (before, after) = (pair[0].nanos, pair[1].nanos);
    let gain = match before / after {
        ratio if ratio > NOISE => format!("{ratio:.1} times as fast"),
        ratio if ratio < 1.0 / NOISE => format!("{:.1} times as long", 1.0 / ratio),
        _ => "about the same".to_owned(),
    };
    Ok(format!("**What it bought** ({before:.1} → {after:.1} ns a trial: {gain})"))
}

pub(crate) fn payoff(Measurements(measured): &Measurements) -> Result<String> {
    let ends = [0, LADDER.len() - 1];
    let [old_lines, new_lines] = ends.map(|step| lines_in_the_loop(LADDER[step]));
    let [old, new] = ends.map(|step| &measured[step]);
    Ok([
        "| The same search | Before | After |\n|---|--:|--:|".to_owned(),
        format!("| Lines in its loop | {} | {} |", old_lines?, new_lines?),
        format!("| Allocations a puzzle | {} | {} |", old.allocations, new.allocations),
        format!("| Speed | 1× | {:.0}× |", old.nanos / new.nanos),
    ]
    .join("\n"))
}
