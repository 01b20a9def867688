//! Adds, updates and removes the plugins of `upcheck.lock`. What needs approval comes back as a
//! [`Candidate`], which changes nothing until it is given to [`Installer::lock`].

use anyhow::{Context as _, Result, ensure};
use tracing::info;
use upcheck_core::config::Config;
use upcheck_core::lock::Locked;
use upcheck_core::manifest::Need;
use upcheck_core::plugin::Plugin;
use upcheck_core::reference::{Digest, Reference};
use upcheck_core::text::suggest;

use crate::plugins;
use crate::registry::{PublicKey, Pulled, RegistryClient, bundle, lockfile};
use crate::sandbox::Sandbox;

pub struct Installer<'a> {
    pub config: &'a Config,
    pub builtin: Vec<Plugin>,
}

/// A plugin that has been fetched and verified, and its entry for the lockfile.
pub struct Candidate {
    pub plugin: Plugin,
    pub locked: Locked,
    /// The entry that it would replace.
    pub earlier: Option<Locked>,
}

pub enum Update {
    /// It was added by its digest.
    Pinned,
    UpToDate,
    Available {
        candidate: Box<Candidate>,
        /// What it asks for beyond its grants, and the grants that it no longer uses.
        added: Vec<Need>,
        removed: Vec<Need>,
        /// Whoever can push can put an old signed build under a new tag.
        is_older: bool,
    },
}

