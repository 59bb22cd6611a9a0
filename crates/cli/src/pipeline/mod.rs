//! Work on all cores, with results in input order and bounded memory.
//!
//! Every thread runs the same loop: cut a chunk, work on it, hand it in. Only
//! one cuts at a time and only one writes at a time, but these are turns, not
//! threads. So no thread is woken to move bytes, a chunk stays in the cache of
//! the core that read it, and one thread needs no special case.

mod in_order;
mod outlet;
mod pace;
#[cfg(test)]
mod tests;

use std::thread::{self, Scope};
use std::time::Instant;

use anyhow::Result;
use parking_lot::Mutex;

pub(crate) use self::in_order::InOrder;
use self::outlet::Outlet;
pub(crate) use self::outlet::Sink;
pub(crate) use self::pace::Pace;
use crate::exit;

/// The output that all workers together may hold before they spill it.
const MAX_HELD_BYTES: usize = 16 << 20;

/// Asks `cut` for chunks until there are none, has `work` turn each into bytes
/// and a result, and gives those to the `sink` in order.
///
/// If `cut` fails, the chunks before that are still written. If the sink fails
/// or a worker panics, the process ends.
pub(crate) fn run<Chunk, T: Send>(
    threads: usize,
    pace: Pace,
    cut: impl FnMut(usize) -> Result<Option<Chunk>> + Send,
    work: impl Fn(Chunk, &mut Buffer) -> T + Sync,
    sink: &mut impl Sink<T>,
) -> Result<()> {
    let inlet = Mutex::new(Inlet { cut, chunks: 0, end: None });
    let pipeline = Pipeline { threads, pace, inlet, work, outlet: Outlet::new(sink) };
    thread::scope(|scope| pipeline.serve(scope));
    pipeline.inlet.into_inner().end.expect("workers stop only at the end")
}

/// Where a worker puts the bytes of its chunk.
pub(crate) struct Buffer<'a> {
    bytes: Vec<u8>,
    limit: usize,
    spill: &'a dyn Fn(&mut Vec<u8>),
}

impl Buffer<'_> {
    /// A buffer outside any pipeline, which keeps all that it is given.
    pub(crate) const fn unlimited() -> Self {
        Self { bytes: Vec::new(), limit: usize::MAX, spill: &|_| () }
    }

    /// The bytes so far, to append a whole row to. If they have grown large they
    /// are written first, so a chunk may make any amount of output.
    #[inline]
    pub(crate) fn bytes(&mut self) -> &mut Vec<u8> {
        if self.bytes.len() > self.limit {
            (self.spill)(&mut self.bytes);
        }
        &mut self.bytes
    }
}

struct Inlet<Cut> {
    cut: Cut,
    chunks: usize,
    end: Option<Result<()>>,
}

impl<Chunk, Cut: FnMut(usize) -> Result<Option<Chunk>>> Inlet<Cut> {
    /// The next chunk, and its number.
    fn next(&mut self, size: usize) -> Option<(usize, Chunk)> {
        if self.end.is_some() {
            return None;
        }
        match (self.cut)(size) {
            Ok(Some(chunk)) => {
                self.chunks += 1;
                Some((self.chunks - 1, chunk))
            }
            end => {
                self.end = Some(end.map(drop));
                None
            }
        }
    }
}

struct Pipeline<'a, Cut, Work, T> {
    threads: usize,
    pace: Pace,
    inlet: Mutex<Inlet<Cut>>,
    work: Work,
    outlet: Outlet<'a, T>,
}

impl<Chunk, Cut, Work, T> Pipeline<'_, Cut, Work, T>
where
    Cut: FnMut(usize) -> Result<Option<Chunk>> + Send,
    Work: Fn(Chunk, &mut Buffer) -> T + Sync,
    T: Send,
{
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let _guard = exit::OnPanic;
        let mut size = self.pace.first();
        let mut bytes = Vec::new();
        loop {
            let Some((number, chunk)) = self.inlet.lock().next(size) else { return };
            // Each early chunk starts a thread, so a small input starts few.
            if number + 1 < self.threads {
                // If the system has none to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.serve(scope));
            }
            let spill = |bytes: &mut Vec<u8>| self.outlet.spill(number, bytes);
            let limit = MAX_HELD_BYTES / self.threads.max(8);
            let mut buffer = Buffer { bytes, limit, spill: &spill };
            let started = Instant::now();
            let result = (self.work)(chunk, &mut buffer);
            size = self.pace.after(size, started.elapsed());
            bytes = self.outlet.deliver(number, buffer.bytes, result);
        }
    }
}
