//! A comparison's cures in the command line's terms.

use ninefold::compare::Cure;

pub(super) const fn with_flag(cure: Cure) -> &'static str {
    match cure {
        Cure::AddSolver => "name two or more with --solvers",
        Cure::RaiseBudget => "--max-trials raises that",
        Cure::Validate => "validate names the faults",
        Cure::SolveInBatches => "it is quicker in batches, under solve",
        Cure::ListAll => "--format csv gives them all",
        Cure::PickPuzzle => "--puzzle N replays another",
        Cure::LowerBudget => "a smaller --max-trials shortens each puzzle",
        Cure::RaiseTimeout => "raise --external-timeout",
        _ => cure.plain(),
    }
}
