use std::sync::Mutex;

use crate::job::{Case, Cases, Job, Series, Tables, Terms};
use crate::runner::lock;
use crate::{Score, Status, Threads, Totals, solve_many};

/// Marks each record's [answer](crate::Record::answer), and keeps the totals.
#[derive(Debug, Default)]
pub struct ScoreJob {
    totals: Mutex<Totals>,
}

impl ScoreJob {
    /// Its terms.
    pub const TERMS: Terms = Terms {
        tolerated: &[Status::Incorrect, Status::Incomplete, Status::Unreadable, Status::Missing],
        fewest: Terms::FULL_LANES,
        ..Terms::new(&[Status::Correct], &[Status::Malformed])
    };

    /// The totals of all that it has marked.
    pub fn totals(&self) -> Totals {
        *lock(&self.totals)
    }
}

impl Job for ScoreJob {
    fn terms(&self) -> Terms {
        Self::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        if let Some((tables, totals)) = cases.sized().map(super::sized::score::run) {
            *lock(&self.totals) += totals;
            return tables;
        }
        let mark = |case: Case, solved: &_| {
            // With several solutions, finding the closest is a search of its own.
            (!cases.is_stopped()).then(|| Score::of(&case.record().answer(), &case.board(), solved))
        };
        let mut scores = cases.examine(|boards| solve_many(boards, Threads::ONE)).map(mark);
        let mut totals = Totals::default();
        scores.for_each(|_, score| totals += Totals::from(&*score));
        *lock(&self.totals) += totals;
        scores
            .table(|_, score| score.status.into())
            .puzzle()
            .status()
            .boards("answer", |score| score.answer.as_ref())
            .column("right", Series::Integers, |_, score| Some(score.right.into()))
            .column("blanks", Series::Integers, |_, score| Some(score.blanks.into()))
            .note(|_, score| Some(score.note()))
            .alone()
    }
}
