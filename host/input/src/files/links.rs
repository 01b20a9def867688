//! The links within an archive. None is followed, so one loses nothing only if it leads to a file
//! that is read under its own name.

use std::collections::BTreeSet;

use anyhow::Result;

use super::members::{Content, Visit, Within};
use super::sniff::{Name, Sort, is_private};

#[derive(Default)]
pub struct Links {
    files: BTreeSet<String>,
    /// Each link's path and, if that lies within the archive, its target's.
    links: Vec<(String, Option<String>)>,
}

/// The plain form of an entry's path, unless the entry is never looked at.
pub fn entry_path(path: &str) -> Option<String> {
    let parts = Vec::from_iter(path.split('/').filter(|part| !["", "."].contains(part)));
    (!parts.iter().any(|part| is_private(part))).then(|| parts.join("/"))
}

impl Links {
    pub fn file(&mut self, path: &str) {
        if Name::new(path).sort() != Sort::Other {
            self.files.insert(path.to_owned());
        }
    }

    pub fn hard(&mut self, path: String, target: &str) {
        self.links.push((path, entry_path(target)));
    }

    pub fn symbolic(&mut self, path: String, target: &str) {
        // A support bundle links each YAML file to its JSON twin, by a path on its collector's disk.
        if path.contains("cluster-resources/") && Name::new(target).is_yaml_or_json() {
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
    pub fn finish(self, within: &Within, each: &mut Visit) -> Result<()> {
        let is_lost =
            |target: &Option<String>| target.as_ref().is_none_or(|it| !self.files.contains(it));
        self.links.iter().filter(|(_, target)| is_lost(target)).try_for_each(|(path, _)| {
            let link = within.entry(path, Content::Missing);
            each(link.missing("is a link to a file that the archive lacks"))
        })
    }
}
