//! All the vector work between two looks at the lanes.

use fearless_simd::prelude::*;

use crate::lanes::Lanes;
use crate::survey::Branching;
use crate::sweep::Grid;

/// Fewer, and the work around the sweeps dominates; more, and finished lanes wait.
const SWEEPS_A_ROUND: usize = 3;

/// How the lanes stand after a round, a bit for each. A lane in none of the
/// three sets is still deducing.
pub(crate) struct Round<S: Simd> {
    pub(crate) failed: u64,
    pub(crate) solved: u64,
    pub(crate) stalled: u64,
    /// The rank of the spot where each lane would guess.
    pub(crate) guesses: S::u16s,
}

impl<S: Simd> Round<S> {
    /// Deduces in every lane. `grid` is scratch space: a round depends on nothing
    /// but each lane's own board, which is why results are the same at any width.
    #[inline(always)]
    pub(crate) fn play(
        simd: S,
        lanes: &mut Lanes,
        grid: &mut Grid<S>,
        branching: Branching,
    ) -> Self {
        lanes.spread(simd, &mut grid.spots);
        grid.refresh_triads();
        let (mut before, mut after) = (S::u16s::splat(simd, 0), S::u16s::splat(simd, 0));
        for _ in 0..SWEEPS_A_ROUND {
            (before, after) = (after, grid.sweep(simd));
        }
        lanes.gather::<S>(&grid.spots);

        let failed = grid.failed(simd).to_bitmask();
        let guesses = grid.best_guess(simd, branching);
        let solved = guesses.simd_eq(0).to_bitmask() & !failed;
        let stalled = before.simd_eq(after).to_bitmask() & !failed & !solved;
        Self { failed, solved, stalled, guesses }
    }
}
