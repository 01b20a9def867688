//! Reads manifests and blobs from the cache, or else from their registry.

use anyhow::{Context as _, Result, ensure};
use upcheck_core::limits::Limits;
use upcheck_core::reference::{Digest, Repository};

use super::cache::BlobCache;
use crate::net::body::NamedLimit;
use crate::net::{OciClient, OciManifest};

pub(crate) struct Fetcher {
    /// `None` if only the cache may be used.
    pub oci: Option<OciClient>,
    pub cache: BlobCache,
    pub limits: Limits,
}

impl Fetcher {
    pub(crate) fn oci(&self) -> Result<&OciClient> {
        self.oci.as_ref().context("a part of it is missing or damaged: export it again")
    }

    pub(crate) async fn resolve(&self, repo: &Repository, tag: &str) -> Result<Option<Digest>> {
        let bytes = self.oci()?.manifest(repo, tag).await?;
        Ok(bytes.map(|bytes| self.cache.put(&bytes)))
    }

    pub(crate) async fn manifest_bytes(
        &self,
        repo: &Repository,
        digest: &Digest,
    ) -> Result<Vec<u8>> {
        require_sha256(digest)?;
        if let Some(bytes) = self.cache.get(digest) {
            return Ok(bytes);
        }
        let bytes = self.oci()?.manifest(repo, &digest.to_string()).await?;
        let bytes = bytes.with_context(|| format!("the registry no longer has {digest}"))?;
        self.cache.put(&bytes);
        Ok(bytes)
    }

    pub(crate) async fn manifest(&self, repo: &Repository, digest: &Digest) -> Result<OciManifest> {
        let bytes = self.manifest_bytes(repo, digest).await?;
        serde_json::from_slice(&bytes)
            .ok()
            .with_context(|| format!("{digest} is not an OCI manifest"))
    }

    pub(crate) async fn blob(
        &self,
        repo: &Repository,
        digest: &Digest,
        size_limit: NamedLimit,
    ) -> Result<Vec<u8>> {
        require_sha256(digest)?;
        if let Some(bytes) =
            self.cache.get(digest).filter(|bytes| bytes.len() <= size_limit.0.bytes())
        {
            return Ok(bytes);
        }
        let bytes = self.oci()?.blob(repo, digest, size_limit).await?;
        let bytes = bytes.with_context(|| format!("the registry no longer has {digest}"))?;
        self.cache.put(&bytes);
        Ok(bytes)
    }
}

/// The cache, bundles and signatures identify the parts of a plugin only by SHA-256.
fn require_sha256(digest: &Digest) -> Result<()> {
    ensure!(
        digest.is_sha256(),
        "a plugin and its parts must be named by sha256: add it by its tag, or push it with `upcheck plugin push`"
    );
    Ok(())
}
