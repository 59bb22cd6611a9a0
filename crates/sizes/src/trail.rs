//! What is held to be true, in the order that it came, and why.

use crate::literal::Literal;

/// Why a literal is true.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    /// It was guessed, or is the other side of a guess. Nothing will ask for more.
    Assumed,
    /// It denies a member of a group, since this literal, which denies another, is false.
    Rival(Literal),
    /// The rest of this group is false.
    Group(u16),
    /// The rest of this learned clause is false.
    Clause(u32),
}

/// A literal that is false, and a reason why it must be true.
#[derive(Clone, Copy)]
pub(crate) struct Conflict(pub(crate) Literal, pub(crate) Reason);

pub(crate) struct Trail {
    pub(crate) literals: Vec<Literal>,
    /// Where each guess stands among those. A *level* is a guess and all that follows from it.
    pub(crate) guesses: Vec<usize>,
    /// For each literal.
    is_true: Vec<bool>,
    /// For each candidate that is set, its level and its reason.
    origins: Vec<(u32, Reason)>,
}

impl Trail {
    pub(crate) fn new(candidates: usize) -> Self {
        Self {
            literals: Vec::with_capacity(candidates),
            guesses: Vec::new(),
            is_true: vec![false; 2 * candidates],
            origins: vec![(0, Reason::Assumed); candidates],
        }
    }

    pub(crate) fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    pub(crate) fn is_false(&self, literal: Literal) -> bool {
        self.is_true(!literal)
    }

    /// For each candidate, whether it is neither true nor false.
    pub(crate) fn unset(&self) -> impl Iterator<Item = bool> {
        self.is_true.as_chunks().0.iter().map(|[is_true, is_false]| !(is_true | is_false))
    }

    pub(crate) const fn level(&self) -> usize {
        self.guesses.len()
    }

    pub(crate) fn level_of(&self, literal: Literal) -> usize {
        self.origins[literal.candidate()].0 as usize
    }

    pub(crate) fn reason(&self, literal: Literal) -> &Reason {
        &self.origins[literal.candidate()].1
    }

    pub(crate) fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.set(literal, Reason::Assumed);
    }

    /// Makes a literal true, unless it is false.
    #[inline]
    pub(crate) fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.is_false(literal) {
            return Err(Conflict(literal, reason));
        } else if !self.is_true(literal) {
            self.set(literal, reason);
        }
        Ok(())
    }

    /// Makes true a literal that is not yet set.
    #[inline]
    pub(crate) fn set(&mut self, literal: Literal, reason: Reason) {
        self.is_true[literal.index()] = true;
        self.origins[literal.candidate()] = (self.level() as u32, reason);
        self.literals.push(literal);
    }

    /// Takes back all that is above this level, and shows `visit` each literal.
    pub(crate) fn undo(&mut self, level: usize, mut visit: impl FnMut(Literal)) {
        let Some(&start) = self.guesses.get(level) else { return };
        self.guesses.truncate(level);
        for literal in self.literals.drain(start..) {
            self.is_true[literal.index()] = false;
            visit(literal);
        }
    }
}
