//! Replacing a file all at once.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{self, Path, PathBuf};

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

    /// Gives the contents a passing name, then renames them over the target.
    pub(super) fn commit(mut self) -> io::Result<()> {
        let named = tempfile::Builder::new()
            .prefix(".ninefold")
            .make_in(folder_of(&self.target), |name| {
                link(&self.contents, name).or_else(|_| copy(&mut self.contents, name))
            })?;
        if let Ok(old) = fs::metadata(&self.target) {
            fs::set_permissions(named.path(), old.permissions())?;
        }
        Ok(named.persist(&self.target)?)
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

fn copy(file: &mut File, name: &Path) -> io::Result<()> {
    file.rewind()?;
    let copied = io::copy(file, &mut File::create_new(name)?);
    copied.map(drop).or_else(|error| fs::remove_file(name).and(Err(error)))
}
