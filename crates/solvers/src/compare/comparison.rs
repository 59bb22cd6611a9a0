use std::time::Duration;

use itertools::Itertools;
use ninefold_core::{Board, Puzzle};
use ninefold_stages::{Stage, Trace, Trial};
use web_time::Instant;

use super::{Contest, Disagreement, Entry, Programs, Stop};
use crate::budget::Budget;
use crate::settings::Goal;
use crate::{Outcome, Run, Settings, Solver, backtrackers};

/// A slow solver's trial takes up to a microsecond, so these take a tenth of the time.
const SLOW_TRIALS_A_MILLISECOND: u128 = 100;

/// Some solvers, and the one budget that they all get.
#[derive(Clone, Debug)]
pub struct Comparison {
    entrants: Vec<Entrant>,
    max_trials: u64,
}

/// A board that every solver has had but the external ones. [`Programs`] finishes it.
#[derive(Clone, Debug)]
pub struct Started {
    pub(super) board: Board,
    /// A place for each solver, which is empty until that solver has had the board.
    pub(super) entries: Vec<Option<Entry>>,
    pub(super) faults: Vec<Disagreement>,
}

impl Comparison {
    /// A comparison of these solvers, in this order. One named twice runs once.
    pub fn new(solvers: &[Solver], max_trials: u64) -> Self {
        let distinct = solvers.iter().unique();
        let entrants = distinct.map(|&solver| Entrant { solver, stage: solver.stage() });
        Self { entrants: entrants.collect(), max_trials }
    }

    /// A comparison whose budget lets several puzzles be finished in this much time.
    ///
    /// `legacy` and its refactoring steps take seconds to spend the usual budget. So
    /// they share 100,000 trials for each second, rounded down to one figure.
    pub fn within(solvers: &[Solver], time: Duration) -> Self {
        let is_slow = |&&solver: &&Solver| {
            solver == Solver::LEGACY_PUBLISHED
                || solver.stage().is_some() && solver != Solver::CURSOR
        };
        let slow_solvers = solvers.iter().unique().filter(is_slow).count() as u128;
        let share = (time.as_millis() * SLOW_TRIALS_A_MILLISECOND).checked_div(slow_solvers);
        let trials =
            share.unwrap_or(u128::MAX).clamp(1, Settings::DEFAULT_MAX_TRIALS.into()) as u64;
        Self::new(solvers, trials - trials % 10_u64.pow(trials.ilog10()))
    }

    /// The solvers, in order.
    pub fn solvers(&self) -> impl Iterator<Item = Solver> {
        self.entrants.iter().map(|entrant| entrant.solver)
    }

    /// The trials that each solver may take for each puzzle.
    pub const fn max_trials(&self) -> u64 {
        self.max_trials
    }

    /// Runs each solver to its first answer, one after another, and judges them.
    #[expect(clippy::missing_panics_doc, reason = "nothing can request this stop")]
    pub fn run(&self, board: &Board) -> Contest {
        let never = Stop::new();
        let started = Vec::from_iter(self.start(board, &never));
        Programs::new(self).finish(started, &never).pop().expect("a contest that is not stopped")
    }

    /// The first half of [`Comparison::run`], which leaves out the external solvers
    /// so that they can be given many boards at once. It gives `None` if it is stopped.
    pub fn start(&self, board: &Board, stop: &Stop) -> Option<Started> {
        let Ok(puzzle) = board.validate() else {
            let refuse = |solver: Solver| {
                Entry::new(solver, solver.solve(board, Settings::first_answer()), Duration::ZERO)
            };
            let entries = self.solvers().map(refuse).map(Some).collect();
            return Some(Started { board: *board, entries, faults: Vec::new() });
        };
        let (mut entries, mut fingerprints) = (Vec::new(), Vec::new());
        for entrant in &self.entrants {
            let mut fingerprint = Fingerprint::default();
            entries.push(match entrant.solver.program() {
                Some(_) => None,
                None => Some(entrant.run(&puzzle, self.max_trials, stop, &mut fingerprint)?),
            });
            fingerprints.push(fingerprint);
        }
        Some(Started { board: *board, entries, faults: self.divergences(&puzzle, &fingerprints) })
    }

    /// Checks that each stage made the same trials as the first one. Only a stage
    /// whose fingerprint differs is run again, untimed, to find the trial at fault.
    fn divergences(&self, puzzle: &Puzzle, fingerprints: &[Fingerprint]) -> Vec<Disagreement> {
        let mut stages =
            self.entrants.iter().zip(fingerprints).filter_map(|(entrant, hash)| {
                entrant.stage.map(|stage| (entrant.solver, stage, hash))
            });
        let Some((_, first, expected)) = stages.next() else { return Vec::new() };
        stages
            .filter(|&(.., hash)| hash != expected)
            .filter_map(|(solver, stage, _)| {
                let divergence =
                    Trace::record(first, puzzle, self.max_trials).check(stage).err()?;
                Some(Disagreement::Trials { solver, divergence })
            })
            .collect()
    }
}

/// A solver that takes part in a comparison.
#[derive(Clone, Copy, Debug)]
struct Entrant {
    solver: Solver,
    /// Set for the solvers that must all make the same trials.
    stage: Option<Stage>,
}

