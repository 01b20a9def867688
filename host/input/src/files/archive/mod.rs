//! Reads the files of tar and zip archives. Nothing is written to disk.

mod links;
mod tar;
mod zip;

use anyhow::{Result, ensure};
use upcheck_core::limits::Limits;

use super::file_type::{FileType, Unreadable};
use super::input::is_zip;
use super::input_file::{Content, InputFile, Visit};

/// An archive can contain itself.
const DEEPEST_ARCHIVE: usize = 4;

impl InputFile<'_> {
    /// Gives `each` the files of this archive, in the order in which they are stored.
    pub fn unpack(self, limits: &Limits, each: &mut Visit) -> Result<()> {
        let (name, path) = (self.name.clone(), self.path.clone());
        let mut container = self.container.clone();
        let input = self.open()?;
        if !input.is_archive() {
            let file_type = FileType::Unreadable(Unreadable::NotAnArchive);
            return each(InputFile { name, path, file_type, content: Content::Missing, container });
        }
        ensure!(
            container.archives.len() < DEEPEST_ARCHIVE,
            "{name} is nested within {DEEPEST_ARCHIVE} archives: unpack those first"
        );
        container.archives.push(name);
        match is_zip(&input.head) {
            true => zip::files(input, &container, limits, each),
            false => tar::files(input, &container, limits, each),
        }
    }

    /// Gives `each` this file or, if it is an archive, every file in it at any depth. The types of
    /// these files are known.
    pub fn flatten(self, limits: &Limits, each: &mut Visit) -> Result<()> {
        let file = self.detect_type()?;
        match file.file_type {
            FileType::Archive => file.unpack(limits, &mut |inner| inner.flatten(limits, each)),
            _ => each(file),
        }
    }
}
