//! `ninefold rate`

use clap::Args;
use itertools::Itertools;
use ninefold::position::{self, Position};
use ninefold::write::Value;
use ninefold::{Board, Details, Improper, Level, Rating, Status, Threads};

use crate::batch::{Case, Examine, Job, Rows, Standing};

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold rate puzzles.csv
  ninefold rate puzzles.csv --keep-columns -o rated.xlsx
  ninefold rate puzzles.csv --only expert,extreme --details

Levels: easy (1.x), medium (2.x), hard (3.x), expert (4.x) and extreme (5 and up).";

const COLUMNS: [&str; 11] = [
    "puzzle",
    "status",
    "level",
    "rating",
    "hardest",
    "steps",
    "guesses",
    "note",
    "clues",
    "minimal",
    "techniques",
];

/// How many of the columns are written without `--details`.
const PLAIN_COLUMNS: usize = 8;

#[derive(Args, Debug)]
pub(crate) struct Rate {
    /// Add the number of clues, whether the puzzle is minimal, and how often each technique is used
    #[arg(long)]
    details: bool,
}

impl Examine for Rate {
    fn examine(&self, boards: &[Board]) -> Vec<Self::Finding> {
        if self.details {
            let all = ninefold::details_many(boards, Threads::ONE).into_iter();
            all.map_ok(|details| (details.rating, Some(details))).collect()
        } else {
            let all = ninefold::rate_many(boards, Threads::ONE).into_iter();
            all.map_ok(|rating| (rating, None)).collect()
        }
    }
}

impl Job for Rate {
    type Finding = Result<(Rating, Option<Details>), Improper>;

    const STATUSES: &[Status] = Standing::OF_PROOFS;
    const WELL: &[Status] = &[Status::Unique];
    const LEVELS: &[Level] = &Level::ALL;

    fn columns(&self) -> &[&str] {
        if self.details { &COLUMNS } else { &COLUMNS[..PLAIN_COLUMNS] }
    }

    fn examine_position(&self, position: &Position) -> Option<Self::Finding> {
        // Clues and minimality are facts about the givens alone.
        (!self.details).then(|| position::rate(position).map(|rating| (rating, None)))
    }

    fn standing(&self, case: &Case<Self::Finding>) -> Standing {
        let level = case.finding.as_ref().ok().map(|(rating, _)| rating.level);
        Standing { level, ..case.finding.into() }
    }

    fn rows(&self, case: &Case<Self::Finding>, standing: Standing, rows: &mut Rows) {
        let ([level, score, hardest, steps, guesses], details, note) = match case.finding {
            Ok((rating, details)) => (values(rating), details.as_ref(), case.note("")),
            Err(improper) => ([Value::Empty; 5], None, case.note(improper.to_string())),
        };
        let used = details.map(Details::uses);
        let row = [
            case.puzzle(),
            standing.status.into(),
            level,
            score,
            hardest,
            steps,
            guesses,
            Value::Text(&note),
            Value::Integer(case.board.filled().count() as u64),
            details.map_or(Value::Empty, |details| Value::Flag(details.minimal)),
            used.as_deref().map_or(Value::Empty, Value::List),
        ];
        rows.push(&row[..self.columns().len()]);
    }
}

fn values(rating: &Rating) -> [Value<'static>; 5] {
    [
        Value::Word(rating.level.name()),
        Value::Decimal(rating.score),
        rating.hardest.map_or(Value::Empty, |technique| Value::Word(technique.name())),
        Value::Integer(rating.steps.into()),
        Value::Integer(rating.guesses.into()),
    ]
}
