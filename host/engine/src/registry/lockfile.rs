//! Reads and changes `upcheck.lock`.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use upcheck_core::lock::Lock;
use upcheck_input::disk;

pub(crate) fn read(path: &Path) -> Result<Lock> {
    // A broken symbolic link is an error, not an empty lockfile.
    if path.symlink_metadata().is_err_and(|error| error.kind() == std::io::ErrorKind::NotFound) {
        return Ok(Lock::default());
    }
    Lock::parse(&disk::read_text(path)?, &path.display().to_string())
}

/// Locks the folder and reads the file again, so that two commands do not lose each other's changes.
pub(crate) fn edit(path: &Path, change: impl FnOnce(&mut Lock)) -> Result<()> {
    // If a file system has no locks, the write is still atomic.
    let _guard = File::open(disk::folder_of(path)).inspect(|folder| drop(folder.lock()));
    let mut lock = read(path)?;
    change(&mut lock);
    disk::write(path, lock.render()?.as_bytes())
}
