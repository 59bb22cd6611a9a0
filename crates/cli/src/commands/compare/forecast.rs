//! How long a comparison has yet to run.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::HumanDuration;

use crate::messages::{self, Progress};

/// How often the forecast is made. A thread makes it, since one puzzle may take a minute.
const TICK: Duration = Duration::from_millis(200);

/// Any sooner, and a forecast would rest on too few puzzles.
const WARM_UP: Duration = Duration::from_secs(2);

/// A run that will take longer than this tells how it can be shortened.
const LONG_RUN: Duration = Duration::from_secs(60);

pub(super) struct Forecast {
    pub(super) started: Instant,
    /// How many records there are to compare, if that is known.
    pub(super) total: Option<u64>,
    pub(super) time_limit: Option<Duration>,
    pub(super) is_quiet: bool,
}

impl Forecast {
    /// Keeps the `progress` up to date while `work` runs and counts the records that are done.
    pub(super) fn during<T>(&self, progress: &Progress, work: impl FnOnce(&AtomicU64) -> T) -> T {
        let done = &AtomicU64::new(0);
        thread::scope(|scope| {
            // Dropping the sender is what ends the thread.
            let (_running, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                let mut owes_hint = !self.is_quiet && self.time_limit.is_none();
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    let (done, elapsed) = (done.load(Ordering::Relaxed), self.started.elapsed());
                    let share = self.total.map(|total| done as f64 / total.max(done + 1) as f64);
                    progress.show_with_time_left(done, share, self.time_left(done, elapsed));
                    if let Some(hint) = self.hint(done, elapsed).filter(|_| owes_hint) {
                        messages::hint(hint);
                        owes_hint = false;
                    }
                }
            });
            work(done)
        })
    }

    fn time_left(&self, done: u64, elapsed: Duration) -> Option<Duration> {
        let whole = self.whole_time(done, elapsed).into_iter().chain(self.time_limit).min()?;
        Some(whole.saturating_sub(elapsed))
    }

    /// How long all the records would take at this pace.
    fn whole_time(&self, done: u64, elapsed: Duration) -> Option<Duration> {
        let total = self.total.filter(|_| elapsed >= WARM_UP)?;
        Duration::try_from_secs_f64(elapsed.as_secs_f64() * total as f64 / done as f64).ok()
    }

    fn hint(&self, done: u64, elapsed: Duration) -> Option<String> {
        // Counting the puzzle in hand as done gives a forecast even before the first is.
        let at_least = self.whole_time(done + 1, elapsed).unwrap_or(elapsed).max(elapsed);
        let length = match self.whole_time(done, elapsed) {
            Some(whole) => format!("about {}", HumanDuration(whole)),
            None => format!("over {}", HumanDuration(at_least)),
        };
        (at_least > LONG_RUN).then(|| {
            format!(
                "this will take {length}; --sample N or --time SECONDS would shorten it, \
                 and Ctrl-C prints the table so far"
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forecast(total: Option<u64>, time_limit: Option<u64>) -> Forecast {
        let time_limit = time_limit.map(Duration::from_secs);
        Forecast { started: Instant::now(), total, time_limit, is_quiet: false }
    }

    #[test]
    fn the_time_left_follows_the_pace_up_to_any_limit() {
        let left = |total, limit, done| {
            forecast(total, limit).time_left(done, Duration::from_secs(4)).map(|it| it.as_secs())
        };
        assert_eq!(left(Some(100), None, 10), Some(36));
        assert_eq!(left(Some(100), Some(10), 10), Some(6));
        assert_eq!(left(None, Some(10), 10), Some(6));
        assert_eq!([left(None, None, 10), left(Some(100), None, 0)], [None, None]);
    }

    #[test]
    fn only_a_run_that_will_pass_a_minute_gets_the_hint() {
        let hint =
            |total, done, seconds| forecast(total, None).hint(done, Duration::from_secs(seconds));
        assert!(hint(Some(4_000), 10, 3).unwrap().starts_with("this will take about 20 minutes;"));
        assert!(hint(Some(100), 0, 3).unwrap().starts_with("this will take over 5 minutes;"));
        assert!(hint(None, 9, 61).is_some());
        assert_eq!(
            [hint(Some(100), 9, 3), hint(Some(4_000), 0, 1), hint(None, 9, 59)],
            [None, None, None]
        );
    }
}