impl Installer<'_> {
    /// All of them if no id is given.
    pub fn locked(&self, ids: &[String]) -> Result<Vec<Locked>> {
        let path = self.config.lockfile();
        let mut lock = lockfile::read(&path)?;
        ensure!(
            !lock.plugins.is_empty(),
            "{} lists no plugin: add one with `upcheck plugin add`",
            path.display()
        );
        for id in ids {
            let hint = suggest(id, lock.plugins.iter().map(|locked| &*locked.id));
            ensure!(lock.get(id).is_some(), "{} has no plugin `{id}`: {hint}", path.display());
        }
        lock.plugins.retain(|locked| ids.is_empty() || ids.contains(&locked.id));
        Ok(lock.plugins)
    }

    /// Its entry grants all that it asks for.
    fn candidate(
        &self,
        reference: &Reference,
        pulled: Pulled,
        replaces: Option<String>,
    ) -> Result<Candidate> {
        let Pulled { digest, component, signed } = pulled;
        let source = Reference { digest: Some(digest.clone()), ..reference.clone() };
        let plugin = Plugin { replaces, ..plugins::from_bytes(component, source.to_string())? };
        plugins::check_conflicts(&plugin, &self.builtin, self.config)?;
        let (key, signature) =
            signed.into_iter().next().map(|(key, holder)| (key.pem(), holder)).unzip();
        let locked = Locked {
            id: plugin.id().to_owned(),
            version: plugin.manifest.version.clone(),
            reference: reference.clone(),
            digest,
            replaces: plugin.replaces.clone(),
            key,
            signature,
            grants: plugin.manifest.needs.values().map(Need::as_grant).collect(),
        };
        let earlier = lockfile::read(&self.config.lockfile())?.get(&locked.id).cloned();
        Ok(Candidate { plugin, locked, earlier })
    }

    pub fn lock(&self, Candidate { plugin, locked, .. }: Candidate) -> Result<()> {
        // One that this host cannot load would make every later run unknown.
        Sandbox::new(self.config.limits.clone())?.compile(&plugin.component)?;
        let path = self.config.lockfile();
        lockfile::edit(&path, |lock| lock.put(locked))?;
        info!("Locked {} {} in {}", plugin.id(), plugin.manifest.version, path.display());
        Ok(())
    }

    pub fn remove(&self, id: &str) -> Result<()> {
        self.locked(&[id.to_owned()])?;
        lockfile::edit(&self.config.lockfile(), |lock| lock.plugins.retain(|it| it.id != id))
    }

    pub async fn fetch(
        &self,
        reference: &Reference,
        key: Option<PublicKey>,
        replaces: Option<String>,
    ) -> Result<Candidate> {
        let pulled = RegistryClient::new(self.config)?.pull(reference, key, &[]).await?;
        let candidate = self.candidate(reference, pulled, replaces)?;
        let Candidate { locked, earlier, .. } = &candidate;
        ensure!(
            locked.key.is_some() || earlier.as_ref().is_none_or(|earlier| earlier.key.is_none()),
            "`{0}` is locked with a key: pass --key, or first run `upcheck plugin remove {0}`",
            locked.id
        );
        Ok(candidate)
    }

    pub async fn find_update(&self, client: &RegistryClient<'_>, old: &Locked) -> Result<Update> {
        if old.reference.digest.is_some() {
            return Ok(Update::Pinned);
        }
        let reference = client.newest(&old.reference).await?;
        let key = old.key.as_deref().map(PublicKey::parse).transpose()?;
        let pulled = client.pull(&reference, key, old.signature.as_slice()).await;
        let pulled = pulled.with_context(|| reference.to_string())?;
        if pulled.digest == old.digest {
            return Ok(Update::UpToDate);
        }
        let candidate = Box::new(self.candidate(&reference, pulled, old.replaces.clone())?);
        let new = &candidate.locked;
        ensure!(
            new.id == old.id,
            "{reference} is another plugin, `{}`: use `upcheck plugin add`",
            new.id
        );
        let (granted, asked) = (old.granted()?, new.granted()?);
        let beyond =
            |own: &[Need], other| own.iter().filter(|it| !it.is_within(other)).cloned().collect();
        let [old, new] = [old, new].map(|it| semver::Version::parse(&it.version).ok());
        Ok(Update::Available {
            added: beyond(&asked, &granted),
            removed: beyond(&granted, &asked),
            is_older: new.zip(old).is_some_and(|(new, old)| new < old),
            candidate,
        })
    }

    /// The locked plugins and their signatures, as one archive.
    pub async fn export(&self) -> Result<Vec<u8>> {
        let lock = lockfile::read(&self.config.lockfile())?;
        bundle::export(&RegistryClient::new(self.config)?, &lock).await
    }

    /// `None` if it is locked already. The bundle's own key counts last: whoever made the bundle chose it.
    pub async fn import(
        &self,
        carried: Locked,
        key: Option<PublicKey>,
        signatures: &[Digest],
        replaces: &[String],
    ) -> Result<Option<Candidate>> {
        let lock = lockfile::read(&self.config.lockfile())?;
        let earlier = lock.get(&carried.id);
        if let Some(id) = &carried.replaces {
            ensure!(
                replaces.contains(id) || earlier.is_some_and(|it| it.replaces == carried.replaces),
                "it would run instead of `{id}`: if you want that, pass --replaces {id}"
            );
        }
        let pem = key.map(|key| key.pem()).or_else(|| earlier?.key.clone()).or(carried.key.clone());
        let key = pem.as_deref().map(PublicKey::parse).transpose()?;
        let known = [carried.signature.as_slice(), signatures].concat();
        let pulled =
            RegistryClient::offline(self.config).pull(&carried.pinned(), key, &known).await?;
        let mut candidate = self.candidate(&carried.reference, pulled, carried.replaces.clone())?;
        let locked = &mut candidate.locked;
        ensure!(locked.id == carried.id, "it is another plugin, `{}`: export it again", locked.id);
        let pins = |it: &Locked| (it.digest.clone(), it.key.clone(), it.signature.clone());
        if earlier.is_some_and(|earlier| pins(earlier) == pins(locked)) {
            info!("Cached {} {}", locked.id, locked.version);
            return Ok(None);
        }
        // What was narrowed before the export stays narrow, and nothing is granted that is not shown.
        let (shown, narrowed) = (locked.granted()?, carried.granted()?);
        if narrowed.iter().all(|grant| grant.is_within(&shown)) {
            locked.grants = carried.grants;
        }
        Ok(Some(candidate))
    }
}
