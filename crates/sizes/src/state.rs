//! Deduction: drawing every consequence of the trail, by the groups and the learned clauses.

use std::slice;

use crate::bits::{has_no_choice, ones};
use crate::clauses::Clauses;
use crate::literal::Literal;
use crate::rules::{Rules, Seat};
use crate::trail::{Conflict, Reason, Trail};

pub(crate) struct State {
    pub(crate) rules: Rules,
    pub(crate) clauses: Clauses,
    pub(crate) trail: Trail,
    /// For each group, a bit for each member that has not been struck out as false.
    open: Vec<u32>,
    /// How much of the trail the groups have seen, and how much the clauses.
    seen: [usize; 2],
}

impl State {
    pub(crate) fn new(rules: Rules) -> Self {
        let (clauses, trail) =
            (Clauses::new(rules.candidates.len()), Trail::new(rules.candidates.len()));
        let open = rules.lengths.iter().map(|length| (1 << length) - 1).collect();
        Self { rules, clauses, trail, open, seen: [0; 2] }
    }

    /// Goes on until nothing more follows. The groups are cheaper, so they go first.
    pub(crate) fn deduce(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&literal) = self.trail.literals.get(self.seen[0]) {
                self.seen[0] += 1;
                if literal.is_denial() {
                    self.strike_out(!literal)?;
                } else {
                    self.deny_rivals(literal)?;
                }
            }
            let Some(&literal) = self.trail.literals.get(self.seen[1]) else { return Ok(()) };
            self.seen[1] += 1;
            self.clauses.strike_out(!literal, &mut self.trail)?;
        }
    }

    /// A group has at most one true member.
    fn deny_rivals(&mut self, winner: Literal) -> Result<(), Conflict> {
        for Seat { group, place } in self.rules.seats(winner) {
            for rival in ones(self.open[usize::from(group)] & !(1 << place)) {
                self.trail.imply(!self.rules.member(group, rival), Reason::Rival(!winner))?;
            }
        }
        Ok(())
    }

    /// A group has at least one.
    fn strike_out(&mut self, loser: Literal) -> Result<(), Conflict> {
        for Seat { group, place } in self.rules.seats(loser) {
            let open = &mut self.open[usize::from(group)];
            *open &= !(1 << place);
            if has_no_choice(*open) {
                let last = self.rules.member(group, open.trailing_zeros() as usize);
                self.trail.imply(last, Reason::Group(group))?;
            }
        }
        Ok(())
    }

    /// Takes back all that is above this level.
    pub(crate) fn undo(&mut self, level: usize) {
        self.trail.undo(level, |literal| {
            if literal.is_denial() {
                for Seat { group, place } in self.rules.seats(literal) {
                    self.open[usize::from(group)] |= 1 << place;
                }
            }
        });
        self.seen = self.seen.map(|seen| seen.min(self.trail.literals.len()));
    }

    /// The false literals that a reason rests on. The one that it makes true may be among them.
    pub(crate) fn causes<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Assumed => &[],
            Reason::Rival(literal) => slice::from_ref(literal),
            Reason::Group(group) => self.rules.members(*group),
            Reason::Clause(clause) => self.clauses.literals(*clause),
        }
    }
}
