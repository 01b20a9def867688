//! The files of a folder, at any depth, in name order.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, io};

use anyhow::{Context as _, Result};
use upcheck_core::limits::Limits;

use super::members::{Content, Member, Visit, Within};
use super::sniff::{Name, is_private};

pub fn members(folder: &Path, limits: &Limits, each: &mut Visit) -> Result<()> {
    // A layout may begin above the folder that was named.
    let whole =
        folder.canonicalize().with_context(|| format!("cannot list {}", folder.display()))?;
    let slashed = |path: &Path| path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let (within, mut visited) = (Within::new(limits), BTreeSet::new());
    let mut pending = vec![folder.to_owned()];
    while let Some(path) = pending.pop() {
        let context = || format!("cannot list {}", path.display());
        if !path.is_dir() {
            let inner = path.strip_prefix(folder).unwrap_or(&path);
            let member = Member {
                name: path.display().to_string(),
                path: slashed(&whole.join(inner)),
                sort: Name::new(&slashed(inner)).sort(),
                content: Content::File(path.clone()),
                within: within.clone(),
            };
            match fs::metadata(&path) {
                Ok(file) if is_standard_output(&file) => {}
                Ok(file) if file.is_file() => each(member)?,
                Ok(_) => each(member.missing("is no regular file"))?,
                Err(_) => each(member.missing("is a link that leads nowhere"))?,
            }
        // Symbolic links can form a loop.
        } else if visited.insert(path.canonicalize().with_context(context)?) {
            let entries = fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
            let mut entries = entries.with_context(context)?;
            entries.retain(|entry| !is_private(&entry.file_name().to_string_lossy()));
            entries.sort_by_key(fs::DirEntry::file_name);
            pending.extend(entries.iter().rev().map(fs::DirEntry::path));
        }
    }
    Ok(())
}

/// `upcheck --planned . > report.json` finds its own report there, still empty.
#[cfg(unix)]
fn is_standard_output(file: &fs::Metadata) -> bool {
    use std::os::fd::AsFd as _;
    use std::os::unix::fs::MetadataExt as _;

    let output = || fs::File::from(io::stdout().as_fd().try_clone_to_owned()?).metadata();
    file.len() == 0 && output().is_ok_and(|it| (it.dev(), it.ino()) == (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn is_standard_output(_: &fs::Metadata) -> bool {
    false
}
