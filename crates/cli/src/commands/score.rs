//! `ninefold score`

use std::cell::OnceCell;
use std::time::Instant;

use anyhow::Result;
use clap::Args;
use ninefold::read::{Column, Options, SolutionColumn};
use ninefold::write::Value;
use ninefold::{Board, Outcome, Status, Threads, Totals};

use crate::batch::{Batch, Case, Examine, Job, Rows, Standing};
use crate::exit::Ending;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold score predictions.csv --answer-column prediction -o scores.csv
  ninefold score replies.jsonl --answer-column reply --only incorrect,unreadable

Any valid completion is correct, so the input's own solutions are not used. Wrong answers leave
the exit code at 0, unless --strict is given.";

#[derive(Args, Debug)]
pub(crate) struct Score {
    /// The column or JSON key of the answers: strings, nested lists, or replies that hold a grid
    #[arg(long, value_name = "NAME|NUMBER")]
    answer_column: Column,
}

pub(super) fn run(batch: &Batch<Score>) -> Result<Ending> {
    let (started, mut totals) = (Instant::now(), Totals::default());
    let gathered = batch.gather(|case| Totals::from(marked(case)), |one| totals += one)?;
    batch.conclude(gathered, started, Some(totals.to_string()))
}

/// A solved puzzle. Its answer is in its record, so it is marked once there is a case.
pub(crate) struct Solved {
    outcome: Outcome,
    score: OnceCell<ninefold::Score>,
}

fn marked<'a>(case: &Case<'a, Solved>) -> &'a ninefold::Score {
    let Solved { outcome, score } = case.finding;
    score.get_or_init(|| ninefold::Score::of(&case.record.answer(), case.board, outcome))
}

impl Examine for Score {
    fn fewest_boards(&self) -> usize {
        // With fewer, most of the fast engine's lanes would stand idle.
        64
    }

    fn examine(&self, boards: &[Board]) -> Vec<Solved> {
        let outcomes = ninefold::solve_many(boards, Threads::ONE).into_iter();
        outcomes.map(|outcome| Solved { outcome, score: OnceCell::new() }).collect()
    }
}

impl Job for Score {
    type Finding = Solved;

    const STATUSES: &[Status] = &[
        Status::Correct,
        Status::Incorrect,
        Status::Incomplete,
        Status::Unreadable,
        Status::Missing,
        Status::Malformed,
    ];
    const WELL: &[Status] = &[Status::Correct];
    const WELL_UNLESS_STRICT: &[Status] =
        &[Status::Incorrect, Status::Incomplete, Status::Unreadable, Status::Missing];

    fn columns(&self) -> &[&str] {
        &["puzzle", "status", "answer", "right", "blanks", "note"]
    }

    fn adjust(&self, options: &mut Options) {
        options.solution_column = Some(SolutionColumn::Answers(self.answer_column.clone()));
    }

    fn standing(&self, case: &Case<Solved>) -> Standing {
        marked(case).status.into()
    }

    fn rows(&self, case: &Case<Solved>, standing: Standing, rows: &mut Rows) {
        let score = marked(case);
        rows.push(&[
            Value::Board(case.board),
            standing.status.into(),
            score.answer.as_ref().map_or(Value::Empty, Value::Board),
            Value::Integer(score.right.into()),
            Value::Integer(score.blanks.into()),
            Value::Text(&case.note(score.note())),
        ]);
    }
}
