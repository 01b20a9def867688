//! An input that has been named and not yet opened.

use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use upcheck_core::limits::Limits;

use super::{Input, Origin};

#[derive(Clone)]
pub enum FileRef {
    /// A file, a folder, or `-` for standard input.
    Path(PathBuf),
    /// For the demo, and for a plugin's cases.
    Memory { name: String, bytes: Arc<[u8]> },
}

impl FileRef {
    pub fn paths<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> Vec<Self> {
        paths.into_iter().cloned().map(Self::Path).collect()
    }

    pub fn memory(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self::Memory { name: name.to_owned(), bytes: bytes.as_ref().into() }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.display().to_string(),
            Self::Memory { name, .. } => name.clone(),
        }
    }

    /// As one file.
    pub fn open(&self, limits: &Limits) -> Result<Input> {
        match self {
            Self::Path(path) => Input::open(path, limits),
            Self::Memory { name, bytes } => {
                Input::new(name.clone(), Cursor::new(bytes.clone()), limits)
            }
        }
    }

    /// As files, folders or archives.
    pub fn open_all(files: &[Self], limits: &Limits) -> Result<Vec<Origin>> {
        let open = |file: &Self| match file {
            Self::Path(path) => Origin::open(path, limits),
            Self::Memory { .. } => file.open(limits).map(Origin::Stream),
        };
        files.iter().map(open).collect()
    }
}
