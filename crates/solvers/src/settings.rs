/// How far a solver should go, and how long it may try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(crate) goal: Goal,
    pub(crate) max_trials: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    FirstAnswer,
    Proof,
}

impl Settings {
    /// The trials that one puzzle may take, unless a solver or the caller says
    /// otherwise.
    pub const DEFAULT_MAX_TRIALS: u64 = 10_000_000;

    /// Stop at the first answer.
    pub const fn first_answer() -> Self {
        Self { goal: Goal::FirstAnswer, max_trials: None }
    }

    /// Go on to tell one solution from several, if the solver can.
    pub const fn proof() -> Self {
        Self { goal: Goal::Proof, max_trials: None }
    }

    /// Replaces the solver's own budget for each puzzle.
    pub const fn max_trials(self, max_trials: u64) -> Self {
        Self { max_trials: Some(max_trials), ..self }
    }

    /// Whether it goes on after the first answer.
    pub const fn proves(self) -> bool {
        matches!(self.goal, Goal::Proof)
    }

    /// The budget that replaces the solver's own, if any does.
    pub const fn stated_trials(self) -> Option<u64> {
        self.max_trials
    }
}
