//! Writes files atomically, reads small text files, and finds the cache folder.

use std::env;
use std::fs::{DirBuilder, File};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, ensure};
use tempfile::NamedTempFile;

use crate::interrupt;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A folder of upcheck's cache, made private if it is new.
pub fn cache(name: &str) -> Result<PathBuf> {
    let home = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let home = home.or_else(|| Some(env::home_dir()?.join(".cache")));
    let folder =
        home.context("there is no cache folder: set XDG_CACHE_HOME")?.join("upcheck").join(name);
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    (builder.recursive(true).create(&folder))
        .with_context(|| format!("cannot create {}: set XDG_CACHE_HOME", folder.display()))?;
    Ok(folder)
}

/// Replaces a file that anyone may read.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Destination::new(path)?.write(|file| file.write_all(bytes))
}

/// A path that was found writable before the work began.
pub struct Destination {
    path: PathBuf,
    method: WriteMethod,
}

enum WriteMethod {
    /// A regular file, which is replaced atomically.
    Replace { is_private: bool },
    /// Our standard output or error under another name, such as `/dev/stdout`.
    Stream(File),
    /// A device, a pipe or an inherited descriptor, which a rename would replace.
    Append,
}

impl Destination {
    /// A file that is replaced keeps its mode.
    pub fn new(path: &Path) -> Result<Self> {
        Self::find(path, false)
    }

    /// Like [`Self::new`], but a new or world-readable file becomes readable only by its owner.
    pub fn private(path: &Path) -> Result<Self> {
        Self::find(path, true)
    }

    fn find(path: &Path, is_private: bool) -> Result<Self> {
        ensure!(!path.is_dir(), "{} is a folder: name a file", path.display());
        // Renaming over a link would replace the link.
        let links = std::iter::successors(Some(path.to_owned()), |link| {
            Some(folder_of(link).join(link.read_link().ok()?))
        });
        let links = Vec::from_iter(links.take(MOST_LINKS));
        let is_descriptor = |link: &PathBuf| {
            let folder = folder_of(link).canonicalize().unwrap_or_default();
            folder == Path::new("/dev/fd") || folder.starts_with("/proc")
        };
        if path.exists() && (!path.is_file() || links.iter().any(is_descriptor)) {
            let method = standard_stream(path).map_or(WriteMethod::Append, WriteMethod::Stream);
            return Ok(Self { path: path.to_owned(), method });
        }
        let last = links.last().map_or(path, PathBuf::as_path);
        let path = last.canonicalize().unwrap_or_else(|_| last.to_owned());
        let destination = Self { path, method: WriteMethod::Replace { is_private } };
        destination.temporary(is_private)?;
        Ok(destination)
    }

    pub fn would_replace(&self) -> bool {
        matches!(self.method, WriteMethod::Replace { .. })
            && self.path.metadata().is_ok_and(|it| it.len() > 0)
    }

    pub fn apart_from<'a>(self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<Self> {
        let own = self.path.canonicalize().ok().filter(|path| path.is_file());
        let is_input = own.is_some() && inputs.into_iter().any(|it| it.canonicalize().ok() == own);
        ensure!(
            !is_input,
            "--out would overwrite the input {}: name another file",
            self.path.display()
        );
        Ok(self)
    }

    pub fn write(&self, fill: impl FnOnce(&mut File) -> io::Result<()>) -> Result<()> {
        let written = match &self.method {
            WriteMethod::Stream(stream) => {
                stream.try_clone().and_then(|mut stream| fill(&mut stream))
            }
            WriteMethod::Append => {
                File::options().append(true).open(&self.path).and_then(|mut it| fill(&mut it))
            }
            WriteMethod::Replace { is_private } => {
                let _uninterrupted = interrupt::Deferral::begin();
                let mut temporary = self.temporary(*is_private)?;
                fill(temporary.as_file_mut())
                    .and_then(|()| temporary.as_file().sync_all())
                    .and_then(|()| temporary.persist(&self.path).map(drop).map_err(|it| it.error))
            }
        };
        match written {
            // It is not an error if the reader stops early, as `head` does.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => written.with_context(|| format!("cannot write {}", self.path.display())),
        }
    }

    fn temporary(&self, is_private: bool) -> Result<NamedTempFile> {
        let mut kept = self.path.metadata().ok().map(|old| old.permissions());
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt as _;
            kept.take_if(|old| is_private && old.mode() & 0o007 != 0);
            let new = std::fs::Permissions::from_mode(if is_private { 0o600 } else { 0o666 });
            builder.permissions(kept.clone().unwrap_or(new));
        }
        let temporary = builder.prefix(".upcheck").tempfile_in(folder_of(&self.path));
        // The umask may have removed some permissions.
        let restore = |file: NamedTempFile| {
            kept.map_or(Ok(()), |kept| file.as_file().set_permissions(kept)).map(|()| file)
        };
        temporary.and_then(restore).map_err(|error| {
            anyhow!("cannot write {} ({}): check its folder", self.path.display(), error.kind())
        })
    }
}

/// Our standard output or error, if that is the file at `path`. Opening the path instead would
/// fail for a socket, and would lose the position in a file.
#[cfg(unix)]
pub(crate) fn standard_stream(path: &Path) -> Option<File> {
    use std::os::fd::AsFd as _;
    use std::os::unix::fs::MetadataExt as _;

    let identity = |it: std::fs::Metadata| (it.dev(), it.ino());
    let own = identity(path.metadata().ok()?);
    let (stdout, stderr) = (io::stdout(), io::stderr());
    let streams = [stdout.as_fd(), stderr.as_fd()].map(|it| it.try_clone_to_owned());
    let mut streams = streams.into_iter().flatten().map(File::from);
    streams.find(|stream| stream.metadata().is_ok_and(|it| identity(it) == own))
}

#[cfg(not(unix))]
pub(crate) fn standard_stream(_: &Path) -> Option<File> {
    None
}

/// A small text file, in UTF-8 or, with a byte-order mark, UTF-16.
pub fn read_text(path: &Path) -> Result<String> {
    let file = File::open(path)
        .with_context(|| format!("cannot open {}: check the path", path.display()))?;
    decode(file).with_context(|| format!("cannot read {} as UTF-8 text", path.display()))
}

pub fn decode(bytes: impl std::io::Read) -> std::io::Result<String> {
    let mut builder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    std::io::read_to_string(builder.utf8_passthru(true).strip_bom(true).build(bytes))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
