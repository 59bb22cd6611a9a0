use itertools::Itertools;
use ninefold_core::{Board, Cursor, Puzzle, Trial, Verdict};
use ninefold_solvers::compare::figures::counted;

/// At four bytes a trial, this keeps the replay to 200 kB.
const MAX_TRIALS: usize = 50_000;

/// One search, as the page's script reads it.
#[derive(Clone, Debug)]
pub(super) struct Replay {
    pub(super) label: String,
    pub(super) givens: Board,
    /// Four digits a trial: two for the spot, the digit, and 1 if it fits.
    pub(super) trials: String,
    /// A sentence on how the search ends, or on where it was cut.
    pub(super) ending: String,
}

impl Replay {
    pub(super) fn new(label: &str, puzzle: &Puzzle) -> Self {
        let mut search =
            Cursor::new(puzzle).take_while_inclusive(|trial| trial.solution().is_none());
        let trials = search.by_ref().take(MAX_TRIALS).collect_vec();
        let shown = counted(trials.len() as u64, "trial");
        let ending = if search.next().is_some() {
            format!("The replay is cut after the first {shown}; the search goes on.")
        } else if trials.last().is_some_and(|trial| trial.solution().is_some()) {
            format!("The search finds a solution in {shown}.")
        } else {
            format!("The search ends with no solution after {shown}.")
        };
        let trials = trials.iter().map(encode).collect();
        Self { label: label.to_owned(), givens: *puzzle.givens(), trials, ending }
    }
}

fn encode(trial: &Trial) -> String {
    let fits = u8::from(trial.verdict != Verdict::Clashes);
    format!("{:02}{}{fits}", trial.spot.index(), trial.digit)
}
