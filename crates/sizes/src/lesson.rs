//! From a conflict to a clause that keeps the search from meeting it again.
//!
//! It starts as the literals that clashed. Each of the newest level gives way to its causes, until
//! just one is left. Whenever the others are false again, that one must be true.

use crate::activity::Activity;
use crate::literal::Literal;
use crate::state::State;
use crate::trail::{Conflict, Reason};

/// What is known of a candidate while one lesson is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from those that are.
    Covered,
    Uncovered,
}

/// A chain of causes is followed no further than this, to spare the stack.
const DEEPEST: usize = 64;

pub(crate) struct Lesson {
    /// The clause. Its first literal is that of the newest level, and its second the next newest.
    pub(crate) literals: Vec<Literal>,
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    /// For each level, whether the clause has a literal of it.
    has_level: Vec<bool>,
}

impl Lesson {
    pub(crate) fn new(candidates: usize) -> Self {
        let marks = vec![Mark::Unseen; candidates];
        Self { literals: Vec::new(), marks, marked: Vec::new(), has_level: Vec::new() }
    }

    /// Draws the clause, and tells how many levels it spans. It asks for no reason at or below
    /// the `floor`.
    pub(crate) fn draw(
        &mut self,
        conflict: Conflict,
        state: &mut State,
        floor: usize,
        activity: &mut Activity,
    ) -> u16 {
        self.trace(conflict, state);
        self.marked.iter().for_each(|&literal| activity.bump(literal));
        self.shorten(state, floor);
        for literal in self.marked.drain(..) {
            self.marks[literal.candidate()] = Mark::Unseen;
        }
        let level = |&at: &usize| state.trail.level_of(self.literals[at]);
        if let Some(newest) = (1..self.literals.len()).max_by_key(level) {
            self.literals.swap(1, newest);
        }
        self.has_level.iter().map(|&has| u16::from(has)).sum()
    }

    fn trace(&mut self, Conflict(clashing, mut reason): Conflict, state: &mut State) {
        self.literals.clear();
        self.literals.push(clashing);
        self.has_level.clear();
        self.has_level.resize(state.trail.level() + 1, false);
        let (mut newest, mut at) = (self.take(clashing, state), state.trail.literals.len());
        loop {
            if let Reason::Clause(clause) = reason {
                state.clauses.touch(clause);
            }
            for &cause in state.causes(&reason) {
                newest += self.take(cause, state);
            }
            let is_marked = |it: &Literal| self.marks[it.candidate()] == Mark::Covered;
            at = state.trail.literals[..at].iter().rposition(is_marked).expect("one is counted");
            let literal = state.trail.literals[at];
            newest -= 1;
            if newest == 0 {
                self.literals[0] = !literal;
                return;
            }
            reason = *state.trail.reason(literal);
        }
    }

    /// Takes in a false literal, and counts it if it is of the newest level.
    #[inline]
    fn take(&mut self, literal: Literal, state: &State) -> usize {
        let level = state.trail.level_of(literal);
        if level == 0 || self.marks[literal.candidate()] != Mark::Unseen {
            return 0;
        }
        self.mark(literal, Mark::Covered);
        self.has_level[level] = true;
        if level < state.trail.level() {
            self.literals.push(literal);
        }
        usize::from(level == state.trail.level())
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.candidate()] = mark;
        self.marked.push(literal);
    }

    /// Drops each literal that is false whenever the others are.
    fn shorten(&mut self, state: &State, floor: usize) {
        for at in (1..self.literals.len()).rev() {
            if self.follows(self.literals[at], state, floor, 0) {
                self.literals.swap_remove(at);
            }
        }
    }

    /// Whether all of a literal's causes are covered.
    fn follows(&mut self, literal: Literal, state: &State, floor: usize, depth: usize) -> bool {
        let (level, reason) = (state.trail.level_of(literal), state.trail.reason(literal));
        let is_traceable = level > floor && self.has_level[level] && depth < DEEPEST;
        if !is_traceable || matches!(reason, Reason::Assumed) {
            return false;
        }
        state.causes(reason).iter().all(|&cause| match self.marks[cause.candidate()] {
            _ if cause == !literal => true,
            Mark::Unseen => {
                let follows = state.trail.level_of(cause) == 0
                    || self.follows(cause, state, floor, depth + 1);
                self.mark(cause, if follows { Mark::Covered } else { Mark::Uncovered });
                follows
            }
            mark => mark == Mark::Covered,
        })
    }
}
