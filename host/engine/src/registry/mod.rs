//! Plugins in OCI registries: push and pull, signatures, the cache, the lockfile and bundles.

mod artifact;
pub mod bundle;
mod cache;
mod fetcher;
pub(crate) mod lockfile;
pub(crate) mod releases;
mod signature;

use anyhow::{Result, anyhow, bail, ensure};
use upcheck_core::config::Config;
use upcheck_core::lock::Locked;
use upcheck_core::manifest::Manifest;
use upcheck_core::reference::{Digest, Reference, Repository};
use upcheck_core::text::join_some;
use upcheck_input::package;

use crate::net::{Access, AllowedHosts, HttpClient, OciClient, OciManifest};

use cache::BlobCache;
use fetcher::Fetcher;
pub use signature::{Signature, Signer};

/// Pushes and pulls plugins, and verifies their signatures.
pub struct RegistryClient<'a> {
    config: &'a Config,
    fetcher: Fetcher,
}

pub struct Pulled {
    /// The reference that was asked for, with the tag that was chosen if it had none.
    pub reference: Reference,
    /// The digest of the OCI manifest.
    pub digest: Digest,
    pub component: Vec<u8>,
    /// The signature of the signer that the user gave comes first.
    pub signed: Vec<Signature>,
}

impl<'a> RegistryClient<'a> {
    /// Any host is allowed, because a registry can redirect to its storage and its token service.
    pub fn new(config: &'a Config) -> Result<Self> {
        let (http, mut client) =
            (HttpClient::new(AllowedHosts::Any, config)?, Self::offline(config));
        client.fetcher.oci = Some(OciClient::new(http, config.limits.clone()));
        Ok(client)
    }

    pub fn offline(config: &'a Config) -> Self {
        let (limits, mirrors) = (config.limits.clone(), config.mirrors.clone());
        let fetcher = Fetcher { oci: None, cache: BlobCache::open(), limits, mirrors };
        Self { config, fetcher }
    }

    /// Contacts the registry only to resolve a tag, or for content that is not in the cache.
    pub async fn pull(
        &self,
        reference: &Reference,
        signer: Option<Signer>,
        signatures: &[Digest],
    ) -> Result<Pulled> {
        let (reference, digest) = self.resolve(reference).await?;
        let repo = &reference.repository;
        // Verify the signatures before downloading the plugin.
        let mut signed = Vec::new();
        for signer in self.signers_for(repo, signer)? {
            signed.push(signature::verify(&self.fetcher, repo, &digest, signer, signatures).await?);
        }
        let manifest = self.fetcher.manifest(repo, &digest).await?;
        let size_limit = (self.config.limits.plugin_file_size, "plugin-file-size");
        let component =
            self.fetcher.blob(repo, artifact::component_of(&manifest)?, size_limit).await?;
        Ok(Pulled { reference, digest, component, signed })
    }

    pub async fn pull_locked(&self, locked: &Locked) -> Result<Pulled> {
        self.pull(&locked.pinned(), Signer::of_locked(locked)?, locked.signature.as_slice()).await
    }

    /// A reference without a tag means `latest`, or the highest release if there is no such tag.
    async fn resolve(&self, reference: &Reference) -> Result<(Reference, Digest)> {
        let repo = &reference.repository;
        if let Some(digest) = &reference.digest {
            fetcher::require_sha256(digest)?;
            return Ok((reference.clone(), digest.clone()));
        }
        if let Some(digest) = self.fetcher.resolve(repo, &reference.version()).await? {
            return Ok((reference.clone(), digest));
        }
        // A registry may refuse to list its tags.
        let mut tags = self.tags(repo).await.unwrap_or_default();
        if reference.tag.is_none()
            && let Some(tag) = releases::highest(&tags, |_| true)
            && let Some(digest) = self.fetcher.resolve(repo, &tag).await?
        {
            return Ok((Reference { tag: Some(tag), ..reference.clone() }, digest));
        }
        tags.retain(|tag| !tag.starts_with("sha256-"));
        tags.sort_by_cached_key(|tag| std::cmp::Reverse(releases::version(tag)));
        let source = self.fetcher.source(repo)?;
        ensure!(!tags.is_empty(), "{source} has no such tag: check the name and the tag");
        bail!("{source} has no such tag: use one of: {}", join_some(tags, 10))
    }

    /// The signer that the user gave, and the one that the longest matching `[[trust]]` requires.
    fn signers_for(&self, repo: &Repository, own: Option<Signer>) -> Result<Vec<Signer>> {
        let mut signers = Vec::from_iter(own);
        let rules = self.config.trust.iter().filter(|trust| trust.prefix.holds(repo));
        if let Some(trust) = rules.max_by_key(|trust| trust.prefix.as_str().len()) {
            signers.push(Signer::read(&trust.signer().map_err(|why| anyhow!(why))?)?);
        }
        signers.dedup();
        Ok(signers)
    }

    pub(crate) async fn tags(&self, repo: &Repository) -> Result<Vec<String>> {
        self.fetcher.tags(repo).await
    }

    /// It goes to the registry that the reference names, never to a mirror.
    pub async fn push(
        &self,
        component: &[u8],
        manifest: &Manifest,
        reference: &Reference,
        force: bool,
    ) -> Result<Digest> {
        ensure!(reference.digest.is_none(), "push to a tag, not to a digest");
        let (oci, repo, tag) = (self.fetcher.oci()?, &reference.repository, reference.version());
        // Some registries let only a token for pushing see a repository that does not exist yet.
        if !force && let Some(held) = oci.optional_tag(repo, &tag, Access::Push).await? {
            let described: OciManifest = serde_json::from_slice(&held).unwrap_or_default();
            let (held, layer) = (Digest::of(&held), artifact::component_of(&described).ok());
            // Another tool or release may have described the same file in other words. The caller
            // signs the digest, so it must cover no other layer.
            if described.layers.len() == 1 && layer.is_some_and(|it| it.fits(component)) {
                return Ok(held);
            }
            ensure!(
                self.is_rebuild(repo, layer, component).await,
                "the tag already points to {held}: push a new version, or move it with --force"
            );
            // The tag moves, so that the caller signs what it built and not what the registry claims.
            tracing::warn!("the tag moves from {held}, an earlier build of the same sources");
        }
        let (config, bytes) = artifact::describe(component, manifest);
        let digest = Digest::of(&bytes);
        oci.push_blob(repo, component).await?;
        oci.push_blob(repo, &config).await?;
        oci.push_manifest(repo, &tag, bytes).await?;
        Ok(digest)
    }

    async fn is_rebuild(&self, repo: &Repository, layer: Option<&Digest>, own: &[u8]) -> bool {
        let size_limit = (self.config.limits.plugin_file_size, "plugin-file-size");
        let pull = async { self.fetcher.oci().ok()?.blob(repo, layer?, size_limit).await.ok()? };
        package::sources(own).is_some()
            && pull.await.is_some_and(|it| package::is_rebuild(&it, own))
    }
}
