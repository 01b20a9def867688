//! The files of a folder, at any depth, sorted by name.

use std::collections::BTreeSet;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::{Context as _, Result, anyhow};
use upcheck_core::limits::Limits;
use walkdir::WalkDir;

use super::file_type::{FileName, Unreadable, is_ignored};
use super::input_file::{Container, Content, InputFile, Visit};
use crate::disk;

pub fn files(folder: &Path, limits: &Limits, each: &mut Visit) -> Result<()> {
    let cannot_list = |path: &Path| format!("cannot list {}", path.display());
    // A layout can start above the folder that the user named.
    let absolute = folder.canonicalize().with_context(|| cannot_list(folder))?;
    let with_slashes = |path: &Path| path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let (container, mut visited) = (Container::new(limits), BTreeSet::new());
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    // Symbolic links can lead to the same folder many times.
    let walk = walk.filter_entry(|entry| {
        (entry.depth() == 0 || !is_ignored(&entry.file_name().to_string_lossy()))
            && (!entry.file_type().is_dir()
                || entry.path().canonicalize().map_or(true, |path| visited.insert(path)))
    });
    for entry in walk {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) => match (error.path(), error.io_error()) {
                (_, None) => continue, // A link to a parent folder.
                (Some(path), _) if has_ignored_name(path) && error.depth() > 0 => continue,
                (Some(path), _) if !path.is_dir() => path.to_owned(),
                (path, Some(cause)) => {
                    return Err(anyhow!("{}: {cause}", cannot_list(path.unwrap_or(folder))));
                }
            },
        };
        let inner = path.strip_prefix(folder).unwrap_or(&path);
        let file = InputFile {
            name: path.display().to_string(),
            path: with_slashes(&absolute.join(inner)),
            file_type: FileName::new(&with_slashes(inner)).file_type(),
            content: Content::File(path.clone()),
            container: container.clone(),
        };
        match fs::metadata(&path) {
            // `upcheck --planned . > report.json` finds its own report, which is still empty.
            Ok(it) if it.len() == 0 && disk::standard_stream(&path).is_some() => {}
            Ok(it) if it.is_file() => each(file)?,
            Ok(_) => each(file.missing(Unreadable::NotRegular))?,
            Err(_) => each(file.missing(Unreadable::BrokenLink))?,
        }
    }
    Ok(())
}

fn has_ignored_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| is_ignored(&name.to_string_lossy()))
}
