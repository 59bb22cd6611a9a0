//! Where puzzles come from: files, standard input, or the command line itself.

mod args;
mod single;
mod typed;

use std::ffi::OsString;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use ninefold_formats::read::{Options, Reader, Record};
use same_file::Handle;

pub(crate) use self::args::InputArgs;
pub(crate) use self::typed::unlike_a_flag;
use crate::messages::{self, counted};

/// One INPUT argument. It prints as messages should name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    File(PathBuf),
    Stdin,
    Typed(String),
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if typed::is_puzzle(text) && !Path::new(text).exists() => {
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
            Self::File(path) => path.display().to_string(),
            Self::Stdin => "-".to_owned(),
            Self::Typed(text) => text.clone(),
        }
    }

    /// Finds a mistyped name before any work is done.
    pub(crate) fn check_all(inputs: &[Self]) -> Result<()> {
        let stdins = inputs.iter().filter(|&input| *input == Self::Stdin).count();
        ensure!(stdins <= 1, "standard input can be read only once; name a file for the rest");
        inputs.iter().try_for_each(Self::check)
    }

    /// Fails if this names no file, without opening it: a pipe opens only once.
    fn check(&self) -> Result<()> {
        let Self::File(path) = self else { return Ok(()) };
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => {
                let files = path.join("*.csv");
                bail!("{self}: this is a folder; name the files in it, as in {}", files.display())
            }
            Ok(_) => Ok(()),
            Err(error) if error.kind() == ErrorKind::NotFound => bail!(
                "{self}: no such file; give a file, `-` for standard input, \
                 or a puzzle of 81 characters"
            ),
            Err(error) => Err(error).context(self.to_string()),
        }
    }

    /// The size in bytes, if this is an ordinary file.
    pub(crate) fn size(&self) -> Option<u64> {
        let Self::File(path) = self else { return None };
        fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
    }

    /// Whether this is somebody typing.
    pub(crate) fn is_keyboard(&self) -> bool {
        *self == Self::Stdin && io::stdin().is_terminal()
    }

    /// Whether this reads from `file`, under whatever name.
    pub(crate) fn reads_from(&self, file: &Handle) -> bool {
        match self {
            Self::File(path) if path.is_file() => Handle::from_path(path).is_ok_and(|h| h == *file),
            Self::Stdin => Handle::stdin().is_ok_and(|handle| handle == *file),
            Self::File(_) | Self::Typed(_) => false,
        }
    }

    /// Opens the input as bytes.
    pub(crate) fn bytes(&self) -> Result<Box<dyn Read + Send>> {
        self.check()?;
        if self.is_keyboard() {
            messages::hint("reading standard input; type or paste, then end with Ctrl-D");
        }
        Ok(match self {
            Self::File(path) => Box::new(File::open(path).with_context(|| self.to_string())?),
            Self::Stdin => Box::new(io::stdin()),
            Self::Typed(text) => Box::new(Cursor::new(text.clone())),
        })
    }

    /// Opens the input as puzzles. The `meter` counts the bytes that are read.
    pub(crate) fn open(&self, options: &Options, meter: &ProgressBar) -> Result<Reader<'static>> {
        Reader::new(meter.wrap_read(self.puzzle_bytes()?), options)
            .with_context(|| self.to_string())
    }

    /// Reads as far as the record with this index, counting from 1.
    pub(crate) fn record(&self, reader: &mut Reader, index: NonZeroU64) -> Result<Record> {
        let mut count = 0;
        while let Some(chunk) = reader.next_chunk(16 * 1024).with_context(|| self.to_string())? {
            for record in chunk.parse().records {
                count += 1;
                if count == index.get() {
                    return Ok(record);
                }
            }
        }
        if count == 0 {
            return Err(self.holds_no_puzzle());
        }
        bail!("{self}: there is no puzzle {index}; it holds {}", counted(count, "puzzle"))
    }

    pub(crate) fn holds_no_puzzle(&self) -> anyhow::Error {
        anyhow!(
            "{self}: no puzzle found; write each as 81 characters on a line, or as a 9 × 9 grid"
        )
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Stdin => f.write_str("standard input"),
            Self::Typed(_) => f.write_str("the typed puzzle"),
        }
    }
}
