use std::sync::Mutex;

use itertools::Itertools;

use super::places::{Places, Twin};
use crate::job::{Cases, Findings, Job, Series, Tables, Terms};
use crate::runner::lock;
use crate::{Fingerprint, Novelty, SameBy, Sieve, Status, Threads, fingerprint_many};

/// Tells whether each record is new, or the same as one before it.
#[derive(Debug)]
pub struct DedupeJob {
    by: SameBy,
    memory: Mutex<Memory>,
}

/// Every board so far, and where it stands.
#[derive(Debug, Default)]
struct Memory {
    sieve: Sieve,
    against: Places,
    added: Places,
}

struct Sifted {
    fingerprint: Fingerprint,
    status: Status,
    twin: Option<Twin>,
}

impl DedupeJob {
    const REPEATS: &[Status] = &[Status::Duplicate, Status::Seen];

    /// Its terms.
    pub const TERMS: Terms = Terms {
        tolerated: Self::REPEATS,
        dropped: Self::REPEATS,
        fewest: Terms::FULL_LANES,
        ..Terms::new(&[Status::New], &[Status::Malformed])
    };

    /// A job that has seen no board yet.
    pub fn new(by: SameBy) -> Self {
        Self { by, memory: Mutex::default() }
    }

    /// A job to run first, on the records to check against. It gives `status` and `note`,
    /// which tell only of those that are malformed.
    pub fn against(&self) -> impl Job {
        Against(self)
    }

    fn unsifted<'a>(&self, cases: &Cases<'a>) -> Findings<'a, Sifted> {
        cases.examine(|boards| {
            let parts = boards.chunks(Terms::FULL_LANES * 2);
            let all = parts.flat_map(|part| fingerprint_many(part, self.by, Threads::ONE));
            let unsifted = |fingerprint| Sifted { fingerprint, status: Status::New, twin: None };
            cases.until_stopped(all.map(unsifted))
        })
    }
}

impl Job for DedupeJob {
    fn terms(&self) -> Terms {
        Self::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        let mut found = self.unsifted(cases);
        cases.in_turn(|| {
            let Memory { sieve, against, added } = &mut *lock(&self.memory);
            found.for_each(|case, sifted| {
                let novelty = sieve.add(sifted.fingerprint);
                added.push(case.place());
                sifted.status = novelty.status();
                sifted.twin = match novelty {
                    Novelty::Duplicate(twin) => Some(added.get(twin)),
                    Novelty::Seen(twin) => Some(against.get(twin)),
                    Novelty::New => None,
                };
            });
        });
        found
            .table(|_, sifted| sifted.status.into())
            .puzzle()
            .status()
            .column("same_as", Series::Texts, |_, it| it.twin.as_ref().map(Twin::to_string))
            .note(|_, Sifted { twin, fingerprint, .. }| {
                Some(twin.iter().filter_map(Twin::in_words).chain(fingerprint.note()).join("; "))
            })
            .alone()
    }
}

struct Against<'a>(&'a DedupeJob);

impl Job for Against<'_> {
    fn terms(&self) -> Terms {
        DedupeJob::TERMS
    }

    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a> {
        let mut found = self.0.unsifted(cases);
        cases.in_turn(|| {
            let Memory { sieve, against, .. } = &mut *lock(&self.0.memory);
            found.for_each(|case, sifted| {
                sieve.add_against(sifted.fingerprint);
                against.push(case.place());
            });
        });
        found.table(|_, sifted| sifted.status.into()).status().note(|_, _| None).alone()
    }
}
