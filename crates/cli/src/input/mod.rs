//! Where puzzles come from: files, folders, standard input, or the command line itself.
//!
//! An [`Input`] is one argument. A [`Source`] reads any number of them as records.

mod args;
mod bytes;
mod census;
mod cure;
mod folder;
mod open;
mod single;
mod source;
mod typed;

pub(crate) use self::args::{InputArgs, SizeArgs};
pub(crate) use self::bytes::Input;
pub(crate) use self::census::Census;
pub(crate) use self::folder::{expand, is_folder};
pub(crate) use self::single::Picked;
pub(crate) use self::source::{Role, Source};
pub(crate) use self::typed::unlike_a_flag;
