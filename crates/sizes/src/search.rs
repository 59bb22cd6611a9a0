//! Guess, deduce, and learn from each conflict.

use std::mem;

use crate::activity::Activity;
use crate::lesson::Lesson;
use crate::literal::Literal;
use crate::rules::Rules;
use crate::singles::Reduced;
use crate::state::State;
use crate::trail::{Conflict, Reason};
use crate::{Board, Budget, GaveUp};

/// The conflicts between two restarts.
const RESTART: u64 = 1000;
/// The clauses that are kept at first, and how many more after each forgetting.
const CLAUSES: usize = 3000;
const MORE_CLAUSES: usize = 200;

pub(crate) struct Search {
    /// The puzzle, with its singles filled in.
    board: Board,
    state: State,
    activity: Activity,
    lesson: Lesson,
    /// The guesses up to this level have had solutions under them. To jump back over one would
    /// find those again, so it is only ever turned round.
    floor: usize,
    has_solution: bool,
    is_over: bool,
    /// How many there have been since the last restart.
    conflicts: u64,
    most_clauses: usize,
}

impl Search {
    pub(crate) fn new(Reduced { board, blanks, .. }: Reduced) -> Self {
        let rules = Rules::of(&board, &blanks);
        Self {
            board,
            activity: Activity::new(&rules),
            lesson: Lesson::new(rules.candidates.len()),
            state: State::new(rules),
            floor: 0,
            has_solution: false,
            is_over: false,
            conflicts: 0,
            most_clauses: CLAUSES,
        }
    }

    /// The next solution, or `None` if there is no other.
    pub(crate) fn next(&mut self, budget: Budget) -> Result<Option<Board>, GaveUp> {
        let mut guesses = 0;
        while !self.is_over {
            if let Err(conflict) = self.state.deduce() {
                self.retreat(conflict);
            } else if self.conflicts >= RESTART {
                self.restart();
            } else if let Some(guess) = self.activity.best(&self.state.trail) {
                budget.allow(guesses)?;
                guesses += 1;
                self.state.trail.guess(guess);
            } else {
                let solution = self.solution();
                self.leave_solution();
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    fn retreat(&mut self, conflict: Conflict) {
        if self.state.trail.level() == self.floor {
            return self.turn_round();
        }
        let levels = self.lesson.draw(conflict, &mut self.state, self.floor, &mut self.activity);
        learn(&mut self.state, &self.lesson.literals, levels, self.floor);
        self.activity.fade();
        self.conflicts += 1;
    }

    /// A clause forbids the first solution, which leaves the search free to prove it the only one.
    /// There may be millions more, too many for a clause each, so those raise the floor.
    fn leave_solution(&mut self) {
        let trail = &self.state.trail;
        if mem::replace(&mut self.has_solution, true) || trail.level() == 0 {
            return self.turn_round();
        }
        let clause: Vec<_> = trail.guesses.iter().rev().map(|&at| !trail.literals[at]).collect();
        // With no levels it ranks first, and so is never forgotten.
        learn(&mut self.state, &clause, 0, self.floor);
    }

    /// Goes on with the other side of the newest guess, as all under it has been seen.
    fn turn_round(&mut self) {
        let trail = &self.state.trail;
        let Some(guess) = trail.guesses.last().map(|&at| trail.literals[at]) else {
            self.is_over = true;
            return;
        };
        self.floor = trail.level() - 1;
        self.state.undo(self.floor);
        self.state.trail.set(!guess, Reason::Assumed);
    }

    /// Takes back the guesses, to make better ones with what has been learned.
    fn restart(&mut self) {
        self.state.undo(self.floor);
        self.conflicts = 0;
        if self.state.clauses.len() > self.most_clauses {
            self.state.clauses.forget();
            self.most_clauses += MORE_CLAUSES;
        }
    }

    fn solution(&self) -> Board {
        let mut solution = self.board.clone();
        for literal in self.state.trail.literals.iter().filter(|it| !it.is_denial()) {
            let candidate = &self.state.rules.candidates[literal.candidate()];
            solution.digits[usize::from(candidate.spot)] = candidate.digit;
        }
        solution
    }
}

/// Adds a clause whose newest literals come first, and jumps back to where it has something to tell.
fn learn(state: &mut State, clause: &[Literal], levels: u16, floor: usize) {
    let (level, reason) = match clause.get(1) {
        Some(&second) => {
            (state.trail.level_of(second), Reason::Clause(state.clauses.add(clause, levels)))
        }
        None => (0, Reason::Assumed),
    };
    state.undo(level.max(floor));
    state.trail.set(clause[0], reason);
}
