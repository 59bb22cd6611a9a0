//! Records in, a table of results out: all that the command and Python have in common.
//!
//! A [`Run`] takes [`Piece`]s of any source through a [`Job`], in order and on some threads.
//! The job gives [`Results`], as whole typed columns. A [`Printer`] makes the bytes of a file
//! from those, and a [`Summary`] counts them. The jobs themselves are in [`jobs`](crate::jobs).
//!
//! ```
//! use ninefold::job::{Piece, Run};
//! use ninefold::jobs::CountJob;
//! use ninefold::write::Value;
//! use ninefold::{Board, Record};
//!
//! let mut source = Some(Piece::of_records(1, vec![Record::new(0, Ok(Board::EMPTY))]));
//! let mut tables = Vec::new();
//! Run::new(&CountJob::new(5)).over(&mut |_| Ok::<_, ()>(source.take()), &|_, it| it, &mut |it| {
//!     tables.push(it);
//!     Ok(())
//! })?;
//! assert_eq!(tables[0].column("count").unwrap().get(0), Value::Integer(5));
//! # Ok::<(), ()>(())
//! ```

mod cases;
mod columns;
mod draft;
mod filling;
mod findings;
mod printer;
mod records;
mod results;
mod run;
mod shortlist;
pub(crate) mod sized;
mod solutions;
mod standing;
mod summary;

pub(crate) use self::cases::Case;
pub use self::cases::{Cases, Naming};
pub use self::columns::{NoSuchColumn, Selection};
pub use self::filling::Filling;
pub(crate) use self::findings::Findings;
pub use self::printer::{Printed, Printer};
pub use self::records::{Numbered, Numbering, Piece, Place};
pub use self::results::{Results, Series, Shown};
pub use self::run::{Part, Run};
pub use self::shortlist::{Listed, Shortlist};
pub use self::solutions::whereabouts;
pub(crate) use self::standing::Standing;
pub use self::standing::{Only, Terms};
pub use self::summary::Summary;

/// Something to find out about each record, and the columns that tell it.
pub trait Job: Sync {
    /// What holds for all of its results, whatever the records.
    fn terms(&self) -> Terms;

    /// The results for one chunk of records. They come as several tables only where one
    /// record may give any number of rows. Even no records give a table, which names the columns.
    fn run<'a>(&'a self, cases: &'a Cases) -> Tables<'a>;
}

/// The tables of one chunk, each made only when it is asked for.
pub type Tables<'a> = Box<dyn Iterator<Item = Results> + 'a>;
