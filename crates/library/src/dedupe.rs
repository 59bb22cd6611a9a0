//! Finding the boards that have come before.

use std::fmt;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use siphasher::sip128::SipHasher13;

use crate::{Board, Outcome, Status, Threads, canonical};

/// What makes two boards the same. It prints as its [name](SameBy::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SameBy {
    /// A [`Transform`](crate::Transform) turns one into the other.
    #[default]
    Class,
    /// They have the same digits in the same spots.
    Text,
    /// Their solutions are of one class. A board that does not have exactly one
    /// solution goes by its own class.
    Solution,
}

impl SameBy {
    /// Every way to compare, in the order above.
    pub const ALL: &[Self] = &[Self::Class, Self::Text, Self::Solution];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Text => "text",
            Self::Solution => "solution",
        }
    }
}

impl fmt::Display for SameBy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Whether a board has come before. Its twin is the first that is the same, and
/// places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Novelty {
    /// It has not.
    New,
    /// Its twin is at this earlier place among the same boards.
    Duplicate(usize),
    /// Its twin is at this place among those that they are checked against. This
    /// goes before [`Novelty::Duplicate`].
    Seen(usize),
}

impl Novelty {
    /// [`Status::New`], [`Status::Duplicate`] or [`Status::Seen`].
    pub const fn status(self) -> Status {
        match self {
            Self::New => Status::New,
            Self::Duplicate(_) => Status::Duplicate,
            Self::Seen(_) => Status::Seen,
        }
    }
}

/// Tells, for each of the `boards`, whether it is the same as an earlier one or
/// as one of `against`. For more than fit in memory, use a [`Sieve`].
///
/// ```
/// # std::env::set_current_dir("../..").unwrap();
/// use ninefold::{Novelty, SameBy, Threads};
///
/// let boards = ninefold::read("fixtures/corpus.csv")?.boards()?;
/// let disguised = ninefold::shuffle_many(&boards[..2], 1, 7, 0, Threads::ONE);
/// let (train, test) = ([boards[0]], [boards[1], disguised[0], disguised[1]]);
/// assert_eq!(
///     ninefold::dedupe(&test, &train, SameBy::Class, Threads::all()),
///     [Novelty::New, Novelty::Seen(0), Novelty::Duplicate(0)],
/// );
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub fn dedupe(boards: &[Board], against: &[Board], by: SameBy, threads: Threads) -> Vec<Novelty> {
    let mut sieve = Sieve::default();
    for fingerprint in fingerprint_many(against, by, threads) {
        sieve.add_against(fingerprint);
    }
    fingerprint_many(boards, by, threads).into_iter().map(|it| sieve.add(it)).collect()
}

/// A 128-bit hash of what a board is compared by. Among a billion different
/// boards, the odds that any two share one are below 1 in 10²⁰.
#[derive(Clone, Copy, Debug)]
pub struct Fingerprint {
    hash: u128,
    lacks_solution: bool,
}

impl Fingerprint {
    fn of(compared: &Board) -> Self {
        Self {
            hash: SipHasher13::new().hash(&compared.to_ascii()).as_u128(),
            lacks_solution: false,
        }
    }

    /// A note, if [`SameBy::Solution`] had to go by the board's own class.
    pub fn note(self) -> Option<String> {
        let note = "it does not have exactly one solution, so it was compared by class";
        self.lacks_solution.then(|| note.to_owned())
    }
}

/// The fingerprint of each board, in order. This is nearly all the work of [`dedupe`].
pub fn fingerprint_many(boards: &[Board], by: SameBy, threads: Threads) -> Vec<Fingerprint> {
    let of_class = |board: &Board| Fingerprint::of(&canonical(board).board);
    let of_solution = |(board, outcome): (&Board, Outcome)| match outcome {
        Outcome::Unique(solution) => of_class(&solution),
        _ => Fingerprint { lacks_solution: true, ..of_class(board) },
    };
    threads.map(boards, |boards| match by {
        SameBy::Class => boards.iter().map(of_class).collect(),
        SameBy::Text => boards.iter().map(Fingerprint::of).collect(),
        SameBy::Solution => {
            boards.iter().zip(crate::solve_many(boards, Threads::ONE)).map(of_solution).collect()
        }
    })
}

/// [`dedupe`] for a stream of boards. It keeps about 30 bytes for each.
#[derive(Clone, Debug, Default)]
pub struct Sieve {
    against: Hashes,
    added: Hashes,
}

impl Sieve {
    /// Takes the next of the boards to check against.
    pub fn add_against(&mut self, fingerprint: Fingerprint) {
        self.against.push(fingerprint.hash);
    }

    /// Takes the next board, and tells whether it has come before.
    pub fn add(&mut self, fingerprint: Fingerprint) -> Novelty {
        match (self.against.position(fingerprint.hash), self.added.push(fingerprint.hash)) {
            (Some(twin), _) => Novelty::Seen(twin),
            (None, Some(twin)) => Novelty::Duplicate(twin),
            (None, None) => Novelty::New,
        }
    }
}

/// A list that can be searched at once.
///
/// A table may be half empty, and needs half as much again while it grows. So it
/// holds only places in the list, which are half the size of the hashes.
#[derive(Clone, Debug, Default)]
struct Hashes {
    list: Vec<u128>,
    /// Where each different hash first stands.
    firsts: HashTable<usize>,
}

impl Hashes {
    fn position(&self, hash: u128) -> Option<usize> {
        self.firsts.find(hash as u64, |&at| self.list[at] == hash).copied()
    }

    /// Appends a hash, and tells where it stood before, if anywhere.
    fn push(&mut self, hash: u128) -> Option<usize> {
        let Self { list, firsts } = self;
        list.push(hash);
        match firsts.entry(hash as u64, |&at| list[at] == hash, |&at| list[at] as u64) {
            Entry::Occupied(first) => Some(*first.get()),
            Entry::Vacant(vacant) => {
                vacant.insert(list.len() - 1);
                None
            }
        }
    }
}
