//! Where results go: standard output, or the file that `-o` names.

mod access;
mod format;
mod replacement;
mod rows;

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail, ensure};
use ninefold::write::Gzip;
use same_file::Handle;

pub(crate) use self::format::Format;
use self::replacement::Replacement;
pub(crate) use self::rows::Rows;
use crate::input::Input;

/// A place to write results. A file changes only at [`Output::finish`].
pub(crate) struct Output {
    sink: Sink,
    failure: String,
    is_stdout: bool,
    is_terminal: bool,
    has_colour: bool,
}

enum Sink {
    /// Standard output, a pipe or a device, which can only be written in place.
    Stream(Box<dyn Write + Send>),
    File(Replacement),
    Gzip(Box<Gzip<Output>>),
}

impl Output {
    /// Opens `path`, or standard output if there is none. It must not be one of
    /// the `inputs`. A name that ends in `.gz` is compressed.
    pub(crate) fn open(path: Option<&Path>, inputs: &[Input]) -> Result<Self> {
        Self::refuse_inputs(path, inputs)?;
        let Some(path) = path.filter(|path| !is_stdout(path)) else { return Ok(Self::stdout()) };
        let failure = format!("cannot write {}", path.display());
        let plain = Self::new(Sink::open(path).with_context(|| failure.clone())?, &failure);
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
            return Ok(Self::new(Sink::Gzip(Box::new(Gzip::new(plain))), &failure));
        }
        Ok(plain)
    }

    /// Fails if writing to `path`, or to standard output, would overwrite one of the `inputs`.
    fn refuse_inputs(path: Option<&Path>, inputs: &[Input]) -> Result<()> {
        match path.filter(|path| !is_stdout(path)) {
            None => refuse_an_input(Handle::stdout(), inputs),
            Some(path) if path.is_file() => refuse_an_input(Handle::from_path(path), inputs),
            Some(_) => Ok(()),
        }
    }

    /// Opens like [`Output::open`], and picks one of the `offered` formats: the one
    /// `asked` for, or that of the extension, or the first.
    pub(crate) fn open_as(
        path: Option<&Path>,
        asked: Option<Format>,
        offered: &[Format],
        inputs: &[Input],
    ) -> Result<(Format, Self)> {
        let named = Format::asked(asked, path, offered)?;
        let format = named.unwrap_or_else(|| offered[0].despite(path));
        let output = Self::open(path, inputs)?;
        if format == Format::Xlsx {
            output.check_fit_for_workbook()?;
        }
        Ok((format, output))
    }

    fn new(sink: Sink, failure: &str) -> Self {
        Self {
            sink,
            failure: failure.to_owned(),
            is_stdout: false,
            is_terminal: false,
            has_colour: false,
        }
    }

    pub(crate) fn stdout() -> Self {
        let stdout = io::stdout();
        let is_terminal = stdout.is_terminal();
        let has_colour = AutoStream::choice(&stdout) != ColorChoice::Never;
        let stream: Box<dyn Write + Send> =
            if has_colour { Box::new(AutoStream::always(stdout)) } else { Box::new(stdout) };
        let output = Self::new(Sink::Stream(stream), "cannot write to standard output");
        Self { is_stdout: true, is_terminal, has_colour, ..output }
    }

    pub(crate) const fn is_stdout(&self) -> bool {
        self.is_stdout
    }

    pub(crate) const fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Whether colour is welcome: at a terminal, and not under `NO_COLOR`.
    pub(crate) const fn has_colour(&self) -> bool {
        self.has_colour
    }

    pub(crate) fn check_fit_for_workbook(&self) -> Result<()> {
        ensure!(!self.is_terminal, "a terminal cannot show a workbook; give -o FILE.xlsx");
        Ok(())
    }

    /// The context for an error in writing here.
    pub(crate) fn failure(&self) -> String {
        self.failure.clone()
    }

    /// Writes these bytes as the whole output, and finishes.
    pub(crate) fn save(mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes).with_context(|| self.failure())?;
        self.finish()
    }

    /// Completes the output. If it is dropped instead, an old file stays as it was.
    pub(crate) fn finish(self) -> Result<()> {
        match self.sink {
            Sink::Stream(mut stream) => stream.flush().context(self.failure),
            Sink::File(replacement) => replacement.commit().context(self.failure),
            Sink::Gzip(gzip) => gzip.finish().context(self.failure)?.finish(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.writer().flush()
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("it is a folder; name a file in it"));
        }
        // These may lead to an ordinary file, but one that the shell holds open.
        let is_descriptor = ["/dev/stderr", "/dev/fd", "/proc"].iter().any(|p| path.starts_with(p));
        if is_descriptor || (path.exists() && !path.is_file()) {
            return Ok(Self::Stream(Box::new(File::options().append(true).open(path)?)));
        }
        Replacement::new(path).map(Self::File)
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::File(replacement) => replacement,
            Self::Gzip(gzip) => gzip,
        }
    }
}

fn is_stdout(path: &Path) -> bool {
    path == Path::new("-") || path == Path::new("/dev/stdout")
}

fn refuse_an_input(output: io::Result<Handle>, inputs: &[Input]) -> Result<()> {
    let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|file| file.is_file());
    if let Some(output) = output.ok().filter(is_file)
        && let Some(input) = inputs.iter().find(|input| input.reads_from(&output))
    {
        bail!("{input}: the output would overwrite this input; write to another file");
    }
    Ok(())
}
