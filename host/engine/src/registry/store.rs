//! Blobs and manifests by their digest: written whole, and verified each time they are read.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use upcheck_core::reference::Digest;
use upcheck_input::disk;

pub struct Store {
    folder: Option<PathBuf>,
    /// What the disk would not take, as under a read-only home. It lasts for this run.
    unsaved: Mutex<BTreeMap<Digest, Vec<u8>>>,
}

impl Store {
    pub fn open() -> Self {
        Self { folder: disk::cache("blobs").ok(), unsaved: Mutex::default() }
    }

    /// A damaged entry reads as absent, and the next `put` replaces it.
    pub fn get(&self, digest: &Digest) -> Option<Vec<u8>> {
        let saved =
            self.folder.as_ref().and_then(|folder| fs::read(folder.join(digest.as_tag())).ok());
        let unsaved =
            || self.unsaved.lock().unwrap_or_else(PoisonError::into_inner).get(digest).cloned();
        saved.filter(|bytes| Digest::of(bytes) == *digest).or_else(unsaved)
    }

    pub fn put(&self, bytes: &[u8]) -> Digest {
        let digest = Digest::of(bytes);
        if self.get(&digest).is_none() && Self::save(bytes).is_err() {
            let mut unsaved = self.unsaved.lock().unwrap_or_else(PoisonError::into_inner);
            unsaved.insert(digest.clone(), bytes.to_vec());
        }
        digest
    }

    /// The blob that last answered this question. Nothing vouches for it: the caller checks it.
    pub fn hint(&self, question: &str) -> Option<Digest> {
        fs::read_to_string(self.hint_file(question)?).ok()?.parse().ok()
    }

    /// Without it, the next run asks the registry.
    pub fn put_hint(&self, question: &str, answer: &Digest) {
        if self.hint(question).as_ref() != Some(answer)
            && let Some(file) = self.hint_file(question)
        {
            let _ = disk::write(&file, answer.to_string().as_bytes());
        }
    }

    fn hint_file(&self, question: &str) -> Option<PathBuf> {
        Some(
            self.folder
                .as_ref()?
                .join(format!("hint-{}", Digest::of(question.as_bytes()).as_tag())),
        )
    }

    /// For what could not be had again.
    pub fn save(bytes: &[u8]) -> Result<()> {
        disk::write(&disk::cache("blobs")?.join(Digest::of(bytes).as_tag()), bytes)
    }
}
