//! Stores blobs and manifests by digest. Each is written atomically, and verified when it is read.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use upcheck_core::reference::Digest;
use upcheck_input::disk;

pub(crate) struct BlobCache {
    folder: Option<PathBuf>,
    /// Blobs that could not be written, as with a read-only home folder. They last for this run.
    unsaved: Mutex<BTreeMap<Digest, Vec<u8>>>,
}

impl BlobCache {
    pub(crate) fn open() -> Self {
        Self { folder: disk::cache("blobs").ok(), unsaved: Mutex::default() }
    }

    /// A damaged entry reads as absent, and the next `put` replaces it.
    pub(crate) fn get(&self, digest: &Digest) -> Option<Vec<u8>> {
        let saved =
            self.folder.as_ref().and_then(|folder| fs::read(folder.join(digest.as_tag())).ok());
        let unsaved =
            || self.unsaved.lock().unwrap_or_else(PoisonError::into_inner).get(digest).cloned();
        saved.filter(|bytes| Digest::of(bytes) == *digest).or_else(unsaved)
    }

    pub(crate) fn put(&self, bytes: &[u8]) -> Digest {
        let digest = Digest::of(bytes);
        if self.get(&digest).is_none() && Self::save(bytes).is_err() {
            let mut unsaved = self.unsaved.lock().unwrap_or_else(PoisonError::into_inner);
            unsaved.insert(digest.clone(), bytes.to_vec());
        }
        digest
    }

    /// The digest that was last stored for this topic. It is not trusted, so the caller must verify it.
    pub(crate) fn hint(&self, topic: &str) -> Option<Digest> {
        fs::read_to_string(self.hint_file(topic)?).ok()?.parse().ok()
    }

    /// An error is ignored, because the next run can ask the registry.
    pub(crate) fn put_hint(&self, topic: &str, answer: &Digest) {
        if self.hint(topic).as_ref() != Some(answer)
            && let Some(file) = self.hint_file(topic)
        {
            let _ = disk::write(&file, answer.to_string().as_bytes());
        }
    }

    fn hint_file(&self, topic: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("hint-{}", Digest::of(topic.as_bytes()).as_tag())))
    }

    /// Unlike `put`, this fails if the blob cannot be written. Use it if there is no other copy.
    pub(crate) fn save(bytes: &[u8]) -> Result<()> {
        disk::write(&disk::cache("blobs")?.join(Digest::of(bytes).as_tag()), bytes)
    }
}
