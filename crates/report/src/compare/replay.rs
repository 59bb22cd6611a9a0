use ninefold_core::{Board, Spot};
use ninefold_solvers::compare::figures::{count, counted};
use ninefold_solvers::compare::{Contest, Disagreement, Entry, Trial};
use ninefold_solvers::{Outcome, Solver};

/// At four bytes a trial, this keeps the replay to 200 kB.
const MAX_TRIALS: u64 = 50_000;

/// A search that one of the solvers made, as the page's script reads it.
#[derive(Clone, Debug)]
pub(super) struct Replay {
    pub(super) label: String,
    pub(super) solver: Solver,
    pub(super) is_disputed: bool,
    pub(super) givens: Board,
    /// Four digits a trial: two for the spot, the digit, and 1 if it fits.
    pub(super) trials: String,
    /// A sentence on how the search ends, or on where it was cut.
    pub(super) ending: String,
    /// Whether it ends by backing out of every spot, which no trial shows.
    pub(super) runs_dry: bool,
    /// The number of the trial at which the solver goes wrong, if the replay gets that far.
    pub(super) trial_at_fault: Option<u64>,
    /// The solver that made this very search with a linked list, if one did.
    pub(super) with_list: Option<Solver>,
    /// The one that made it with a cursor, if one did.
    pub(super) with_cursor: Option<Solver>,
}

impl Replay {
    /// The search of a solver at fault, or else of any, if some solver's can be replayed.
    pub(super) fn new(label: &str, contest: &Contest) -> Option<Self> {
        let at_fault = contest.entries.iter().filter(|entry| entry.agrees == Some(false));
        let (entry, trials) = at_fault
            .chain(&contest.entries)
            .find_map(|entry| Some((entry, contest.trials_of(entry, MAX_TRIALS)?)))?;
        let made_by = |names: &[&str]| {
            let is_same_search = |other: &&Entry| {
                other.solver == entry.solver || other.made_same_trials && entry.made_same_trials
            };
            let mut solvers = contest.entries.iter().filter(is_same_search).map(|it| it.solver);
            solvers.find(|solver| names.contains(&solver.name()))
        };
        let (shown, departure) = (trials.len() as u64, departure(contest, entry));
        let is_whole = shown == entry.run.trials && departure.is_none();
        Some(Self {
            label: label.to_owned(),
            solver: entry.solver,
            is_disputed: !contest.disagreements.is_empty(),
            givens: contest.board,
            trials: trials.iter().map(encode).collect(),
            ending: departure.map_or_else(
                || ending(entry, shown),
                |(trial, from)| {
                    format!("The search departs from that of {from} at trial {}.", count(trial))
                },
            ),
            runs_dry: is_whole && entry.run.outcome == Outcome::Unsolvable,
            trial_at_fault: departure
                .map(|(trial, _)| trial)
                .or_else(|| first_overwrite(&contest.board, &trials))
                .or_else(|| (is_whole && entry.agrees == Some(false)).then_some(shown)),
            with_list: made_by(&["legacy", "legacy-published"]),
            with_cursor: made_by(&["cursor"]),
        })
    }
}

/// The first trial in which an entry differs from another solver, and that solver's name,
/// unless the replay is cut before it.
fn departure(contest: &Contest, entry: &Entry) -> Option<(u64, &'static str)> {
    contest.disagreements.iter().find_map(|fault| match fault {
        Disagreement::Trials { solver, divergence } if *solver == entry.solver => {
            (divergence.trial <= MAX_TRIALS).then_some((divergence.trial, divergence.stages[0]))
        }
        _ => None,
    })
}

/// The number of the first trial that puts another digit in the place of a given.
fn first_overwrite(givens: &Board, trials: &[Trial]) -> Option<u64> {
    let overwrites = |trial: &Trial| {
        let given = Spot::new(trial.index).and_then(|spot| givens[spot]);
        trial.passed && given.is_some_and(|given| given.to_char() != trial.value)
    };
    trials.iter().position(overwrites).map(|index| index as u64 + 1)
}

fn ending(entry: &Entry, trials: u64) -> String {
    let shown = counted(trials, "trial");
    match entry.run.outcome {
        _ if trials < entry.run.trials => {
            format!("The replay is cut after the first {shown}; the search goes on.")
        }
        _ if entry.has_failed => format!("The search fails after {shown}."),
        Outcome::GaveUp => format!("The search gives up after {shown}."),
        Outcome::Unsolvable => format!("The search ends with no solution after {shown}."),
        Outcome::Wrong(_) => format!("The search ends with a wrong answer after {shown}."),
        _ => format!("The search finds a solution in {shown}."),
    }
}

fn encode(trial: &Trial) -> String {
    format!("{:02}{}{}", trial.index, trial.value, u8::from(trial.passed))
}
