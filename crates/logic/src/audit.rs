//! Judging the route that a player took.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use ninefold_core::{Board, Puzzle};

use crate::judgement::Grounds;
use crate::{Candidate, Candidates, Judgement, Move, Step, Technique, rate};

/// Follows a player through a puzzle that has exactly one solution.
#[derive(Clone, Debug)]
pub struct Audit {
    givens: Board,
    solution: Board,
    /// The board after the player's sound moves.
    written: Candidates,
    /// The same, less what the player had to eliminate to find any single at all.
    deduced: Candidates,
    /// The techniques that an unwritten step may use, simplest first.
    unwritten: Vec<Technique>,
    /// The eliminations that earlier moves needed. A later placement can break up
    /// their patterns, but the player still knows them.
    remembered: BTreeSet<(Technique, Candidate)>,
}

impl Audit {
    /// An audit from the givens of a puzzle whose only solution is `solution`.
    pub fn new(puzzle: &Puzzle, solution: &Board) -> Self {
        let needed = rate(puzzle, solution).hardest;
        // Given every technique, any true digit would follow from something.
        let may_go_unwritten = |&technique: &Technique| {
            (Technique::LockedCandidates..Technique::ForcingChain).contains(&technique)
                && Some(technique) <= needed
        };
        Self {
            givens: *puzzle.givens(),
            solution: *solution,
            written: Candidates::new(puzzle),
            deduced: Candidates::new(puzzle),
            unwritten: Technique::all().filter(may_go_unwritten).collect(),
            remembered: BTreeSet::new(),
        }
    }

    /// The board after the sound moves so far.
    pub const fn board(&self) -> &Board {
        self.written.board()
    }

    /// Judges the next move, and makes it unless it is wrong or illegal.
    pub fn judge(&mut self, change: Move) -> Judgement {
        let grounds = self.fault(change).unwrap_or_else(|| {
            self.deduce_until_a_single();
            let support = self.support(change);
            self.deduced.apply(change);
            self.written.apply(change);
            support
        });
        grounds.judge(change)
    }

    /// Remembers the steps that a walk would take here, each as hard as the hardest so far.
    fn deduce_until_a_single(&mut self) {
        let mut hardest = Technique::NakedSingle;
        let ladder =
            [Technique::NakedSingle, Technique::HiddenSingle].iter().chain(&self.unwritten);
        while let Some(step) = ladder.clone().find_map(|technique| technique.find(&self.deduced))
            && step.placements().is_empty()
        {
            hardest = hardest.max(step.technique());
            self.remembered.extend(step.eliminations().iter().map(|&target| (hardest, target)));
            step.moves().for_each(|change| self.deduced.apply(change));
        }
    }

    fn fault(&self, change: Move) -> Option<Grounds> {
        let Candidate { spot, digit } = change.candidate();
        let places = matches!(change, Move::Place(_));
        if let Some(held) = self.board()[spot].filter(|&held| places || held == digit) {
            let is_given = self.givens[spot].is_some();
            return Some(if is_given {
                Grounds::ChangesGiven(held)
            } else {
                Grounds::ChangesOwn(held)
            });
        }
        if places && let Some(peer) = self.ruling_out(change.candidate()) {
            return Some(Grounds::Clashes(peer.spot));
        }
        (places != (self.solution[spot] == Some(digit))).then_some(Grounds::DeadEnd)
    }

    /// A digit on the board that leaves no room for the candidate.
    fn ruling_out(&self, candidate: Candidate) -> Option<Candidate> {
        let filled = self.board().filled().map(|(spot, digit)| Candidate { spot, digit });
        filled
            .filter(|held| held.excludes(candidate))
            .min_by_key(|held| held.spot != candidate.spot)
    }

    /// The simplest support for a correct move.
    fn support(&mut self, change: Move) -> Grounds {
        if !self.written.contains(change.candidate()) {
            return self
                .ruling_out(change.candidate())
                .map_or(Grounds::Repeated, Grounds::RuledOut);
        }
        let shown =
            Technique::all().find_map(|technique| showing(technique, &self.written, change));
        let to_beat = shown.as_ref().map_or(Technique::Guess, Step::technique);
        let implied = self.implying(change, to_beat).map(Grounds::Implied);
        if let Some(step) = &shown {
            self.remembered
                .extend(step.eliminations().iter().map(|&target| (step.technique(), target)));
        }
        implied.or(shown.map(Grounds::Shown)).unwrap_or(Grounds::Guess)
    }

    /// Makes unwritten eliminations, simplest first, until the move follows, and
    /// names the hardest. It uses only techniques simpler than `to_beat`.
    fn implying(&mut self, change: Move, to_beat: Technique) -> Option<Technique> {
        let mut marks = self.written.clone();
        let mut made = Vec::new();
        while !follows(&marks, change) {
            let ladder = self.unwritten.iter().take_while(|&&technique| technique < to_beat);
            let mut batches = ladder.map(|&technique| self.eliminations(technique, &marks));
            let Some(batch) = batches.find(|batch| !batch.is_empty()) else {
                // The move may be a harder step of its own, from the marks now reached.
                let mut harder = Technique::all().take_while(|&technique| technique < to_beat);
                let last =
                    harder.find(|&technique| showing(technique, &marks, change).is_some())?;
                made.push((last, change.candidate()));
                return made.into_iter().map(|(technique, _)| technique).max();
            };
            for &(_, target) in &batch {
                marks.apply(Move::Eliminate(target));
            }
            made.extend(batch);
        }
        let hardest = made.iter().map(|&(technique, _)| technique).max();
        self.remembered.extend(made);
        hardest
    }

    /// All that a technique eliminates from the marks, or did for an earlier move.
    fn eliminations(
        &self,
        technique: Technique,
        marks: &Candidates,
    ) -> Vec<(Technique, Candidate)> {
        let steps = technique.find_all(marks);
        let steps = steps.iter().filter(|step| !hides_a_placement(step, marks));
        let found = steps.flat_map(Step::eliminations).map(|&target| (technique, target));
        let still_counts = |&(by, target): &_| by == technique && marks.contains(target);
        found.chain(self.remembered.iter().copied().filter(still_counts)).collect()
    }
}

/// Whether the step rests on a single that the player has not placed. Such steps
/// would solve the whole puzzle by eliminations, and so justify any true digit.
fn hides_a_placement(step: &Step, marks: &Candidates) -> bool {
    step.highlights(marks).candidates.into_iter().any(|part| follows(marks, Move::Place(part)))
}

/// Whether the move is plain from the marks, with no further deduction.
fn follows(marks: &Candidates, change: Move) -> bool {
    match change {
        Move::Place(digit) => {
            marks.is_naked_single(digit) || marks.hidden_single_in(digit).is_some()
        }
        Move::Eliminate(target) => !marks.contains(target),
    }
}

/// A step that makes the move, or places a digit that implies it.
fn showing(technique: Technique, marks: &Candidates, change: Move) -> Option<Step> {
    let mut showing = None;
    let _ = technique.search(marks, |step| {
        let implies = |placed: &Candidate| matches!(change, Move::Eliminate(target) if placed.excludes(target));
        if step.moves().any(|made| made == change) || step.placements().iter().any(implies) {
            showing = Some(step);
            return Break(());
        }
        Continue(())
    });
    showing
}
