//! Where puzzles come from: files, folders, standard input, or the command line itself.

mod args;
mod cure;
mod folder;
mod open;
mod played;
mod single;
mod source;
mod typed;

pub(crate) use self::args::InputArgs;
pub(crate) use self::folder::{expand, is_folder};
pub(crate) use self::played::Played;
pub(crate) use self::single::Picked;
pub(crate) use self::source::{Bytes, Input};
pub(crate) use self::typed::unlike_a_flag;
