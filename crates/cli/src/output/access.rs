//! Who may read a file that replaces another: those who could read the old one, and no more.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Gives a new file the owner, the group and the permissions of the `old` one, if there is one.
#[cfg(unix)]
pub(super) fn inherit(new: &File, old: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    const GROUP: u32 = 0o070;
    const OTHERS: u32 = 0o007;
    let Ok(was) = fs::metadata(old) else { return Ok(()) };
    // Only root may give a file away, and only a member may give it to a group.
    let keeps_group = fchown(new, Some(was.uid()), Some(was.gid()))
        .or_else(|_| fchown(new, None, Some(was.gid())))
        .is_ok();
    inherit_access_list(new, old)?;
    // If the group changes, anyone may join it or leave it. So group and others both get
    // only the rights that both had.
    let shared = was.mode() >> 3 & was.mode() & OTHERS;
    let mode = if keeps_group {
        was.mode()
    } else {
        was.mode() & !(GROUP | OTHERS) | shared << 3 | shared
    };
    new.set_permissions(fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
pub(super) fn inherit(new: &File, old: &Path) -> io::Result<()> {
    fs::metadata(old).map_or(Ok(()), |was| new.set_permissions(was.permissions()))
}

/// Copies the access control list. The old one may allow less than the mode shows, and
/// the new file may have inherited a wider one from its folder.
#[cfg(target_os = "linux")]
fn inherit_access_list(new: &File, old: &Path) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};

    const NAME: &str = "system.posix_acl_access";
    const LONGEST: usize = 64 * 1024;
    let mut list = vec![0; LONGEST];
    if let Ok(length) = getxattr(old, NAME, &mut list[..]) {
        return Ok(fsetxattr(new, NAME, &list[..length], XattrFlags::empty())?);
    }
    // This fails where there is no list to remove.
    let _ = fremovexattr(new, NAME);
    Ok(())
}

#[cfg(all(unix, not(target_os = "linux")))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Linux")]
fn inherit_access_list(_: &File, _: &Path) -> io::Result<()> {
    Ok(())
}
