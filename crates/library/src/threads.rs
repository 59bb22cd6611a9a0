//! Sharing a slice among threads.

use std::convert::Infallible;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::{mem, thread};

use crate::runner::{self, Pace, lock};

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
        let pieces: Vec<_> = items.chunks(length).map(|it| (it, Mutex::new(Vec::new()))).collect();
        self.each(pieces.len(), &|number| {
            let (piece, results) = &pieces[number];
            *lock(results) = work(piece);
        });
        let mut all = Vec::with_capacity(items.len());
        for (_, results) in &pieces {
            all.append(&mut mem::take(&mut lock(results)));
        }
        all
    }

    /// Has the threads `work` on each number below `end`. It is not generic, so that the
    /// runner is compiled once for every use of [`Threads::map`].
    fn each(self, end: usize, work: &(dyn Fn(usize) + Sync)) {
        let mut numbers = 0..end;
        let cut = &mut |_| Ok::<_, Infallible>(numbers.next());
        let Ok(()) =
            runner::run(self.0.min(end), Pace::FIXED, cut, &|it, _| work(it), &mut |()| Ok(()));
    }
}

impl From<NonZeroUsize> for Threads {
    fn from(count: NonZeroUsize) -> Self {
        Self::new(count.get())
    }
}
