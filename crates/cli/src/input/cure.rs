//! The reader's errors in the command line's terms.

use anyhow::anyhow;
use ninefold::ReadError;
use ninefold::read::{Error, ErrorKind};

use super::source::Input;

/// An input that holds no puzzles. Among a folder's files, that is only a warning.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct NoPuzzles(String);

impl Input {
    /// The error, with the input's name and the flag that would cure it.
    pub(crate) fn blame(&self, error: &Error) -> anyhow::Error {
        let flag = match error.kind() {
            ErrorKind::Empty | ErrorKind::OtherFormat { .. } => {
                return NoPuzzles(format!("{self}: {error}")).into();
            }
            ErrorKind::TwoColumns(..)
            | ErrorKind::CrowdedLine(..)
            | ErrorKind::TwoStarts(..)
            | ErrorKind::LooseGrid(..) => " with --column",
            ErrorKind::NoColumns(_) => "; leave out --column and --solution-column",
            ErrorKind::NoSheets => "; leave out --sheet",
            ErrorKind::WrongLayout(_) => "; leave out --layout",
            ErrorKind::Syntax { .. } => ", or give --layout if it is something else",
            _ => "",
        };
        anyhow!("{self}: {error}{flag}")
    }

    pub(crate) fn holds_no_puzzle(&self) -> anyhow::Error {
        NoPuzzles(format!("{self}: {}", ReadError::NoPuzzle)).into()
    }

    /// Passes over a folder's file that holds no puzzles, with a warning. Any other error stands.
    pub(crate) fn excuse<T>(&self, result: anyhow::Result<T>) -> anyhow::Result<Option<T>> {
        match result {
            Err(error) if matches!(self, Self::InFolder(_)) && error.is::<NoPuzzles>() => {
                crate::messages::warning(error);
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}
