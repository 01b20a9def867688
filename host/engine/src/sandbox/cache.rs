//! Compiled plugins, kept between runs.
//!
//! wasmtime's own cache unpacks and copies each entry, which takes most of a short run. These are
//! mapped into memory as they are. Each ends with a checksum of its code and its plugin's digest,
//! so that one entry cannot be used in place of another.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::io::{self, Read as _, Write as _};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use flate2::{Crc, CrcReader};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt as _;
use upcheck_input::disk::Destination;
use wasmtime::Engine;
use wasmtime::component::Component;

const CHECKSUM_BYTES: u64 = 4;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const KEPT_DAYS: u32 = 30;

pub(crate) struct CompileCache {
    folder: PathBuf,
    engine: Engine,
    owner: Owner,
}

impl CompileCache {
    /// `None` if there is no folder that is safe to use. Plugins are then compiled each time.
    pub(crate) fn open(engine: &Engine) -> Option<Self> {
        let folder = upcheck_input::disk::cache("compiled").ok()?;
        let owner = Owner::this_user(&folder)?;
        let is_private = owner.is_only_writer(&folder.metadata().ok()?);
        is_private.then(|| Self { folder, engine: engine.clone(), owner })
    }

    fn path(&self, digest: &str) -> PathBuf {
        let mut compiler = DefaultHasher::new();
        self.engine.precompile_compatibility_hash().hash(&mut compiler);
        self.folder.join(format!("{}-{:016x}", digest.replace(':', "-"), compiler.finish()))
    }

    /// Ignores an entry that is damaged, belongs to another plugin, or can be written by other users.
    pub(crate) fn get(&self, digest: &str) -> Option<Component> {
        let mut file = File::open(self.path(digest)).ok()?;
        let metadata = file.metadata().ok().filter(|it| self.owner.is_only_writer(it))?;
        let mut code = CrcReader::new((&file).take(metadata.len().checked_sub(CHECKSUM_BYTES)?));
        io::copy(&mut io::BufReader::with_capacity(1 << 16, &mut code), &mut io::sink()).ok()?;
        let (computed, mut stored) = (checksum(digest, code.crc()), [0; CHECKSUM_BYTES as usize]);
        file.read_exact(&mut stored).ok().filter(|()| stored == computed)?;
        if is_older(&metadata, DAY) {
            let _ = file.set_modified(SystemTime::now());
        }
        // SAFETY: only this user can write to the file, `put` wrote exactly these bytes, and an entry is
        // replaced by renaming, never changed in place.
        #[allow(unsafe_code)]
        unsafe { Component::deserialize_file(&self.engine, self.path_of(&file, digest)) }.ok()
    }

    /// A path to the open file that was checked, if the system has such paths. Anyone who can write to
    /// a folder above the cache could have replaced the file at its usual path since then.
    fn path_of(&self, file: &File, digest: &str) -> PathBuf {
        open_path(file).filter(|path| path.exists()).unwrap_or_else(|| self.path(digest))
    }

    /// Also removes entries that were not used for a month. An error only makes the next run slower.
    pub(crate) fn put(&self, digest: &str, component: &Component) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.metadata().is_ok_and(|metadata| is_older(&metadata, KEPT_DAYS * DAY)) {
                let _ = fs::remove_file(entry.path());
            }
        }
        if let (Ok(code), Ok(file)) =
            (component.serialize(), Destination::private(&self.path(digest)))
        {
            let mut crc = Crc::new();
            crc.update(&code);
            let _ = file.write(|out| {
                out.write_all(&code)?;
                out.write_all(&checksum(digest, &crc))
            });
        }
    }
}

fn checksum(digest: &str, code: &Crc) -> [u8; CHECKSUM_BYTES as usize] {
    let mut crc = Crc::new();
    crc.update(digest.as_bytes());
    crc.combine(code);
    crc.sum().to_le_bytes()
}

fn is_older(metadata: &fs::Metadata, age: Duration) -> bool {
    metadata.modified().is_ok_and(|time| time.elapsed().is_ok_and(|elapsed| elapsed > age))
}

#[cfg(unix)]
fn open_path(file: &File) -> Option<PathBuf> {
    Some(format!("/dev/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file)).into())
}

#[cfg(not(unix))]
fn open_path(_: &File) -> Option<PathBuf> {
    None
}

/// The cache holds native code that runs unchecked, so only this user may be able to write to it.
struct Owner(#[cfg(unix)] u32);

#[cfg(unix)]
impl Owner {
    fn this_user(folder: &Path) -> Option<Self> {
        let file = tempfile::tempfile().or_else(|_| tempfile::tempfile_in(folder)).ok()?;
        Some(Self(file.metadata().ok()?.uid()))
    }

    fn is_only_writer(&self, metadata: &fs::Metadata) -> bool {
        metadata.uid() == self.0 && metadata.mode() & 0o022 == 0
    }
}

#[cfg(not(unix))]
impl Owner {
    fn this_user(_: &Path) -> Option<Self> {
        Some(Self())
    }

    fn is_only_writer(&self, _: &fs::Metadata) -> bool {
        true
    }
}
