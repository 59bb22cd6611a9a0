//! A job on the runner.

use std::sync::Mutex;
use std::time::Duration;

use super::cases::{Cases, Naming};
use super::records::{Numbered, Numbering, Piece};
use super::{Job, Results};
use crate::Threads;
use crate::compare::Stop;
use crate::runner::{self, Pace, Slot, lock};

/// Long enough for a chunk's overheads to vanish, and short enough that no thread is left
/// working alone for long at the end.
const CHUNK_TIME: Duration = Duration::from_millis(1);

/// A chunk of this many records, and all that comes of it, still fits in a core's cache.
const MOST_A_CHUNK: usize = 800;

/// The records that all threads together may hold.
const MOST_AT_WORK: usize = 25_000;

/// What a front door makes of a table.
pub trait Part: Send {
    /// Roughly the memory that it holds. A run pauses while too much is waiting to be taken.
    fn bytes(&self) -> usize;
}

impl Part for Results {
    fn bytes(&self) -> usize {
        self.height() * self.columns().len() * size_of::<crate::Board>()
    }
}

impl<P: Part, E: Send> Part for Result<P, E> {
    fn bytes(&self) -> usize {
        self.as_ref().map_or(0, P::bytes)
    }
}

/// How a job is to be run.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    job: &'a dyn Job,
    threads: Threads,
    naming: Naming,
    stop: Option<&'a Stop>,
    scale: u32,
}

impl<'a> Run<'a> {
    /// The job on the caller's own thread, to the end of its source.
    pub fn new(job: &'a dyn Job) -> Self {
        Self { job, threads: Threads::ONE, naming: str::to_owned, stop: None, scale: 1 }
    }

    /// Works on this many threads. The results are the same for any number.
    pub const fn threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// Has notes name the caller's settings this way.
    pub const fn naming(self, naming: Naming) -> Self {
        Self { naming, ..self }
    }

    /// Ends soon after `stop` is due, with only the first of the results.
    pub const fn until(self, stop: &'a Stop) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Makes chunks this many times as large, for a source that is costly to ask.
    pub const fn scale(self, scale: u32) -> Self {
        Self { scale, ..self }
    }

    /// The job's table for no records, which names its columns.
    pub fn heading(&self) -> Results {
        self.job.run(&Cases::alone(&Numbered::default())).next().unwrap_or_default()
    }

    /// Asks the `source` for pieces of about so many records, until it has none. Any thread
    /// may `convert` a table, and `take` then gets those parts in order. It tells how many
    /// records each input held.
    ///
    /// # Errors
    ///
    /// The first from `take`, or from the `source` once all before it has been taken.
    pub fn over<P: Part, E: Send>(
        &self,
        source: &mut (dyn FnMut(usize) -> Result<Option<Piece>, E> + Send),
        convert: &(dyn Fn(&Numbered, Results) -> P + Sync),
        take: &mut (dyn FnMut(P) -> Result<(), E> + Send),
    ) -> Result<Numbering, E> {
        let numbering = Mutex::new(Numbering::default());
        let work = |piece, slot: &Slot<P, E>| {
            self.work(piece, &numbering, &|step| slot.in_turn(step), &|numbered, results| {
                let part = convert(numbered, results);
                let bytes = part.bytes();
                slot.give(part, bytes)
            });
        };
        let is_stopped = || self.stop.is_some_and(Stop::is_due);
        let mut cut = |size| if is_stopped() { Ok(None) } else { source(size) };
        runner::run(self.threads.get(), self.pace(), &mut cut, &work, take)?;
        Ok(lock(&numbering).clone())
    }

    /// Takes one piece through the job, for as long as `give` wants its tables.
    fn work(
        &self,
        piece: Piece,
        numbering: &Mutex<Numbering>,
        turn: &dyn Fn(&mut dyn FnMut()),
        give: &dyn Fn(&Numbered, Results) -> bool,
    ) {
        let numbered = &piece.parse(|input, records| {
            let mut first = 0;
            turn(&mut || first = lock(numbering).take(input, records));
            first
        });
        let halt = &|| self.stop.is_some_and(Stop::is_due);
        let cases = Cases { numbered, naming: self.naming, stop: self.stop, halt, turn };
        self.job.run(&cases).all(|results| !cases.is_stopped() && give(numbered, results));
    }

    fn pace(&self) -> Pace {
        let most = MOST_A_CHUNK.min(MOST_AT_WORK / self.threads.get()) * self.scale as usize;
        Pace { least: self.job.terms().fewest, most, target: CHUNK_TIME * self.scale }
    }
}
