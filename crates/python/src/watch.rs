//! Long work that Ctrl-C can stop. Python runs its signal handlers only when the main thread asks.

use std::cell::{Cell, RefCell};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use ninefold::compare::Stop;
use pyo3::prelude::*;

/// How often Python's signal handlers get to run.
pub(crate) const TICK: Duration = Duration::from_millis(50);

thread_local! {
    /// When this thread last ran the signal handlers.
    static LAST_LOOK: Cell<Instant> = Cell::new(Instant::now());
    /// What one of them raised, until the work has ended.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Does the `work` on this thread alone, without the GIL. Signals are looked for whenever it
/// looks at its stop. If a handler raises, the stop is due, and the result is dropped.
pub(crate) fn watching<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Stop) -> T + Send,
) -> PyResult<T> {
    let result = py.detach(|| work(&Stop::new().or_when(has_raised)));
    RAISED.take().map_or(Ok(result), Err)
}

fn has_raised() -> bool {
    if LAST_LOOK.get().elapsed() < TICK {
        return false;
    }
    let signals = Python::attach(run_signal_handlers);
    LAST_LOOK.set(Instant::now());
    signals.map_err(|error| RAISED.set(Some(error))).is_err()
}

/// The same, for work that shares itself among threads and may leave its own one waiting.
/// It is done on another thread, while this one watches for signals.
pub(crate) fn watched<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Stop) -> T + Send,
) -> PyResult<T> {
    let stop = &Stop::new();
    py.detach(|| {
        thread::scope(|scope| {
            let (is_working, done) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _until_done = is_working;
                work(stop)
            })?;
            let mut signals = Ok(());
            while signals.is_ok() && done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                signals = Python::attach(run_signal_handlers);
            }
            stop.request();
            let result = worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
            signals.map(|()| result)
        })
    })
}

fn run_signal_handlers(py: Python<'_>) -> PyResult<()> {
    py.check_signals()
}
