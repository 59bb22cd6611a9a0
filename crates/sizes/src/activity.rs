//! What to guess next: the candidate that has had the greatest part in recent conflicts.

use crate::literal::Literal;
use crate::rules::{Candidate, Rules};
use crate::trail::Trail;

/// How much more each conflict counts than the one before. Sudoku rewards a far longer memory
/// than SAT solvers usually have: with their 1.05, a hard 25 × 25 takes twice as long.
const GROWTH: f32 = 1.002;
/// Scores are scaled down at this, well before they could overflow.
const LARGE: f32 = 1e20;

pub(crate) struct Activity {
    /// For each candidate. None is ever 0.
    scores: Vec<f32>,
    /// What a conflict adds.
    step: f32,
}

impl Activity {
    /// Before any conflict, the members of small groups come first.
    pub(crate) fn new(rules: &Rules) -> Self {
        let score = |candidate: &Candidate| {
            let lengths = candidate.seats.map(|it| f32::from(rules.lengths[usize::from(it.group)]));
            lengths.iter().map(|length| 1.0 / (length * length)).sum()
        };
        Self { scores: rules.candidates.iter().map(score).collect(), step: 1.0 }
    }

    pub(crate) fn bump(&mut self, literal: Literal) {
        self.scores[literal.candidate()] += self.step;
    }

    pub(crate) fn fade(&mut self) {
        self.step *= GROWTH;
        if self.step > LARGE {
            self.scores.iter_mut().for_each(|score| *score = (*score / LARGE).max(1.0 / LARGE));
            self.step /= LARGE;
        }
    }

    /// `None` once every candidate is set.
    pub(crate) fn best(&self, trail: &Trail) -> Option<Literal> {
        let (mut best, mut greatest) = (None, 0);
        for (candidate, (score, is_unset)) in self.scores.iter().zip(trail.unset()).enumerate() {
            // Positive floats are in the order of their bits, and a product needs no branch.
            let score = score.to_bits() * u32::from(is_unset);
            if score > greatest {
                (best, greatest) = (Some(candidate), score);
            }
        }
        best.map(Literal::of)
    }
}
