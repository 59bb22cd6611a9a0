//! Where the chunks get back in order.

use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::mem;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::Instant;

use super::lock;

/// The most that may wait to be taken before the threads that are ahead pause.
const MAX_WAITING_BYTES: usize = 8 << 20;

/// The same in chunks, since one that gives little still takes memory.
const MAX_WAITING_CHUNKS: usize = 1024;

/// Takes each part, in order and from one thread at a time.
pub(crate) type Take<'a, Part, E> = &'a mut (dyn FnMut(Part) -> Result<(), E> + Send);

/// Why a run cannot go on.
pub(super) enum Halt<E> {
    Failed(E),
    Panicked(Box<dyn Any + Send>),
}

pub(super) struct Outlet<'a, Part, E> {
    queue: Mutex<Queue<Part, E>>,
    /// Signalled whenever the queue has moved on.
    moved: Condvar,
    take: Mutex<Take<'a, Part, E>>,
}

struct Queue<Part, E> {
    /// The number of the first of the `chunks`. All before it have been taken.
    due: usize,
    chunks: VecDeque<Waiting<Part>>,
    bytes: usize,
    /// Whether some thread is passing parts to `take`.
    has_taker: bool,
    halt: Option<Halt<E>>,
}

struct Waiting<Part> {
    /// Each with its size in bytes.
    parts: VecDeque<(Part, usize)>,
    /// How many of its [turns](Slot::in_turn) it has had.
    turns: usize,
    is_finished: bool,
}

type Locked<'a, Part, E> = MutexGuard<'a, Queue<Part, E>>;

impl<Part, E> Queue<Part, E> {
    fn chunk(&mut self, number: usize) -> &mut Waiting<Part> {
        &mut self.chunks[number - self.due]
    }

    /// The next part in order, if it has come.
    fn pop(&mut self) -> Option<(Part, usize)> {
        while self.chunks.front().is_some_and(|it| it.is_finished && it.parts.is_empty()) {
            self.chunks.pop_front();
            self.due += 1;
        }
        self.chunks.front_mut().filter(|_| self.halt.is_none())?.parts.pop_front()
    }

    /// Whether this chunk's thread should let the others catch up. The earliest chunk
    /// waits only for the taker, who waits for nobody, so the run always moves.
    fn is_crowded_for(&self, number: usize) -> bool {
        let is_full = self.bytes > MAX_WAITING_BYTES || number > self.due + MAX_WAITING_CHUNKS;
        is_full && (self.has_taker || self.due < number)
    }

    /// Whether every chunk before this one has had the turn that this one asks for.
    fn is_turn_of(&self, number: usize) -> bool {
        let place = number - self.due;
        let had = self.chunks[place].turns;
        self.chunks.range(..place).all(|earlier| earlier.is_finished || earlier.turns > had)
    }
}

impl<'a, Part, E> Outlet<'a, Part, E> {
    pub(super) fn new(take: Take<'a, Part, E>) -> Self {
        let queue =
            Queue { due: 0, chunks: VecDeque::new(), bytes: 0, has_taker: false, halt: None };
        Self { queue: Mutex::new(queue), moved: Condvar::new(), take: Mutex::new(take) }
    }

    pub(super) fn next_slot(&self) -> Slot<'_, 'a, Part, E> {
        let mut queue = lock(&self.queue);
        let number = queue.due + queue.chunks.len();
        queue.chunks.push_back(Waiting { parts: VecDeque::new(), turns: 0, is_finished: false });
        Slot { outlet: self, number, started: Instant::now(), waited: Cell::default() }
    }

    pub(super) fn halt(&self, halt: Halt<E>) {
        lock(&self.queue).halt.get_or_insert(halt);
        self.moved.notify_all();
    }

    pub(super) fn is_halted(&self) -> bool {
        lock(&self.queue).halt.is_some()
    }

    pub(super) fn into_halt(self) -> Option<Halt<E>> {
        lock(&self.queue).halt.take()
    }

    /// Passes on every part that is next in order, unless another thread is doing so.
    fn drain<'q>(&'q self, mut queue: Locked<'q, Part, E>) -> Locked<'q, Part, E> {
        if mem::replace(&mut queue.has_taker, true) {
            return queue;
        }
        while let Some((part, bytes)) = queue.pop() {
            drop(queue);
            if let Err(error) = lock(&self.take)(part) {
                self.halt(Halt::Failed(error));
            }
            queue = lock(&self.queue);
            queue.bytes -= bytes;
            self.moved.notify_all();
        }
        queue.has_taker = false;
        queue
    }
}

/// One chunk's place in the order.
pub(crate) struct Slot<'o, 'a, Part, E> {
    outlet: &'o Outlet<'a, Part, E>,
    pub(super) number: usize,
    started: Instant,
    waited: Cell<Duration>,
}

impl<'o, Part, E> Slot<'o, '_, Part, E> {
    /// Hands in the chunk's next part, and tells whether the run wants more. It pauses
    /// while too much is waiting, so a chunk may give any amount.
    pub(crate) fn give(&self, part: Part, bytes: usize) -> bool {
        let mut queue = lock(&self.outlet.queue);
        queue.bytes += bytes;
        queue.chunk(self.number).parts.push_back((part, bytes));
        self.pass_on(queue)
    }

    /// Takes a `step` that depends on the same step of every chunk before this one.
    pub(crate) fn in_turn(&self, step: &mut dyn FnMut()) {
        drop(self.wait(lock(&self.outlet.queue), |queue| !queue.is_turn_of(self.number)));
        step();
        lock(&self.outlet.queue).chunk(self.number).turns += 1;
        self.outlet.moved.notify_all();
    }

    /// Ends the chunk, and tells how long it took without its waits.
    pub(super) fn finish(self) -> Duration {
        let took = self.started.elapsed().saturating_sub(self.waited.get());
        let mut queue = lock(&self.outlet.queue);
        queue.chunk(self.number).is_finished = true;
        self.pass_on(queue);
        took
    }

    fn pass_on(&self, queue: Locked<'o, Part, E>) -> bool {
        let queue = self.outlet.drain(queue);
        self.outlet.moved.notify_all();
        self.wait(queue, |queue| queue.is_crowded_for(self.number)).halt.is_none()
    }

    fn wait(
        &self,
        queue: Locked<'o, Part, E>,
        must_wait: impl Fn(&Queue<Part, E>) -> bool,
    ) -> Locked<'o, Part, E> {
        let since = Instant::now();
        let queue = self.outlet.moved.wait_while(queue, |it| it.halt.is_none() && must_wait(it));
        self.waited.update(|waited| waited + since.elapsed());
        queue.unwrap_or_else(PoisonError::into_inner)
    }
}
