use ninefold_core::{Board, Puzzle};
use ninefold_fast::Answer;
use ninefold_logic::{Audit, Candidates, Move, Solution, Step, Technique, Verdict, Walk};

/// Whether to try many cases, as `.ci/run` does, or the few that keep `cargo test` quick.
pub(crate) fn many_cases() -> bool {
    std::env::var_os("NINEFOLD_MANY_CASES").is_some()
}

/// A puzzle with its only solution.
pub(crate) struct Solved {
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: Board,
}

impl Solved {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let puzzle = text.parse::<Board>().ok()?.validate().ok()?;
        let Answer::Unique(solution) = ninefold_fast::solve(puzzle.givens()) else { return None };
        Some(Self { puzzle, solution })
    }

    /// A puzzle whose walk uses the technique. All are from `ninefold generate`, but
    /// for the one that needs a guess, which is by Arto Inkala.
    pub(crate) fn using(technique: Technique) -> Self {
        let mut rows = include_str!("puzzles.csv").lines().filter_map(|row| row.split_once(','));
        let row = rows.find(|(name, _)| *name == technique.name());
        row.and_then(|(_, puzzle)| Self::parse(puzzle)).expect("a puzzle for each technique")
    }

    pub(crate) fn walk(&self) -> Walk {
        Walk::new(&self.puzzle, Solution::Unique(self.solution))
    }

    /// Each step, with the marks that it was found in.
    pub(crate) fn history(&self) -> impl Iterator<Item = (Candidates, Step)> + use<> {
        let mut walk = self.walk();
        std::iter::from_fn(move || Some((walk.candidates().clone(), walk.next()?)))
    }

    pub(crate) fn audit(&self) -> Audit {
        Audit::new(&self.puzzle, &self.solution)
    }

    #[track_caller]
    pub(crate) fn assert_sound(&self, step: &Step) {
        for change in step.moves() {
            let is_true = self.solution[change.candidate().spot] == Some(change.candidate().digit);
            assert_eq!(is_true, matches!(change, Move::Place(_)), "{}: {step}", self.puzzle);
        }
    }

    #[track_caller]
    pub(crate) fn assert_justified(&self, route: impl IntoIterator<Item = Move>) {
        let mut audit = self.audit();
        for change in route {
            assert_eq!(
                audit.judge(change).verdict,
                Verdict::Justified,
                "{}: {change}",
                self.puzzle
            );
        }
        assert_eq!(audit.board(), &self.solution);
    }
}
