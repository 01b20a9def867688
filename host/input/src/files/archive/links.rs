//! The links in an archive. They are not followed, so a link causes a gap unless its target is a
//! file that is read anyway.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::files::file_type::{FileName, FileType, Unreadable, is_ignored};
use crate::files::input_file::{Container, Content, Visit};

#[derive(Default)]
pub struct Links {
    files: BTreeSet<String>,
    /// The path of each link, and the path of its target if that is inside the archive.
    links: Vec<(String, Option<String>)>,
}

/// The normalized path of an entry, or `None` if the entry is always skipped.
pub fn entry_path(path: &str) -> Option<String> {
    let parts = Vec::from_iter(path.split('/').filter(|part| !["", "."].contains(part)));
    (!parts.iter().any(|part| is_ignored(part))).then(|| parts.join("/"))
}

impl Links {
    pub fn file(&mut self, path: &str) {
        if FileName::new(path).file_type() != FileType::Other {
            self.files.insert(path.to_owned());
        }
    }

    pub fn hard(&mut self, path: String, target: &str) {
        self.links.push((path, entry_path(target)));
    }

    pub fn symbolic(&mut self, path: String, target: &str) {
        // A support bundle links each YAML file to its JSON copy, with a path outside the archive.
        if path.contains("cluster-resources/") && FileName::new(target).is_yaml_or_json() {
            return;
        }
        let mut parts = Vec::from_iter(path.split('/'));
        parts.pop();
        let stays_within = target.split('/').all(|part| match part {
            ".." => parts.pop().is_some(),
            _ => {
                parts.push(part);
                true
            }
        });
        let target =
            entry_path(&parts.join("/")).filter(|_| stays_within && !target.starts_with('/'));
        self.links.push((path, target));
    }

    /// Gives `each` the links that lead to none of the archive's files.
    pub fn finish(self, container: &Container, each: &mut Visit) -> Result<()> {
        let is_missing =
            |target: &Option<String>| target.as_ref().is_none_or(|it| !self.files.contains(it));
        self.links.iter().filter(|(_, target)| is_missing(target)).try_for_each(|(path, _)| {
            let link = container.entry(path, Content::Missing);
            each(link.missing(Unreadable::LinkOutOfArchive))
        })
    }
}
