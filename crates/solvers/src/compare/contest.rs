use ninefold_core::Board;
use ninefold_stages::{Event, LADDER, PUBLISHED, Trace, Trial};

use super::{Disagreement, Entry, context};
use crate::external::quoted;
use crate::{Outcome, Settings, Solver};

/// What every solver made of one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contest {
    /// The board.
    pub board: Board,
    /// One for each solver, in the comparison's order.
    pub entries: Vec<Entry>,
    /// Each fault of a solver. Giving up is none, nor is finding another valid solution.
    pub disagreements: Vec<Disagreement>,
}

impl Contest {
    /// Finds the solvers at fault, besides those with `known` faults.
    pub(super) fn judge(board: Board, mut entries: Vec<Entry>, known: Vec<Disagreement>) -> Self {
        mark_same_trials(&mut entries, &known);
        let disagreements: Vec<_> = false_answers(board, &entries).chain(known).collect();
        let finishers = entries.iter().filter(|entry| entry.finished()).count();
        for entry in &mut entries {
            let at_fault = disagreements.iter().any(|it| it.solver() == entry.solver);
            let denies = |it: &Disagreement| matches!(it, Disagreement::Missed { solver, .. } if *solver == entry.solver);
            entry.missed_a_solution = disagreements.iter().any(denies);
            let is_compared = entry.made_same_trials || finishers >= 2 && entry.finished();
            entry.agrees = (at_fault || is_compared).then_some(!at_fault);
        }
        Self { board, entries, disagreements }
    }

    /// One of its disagreements in full: a sentence, and then any lines that bear it out.
    pub fn explain(&self, disagreement: &Disagreement) -> String {
        let (Disagreement::Trials { solver, divergence }, Ok(puzzle)) =
            (disagreement, self.board.validate())
        else {
            return disagreement.to_string();
        };
        let entry = self.entries.iter().find(|entry| entry.solver == *solver);
        let errors = entry.map_or(String::new(), |entry| quoted(&entry.last_errors));
        format!("{disagreement}\n{}{errors}", context::explain(&puzzle, divergence))
    }

    /// Whether two solvers finished, or made the same trials until the budget ended.
    pub fn is_compared(&self) -> bool {
        self.has_two_finishers() || self.entries.iter().any(|entry| entry.made_same_trials)
    }

    /// Whether a solver was at fault where another was not: in its answer, or in its trials.
    pub fn has_two_sides(&self) -> bool {
        let sound = || self.entries.iter().filter(|entry| entry.agrees != Some(false));
        self.disagreements.iter().filter(|fault| fault.is_dispute()).any(|fault| {
            let is_of_trials = matches!(fault, Disagreement::Trials { .. });
            sound().any(|entry| entry.finished() || is_of_trials && entry.follows_legacy())
        })
    }

    pub(super) fn has_two_finishers(&self) -> bool {
        self.entries.iter().filter(|entry| entry.finished()).count() >= 2
    }

    /// The first trials of an entry's search, at `most` so many. It is `None` unless the
    /// solver walks the spots in row order, as the original does.
    ///
    /// No trials are kept, so the search is made again.
    pub fn trials_of(&self, entry: &Entry, most: u64) -> Option<Vec<Trial>> {
        let puzzle = self.board.validate().ok().filter(|_| entry.run.trials > 0)?;
        let stage = match entry.solver {
            solver if solver == Solver::LEGACY_PUBLISHED => PUBLISHED,
            // A program's trials were those of `legacy`, up to any that differed.
            solver if entry.follows_legacy() => solver.stage().unwrap_or(LADDER[0]),
            _ => return None,
        };
        let mut trials =
            Trace::record(stage, &puzzle, entry.run.trials.min(most)).trials().to_vec();
        if let Some((number, trial)) = self.differing_trial(entry).filter(|it| it.0 <= most) {
            trials.truncate(number as usize - 1);
            trials.push(trial);
        }
        Some(trials)
    }

    /// The first trial of this entry that differs from the expected one, and its number.
    fn differing_trial(&self, entry: &Entry) -> Option<(u64, Trial)> {
        self.disagreements.iter().find_map(|disagreement| match disagreement {
            Disagreement::Trials { solver, divergence } if *solver == entry.solver => {
                let [_, Event::Trial(trial)] = divergence.events else { return None };
                Some((divergence.trial, trial))
            }
            _ => None,
        })
    }
}

fn mark_same_trials(entries: &mut [Entry], faults: &[Disagreement]) {
    let kept_in_step = |entry: &Entry| {
        entry.follows_legacy() && faults.iter().all(|fault| fault.solver() != entry.solver)
    };
    if entries.iter().filter(|entry| kept_in_step(entry)).count() >= 2 {
        for entry in entries {
            entry.made_same_trials = kept_in_step(entry);
        }
    }
}

/// This takes no vote: each answer has been checked against the rules, and one
/// right answer disproves a claim that there is none.
fn false_answers(board: Board, entries: &[Entry]) -> impl Iterator<Item = Disagreement> {
    let witness = entries.iter().find_map(|entry| Some((entry.solver, *entry.solution()?)));
    let witness = witness.or_else(|| second_opinion(&board, entries));
    entries.iter().filter_map(move |entry| {
        let solver = entry.solver;
        match entry.run.outcome {
            Outcome::Wrong(answer) => {
                Some(Disagreement::Wrong { solver, givens: board, answer, witness })
            }
            Outcome::Unsolvable => witness.map(|witness| Disagreement::Missed { solver, witness }),
            _ => None,
        }
    })
}

/// The word of a solver that is not ours is not enough that there is no solution, so `fast` looks too.
fn second_opinion(board: &Board, entries: &[Entry]) -> Option<(Solver, Board)> {
    let is_in_doubt =
        |it: &Entry| !it.solver.is_built_in() && it.run.outcome == Outcome::Unsolvable;
    let run = entries
        .iter()
        .any(is_in_doubt)
        .then(|| Solver::FAST.solve(board, Settings::first_answer()))?;
    let Outcome::Solved(solution) = run.outcome else { return None };
    Some((Solver::FAST, solution))
}
