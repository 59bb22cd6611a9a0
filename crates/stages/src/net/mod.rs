//! The check behind `cargo scratch`. It holds a copy of a stage to `legacy`: first its trials, and
//! then its answers.

mod findings;
mod puzzles;

use std::io::{Error, Result, Write};
use std::panic;

use self::findings::{Findings, count};
use self::puzzles::Case;
pub use self::puzzles::Puzzles;
use crate::{Event, LADDER, Outcome, Stage, Trace};

/// The trials that one puzzle may take. A sparse one can need a hundred times as many, which
/// would take minutes and gigabytes to record.
const BUDGET: u64 = 1_000_000;

/// Checks every puzzle, writes what it finds, and says whether the copy passes.
///
/// # Errors
///
/// If the copy panics, or `out` cannot be written to.
pub fn check(copy: Stage, puzzles: &Puzzles, out: &mut impl Write) -> Result<bool> {
    if let Some(first) = puzzles.skipped.first() {
        let lines = count(puzzles.skipped.len(), "line");
        writeln!(out, "Skipping {lines} with no valid puzzle, starting at\n  {first}")?;
    }
    writeln!(out, "Holding {copy:?} to legacy on {}.", count(puzzles.cases.len(), "puzzle"))?;
    let mut findings = Findings::default();
    for case in &puzzles.cases {
        check_one(copy, case, &mut findings, out)?;
    }
    write!(out, "{findings}")?;
    Ok(findings.nothing_differs())
}

/// Only the first difference of each kind is written, as one slip shows on most puzzles. It is
/// written at once, because a broken copy may not survive being run to its end.
fn check_one(copy: Stage, case: &Case, found: &mut Findings, out: &mut impl Write) -> Result<()> {
    let original = Trace::record(LADDER[0], &case.puzzle, BUDGET);
    found.puzzles += 1;
    found.trials += original.trials().len();
    let Err(divergence) = guarded(copy, case, || original.check(copy))? else {
        found.add_answers(original.outcome(), original.outcome());
        return Ok(());
    };

    // Two searches that differ only in how they end have made the same trials.
    if !matches!(divergence.events, [Event::End(_), Event::End(_)]) {
        found.other_trials += 1;
        if found.other_trials == 1 {
            writeln!(out, "{}: {}\n  {divergence}", case.place, case.puzzle)?;
        }
    }
    let own = guarded(copy, case, || Trace::record(copy, &case.puzzle, BUDGET))?;
    let (expected, got) = (original.outcome(), own.outcome());
    if found.add_answers(expected, got) && found.other_answers == 1 {
        writeln!(out, "{}: the answers differ", case.place)?;
        writeln!(
            out,
            "  {:7} {}\n  {:7} {}",
            "legacy",
            answer(expected),
            copy.name(),
            answer(got)
        )?;
    }
    Ok(())
}

/// A panic's own message gives a line of code. This adds the puzzle.
fn guarded<T>(copy: Stage, case: &Case, run: impl FnOnce() -> T + panic::UnwindSafe) -> Result<T> {
    let Case { place, puzzle } = case;
    panic::catch_unwind(run)
        .map_err(|_| Error::other(format!("{copy:?} panicked on {place}: {puzzle}")))
}

/// What a search that finished has found.
fn answer(outcome: &Outcome) -> &str {
    if let Outcome::Solved(answer) = outcome { answer } else { "no solution" }
}
