//! Replacing a file all at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{self, Path, PathBuf};

use super::access;

/// The next contents of a file.
///
/// They are written beside it, to a file with no name. However the process
/// ends, the system then discards them, and the old file stays whole.
pub(super) struct Replacement {
    contents: File,
    target: PathBuf,
}

impl Replacement {
    pub(super) fn new(path: &Path) -> io::Result<Self> {
        // Renaming would get round a file's write protection, so ask first.
        let target = match File::options().write(true).open(path) {
            Ok(_) => fs::canonicalize(path)?,
            Err(error) if error.kind() == ErrorKind::NotFound => past_links(path)?,
            Err(error) => return Err(error),
        };
        if !folder_of(&target).is_dir() {
            return Err(io::Error::other("its folder does not exist; create that first"));
        }
        Ok(Self { contents: tempfile::tempfile_in(folder_of(&target))?, target })
    }

    /// Puts the contents on the disk, and then in the target's place.
    pub(super) fn commit(mut self) -> io::Result<()> {
        // This may take long, so it comes while there is still no name to leave behind.
        sync(&self.contents)?;
        let _signals = hold_signals();
        match self.rename() {
            Err(error) if is_refusal(&error) => self.overwrite().map_err(|it| self.rescue(&it)),
            renamed => renamed,
        }
    }

    /// Gives the contents a temporary name, and renames them over the target.
    fn rename(&mut self) -> io::Result<()> {
        let folder = folder_of(&self.target).to_owned();
        access::inherit(&self.contents, &self.target)?;
        let named = tempfile::Builder::new().prefix(".ninefold").make_in(&folder, |name| {
            link(&self.contents, name)
                .map(|()| None)
                .or_else(|_| create(name, &self.target).map(Some))
        })?;
        let (copy, name) = named.into_parts();
        if let Some(copy) = copy {
            access::inherit(&copy, &self.target)?;
            self.copy_to(copy)?;
        }
        name.persist(&self.target)?;
        // Not every system can flush a folder, and the file is whole either way.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Writes over a file that can be written but not replaced, such as one that is mounted
    /// into a container.
    fn overwrite(&mut self) -> io::Result<()> {
        self.copy_to(File::options().write(true).truncate(true).open(&self.target)?)
    }

    /// Keeps the contents elsewhere, and adds where to the `error`.
    fn rescue(&mut self, error: &io::Error) -> io::Error {
        let kept = tempfile::Builder::new().prefix("ninefold-").tempfile().and_then(|file| {
            self.copy_to(file.reopen()?)?;
            Ok(file.keep()?.1)
        });
        io::Error::other(match kept {
            Ok(path) => format!("{error}; the results are kept in {}", path.display()),
            Err(_) => error.to_string(),
        })
    }

    fn copy_to(&mut self, mut file: File) -> io::Result<()> {
        self.contents.rewind()?;
        io::copy(&mut self.contents, &mut file)?;
        sync(&file)?;
        close(file)
    }
}

/// Whether the system will not do this at all, as against having tried and failed.
fn is_refusal(error: &io::Error) -> bool {
    use ErrorKind::{CrossesDevices, InvalidInput, PermissionDenied, ResourceBusy, Unsupported};
    matches!(
        error.kind(),
        CrossesDevices | InvalidInput | PermissionDenied | ResourceBusy | Unsupported
    )
}

/// Flushes a file to the disk, on a file system that can.
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })
}

/// Until this is dropped, Ctrl-C and its like wait, so they leave no half-made file.
#[cfg(unix)]
fn hold_signals() -> impl Sized {
    use nix::sys::signal::{SigSet, SigmaskHow, Signal};

    struct Held(nix::Result<SigSet>);
    impl Drop for Held {
        fn drop(&mut self) {
            let _ = self.0.and_then(|before| before.thread_set_mask());
        }
    }
    Held(
        (Signal::SIGINT | Signal::SIGTERM | Signal::SIGHUP).thread_swap_mask(SigmaskHow::SIG_BLOCK),
    )
}

#[cfg(not(unix))]
fn hold_signals() -> impl Sized {}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.contents.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.contents.flush()
    }
}

/// Where a file that does not exist yet would be made.
fn past_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    while let Ok(linked) = fs::read_link(&path) {
        path = folder_of(&path).join(linked);
    }
    Ok(path)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Names an open file, which spares a copy.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};

    let open_file = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// Makes a file that, if it replaces another, nobody else can read until it has that one's access.
fn create(name: &Path, target: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    if target.exists() {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    #[cfg(not(unix))]
    let _ = target;
    options.write(true).create_new(true).open(name)
}

/// Dropping a file would hide a failure, which a network drive may report only now.
#[cfg(unix)]
fn close(file: File) -> io::Result<()> {
    Ok(nix::unistd::close(file)?)
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn close(file: File) -> io::Result<()> {
    drop(file);
    Ok(())
}
