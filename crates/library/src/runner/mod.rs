//! Work on several threads, with results in input order and bounded memory.
//!
//! Every thread runs the same loop: cut a chunk, work on it, hand it in. Only
//! one cuts at a time and only one takes results at a time, but these are turns,
//! not threads. So no thread is woken to move bytes, a chunk stays in the cache of
//! the core that read it, and one thread needs no special case.

mod outlet;
mod pace;
#[cfg(test)]
mod tests;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

use self::outlet::{Halt, Outlet};
pub(crate) use self::outlet::{Slot, Take};
pub(crate) use self::pace::Pace;

/// Gives the next chunk, of about the size that is asked for, or `None` at the end.
pub(crate) type Cut<'a, Chunk, E> = &'a mut (dyn FnMut(usize) -> Result<Option<Chunk>, E> + Send);

/// Works on a chunk, and gives any number of parts to its slot.
pub(crate) type Work<'a, Chunk, Part, E> = &'a (dyn Fn(Chunk, &Slot<Part, E>) + Sync);

/// Has up to this many `threads` work on every chunk, and shows their parts to `take` in order.
///
/// If `cut` fails, the chunks before that are still taken. If `take` fails or anything
/// panics, no more is cut or taken, and the error or the panic goes to the caller.
pub(crate) fn run<Chunk, Part: Send, E: Send>(
    threads: usize,
    pace: Pace,
    cut: Cut<Chunk, E>,
    work: Work<Chunk, Part, E>,
    take: Take<Part, E>,
) -> Result<(), E> {
    let inlet = Mutex::new(Inlet { cut, end: None });
    let runner = Runner { threads, pace, inlet, work, outlet: Outlet::new(take) };
    thread::scope(|scope| runner.serve(scope));
    match runner.outlet.into_halt() {
        Some(Halt::Panicked(panic)) => panic::resume_unwind(panic),
        Some(Halt::Failed(error)) => Err(error),
        None => lock(&runner.inlet).end.take().unwrap_or(Ok(())),
    }
}

/// A panic halts the whole run, so nothing that it left half done is ever used.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Inlet<'a, Chunk, E> {
    cut: Cut<'a, Chunk, E>,
    /// How the chunks ended, once they have.
    end: Option<Result<(), E>>,
}

struct Runner<'a, Chunk, Part, E> {
    threads: usize,
    pace: Pace,
    inlet: Mutex<Inlet<'a, Chunk, E>>,
    work: Work<'a, Chunk, Part, E>,
    outlet: Outlet<'a, Part, E>,
}

impl<'a, Chunk, Part: Send, E: Send> Runner<'a, Chunk, Part, E> {
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| self.work_on_all(scope))) {
            self.outlet.halt(Halt::Panicked(panic));
        }
    }

    fn work_on_all<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let mut size = self.pace.least;
        while let Some((chunk, slot)) = self.next(size) {
            // Each early chunk starts a thread, so a small input starts few.
            if slot.number + 1 < self.threads {
                // If the system has none to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || self.serve(scope));
            }
            (self.work)(chunk, &slot);
            size = self.pace.after(size, slot.finish());
        }
    }

    fn next(&self, size: usize) -> Option<(Chunk, Slot<'_, 'a, Part, E>)> {
        let mut inlet = lock(&self.inlet);
        if inlet.end.is_some() || self.outlet.is_halted() {
            return None;
        }
        match (inlet.cut)(size) {
            Ok(Some(chunk)) => Some((chunk, self.outlet.next_slot())),
            end => {
                inlet.end = Some(end.map(drop));
                None
            }
        }
    }
}
