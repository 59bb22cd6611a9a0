//! Starting a worker on a core of its own.

use std::thread::{self, Scope};

/// Starts a thread. If the system has none to spare, the others do its share.
///
/// Some kernels start a thread on its parent's core and leave both there for
/// milliseconds, which is most of a short run. So the parent makes way, and a
/// thread that wakes beside it moves on.
pub(super) fn worker<'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) {
    let leave_parents_core = leaving_this_core();
    let _ = thread::Builder::new().spawn_scoped(scope, || {
        leave_parents_core();
        work();
    });
    thread::yield_now();
}

/// A function that moves its thread off the caller's core, without pinning it.
#[cfg(target_os = "linux")]
fn leaving_this_core() -> impl FnOnce() + Send {
    use rustix::thread::{sched_getaffinity, sched_getcpu, sched_setaffinity};

    let core = sched_getcpu();
    move || {
        if sched_getcpu() == core
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut elsewhere = allowed;
            elsewhere.unset(core);
            // With no other core this fails, and the thread stays.
            if sched_setaffinity(None, &elsewhere).is_ok() {
                let _ = sched_setaffinity(None, &allowed);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn leaving_this_core() -> impl FnOnce() + Send {
    || ()
}
