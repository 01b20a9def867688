//! Plugins in OCI registries: push and pull, signatures, the cache, the lockfile and bundles.

mod artifact;
pub mod bundle;
mod cosign;
pub mod lockfile;
mod store;

use anyhow::{Context as _, Result, bail, ensure};
use upcheck_core::config::Config;
use upcheck_core::lock::Locked;
use upcheck_core::manifest::Manifest;
use upcheck_core::reference::{Digest, Reference, Repository};

use crate::net::{self, Http, Reach, Registries};

pub use cosign::Key;
use store::Store;

/// The cache, with the registries behind it.
pub struct RegistryClient<'a> {
    config: &'a Config,
    /// `None` if nothing may be dialled.
    registries: Option<Registries>,
    store: Store,
}

pub struct Pulled {
    /// Of the OCI manifest.
    pub digest: Digest,
    pub component: Vec<u8>,
    /// Each key that it was verified with, the operator's own first, and the manifest that holds
    /// its signature.
    pub signed: Vec<(Key, Digest)>,
}

impl<'a> RegistryClient<'a> {
    /// Naming a registry allows the storage and the token service that it points to.
    pub fn new(config: &'a Config) -> Result<Self> {
        let registries =
            Registries::new(Http::new(Reach::Anywhere, config)?, config.limits.clone());
        Ok(Self { registries: Some(registries), ..Self::offline(config) })
    }

    pub fn offline(config: &'a Config) -> Self {
        Self { config, registries: None, store: Store::open() }
    }

    fn registries(&self) -> Result<&Registries> {
        self.registries.as_ref().context("a part of it is missing or damaged: export it again")
    }

    /// Dials only for a tag, or for what the cache lacks.
    pub async fn pull(
        &self,
        reference: &Reference,
        key: Option<Key>,
        signatures: &[Digest],
    ) -> Result<Pulled> {
        let repo = &reference.repository;
        let digest = match &reference.digest {
            Some(digest) => digest.clone(),
            None => self
                .resolve(repo, &reference.version())
                .await?
                .context("the registry has no such tag: check the name and the tag")?,
        };
        // What is not signed is not downloaded.
        let mut signed = Vec::new();
        for key in self.keys_for(repo, key)? {
            let holder = cosign::verify(self, repo, &digest, &key, signatures).await?;
            signed.push((key, holder));
        }
        let manifest = self.manifest(repo, &digest).await?;
        let cap = (self.config.limits.plugin_file_size, "plugin-file-size");
        let component = self.blob(repo, artifact::component_of(&manifest)?, cap).await?;
        Ok(Pulled { digest, component, signed })
    }

    pub async fn pull_locked(&self, locked: &Locked) -> Result<Pulled> {
        let key = locked.key.as_deref().map(Key::parse).transpose()?;
        self.pull(&locked.pinned(), key, locked.signature.as_slice()).await
    }

    /// The operator's own, and the one that the longest matching `[[trust]]` requires.
    fn keys_for(&self, repo: &Repository, own: Option<Key>) -> Result<Vec<Key>> {
        let rules = self.config.trust.iter().filter(|trust| trust.prefix.holds(repo));
        let required = rules.max_by_key(|trust| trust.prefix.to_string().len());
        let required = required.map(|trust| Key::read(&trust.key)).transpose()?;
        let mut keys: Vec<Key> = own.into_iter().chain(required).collect();
        keys.dedup();
        Ok(keys)
    }

    async fn resolve(&self, repo: &Repository, tag: &str) -> Result<Option<Digest>> {
        let bytes = self.registries()?.manifest(repo, tag).await?;
        Ok(bytes.map(|bytes| self.store.put(&bytes)))
    }

    async fn manifest_bytes(&self, repo: &Repository, digest: &Digest) -> Result<Vec<u8>> {
        require_sha256(digest)?;
        if let Some(bytes) = self.store.get(digest) {
            return Ok(bytes);
        }
        let bytes = self.registries()?.manifest(repo, &digest.to_string()).await?;
        let bytes = bytes.with_context(|| format!("the registry no longer has {digest}"))?;
        self.store.put(&bytes);
        Ok(bytes)
    }

    async fn manifest(&self, repo: &Repository, digest: &Digest) -> Result<net::Manifest> {
        let bytes = self.manifest_bytes(repo, digest).await?;
        serde_json::from_slice(&bytes).ok().with_context(|| format!("{digest} is no OCI manifest"))
    }

    async fn blob(&self, repo: &Repository, digest: &Digest, cap: net::Cap) -> Result<Vec<u8>> {
        require_sha256(digest)?;
        if let Some(bytes) = self.store.get(digest).filter(|bytes| bytes.len() <= cap.0.bytes()) {
            return Ok(bytes);
        }
        let bytes = self.registries()?.blob(repo, digest, cap).await?;
        let bytes = bytes.with_context(|| format!("the registry no longer has {digest}"))?;
        self.store.put(&bytes);
        Ok(bytes)
    }

    /// The highest release among the tags, for a plugin that was added at one. Any other tag is
    /// followed where it has moved.
    pub async fn newest(&self, reference: &Reference) -> Result<Reference> {
        let release = |tag: &str| semver::Version::parse(tag.strip_prefix('v').unwrap_or(tag)).ok();
        let Some(own) = reference.tag.as_deref().and_then(release) else {
            return Ok(reference.clone());
        };
        let tags = self.registries()?.tags(&reference.repository).await?;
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
        let (registries, repo, tag) =
            (self.registries()?, &reference.repository, reference.version());
        let (config, bytes) = artifact::describe(component, manifest);
        let digest = Digest::of(&bytes);
        match self.resolve(repo, &tag).await? {
            Some(held) if held == digest => return Ok(digest),
            Some(held) if !force => {
                bail!("the tag is taken, by {held}: push a new version, or move it with --force")
            }
            _ => {}
        }
        registries.push_blob(repo, component).await?;
        registries.push_blob(repo, &config).await?;
        registries.push_manifest(repo, &tag, bytes).await?;
        Ok(digest)
    }
}

/// The cache, bundles and signatures know a plugin's parts by no other digest.
fn require_sha256(digest: &Digest) -> Result<()> {
    ensure!(
        digest.is_sha256(),
        "a plugin and its parts must be named by sha256: add it by its tag, or push it with `upcheck plugin push`"
    );
    Ok(())
}
