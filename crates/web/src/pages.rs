//! The two pages that the command writes too, for the site to show in a frame.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use ninefold::compare::Cure;
use ninefold::jobs::{ExplainForm, ExplainJob};
use ninefold::read::{Cause, Malformed};
use ninefold::report::ComparePage;
use ninefold::words::counted;
use ninefold::{ReadError, Record, Solver, Techniques};
use serde_json::json;

use crate::host::{self, Ticker};
use crate::input::{Input, Opened};
use crate::label;

/// The steps through the record with this `index`, counting from 1.
pub(crate) fn steps(input: &Input, index: u64) -> Result<String> {
    let record = pick(input, index)?;
    let line = record.line;
    if let Err(Cause::Size(_)) = record.board.as_ref().map_err(Malformed::kind) {
        bail!("line {line}: the steps are for 9 × 9 only");
    }
    let position =
        record.to_position().with_context(|| format!("line {line}: the puzzle is malformed"))?;
    let givens = position.givens();
    let puzzle =
        givens.validate().with_context(|| format!("line {line}: the puzzle is invalid"))?;
    let job = ExplainJob::new(Techniques::all(), ExplainForm::Steps);
    let explained =
        if record.position.is_some() { job.of_position(&position) } else { job.of_board(givens) };
    let closing = ExplainJob::last_word(&puzzle, &explained, label);
    let source = format!("{}, puzzle {index}", input.name);
    Ok(job.page(&source, &puzzle, explained.as_ref().ok(), &closing))
}

fn pick(input: &Input, index: u64) -> Result<Record> {
    let mut all = 0;
    for numbered in Opened::new(&input.options()?)?.batches() {
        for record in numbered?.batch.records {
            all += 1;
            if all == index {
                return Ok(record);
            }
        }
    }
    bail!("there is no puzzle {index}; it holds {}", counted(all, "puzzle"))
}

/// The comparison of these solvers, or groups of them, on as many records as there is time for.
pub(crate) fn compare(input: &Input, names: &[String], seconds: u64) -> Result<String> {
    let look_up = |name: &String| {
        let single = Solver::named(name).map(|solver| vec![solver]);
        single.or_else(|| Solver::group(name)).with_context(|| format!("there is no solver {name}"))
    };
    let solvers: Vec<_> = names.iter().map(look_up).flatten_ok().try_collect()?;
    let opened = Opened::new(&input.options()?)?;
    ensure!(opened.reader.layouts().all(|it| it.side() == 9), "these solvers are for 9 × 9 only");
    let batches = opened.batches();
    let mut records = batches.map_ok(|mut it| it.split()).flatten_ok().peekable();
    ensure!(records.peek().is_some(), ReadError::NoPuzzle);

    let mut page = ComparePage::new(input.name.clone()).with_wording(wording);
    let mut ticker = Ticker::default();
    let comparison = ninefold::compare(&solvers).time(Duration::from_secs(seconds));
    let compared = comparison.each(records, |record, contest| {
        let label = record.place(0).to_string();
        match (contest, &record.batch.records[0].board) {
            (Some(contest), _) => page.add(&label, contest),
            (None, Err(malformed)) => page.add_malformed(&label, &malformed.to_string()),
            (None, Ok(_)) => {}
        }
        if ticker.is_due() {
            host::tell(&json!({ "records": record.first }));
        }
        Ok(())
    })?;
    Ok(page.render(&compared.scoreboard))
}

/// A comparison's cures in the site's terms.
const fn wording(cure: Cure) -> &'static str {
    match cure {
        Cure::RaiseBudget => "a longer time limit raises that",
        Cure::LowerBudget => "a longer time limit may finish one",
        Cure::Validate => "solving the file names the faults",
        Cure::PickPuzzle => "to replay another, paste it alone",
        _ => cure.plain(),
    }
}
