//! Plugins in OCI registries: push and pull, signatures, the cache, the lockfile and bundles.

mod artifact;
pub mod bundle;
mod cache;
mod cosign;
mod fetcher;
pub(crate) mod lockfile;

use anyhow::{Context as _, Result, bail, ensure};
use upcheck_core::config::Config;
use upcheck_core::lock::Locked;
use upcheck_core::manifest::Manifest;
use upcheck_core::reference::{Digest, Reference, Repository};
use upcheck_input::package;

use crate::net::{AllowedHosts, HttpClient, OciClient};

use cache::BlobCache;
pub use cosign::PublicKey;
use fetcher::Fetcher;

/// Pushes and pulls plugins, and verifies their signatures.
pub struct RegistryClient<'a> {
    config: &'a Config,
    fetcher: Fetcher,
}

pub struct Pulled {
    /// The digest of the OCI manifest.
    pub digest: Digest,
    pub component: Vec<u8>,
    /// Each key that it was verified with, and the manifest that holds that signature. The key that
    /// the user gave comes first.
    pub signed: Vec<(PublicKey, Digest)>,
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
        let fetcher =
            Fetcher { oci: None, cache: BlobCache::open(), limits: config.limits.clone() };
        Self { config, fetcher }
    }

    /// Contacts the registry only to resolve a tag, or for content that is not in the cache.
    pub async fn pull(
        &self,
        reference: &Reference,
        key: Option<PublicKey>,
        signatures: &[Digest],
    ) -> Result<Pulled> {
        let repo = &reference.repository;
        let digest = match &reference.digest {
            Some(digest) => digest.clone(),
            None => self
                .fetcher
                .resolve(repo, &reference.version())
                .await?
                .context("the registry has no such tag: check the name and the tag")?,
        };
        // Verify the signatures before downloading the plugin.
        let mut signed = Vec::new();
        for key in self.keys_for(repo, key)? {
            let signature_digest =
                cosign::verify(&self.fetcher, repo, &digest, &key, signatures).await?;
            signed.push((key, signature_digest));
        }
        let manifest = self.fetcher.manifest(repo, &digest).await?;
        let size_limit = (self.config.limits.plugin_file_size, "plugin-file-size");
        let component =
            self.fetcher.blob(repo, artifact::component_of(&manifest)?, size_limit).await?;
        Ok(Pulled { digest, component, signed })
    }

    pub async fn pull_locked(&self, locked: &Locked) -> Result<Pulled> {
        let key = locked.key.as_deref().map(PublicKey::parse).transpose()?;
        self.pull(&locked.pinned(), key, locked.signature.as_slice()).await
    }

    /// The key that the user gave, and the key that the longest matching `[[trust]]` requires.
    fn keys_for(&self, repo: &Repository, own: Option<PublicKey>) -> Result<Vec<PublicKey>> {
        let rules = self.config.trust.iter().filter(|trust| trust.prefix.holds(repo));
        let required = rules.max_by_key(|trust| trust.prefix.to_string().len());
        let required = required.map(|trust| PublicKey::read(&trust.key)).transpose()?;
        let mut keys: Vec<PublicKey> = own.into_iter().chain(required).collect();
        keys.dedup();
        Ok(keys)
    }

    /// If the tag is a version, the highest release among the repository's tags. Any other tag stays
    /// the same, and may now point to another digest.
    pub(crate) async fn newest(&self, reference: &Reference) -> Result<Reference> {
        let release = |tag: &str| semver::Version::parse(tag.strip_prefix('v').unwrap_or(tag)).ok();
        let Some(own) = reference.tag.as_deref().and_then(release) else {
            return Ok(reference.clone());
        };
        let tags = self.fetcher.oci()?.tags(&reference.repository).await?;
        let newer = (tags.into_iter().filter_map(|tag| Some((release(&tag)?, tag))))
            .filter(|(version, _)| *version > own && version.pre.is_empty());
        let tag = newer.max().map(|(_, tag)| tag).or_else(|| reference.tag.clone());
        Ok(Reference { tag, ..reference.clone() })
    }

    pub async fn push(
        &self,
        component: &[u8],
        manifest: &Manifest,
        reference: &Reference,
        force: bool,
    ) -> Result<Digest> {
        ensure!(reference.digest.is_none(), "push to a tag, not to a digest");
        let (oci, repo, tag) = (self.fetcher.oci()?, &reference.repository, reference.version());
        let (config, bytes) = artifact::describe(component, manifest);
        let digest = Digest::of(&bytes);
        match self.fetcher.resolve(repo, &tag).await? {
            Some(held) if held == digest => return Ok(digest),
            // The tag moves, so that the caller signs what it built and not what the registry claims.
            Some(held) if !force && self.holds_rebuild(repo, &held, component).await => {
                tracing::warn!("the tag moves from {held}, an earlier build of the same sources");
            }
            Some(held) if !force => {
                bail!(
                    "the tag already points to {held}: push a new version, or move it with --force"
                )
            }
            _ => {}
        }
        oci.push_blob(repo, component).await?;
        oci.push_blob(repo, &config).await?;
        oci.push_manifest(repo, &tag, bytes).await?;
        Ok(digest)
    }

    async fn holds_rebuild(&self, repo: &Repository, held: &Digest, own: &[u8]) -> bool {
        let pull = async {
            let manifest = self.fetcher.manifest(repo, held).await?;
            let size_limit = (self.config.limits.plugin_file_size, "plugin-file-size");
            self.fetcher.blob(repo, artifact::component_of(&manifest)?, size_limit).await
        };
        package::sources(own).is_some() && pull.await.is_ok_and(|it| package::is_rebuild(&it, own))
    }
}
