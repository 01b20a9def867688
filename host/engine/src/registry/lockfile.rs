//! Reads and changes `upcheck.lock`.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use upcheck_core::lock::Lock;
use upcheck_input::disk;

pub fn read(path: &Path) -> Result<Lock> {
    // A link that leads nowhere must not pass for "no plugins".
    if path.symlink_metadata().is_err_and(|error| error.kind() == std::io::ErrorKind::NotFound) {
        return Ok(Lock::default());
    }
    Lock::parse(&disk::read_text(path)?, &path.display().to_string())
}

/// Reads it anew under a lock on its folder, so that two commands lose neither's change.
pub fn edit(path: &Path, change: impl FnOnce(&mut Lock)) -> Result<()> {
    // Where a file system has no locks, the write is still atomic.
    let _turn = File::open(disk::folder_of(path)).inspect(|folder| drop(folder.lock()));
    let mut lock = read(path)?;
    change(&mut lock);
    disk::write(path, lock.render()?.as_bytes())
}
