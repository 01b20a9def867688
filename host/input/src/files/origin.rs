//! The files, folders and archives that the user names.

use std::io::{self, Cursor, IsTerminal as _};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use upcheck_core::limits::Limits;

use super::folder;
use super::input::Input;
use super::input_file::{InputFile, Visit};

/// What one `--from` or `--planned` names, after it was opened.
pub enum Origin {
    Stream(Input),
    Archive(Input),
    Folder(PathBuf),
}

impl Origin {
    fn open(path: &Path, limits: &Limits) -> Result<Self> {
        let input = if path == Path::new("-") {
            ensure!(!io::stdin().is_terminal(), "`-` reads standard input: pipe manifests into it");
            Input { is_stdin: true, ..Input::new("stdin".to_owned(), io::stdin(), limits)? }
        } else if path.is_dir() {
            return Ok(Self::Folder(path.to_owned()));
        } else {
            Input::open(path, limits)?
        };
        Ok(if input.is_archive() { Self::Archive(input) } else { Self::Stream(input) })
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stream(input) | Self::Archive(input) => input.name.clone(),
            Self::Folder(path) => path.display().to_string(),
        }
    }

    /// Gives `each` the stream, or each file of the folder or archive. A nested archive counts as
    /// one file.
    pub(crate) fn files(self, limits: &Limits, each: &mut Visit) -> Result<()> {
        match self {
            Self::Stream(input) => each(InputFile::alone(input, limits)),
            Self::Archive(input) => InputFile::alone(input, limits).unpack(limits, each),
            Self::Folder(path) => folder::files(&path, limits, each),
        }
    }
}

/// An input that is not open yet.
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

    /// Opens it as a single file.
    pub fn open(&self, limits: &Limits) -> Result<Input> {
        match self {
            Self::Path(path) => Input::open(path, limits),
            Self::Memory { name, bytes } => {
                Input::new(name.clone(), Cursor::new(bytes.clone()), limits)
            }
        }
    }

    /// Opens each as a file, a folder or an archive.
    pub fn open_all(files: &[Self], limits: &Limits) -> Result<Vec<Origin>> {
        let open = |file: &Self| match file {
            Self::Path(path) => Origin::open(path, limits),
            Self::Memory { .. } => file.open(limits).map(Origin::Stream),
        };
        files.iter().map(open).collect()
    }
}
