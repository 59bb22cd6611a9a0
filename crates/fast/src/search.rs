//! Depth-first search in every lane, and keeping the lanes busy.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use ninefold_core::Board;

use crate::branching::{Branching, Picks};
use crate::candidates::Candidates;
use crate::guess::Guess;
use crate::lanes::{LaneSet, Lanes, MAX_LANES};
use crate::round::Round;
use crate::sweep::Grid;
use crate::tally::Tally;

/// What a search is after.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// Stop at this many solutions.
    pub(crate) limit: u64,
    /// The guesses that a board may take before the lanes abandon it.
    pub(crate) budget: u64,
    pub(crate) branching: Branching,
}

impl Goal {
    #[inline(always)]
    fn wants_greatest(self) -> bool {
        self.branching == Branching::RowOrder
    }

    /// Whether a board with this `tally` can gain nothing from a search of this `part` of it.
    #[inline(always)]
    fn spares(self, tally: &Tally, part: &Candidates) -> bool {
        let is_beaten = || tally.solution.as_ref().is_some_and(|best| !part.may_exceed(best));
        tally.abandoned || tally.solutions >= self.limit || self.wants_greatest() && is_beaten()
    }
}

/// A search of some boards, which can be paused.
pub(crate) struct Search<'a> {
    boards: &'a [Board],
    /// The boards that no lane has taken yet.
    waiting: Range<usize>,
    /// What is known of each board so far.
    pub(crate) tallies: Vec<Tally>,
    goal: Goal,
    lanes: Lanes,
    /// The lanes that need new work, a bit for each.
    finished: u64,
    /// The board that each lane is working on.
    owners: [usize; MAX_LANES],
    /// For each lane, the other sides of its guesses.
    stacks: [Vec<Candidates>; MAX_LANES],
}

impl<'a> Search<'a> {
    pub(crate) fn new(boards: &'a [Board], goal: Goal) -> Self {
        Self {
            boards,
            waiting: 0..boards.len(),
            tallies: vec![Tally::default(); boards.len()],
            goal,
            lanes: Lanes::EMPTY,
            finished: u64::MAX,
            owners: [0; MAX_LANES],
            stacks: [const { Vec::new() }; MAX_LANES],
        }
    }

    /// A search of one board that starts from these candidates.
    pub(crate) fn within(start: &Candidates, goal: Goal) -> Self {
        let mut search = Self::new(&[], goal);
        search.tallies.push(Tally::default());
        search.stacks[0].push(*start);
        search
    }

    /// Goes on for at most so many rounds, and tells whether that ended it. This is
    /// the one place where the CPU's vector level is turned into code.
    pub(crate) fn run(&mut self, level: Level, rounds: u64) -> bool {
        dispatch!(level, simd => self.play(simd, rounds))
    }

    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, rounds: u64) -> bool {
        let (mut grid, branching) = (Grid::new(simd), self.goal.branching);
        let every_lane = (1 << S::u16s::LEN) - 1;
        for _ in 0..rounds {
            let busy = every_lane & !self.refill(simd, LaneSet(self.finished & every_lane)).0;
            if busy == 0 {
                return true;
            }
            let round = Round::play(simd, &mut self.lanes, busy, &mut grid, branching);
            for lane in LaneSet(round.solved) {
                self.record_solution(simd, lane);
            }
            if round.stalled != 0 {
                let picks = Picks::of(simd, &grid, branching);
                // A lane with nothing to guess at only seemed to stall: a sweep will shrink it.
                for lane in LaneSet(round.stalled & picks.lanes()) {
                    self.branch(lane, picks.guess(&grid, lane));
                }
            }
            self.finished = round.failed | round.solved | !busy;
        }
        false
    }

    #[inline(always)]
    fn record_solution<S: Simd>(&mut self, simd: S, lane: usize) {
        let tally = &mut self.tallies[self.owners[lane]];
        if tally.solutions == 0 || self.goal.wants_greatest() {
            let mut solved = Candidates::NONE;
            self.lanes.copy_to(lane, &mut solved);
            let solution = solved.solution(simd);
            if tally.solution.as_ref().is_none_or(|best| *best < solution) {
                tally.solution = Some(solution);
            }
        }
        tally.solutions += 1;
    }

    /// Goes on with one side of the guess, and stacks the other.
    #[inline(always)]
    fn branch(&mut self, lane: usize, guess: Guess) {
        let (tally, stack) = (&mut self.tallies[self.owners[lane]], &mut self.stacks[lane]);
        let top = stack.len();
        // Filled where it lies, since pushing a filled copy would move it twice.
        stack.push(Candidates::NONE);
        self.lanes.copy_to(lane, &mut stack[top]);
        if self.goal.spares(tally, &stack[top]) {
            stack.clear();
            // An emptied spot fails the lane in the next round.
            *self.lanes.spot_mut(lane, 0) = 0;
            return;
        }
        tally.count_guess(self.goal.budget);
        guess.split(&mut self.lanes, lane, &mut stack[top]);
    }

    /// Finds new work for these lanes, and returns those left without.
    #[inline(always)]
    fn refill<S: Simd>(&mut self, simd: S, finished: LaneSet) -> LaneSet {
        let mut idle = 0;
        for lane in finished {
            if !self.resume(lane, lane) && !self.start_next_board(simd, lane) {
                idle |= 1 << lane;
            }
        }
        // Helpers would make the first solution depend on the number of lanes.
        if self.goal.limit > 1 { self.share_work(LaneSet(idle)) } else { LaneSet(idle) }
    }

    /// Moves the top of `donor`'s stack into `lane`, if it is still wanted.
    #[inline(always)]
    fn resume(&mut self, lane: usize, donor: usize) -> bool {
        let stack = &mut self.stacks[donor];
        let Some(other_side) = stack.last() else { return false };
        let tally = &mut self.tallies[self.owners[donor]];
        // In row order, all that lies deeper in a stack is less than its top.
        if self.goal.spares(tally, other_side) {
            stack.clear();
            return false;
        }
        tally.backtracks += 1;
        self.lanes.set(lane, other_side);
        stack.pop();
        self.owners[lane] = self.owners[donor];
        true
    }

    #[inline(always)]
    fn start_next_board<S: Simd>(&mut self, simd: S, lane: usize) -> bool {
        let Some(next) = self.waiting.next() else { return false };
        self.lanes.set(lane, &Candidates::of(simd, &self.boards[next]));
        self.owners[lane] = next;
        true
    }

    /// Lets idle lanes take from the others' stacks, so that the last boards of
    /// a batch, or a single one, still use the whole vector.
    #[inline(always)]
    fn share_work(&mut self, idle: LaneSet) -> LaneSet {
        let mut donor = 0;
        let mut still_idle = idle.0;
        for lane in idle {
            while !self.resume(lane, donor) {
                donor += 1;
                if donor == MAX_LANES {
                    return LaneSet(still_idle);
                }
            }
            still_idle ^= 1 << lane;
        }
        LaneSet(0)
    }
}
