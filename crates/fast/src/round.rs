//! All the vector work between two looks at the lanes.

use fearless_simd::prelude::*;

use crate::branching::Branching;
use crate::lanes::Lanes;
use crate::sweep::{Grid, Rules};

/// Fewer, and the work around the sweeps dominates; more, and finished lanes wait.
/// It decides when a lane guesses, so [`Branching::Spot`] depends on it.
const SWEEPS_A_ROUND: usize = 3;

/// How the busy lanes stand after a round, a bit for each. One in none of the
/// three sets is still deducing.
pub(crate) struct Round {
    pub(crate) failed: u64,
    pub(crate) solved: u64,
    pub(crate) stalled: u64,
}

impl Round {
    /// Plays rounds until one of the `busy` lanes needs attention. A round depends
    /// on nothing but each lane's own board, which is why results are the same at any width.
    #[inline(always)]
    pub(crate) fn play<S: Simd>(
        simd: S,
        lanes: &mut Lanes,
        busy: u64,
        grid: &mut Grid<S>,
        branching: Branching,
    ) -> Self {
        lanes.spread(simd, &mut grid.spots);
        grid.refresh_triads();
        loop {
            let round = Self::deduce(simd, busy, grid, branching);
            if round.failed | round.solved | round.stalled != 0 {
                lanes.gather(simd, &grid.spots);
                return round;
            }
        }
    }

    #[inline(always)]
    fn deduce<S: Simd>(simd: S, busy: u64, grid: &mut Grid<S>, branching: Branching) -> Self {
        let mut before = S::u16s::splat(simd, 0);
        for sweep in 1..=SWEEPS_A_ROUND {
            if sweep == SWEEPS_A_ROUND {
                before = grid.row_weight(simd);
            }
            grid.sweep(simd, if sweep == 2 { branching.middle_rules() } else { Rules::Plain });
        }
        let failed = busy & grid.failed(simd).to_bitmask();
        let solved = busy & grid.settled(simd).to_bitmask() & !failed;
        let stalled = branching.is_stalled::<S>(before - grid.row_weight(simd)).to_bitmask();
        Self { failed, solved, stalled: busy & stalled & !failed & !solved }
    }
}
