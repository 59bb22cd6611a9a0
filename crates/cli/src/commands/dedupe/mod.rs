//! `ninefold dedupe`

mod places;

use clap::Args;
use itertools::Itertools;
use ninefold::write::Value;
use ninefold::{Board, Fingerprint, Novelty, SameBy, Sieve, Status, Threads};
use parking_lot::Mutex;

use self::places::{Places, Twin};
use crate::batch::{Case, Examine, Job, Place, Rows, Standing};
use crate::input::Input;
use crate::parsers::one_of;

pub(super) const EXAMPLES: &str = "\
Examples:
  ninefold dedupe all.csv --select quizzes,solutions --blank 0 -o distinct.csv
  ninefold dedupe all.csv --only duplicate
  ninefold dedupe test.csv --against train.csv --only seen --strict

It writes the new and the malformed records, unless --only picks others. With --strict, a duplicate
or a seen puzzle makes the exit code 1.";

#[derive(Args, Debug)]
pub(crate) struct Dedupe {
    /// Also drop the puzzles that are in this input; repeat the flag for each further one
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::AnyPath)]
    against: Vec<Input>,

    /// What makes two puzzles the same: being equivalent, having the same givens in the same
    /// spots, or having equivalent solutions
    #[arg(long, value_name = "KIND", default_value_t)]
    #[arg(value_parser = one_of(SameBy::ALL.iter().copied(), SameBy::name))]
    by: SameBy,

    #[arg(skip)]
    memory: Mutex<Memory>,
}

/// Every board so far, and where it stands.
#[derive(Debug, Default)]
struct Memory {
    sieve: Sieve,
    against: Places,
    added: Places,
}

pub(crate) struct Sifted {
    fingerprint: Fingerprint,
    status: Status,
    twin: Option<Twin>,
}

impl Examine for Dedupe {
    fn fewest_boards(&self) -> usize {
        // Waiting for a turn looks like slow work, and smaller chunks would only wait more.
        256
    }

    fn examine(&self, boards: &[Board]) -> Vec<Sifted> {
        let unsifted = |fingerprint| Sifted { fingerprint, status: Status::New, twin: None };
        ninefold::fingerprint_many(boards, self.by, Threads::ONE)
            .into_iter()
            .map(unsifted)
            .collect()
    }

    fn remember<'a>(&self, cases: impl Iterator<Item = (Place<'a>, &'a Sifted)>) {
        let Memory { sieve, against, .. } = &mut *self.memory.lock();
        for (place, sifted) in cases {
            sieve.add_against(sifted.fingerprint);
            against.push(place);
        }
    }

    fn relate<'a>(&self, cases: impl Iterator<Item = (Place<'a>, &'a mut Sifted)>) {
        let Memory { sieve, against, added } = &mut *self.memory.lock();
        for (place, sifted) in cases {
            let novelty = sieve.add(sifted.fingerprint);
            added.push(place);
            sifted.status = novelty.status();
            sifted.twin = match novelty {
                Novelty::Duplicate(twin) => Some(added.get(twin)),
                Novelty::Seen(twin) => Some(against.get(twin)),
                _ => None,
            };
        }
    }
}

impl Job for Dedupe {
    type Finding = Sifted;

    const STATUSES: &[Status] = &[Status::New, Status::Duplicate, Status::Seen, Status::Malformed];
    const WELL: &[Status] = &[Status::New];
    const WELL_UNLESS_STRICT: &[Status] = &[Status::Duplicate, Status::Seen];
    const DROPPED: &[Status] = &[Status::Duplicate, Status::Seen];
    const RELATES: bool = true;

    fn columns(&self) -> &[&str] {
        &["puzzle", "status", "same_as", "note"]
    }

    fn against(&self) -> &[Input] {
        &self.against
    }

    fn standing(&self, case: &Case<Sifted>) -> Standing {
        case.finding.status.into()
    }

    fn rows(&self, case: &Case<Sifted>, standing: Standing, rows: &mut Rows) {
        let Sifted { fingerprint, twin, .. } = case.finding;
        let same_as = twin.as_ref().map(Twin::to_string);
        let note = twin.iter().map(Twin::in_words).chain(fingerprint.note()).join("; ");
        rows.push(&[
            Value::Board(case.board),
            standing.status.into(),
            same_as.as_deref().map_or(Value::Empty, Value::Text),
            Value::Text(&case.note(note)),
        ]);
    }
}
