//! The reader's errors in the command line's terms.

use anyhow::anyhow;
use ninefold::ReadError;
use ninefold::read::{Error, ErrorKind, cure};

use super::bytes::Input;
use crate::batch::flag;

/// An input that holds no puzzles. Among a folder's files, that is only a warning.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct NoPuzzles(String);

/// A flag names something that the input does not have. It prints with the cure that follows.
#[derive(Debug, thiserror::Error)]
#[error("{0}{1}")]
pub(super) struct Misfit(pub(super) String, String);

impl Input {
    /// The error, with the input's name and any flag that would cure it.
    pub(super) fn refuse(&self, error: &ReadError) -> anyhow::Error {
        match error {
            ReadError::Format(error) => self.blame(error),
            error => anyhow!("{self}: {error}"),
        }
    }

    /// The same, for an error of the reader's.
    pub(crate) fn blame(&self, error: &Error) -> anyhow::Error {
        let (told, cure) = (format!("{self}: {error}"), cure(error, flag));
        match error.kind() {
            ErrorKind::Empty | ErrorKind::OtherFormat { .. } | ErrorKind::NoneOfSize(_) => {
                NoPuzzles(told + &cure).into()
            }
            ErrorKind::NoColumn(..)
            | ErrorKind::NoSheet(..)
            | ErrorKind::NoColumns(_)
            | ErrorKind::NoSheets
            | ErrorKind::WrongLayout(_) => Misfit(told, cure).into(),
            _ => anyhow!("{told}{cure}"),
        }
    }

    pub(crate) fn holds_no_puzzle(&self) -> anyhow::Error {
        NoPuzzles(format!("{self}: {}", ReadError::NoPuzzle)).into()
    }

    /// Passes over a folder's file that holds no puzzles, with a warning. Any other error stands.
    pub(crate) fn excuse<T>(
        &self,
        result: anyhow::Result<T>,
        is_silent: bool,
    ) -> anyhow::Result<Option<T>> {
        match result {
            Err(error) if matches!(self, Self::InFolder(_)) && error.is::<NoPuzzles>() => {
                if !is_silent {
                    crate::messages::warning(error);
                }
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}
