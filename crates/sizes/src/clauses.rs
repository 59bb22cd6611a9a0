//! What the search has learned: clauses, in each of which at least one literal is true.
//!
//! A clause can tell nothing while two of its literals are not false. So it *watches* just its
//! first two, and is looked at only when one of those becomes false.

use std::mem;
use std::ops::Range;

use crate::literal::Literal;
use crate::trail::{Conflict, Reason, Trail};

/// A clause that spans no more levels than this is worth keeping even while it is not used.
const FEW_LEVELS: u16 = 3;

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    length: u16,
    /// How many levels it spanned. The fewer, the likelier it is to be of use again.
    levels: u16,
    /// Whether a lesson has drawn on it since the last forgetting.
    is_used: bool,
}

impl Clause {
    const fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.length as usize
    }
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// One of its literals. While that is true, the clause need not even be fetched.
    witness: Literal,
}

pub(crate) struct Clauses {
    all: Vec<Clause>,
    literals: Vec<Literal>,
    /// For each literal, the clauses that watch it.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub(crate) fn new(candidates: usize) -> Self {
        Self { all: Vec::new(), literals: Vec::new(), watches: vec![Vec::new(); 2 * candidates] }
    }

    pub(crate) const fn len(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn literals(&self, clause: u32) -> &[Literal] {
        &self.literals[self.all[clause as usize].range()]
    }

    pub(crate) fn touch(&mut self, clause: u32) {
        self.all[clause as usize].is_used = true;
    }

    /// Adds a clause of two literals or more, and gives its number.
    pub(crate) fn add(&mut self, literals: &[Literal], levels: u16) -> u32 {
        let (clause, start) = (self.all.len() as u32, self.literals.len() as u32);
        self.all.push(Clause { start, length: literals.len() as u16, levels, is_used: false });
        self.literals.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { clause, witness: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, witness: literals[0] });
        clause
    }

    /// Has each clause that watches this false literal watch another, or make its last one true.
    #[inline]
    pub(crate) fn strike_out(&mut self, loser: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        if self.watches[loser.index()].is_empty() {
            return Ok(());
        }
        let (mut watches, mut result) = (mem::take(&mut self.watches[loser.index()]), Ok(()));
        watches.retain_mut(|watch| {
            if trail.is_true(watch.witness) || result.is_err() {
                return true;
            }
            let literals = &mut self.literals[self.all[watch.clause as usize].range()];
            let other = literals[usize::from(literals[0] == loser)];
            watch.witness = other;
            if trail.is_true(other) {
                return true;
            }
            let Some(next) = literals[2..].iter().position(|&it| !trail.is_false(it)) else {
                result = trail.imply(other, Reason::Clause(watch.clause));
                return true;
            };
            let heir = mem::replace(&mut literals[2 + next], loser);
            (literals[0], literals[1]) = (other, heir);
            self.watches[heir.index()].push(*watch);
            false
        });
        self.watches[loser.index()] = watches;
        result
    }

    /// Forgets the worse half, since each clause slows deduction down. The rest get new numbers.
    pub(crate) fn forget(&mut self) {
        let (mut all, literals) = (mem::take(&mut self.all), mem::take(&mut self.literals));
        all.sort_unstable_by_key(|it| {
            (it.levels > FEW_LEVELS && !it.is_used, it.levels, it.length)
        });
        self.watches.iter_mut().for_each(Vec::clear);
        for clause in &all[..all.len() / 2] {
            self.add(&literals[clause.range()], clause.levels);
        }
    }
}