impl Entrant {
    /// Times the search alone: validating and checking are the same for everyone.
    /// It gives `None` if it is stopped.
    fn run(
        self,
        puzzle: &Puzzle,
        max_trials: u64,
        stop: &Stop,
        fingerprint: &mut Fingerprint,
    ) -> Option<Entry> {
        if stop.is_due() {
            return None;
        }
        let budget = Budget::of(max_trials).until(stop);
        let start = Instant::now();
        let run = match self.stage {
            Some(stage) => {
                backtrackers::stage(stage, puzzle, budget, |trial| fingerprint.add(trial))
            }
            None => self.solver.engine.run(puzzle, Goal::FirstAnswer, budget),
        };
        let time = start.elapsed();
        let was_stopped = run.outcome == Outcome::GaveUp && run.trials < max_trials;
        let run = Run { outcome: run.outcome.checked(puzzle.givens()), ..run };
        (!was_stopped).then(|| Entry::new(self.solver, run, time))
    }
}

/// A hash of a sequence of trials, cheap enough to compute while the search is timed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Fingerprint(u64);

impl Fingerprint {
    const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    fn add(&mut self, Trial { index, value, passed }: Trial) {
        let trial = (index as u64) << 32 | u64::from(value) << 1 | u64::from(passed);
        self.0 = (self.0.rotate_left(5) ^ trial).wrapping_mul(Self::ODD_MULTIPLIER);
    }
}

#[cfg(test)]
mod tests {
    use ninefold_stages::LADDER;
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::compare::Scoreboard;

    fn legacy_against(solver: Solver, stage: Option<Stage>, max_trials: u64) -> Comparison {
        let mut comparison = Comparison::new(&[Solver::named("legacy").unwrap()], max_trials);
        comparison.entrants.push(Entrant { solver, stage });
        comparison
    }

    #[test]
    fn a_differing_trial_is_a_disagreement_whether_or_not_the_searches_finish() {
        // As many trials as legacy and the same answer, but one digit is off.
        let odd = Stage::new("odd", "", |puzzle, observe| {
            LADDER[0].solve(puzzle, &mut |trial| match trial {
                Trial { index: 2, value: '8', .. } => observe(Trial { value: '1', ..trial }),
                _ => observe(trial),
            })
        });
        for max_trials in [10, 10_000] {
            let comparison =
                legacy_against(Solver::named("cursor").unwrap(), Some(odd), max_trials);
            let contest = comparison.run(&Board::EMPTY);
            assert_eq!(
                contest.disagreements.iter().join("\n"),
                "trial 5 differs: in legacy, r1c3=8 clashes; in odd, r1c3=1 clashes"
            );
            assert_eq!(contest.entries[1].agrees, Some(false));

            let mut scoreboard = Scoreboard::new(&comparison);
            scoreboard.add(&contest);
            assert_eq!(scoreboard.verdict().to_string(), "The solvers disagree on 1 puzzle.");
            assert!(!scoreboard.notes().concat().contains("same trials"));
        }
    }

    #[test]
    fn denying_a_solution_that_another_found_is_a_disagreement() {
        let denier = Solver::custom("denier", |_| None);
        let contest = legacy_against(denier, None, 10_000).run(&Board::EMPTY);
        let text = contest.disagreements.iter().join("\n");
        assert!(text.starts_with("denier finds no solution, but legacy finds one\n"), "{text}");
        let agrees = contest.entries.iter().map(|entry| entry.agrees);
        assert_eq!(agrees.collect_vec(), [Some(true), Some(false)]);
    }

    #[test]
    fn a_short_run_cuts_the_budget_only_for_slow_solvers() {
        let budget = |solvers: &[Solver], seconds| {
            Comparison::within(solvers, Duration::from_secs(seconds)).max_trials()
        };
        assert_eq!(budget(&[Solver::LEGACY, Solver::CURSOR], 10), 1_000_000);
        assert_eq!(budget(&Solver::group("stages").unwrap(), 10), 90_000);
        assert_eq!(budget(&[Solver::LEGACY, Solver::CURSOR], u64::MAX), 10_000_000);
        assert_eq!(budget(&[Solver::CURSOR, Solver::FAST], 1), 10_000_000);
    }

    #[test]
    fn a_stop_ends_a_search_that_has_no_end_in_sight() {
        // Peter Norvig's impossible board.
        let board =
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
        for name in ["legacy", "legacy-published", "cursor", "naive"] {
            let comparison = Comparison::new(&[Solver::named(name).unwrap()], u64::MAX);
            let stop = Stop::new().or_after(Duration::from_millis(20));
            assert!(comparison.start(&board.parse().unwrap(), &stop).is_none(), "{name}");
        }
    }

    #[test]
    fn a_solver_of_ones_own_runs_as_itself_under_any_name() {
        let cursor = Solver::named("cursor").unwrap();
        let lazy = Solver::custom("cursor", |puzzle| Some(*puzzle.givens()));
        let denier = Solver::custom("cursor", |_| None);
        let contest = Comparison::new(&[cursor, lazy, denier, lazy], 10_000).run(&Board::EMPTY);
        let agrees = contest.entries.iter().map(|entry| entry.agrees);
        assert_eq!(agrees.collect_vec(), [Some(true), Some(false), Some(false)]);
    }
}
