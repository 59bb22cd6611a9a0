//! The rows of `compare`.

use std::num::NonZeroUsize;

use ninefold::compare::{Contest, Subject};
use ninefold::write::Value;
use ninefold::{Board, Status};

use super::Compare;
use crate::batch::{Case, Job, Numbered, Rows, Standing};
use crate::output::Format;

impl Subject for Numbered {
    fn board(&self) -> Option<&Board> {
        self.record.board()
    }

    fn label(&self, _: u64) -> String {
        self.place().to_string()
    }
}

impl Job for Compare {
    type Finding = Contest;

    const FORMATS: &[Format] = &[
        Format::Table,
        Format::Csv,
        Format::Jsonl,
        Format::Xlsx,
        Format::Tsv,
        Format::Json,
        Format::Html,
    ];
    /// More would contend for caches and memory, and blur the timings.
    const THREADS: Option<NonZeroUsize> = Some(NonZeroUsize::MIN);
    const STATUSES: &[Status] = &[
        Status::Solved,
        Status::Unsolvable,
        Status::Invalid,
        Status::Malformed,
        Status::GaveUp,
        Status::Wrong,
        Status::Failed,
    ];
    /// The exit code follows the comparison's verdict, whatever the statuses.
    const WELL: &[Status] = Self::STATUSES;

    fn columns(&self) -> &[&str] {
        &["puzzle", "solver", "status", "solution", "trials", "backtracks", "nanos", "agrees"]
    }

    /// `--only` picks a puzzle by the worst status that any solver gave it. A program's
    /// failure is a second status, so that it hides no other solver's fault.
    fn standing(&self, case: &Case<Contest>) -> Standing {
        let has =
            |status: &Status| case.finding.entries.iter().any(|it| Status::from(it) == *status);
        let mut statuses = Self::STATUSES.iter().copied().filter(|&it| it != Status::Failed);
        let status = statuses.rfind(has).unwrap_or(Status::Failed);
        Standing { remark: Some(Status::Failed).filter(has), ..status.into() }
    }

    fn rows(&self, case: &Case<Contest>, _: Standing, rows: &mut Rows) {
        for entry in &case.finding.entries {
            let if_known =
                |is_known, number| if is_known { Value::Integer(number) } else { Value::Empty };
            rows.push(&[
                Value::Board(case.board),
                Value::Text(entry.solver.name()),
                Status::from(entry).into(),
                entry.run.outcome.answer().map_or(Value::Empty, Value::Board),
                if_known(entry.counts_trials(), entry.run.trials),
                if_known(entry.counts_trials(), entry.run.backtracks),
                if_known(!entry.has_failed, entry.time.as_nanos() as u64),
                entry.agrees.map_or(Value::Empty, Value::Flag),
            ]);
        }
    }
}
