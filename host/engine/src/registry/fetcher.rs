//! Reads manifests and blobs from the cache, or else from their registry or its mirror.

use anyhow::{Context as _, Result, anyhow, ensure};
use upcheck_core::config::mirrors::Mirrors;
use upcheck_core::limits::Limits;
use upcheck_core::reference::{Digest, Repository};

use super::cache::BlobCache;
use crate::net::body::NamedLimit;
use crate::net::{Access, OciClient, OciManifest};

pub(crate) struct Fetcher {
    /// `None` if only the cache may be used.
    pub oci: Option<OciClient>,
    pub cache: BlobCache,
    pub limits: Limits,
    pub mirrors: Mirrors,
}

impl Fetcher {
    pub(crate) fn oci(&self) -> Result<&OciClient> {
        self.oci.as_ref().context("a part of it is missing or damaged: export it again")
    }

    /// The repository that is asked in place of `repo`. Credentials are chosen by its host.
    pub(crate) fn source(&self, repo: &Repository) -> Result<Repository> {
        self.mirrors.locate(repo).map_err(|why| anyhow!(why))
    }

    pub(crate) async fn resolve(&self, repo: &Repository, tag: &str) -> Result<Option<Digest>> {
        let bytes = self.oci()?.manifest(&self.source(repo)?, tag).await?;
        Ok(bytes.map(|bytes| self.cache.put(&bytes)))
    }

    pub(crate) async fn tags(&self, repo: &Repository) -> Result<Vec<String>> {
        Ok(self.oci()?.tags(&self.source(repo)?).await?)
    }

    /// The manifests that may hold signatures of `digest`: those under cosign 2's tag, and its
    /// referrers. There are none if only the cache may be used.
    pub(crate) async fn attachments(
        &self,
        repo: &Repository,
        digest: &Digest,
    ) -> Vec<Result<Vec<Digest>>> {
        let Some(oci) = &self.oci else { return Vec::new() };
        let tagged = async {
            let tag = format!("{}.sig", digest.as_tag());
            let bytes = oci.optional_tag(&self.source(repo)?, &tag, Access::Pull).await?;
            Ok(Vec::from_iter(bytes.map(|bytes| self.cache.put(&bytes))))
        };
        let referrers = async {
            let referrers = oci.referrers(&self.source(repo)?, digest).await?;
            Ok(referrers.into_iter().map(|it| it.digest).collect())
        };
        vec![tagged.await, referrers.await]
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
        let source = self.source(repo)?;
        let bytes = self.oci()?.manifest(&source, &digest.to_string()).await?;
        let bytes = bytes.with_context(|| format!("{source} does not have {digest}"))?;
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
        let source = self.source(repo)?;
        let bytes = self.oci()?.blob(&source, digest, size_limit).await?;
        let bytes = bytes.with_context(|| format!("{source} does not have {digest}"))?;
        self.cache.put(&bytes);
        Ok(bytes)
    }
}

/// The cache, bundles and signatures identify the parts of a plugin only by SHA-256.
pub(crate) fn require_sha256(digest: &Digest) -> Result<()> {
    ensure!(
        digest.is_sha256(),
        "a plugin and its parts must be named by sha256: add it by its tag, or push it with `upcheck plugin push`"
    );
    Ok(())
}
