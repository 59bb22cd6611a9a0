//! The end of the pipeline, where chunks get back in order.

use std::mem;

use anyhow::Result;
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::InOrder;
use crate::exit;

/// The most output that may wait for its turn before workers stop taking chunks.
const MAX_WAITING_BYTES: usize = 8 << 20;

/// The same for chunks, since one with little output still takes memory.
const MAX_WAITING_CHUNKS: usize = 1024;

/// What takes the results, in order and from one thread at a time.
pub(crate) trait Sink<T>: Send {
    /// Takes the next bytes.
    fn write(&mut self, bytes: &[u8]) -> Result<()>;

    /// Takes what else came of the chunk whose bytes were just written.
    fn collect(&mut self, result: T);
}

pub(super) struct Outlet<'a, T> {
    queue: Mutex<Queue<T>>,
    /// Signalled when a chunk has been written.
    moved: Condvar,
    sink: Mutex<&'a mut dyn Sink<T>>,
}

struct Queue<T> {
    chunks: InOrder<(Vec<u8>, T)>,
    bytes: usize,
    /// Whether some worker is acting as the writer.
    has_writer: bool,
    /// Written buffers, to be filled again.
    spare: Vec<Vec<u8>>,
}

impl<'a, T> Outlet<'a, T> {
    pub(super) fn new(sink: &'a mut dyn Sink<T>) -> Self {
        let queue = Queue { chunks: InOrder::new(), bytes: 0, has_writer: false, spare: vec![] };
        Self { queue: Mutex::new(queue), moved: Condvar::new(), sink: Mutex::new(sink) }
    }

    /// Hands in a finished chunk. If that lets chunks go out, and nobody else is
    /// writing, the caller writes them. Then it waits while too much is queued,
    /// and gets an empty buffer.
    pub(super) fn deliver(&self, number: usize, bytes: Vec<u8>, result: T) -> Vec<u8> {
        let mut queue = self.queue.lock();
        queue.bytes += bytes.capacity();
        queue.chunks.insert(number, (bytes, result));
        if !mem::replace(&mut queue.has_writer, true) {
            self.drain(&mut queue);
            queue.has_writer = false;
            self.moved.notify_all();
        }
        // Only chunks behind an earlier one wait, so whoever has that one goes on.
        self.moved.wait_while(&mut queue, |queue| {
            let ahead = number.saturating_sub(queue.chunks.due());
            queue.bytes > MAX_WAITING_BYTES || ahead > MAX_WAITING_CHUNKS
        });
        queue.spare.pop().unwrap_or_default()
    }

    fn drain(&self, queue: &mut MutexGuard<Queue<T>>) {
        while let Some((mut bytes, result)) = queue.chunks.pop() {
            MutexGuard::unlocked(queue, || {
                self.write(&mut bytes);
                self.sink.lock().collect(result);
            });
            queue.bytes -= bytes.capacity();
            queue.spare.push(bytes);
            self.moved.notify_all();
        }
    }

    /// Waits for the turn of an unfinished chunk, and writes what it has so far.
    pub(super) fn spill(&self, number: usize, bytes: &mut Vec<u8>) {
        let is_early = |queue: &mut Queue<T>| queue.has_writer || queue.chunks.due() < number;
        self.moved.wait_while(&mut self.queue.lock(), is_early);
        self.write(bytes);
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        if let Err(error) = self.sink.lock().write(bytes) {
            // Other workers may be deep in a slow puzzle or blocked on the
            // input, and nothing that they find could be written.
            exit::fail(&error);
        }
        bytes.clear();
    }
}
