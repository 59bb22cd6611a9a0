//! Sharing a slice among threads.

use std::num::NonZeroUsize;
use std::panic;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// How many threads a call may use. Its result is the same for any number.
///
/// The threads live only as long as the call. There is no pool, so a process may fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threads(usize);

impl Threads {
    /// Only the caller's own thread.
    pub const ONE: Self = Self(1);

    /// More than this would take memory and gain nothing.
    const MOST: usize = 256;

    /// With several pieces each, the threads finish together even if some boards are slow.
    const PIECES_EACH: usize = 8;

    /// A longer piece would leave the other threads waiting at the end.
    const LONGEST_PIECE: usize = 4096;

    /// One for each core.
    pub fn all() -> Self {
        thread::available_parallelism().map_or(Self::ONE, Self::from)
    }

    /// This many, but at least 1 and at most 256.
    pub fn new(count: usize) -> Self {
        Self(count.clamp(1, Self::MOST))
    }

    /// How many that is.
    pub const fn get(self) -> usize {
        self.0
    }

    /// Has the threads `work` on pieces of `items`, and joins the results in order.
    ///
    /// ```
    /// let squares = |piece: &[u32]| piece.iter().map(|n| n * n).collect();
    /// assert_eq!(ninefold::Threads::all().map(&[1, 2, 3], squares), [1, 4, 9]);
    /// ```
    pub fn map<T: Sync, R: Send>(
        self,
        items: &[T],
        work: impl Fn(&[T]) -> Vec<R> + Sync,
    ) -> Vec<R> {
        if self == Self::ONE || items.len() <= 1 {
            return work(items);
        }
        let length = items.len().div_ceil(self.0 * Self::PIECES_EACH).min(Self::LONGEST_PIECE);
        let next = AtomicUsize::new(0);
        let take_piece = || {
            let number = next.fetch_add(1, Ordering::Relaxed);
            items.chunks(length).nth(number).map(|piece| (number, work(piece)))
        };
        let mut pieces = Self::new(self.0.min(items.len())).drain(take_piece);
        pieces.sort_unstable_by_key(|&(number, _)| number);
        pieces.into_iter().flat_map(|(_, results)| results).collect()
    }

    /// Calls `next` on every thread until it runs out, and gives all that it gave.
    fn drain<R: Send>(self, next: impl Fn() -> Option<R> + Sync) -> Vec<R> {
        let serve = || std::iter::from_fn(&next).collect::<Vec<_>>();
        thread::scope(|scope| {
            // If the system has no thread to spare, the others do its share.
            let start = |_| thread::Builder::new().spawn_scoped(scope, serve).ok();
            let others: Vec<_> = (1..self.0).filter_map(start).collect();
            let mut all = serve();
            for other in others {
                all.extend(other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
            }
            all
        })
    }
}

impl From<NonZeroUsize> for Threads {
    fn from(count: NonZeroUsize) -> Self {
        Self::new(count.get())
    }
}
