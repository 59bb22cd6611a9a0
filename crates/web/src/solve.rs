//! Solving a file for the screen: the counts, how it was read, and a few of its rows.

use std::sync::Mutex;

use anyhow::Result;
use itertools::{Itertools, chain};
use ninefold::job::{Job, Listed, Numbered, Printed, Results, Run, Shortlist, Summary};
use ninefold::jobs::SolveJob;
use ninefold::read::{Inspection, Layout, Shape, describe};
use ninefold::words::counted;
use ninefold::write::{Format, Table, Value};
use ninefold::{Settings, Solver};
use serde_json::json;
use web_time::Instant;

use crate::host::{self, Ticker};
use crate::input::{Input, Opened};
use crate::label;

/// How many rows of each status the page gets.
const MOST_LISTED: usize = 96;

/// The job of a plain `ninefold solve`.
pub(crate) fn job() -> SolveJob {
    SolveJob::new(Solver::FAST, Settings::proof())
}

/// Solves every record, and reports as it goes.
pub(crate) fn survey(input: &Input) -> Result<()> {
    let started = Instant::now();
    let mut opened = Opened::new(&input.options()?)?;
    let survey = Mutex::new(Survey::new(&opened, started));
    let so_far = || survey.lock().expect("a worker has one thread");
    let add = |numbered: &Numbered, results| {
        so_far().add(numbered, &results);
        Printed::default()
    };
    opened.run(&job(), &add, &mut |_| Ok(()))?;
    so_far().tell();
    Ok(())
}

fn is_plain_text(layout: &Layout) -> bool {
    layout.sheet.is_none() && !matches!(layout.shape, Shape::Json | Shape::OpenSudoku)
}

/// All that a run has found so far.
struct Survey {
    started: Instant,
    ticker: Ticker,
    encoding: &'static str,
    is_gzipped: bool,
    unused_moves: u64,
    can_fill: bool,
    inspections: Vec<Inspection>,
    summary: Summary,
    shortlist: Shortlist,
    table: Table,
    /// The rows that were picked since the last report.
    rows: Vec<serde_json::Value>,
}

impl Survey {
    fn new(opened: &Opened, started: Instant) -> Self {
        let names = chain!(["index", "line"], Run::new(&job()).heading().names());
        Self {
            started,
            ticker: Ticker::default(),
            encoding: opened.encoding,
            is_gzipped: opened.is_gzipped,
            unused_moves: opened.route.as_ref().map_or(0, Vec::len) as u64,
            can_fill: opened.route.is_none() && opened.reader.layouts().all(is_plain_text),
            inspections: Inspection::blanks(&opened.reader),
            summary: Summary::default(),
            shortlist: Shortlist::new(job().terms(), MOST_LISTED),
            table: Table::new(Format::Jsonl, names),
            rows: Vec::new(),
        }
    }

    fn add(&mut self, numbered: &Numbered, results: &Results) {
        Inspection::add_to(&mut self.inspections, &numbered.batch);
        self.summary += Summary::of(numbered, results);
        for listed in self.shortlist.pick(numbered, results) {
            self.rows.push(self.row(numbered, results, &listed));
        }
        if self.summary.records() > 0 && self.ticker.is_due() {
            self.tell();
        }
    }

    fn row(&self, numbered: &Numbered, results: &Results, listed: &Listed) -> serde_json::Value {
        let place = numbered.place(listed.at);
        let own = results.columns().iter().map(|(_, series)| series.get(listed.row));
        let values = chain!([place.index, place.line].map(Value::Integer), own).collect_vec();
        let mut columns = Vec::new();
        self.table.encode(&mut columns, &[&values]);
        json!({
            "columns": serde_json::from_slice::<serde_json::Value>(&columns).unwrap_or_default(),
            "status": listed.status.name(),
            "needsAttention": listed.needs_attention,
            "reason": listed.reason,
            "box": numbered.batch.layout.kind.as_ref().map(|it| [it.size.box_rows(), it.size.box_columns()]),
        })
    }

    fn tell(&mut self) {
        let (summary, terms) = (&self.summary, job().terms());
        let counts = terms.statuses().map(|it| (it.name(), summary.with(it))).filter(|it| it.1 > 0);
        let described = |found| describe(found, self.encoding, self.is_gzipped);
        let unused = (self.unused_moves > 0).then(|| {
            format!("only its givens are used, not its {}", counted(self.unused_moves, "move"))
        });
        host::tell(&json!({
            "records": summary.records(),
            "needingAttention": self.shortlist.needing_attention(),
            "counts": counts.collect_vec(),
            "summary": summary.line(terms, self.started.elapsed(), label),
            "warnings": chain!(summary.warnings(), summary.size_warning(true, label), unused).collect_vec(),
            "isUnread": !summary.unread_inputs().is_empty(),
            "canFill": self.can_fill,
            "readings": self.inspections.iter().map(described).collect_vec(),
            "columns": self.inspections.iter().flat_map(|it| &it.layout.names).unique().collect_vec(),
            "sheets": self.inspections.iter().flat_map(|it| &it.layout.sheet).collect_vec(),
            "rows": std::mem::take(&mut self.rows),
        }));
    }
}
