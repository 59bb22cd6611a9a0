//! Ending a long run early, from outside it.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::polled::Polled;

/// Tells a run when to stop: on request, or at a deadline. Clones share the request.
///
/// ```
/// use ninefold_solvers::compare::{Stop, Stopped};
///
/// let stop = Stop::new();
/// let handler = stop.clone();
/// assert_eq!(stop.cause(), None);
/// handler.request();
/// assert_eq!(stop.cause(), Some(Stopped::Interrupted));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop {
    is_requested: Arc<AtomicBool>,
    /// When the clock started, and how long it may run.
    limit: Option<(Instant, Duration)>,
    /// Asked at each look, for a request that no other thread can make.
    is_wanted: Option<fn() -> bool>,
}

/// Why a run stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stopped {
    /// [`Stop::request`] was called.
    Interrupted,
    /// This much time had passed.
    OutOfTime(Duration),
}

impl Stop {
    /// A stop that comes only on request.
    pub fn new() -> Self {
        Self::default()
    }

    /// A stop that also comes this long from now, in place of any other deadline.
    pub fn or_after(&self, time: Duration) -> Self {
        Self { limit: Some((Instant::now(), time)), ..self.clone() }
    }

    /// A stop that is also requested when `is_wanted` says so. The run asks that often, on its
    /// own threads, which suits a signal that only the running thread can see.
    pub fn or_when(&self, is_wanted: fn() -> bool) -> Self {
        Self { is_wanted: Some(is_wanted), ..self.clone() }
    }

    /// Asks the run to stop. Any thread may do so.
    pub fn request(&self) {
        self.is_requested.store(true, Ordering::Relaxed);
    }

    /// Why the run must stop now, if it must.
    pub fn cause(&self) -> Option<Stopped> {
        if self.is_wanted.is_some_and(|is_wanted| is_wanted()) {
            self.request();
        }
        if self.is_requested.load(Ordering::Relaxed) {
            return Some(Stopped::Interrupted);
        }
        let (started, time) = self.limit?;
        (started.elapsed() >= time).then_some(Stopped::OutOfTime(time))
    }

    /// Whether the run must stop now.
    pub fn is_due(&self) -> bool {
        self.cause().is_some()
    }

    /// The time that the run was given, if it has a deadline.
    pub fn time(&self) -> Option<Duration> {
        self.limit.map(|(_, time)| time)
    }

    /// The same bytes, from a reader that fails instead of waiting once the stop is due.
    /// Without it, a pipe that has stalled would keep the run from stopping.
    pub fn watch<R: Read + Send + 'static>(&self, pipe: R) -> impl Read + Send + use<R> {
        Watched { pipe: Polled::new(pipe), stop: self.clone() }
    }
}

struct Watched {
    pipe: Polled,
    stop: Stop,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.stop.is_due() {
            match self.pipe.read(buffer) {
                Err(error) if Polled::has_nothing_yet(&error) => {}
                result => return result,
            }
        }
        Err(io::Error::other("the run was stopped before this was read"))
    }
}
