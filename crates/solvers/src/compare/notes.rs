//! The sentences under a verdict.

use itertools::Itertools;
use ninefold_stages::LADDER;

use super::{Cure, Score, Scoreboard, Stopped, Wording};
use crate::Solver;
use crate::words::{count, counted, listed, seconds};

impl Scoreboard {
    /// Sentences that qualify the verdict and the figures.
    pub fn notes(&self) -> Vec<String> {
        self.notes_with(Cure::plain)
    }

    /// The same, with the caller's own words for each cure.
    pub fn notes_with(&self, cure: Wording) -> Vec<String> {
        let on_the_table = [
            self.same_trials(),
            self.left_out(cure),
            self.budget(cure),
            self.guesses(),
            self.unbatched(cure),
            self.alone(cure),
        ];
        let on_the_table = on_the_table.into_iter().flatten();
        self.coverage(cure).chain(on_the_table).chain(self.on_solvers(cure)).collect()
    }

    /// Those of the notes that the contests alone would not tell a reader: how much
    /// was covered, and how far each solver's answers and times can be trusted.
    pub fn caveats_with(&self, cure: Wording) -> Vec<String> {
        self.coverage(cure).chain(self.on_solvers(cure)).collect()
    }

    fn coverage(&self, cure: Wording) -> impl Iterator<Item = String> {
        self.partial_result(cure).into_iter().chain(self.sampled())
    }

    fn on_solvers(&self, cure: Wording) -> impl Iterator<Item = String> {
        let timings = self.scores.iter().filter_map(timing);
        [self.no_witness(), self.failures(cure)].into_iter().flatten().chain(timings)
    }

    fn names(&self, wanted: impl Fn(&Score) -> bool) -> Vec<&'static str> {
        self.scores.iter().filter(|score| wanted(score)).map(|score| score.solver.name).collect()
    }

    fn partial_result(&self, cure: Wording) -> Option<String> {
        let (cause, total) = self.partial?;
        let event = match cause {
            Stopped::Interrupted => "the run was interrupted".to_owned(),
            Stopped::OutOfTime(time) => {
                format!("the time limit of {} ended the run", seconds(time))
            }
        };
        let done = match total {
            Some(total) => format!("{} of {}", count(self.records()), counted(total, "puzzle")),
            None => counted(self.records(), "puzzle"),
        };
        Some(if self.records() == 0 && cause != Stopped::Interrupted {
            format!("Partial result: {event} after {done}; {}.", cure(Cure::LowerBudget))
        } else {
            format!("Partial result: {event} after {done}.")
        })
    }

    fn sampled(&self) -> Option<String> {
        let (sample, drawn_from) = self.sample.filter(|&(it, all)| (it.size as u64) < all)?;
        let (size, all) = (count(sample.size as u64), counted(drawn_from, "puzzle"));
        Some(format!("This is a random sample of {size} of {all}, with seed {}.", sample.seed))
    }

    fn same_trials(&self) -> Option<String> {
        let names = self.names(|score| score.followed_legacy == self.puzzles);
        if self.puzzles == 0 || self.trials_differed {
            return None;
        }
        let has_every_stage = LADDER.iter().all(|stage| names.contains(&stage.name()));
        let is_program = |name| self.names(|it| it.solver.program().is_some()).contains(name);
        let who = match &names[..] {
            [name] if is_program(name) => format!("legacy and {name}"),
            [] | [_] => return None,
            _ if has_every_stage && names.len() == LADDER.len() => {
                "Every stage from legacy to cursor".into()
            }
            _ => listed(&names),
        };
        let extent = match self.in_step_to_budget {
            0 => String::new(),
            puzzles => format!(", on {} until the budget ended", counted(puzzles, "puzzle")),
        };
        Some(format!("{who} made the same trials in the same order{extent}."))
    }

    fn left_out(&self, cure: Wording) -> Option<String> {
        let reasons = [
            (self.unjudged, "puzzle", " that fewer than two solvers finished"),
            (self.invalid, "invalid board", ""),
            (self.malformed, "malformed record", ""),
        ];
        let list = reasons
            .into_iter()
            .filter(|&(count, ..)| count > 0)
            .map(|(count, noun, clause)| counted(count, noun) + clause)
            .join(", ");
        if self.invalid + self.malformed > 0 {
            return Some(format!("Not compared: {list}; {}.", cure(Cure::Validate)));
        }
        (!list.is_empty()).then(|| format!("Not compared: {list}."))
    }

    fn budget(&self, cure: Wording) -> Option<String> {
        let in_step =
            if self.in_step_to_budget > 0 { ", or on which both made the same trials" } else { "" };
        self.scores.iter().any(|score| score.gave_up > 0).then(|| {
            format!(
                "A solver gives up after {}; {}. \
                 Speed-ups count only puzzles that both finished{in_step}.",
                counted(self.max_trials, "trial"),
                cure(Cure::RaiseBudget),
            )
        })
    }

    fn guesses(&self) -> Option<String> {
        let deducers = self.names(|score| score.solver.counts_guesses);
        (!deducers.is_empty()).then(|| format!("For {}, trials are guesses.", listed(&deducers)))
    }

    fn unbatched(&self, cure: Wording) -> Option<String> {
        let name = self.names(|score| score.solver.is_batched()).pop()?;
        Some(format!("{name} is timed one board at a time here; {}.", cure(Cure::SolveInBatches)))
    }

    fn alone(&self, cure: Wording) -> Option<String> {
        (self.scores.len() < 2)
            .then(|| format!("One solver is no comparison; {}.", cure(Cure::AddSolver)))
    }

    fn no_witness(&self) -> Option<String> {
        let name = self.names(|score| score.solver == Solver::LOGIC).pop()?;
        Some(format!(
            "{name} is no independent witness: fast tells it whether there is a solution and \
             what to guess, and its time includes that."
        ))
    }

    fn failures(&self, cure: Wording) -> Option<String> {
        let note = "A program is not started again once it has failed, and each puzzle left \
                    counts as failed.";
        if self.has_hang {
            let cure = cure(Cure::RaiseTimeout);
            return Some(format!("{note} If it is only slow, flush each line, or {cure}."));
        }
        self.scores.iter().any(|score| score.failed > 0).then(|| note.into())
    }
}

/// How a program was timed, if this solver is one and gave any answer.
fn timing(score: &Score) -> Option<String> {
    let Score { solver, starts, .. } = *score;
    let printing = if score.counts_trials() { " and printing its trials" } else { "" };
    (starts > 0).then(|| {
        format!(
            "{solver} is timed as a whole process, by the wall clock up to its last answer. \
             That includes {}{printing}.",
            counted(starts, "start-up"),
        )
    })
}
