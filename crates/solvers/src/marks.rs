//! Solving within pencil marks, which only `fast` can do.

use ninefold_core::{Board, DigitSet};
use ninefold_fast::marks;

use crate::fast::of_proof;
use crate::settings::Goal;
use crate::{Outcome, Settings, Solver};

impl Solver {
    /// Solves a board whose spots may hold only their `allowed` digits. A filled
    /// spot must allow no digit but its own. It gives `None` if this solver
    /// takes nothing but a board.
    pub fn solve_within(
        self,
        board: &Board,
        allowed: &[DigitSet; 81],
        settings: Settings,
    ) -> Option<Outcome> {
        self.solve_within_until(board, allowed, settings, &|| false)
    }

    /// [`Solver::solve_within`], but it gives up soon after `is_stopped` turns true.
    pub fn solve_within_until(
        self,
        board: &Board,
        allowed: &[DigitSet; 81],
        settings: Settings,
        is_stopped: &dyn Fn() -> bool,
    ) -> Option<Outcome> {
        if self != Self::FAST {
            return None;
        } else if let Err(invalid) = board.validate() {
            return Some(Outcome::Invalid(invalid));
        }
        let outcome = match settings.goal {
            Goal::FirstAnswer => match marks::solutions_until(allowed, is_stopped).next() {
                None if is_stopped() => Outcome::GaveUp,
                first => first.map_or(Outcome::Unsolvable, Outcome::Solved),
            },
            Goal::Proof => {
                marks::solve_until(allowed, is_stopped).map_or(Outcome::GaveUp, of_proof)
            }
        };
        let strays = |answer: &&Board| {
            answer.filled().any(|(spot, digit)| !allowed[spot.index()].contains(digit))
        };
        let stray = outcome.answer().filter(strays).copied();
        Some(stray.map_or_else(|| outcome.checked(board), Outcome::Wrong))
    }
}
