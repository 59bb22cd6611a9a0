use crate::Status;
use crate::compare::{Contest, Entry};
use crate::job::{Cases, Numbered, Printed, Printer, Results, Series, Standing, Terms};

/// The rows of a [comparison](crate::compare()): one for each record and solver.
///
/// It is no [`Job`](crate::job::Job), because a comparison sets its own pace: it samples,
/// stops midway, and gives another program many puzzles at once.
#[derive(Clone, Copy, Debug)]
pub struct CompareTable;

impl CompareTable {
    /// Its terms. Only the verdict says whether all is well, so no status is a fault.
    pub const TERMS: Terms = Terms::new(
        &[
            Status::Solved,
            Status::Unsolvable,
            Status::Invalid,
            Status::Malformed,
            Status::GaveUp,
            Status::Wrong,
            Status::Failed,
        ],
        &[],
    );

    /// The table for no records, which names the columns.
    pub fn heading() -> Results {
        Self::of(&Numbered::default(), None)
    }

    /// The rows of a record that [stands alone](Numbered::split), given its contest unless
    /// it is malformed.
    pub fn of(record: &Numbered, contest: Option<&Contest>) -> Results {
        let counted = |entry: &Entry, number| entry.counts_trials().then_some(number);
        let cases = Cases::alone(record);
        let mut tables = cases.examine(|_| Vec::from_iter(contest)).expand(
            |_, &contest| contest.entries.iter().map(move |entry| (worst(contest), entry)),
            |entries| {
                let status =
                    |it: Option<&(_, &Entry)>| it.map_or(Status::Malformed, |it| it.1.into());
                entries
                    .table(|_, &(standing, _)| standing)
                    .puzzle()
                    .column("solver", Series::Texts, |_, (_, it)| Some(it.solver.to_string()))
                    .column_of_all("status", Series::Words, |_, it| Some(status(it).name()))
                    .boards("solution", |(_, it)| it.run.outcome.answer())
                    .column("trials", Series::Integers, |_, (_, it)| counted(it, it.run.trials))
                    .column("backtracks", Series::Integers, |_, (_, it)| {
                        counted(it, it.run.backtracks)
                    })
                    .column("nanos", Series::Integers, |_, (_, it)| {
                        (!it.has_failed).then_some(it.time.as_nanos() as u64)
                    })
                    .column("agrees", Series::Flags, |_, (_, it)| it.agrees)
                    .finish()
            },
        );
        tables.next().unwrap_or_default()
    }

    /// Prints those rows. The summary counts the puzzle as solved if any solver solved it.
    pub fn print(printer: &Printer, record: &Numbered, contest: Option<&Contest>) -> Printed {
        let mut rows = printer.print(record, &Self::of(record, contest));
        rows.summary.recount_as(contest.map_or(Status::Malformed, Status::from));
        rows
    }
}

/// A puzzle is picked by the worst status that any solver gave it. A program's failure is
/// a second status, so that it hides no other solver's fault.
fn worst(contest: &Contest) -> Standing {
    let has = |status: &Status| contest.entries.iter().any(|it| Status::from(it) == *status);
    let mut statuses = CompareTable::TERMS.well.iter().copied().filter(|&it| it != Status::Failed);
    let status = statuses.rfind(has).unwrap_or(Status::Failed);
    Standing { remark: Some(Status::Failed).filter(has), ..status.into() }
}
