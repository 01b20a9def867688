//! The files that a Python plugin is built from.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use upcheck_core::hash::sha256;
use upcheck_core::reference::Digest;
use walkdir::{DirEntry, WalkDir};

use crate::author::project::VENDOR;

/// What a project has at its top beside its code and data.
const NOT_SOURCES: [&str; 3] = ["cases", "plugin.toml", "README.md"];

/// The content of each file, by its path in the project.
pub struct Sources(BTreeMap<PathBuf, Vec<u8>>);

impl Sources {
    pub fn read(project: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        let vendor = project.join(VENDOR);
        for root in [project, &vendor.join("wit"), &vendor.join("sdk/python")] {
            for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_source) {
                let entry = match entry {
                    // A link to nothing, such as an editor's lock.
                    Err(error) if error.path().is_some_and(|path| !path.exists()) => continue,
                    entry => entry?,
                };
                if entry.file_type().is_file() {
                    let path = entry.path();
                    let content = fs::read(path)
                        .with_context(|| format!("cannot read {}", path.display()))?;
                    files.insert(path.strip_prefix(project)?.to_owned(), content);
                }
            }
        }
        Ok(Self(files))
    }

    /// Empty if there is no such file.
    pub fn text(&self, path: &str) -> Cow<'_, str> {
        String::from_utf8_lossy(self.0.get(Path::new(path)).map_or(&[], Vec::as_slice))
    }

    /// `tools` names the versions of all else that goes into the plugin.
    pub fn digest(&self, tools: &str) -> Digest {
        let files = self.0.iter().map(|(path, content)| (path.to_string_lossy(), sha256(content)));
        Digest::of(serde_json::json!([tools, Vec::from_iter(files)]).to_string().as_bytes())
    }

    pub fn copy_to(&self, folder: &Path) -> Result<()> {
        for (path, content) in &self.0 {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, content)?;
        }
        Ok(())
    }
}

fn is_source(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_left_out = name.starts_with('.')
        || name == "__pycache__"
        || name.ends_with(".wasm")
        || entry.depth() == 1 && NOT_SOURCES.contains(&&*name)
        || entry.path().join("pyvenv.cfg").is_file();
    entry.depth() == 0 || !is_left_out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_digest_follows_code_data_and_packages_and_nothing_else() {
        let digest = |added: &str| {
            let project = tempfile::tempdir().unwrap();
            let files = ["plugin.py", ".upcheck/wit/plugin.wit", "venv/pyvenv.cfg"];
            let mut files = BTreeMap::from(files.map(|path| (PathBuf::from(path), Vec::new())));
            files.insert(added.into(), b"changed".to_vec());
            Sources(files).copy_to(project.path()).unwrap();
            Sources::read(project.path()).unwrap().digest("tools")
        };
        let plain = digest("README.md");
        for other in ["cases/a.yaml", "plugin.toml", "a.wasm", ".git/HEAD", "venv/lib/a.py"] {
            assert_eq!(digest(other), plain, "{other}");
        }
        let sdk = ".upcheck/sdk/python/upcheck/a.py";
        for source in ["plugin.py", "data/cases/a.csv", "requirements.txt", sdk] {
            assert_ne!(digest(source), plain, "{source}");
        }
    }
}
