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

    /// Puts the contents on the disk under a temporary name, then renames them over the target.
    pub(super) fn commit(mut self) -> io::Result<()> {
        let folder = folder_of(&self.target);
        access::inherit(&self.contents, &self.target)?;
        let named = tempfile::Builder::new().prefix(".ninefold").make_in(folder, |name| {
            link(&self.contents, name)
                .map(|()| None)
                .or_else(|_| create(name, &self.target).map(Some))
        })?;
        let (copy, name) = named.into_parts();
        let file = match copy {
            Some(mut copy) => {
                self.contents.rewind()?;
                io::copy(&mut self.contents, &mut copy)?;
                access::inherit(&copy, &self.target).map(|()| copy)?
            }
            None => self.contents,
        };
        file.sync_all()?;
        close(file)?;
        name.persist(&self.target)?;
        // Not every system can flush a folder, and the file is whole either way.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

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
