//! One input, as bytes.

use std::ffi::OsString;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

use super::typed;
use crate::messages;

pub(crate) type Bytes = Box<dyn Read + Send>;

/// The key that ends what is typed at a terminal.
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// One INPUT argument. It prints as messages should name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    File(PathBuf),
    /// A file of a folder that was named, which may well hold no puzzles.
    InFolder(PathBuf),
    Stdin,
    Typed(String),
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if typed::holds_puzzle(text) && !Path::new(text).exists() => {
                Self::Typed(text.to_owned())
            }
            _ => Self::File(argument.into()),
        }
    }
}

impl Input {
    /// The argument as it was given.
    pub(crate) fn argument(&self) -> String {
        match self {
            Self::File(path) | Self::InFolder(path) => path.display().to_string(),
            Self::Stdin => "-".to_owned(),
            Self::Typed(text) => text.clone(),
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        if let Self::File(path) | Self::InFolder(path) = self { Some(path) } else { None }
    }

    /// Finds a mistyped name before any work is done.
    pub(crate) fn check_all(inputs: &[Self]) -> Result<()> {
        Self::check_stdin(inputs)?;
        inputs.iter().try_for_each(Self::check)
    }

    pub(crate) fn check_stdin(inputs: &[Self]) -> Result<()> {
        let stdins = inputs.iter().filter(|&input| *input == Self::Stdin).count();
        ensure!(stdins <= 1, "standard input can be read only once; name a file for the rest");
        Ok(())
    }

    /// Fails if this names no file, without opening it: a pipe opens only once.
    fn check(&self) -> Result<()> {
        match self.path().map(fs::metadata) {
            Some(Ok(metadata)) if metadata.is_dir() => {
                bail!("{self}: this is a folder, and only one file can be used here; name that")
            }
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => bail!(
                "{self}: no such file; give a file, `-` for standard input, \
                 or a puzzle of 81 characters"
            ),
            Some(Err(error)) => Err(error).context(self.to_string()),
            _ => Ok(()),
        }
    }

    /// The size in bytes, if this is an ordinary file, and so can be read again.
    pub(crate) fn size(&self) -> Option<u64> {
        fs::metadata(self.path()?).ok().filter(fs::Metadata::is_file).map(|file| file.len())
    }

    /// Whether reading this may wait on another program, or on a person.
    pub(crate) fn is_pipe(&self) -> bool {
        let is_file = |stdin: Handle| stdin.as_file().metadata().is_ok_and(|it| it.is_file());
        match self {
            Self::Stdin => !Handle::stdin().is_ok_and(is_file),
            Self::Typed(_) => false,
            _ => self.size().is_none(),
        }
    }

    /// Whether this is somebody typing.
    pub(crate) fn is_keyboard(&self) -> bool {
        *self == Self::Stdin && io::stdin().is_terminal()
    }

    /// Whether this reads from `file`, under whatever name.
    pub(crate) fn reads_from(&self, file: &Handle) -> bool {
        let own = match self.path() {
            Some(path) if path.is_file() => Handle::from_path(path),
            _ if *self == Self::Stdin => Handle::stdin(),
            _ => return false,
        };
        own.is_ok_and(|own| own == *file)
    }

    pub(crate) fn bytes(&self) -> Result<Bytes> {
        self.check()?;
        if self.is_keyboard() {
            messages::hint(format!(
                "reading standard input; type or paste, then end with {END_OF_INPUT}"
            ));
        }
        Ok(match self {
            Self::File(path) | Self::InFolder(path) => {
                Box::new(File::open(path).with_context(|| self.to_string())?)
            }
            Self::Stdin => Box::new(io::stdin()),
            Self::Typed(text) => Box::new(Cursor::new(text.clone())),
        })
    }

    /// The same, once all have been copied to a scratch file, so that whatever
    /// writes them can go on to its next pipe.
    pub(super) fn drained(&self) -> Result<File> {
        let mut bytes = self.bytes()?;
        let copy = tempfile::tempfile().and_then(|mut copy| {
            io::copy(&mut bytes, &mut copy)?;
            copy.rewind().map(|()| copy)
        });
        let folder = std::env::temp_dir();
        copy.with_context(|| format!("{self}: cannot copy it to {}", folder.display()))
    }

    /// A function that gives the bytes from their start each time, even those of a pipe.
    pub(super) fn repeatable(&self) -> Result<impl Fn() -> Result<Bytes>> {
        let copy = (*self == Self::Stdin || self.is_pipe()).then(|| self.drained()).transpose()?;
        Ok(move || {
            let Some(mut copy) = copy.as_ref().map(File::try_clone).transpose()? else {
                return self.bytes();
            };
            copy.rewind()?;
            Ok(Box::new(copy))
        })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) | Self::InFolder(path) => path.display().fmt(f),
            Self::Stdin => f.write_str("standard input"),
            Self::Typed(_) => f.write_str("the typed puzzle"),
        }
    }
}
