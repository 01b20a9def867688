//! Adds, updates and removes the plugins of `upcheck.lock`. What needs approval comes back as a
//! [`Candidate`], which changes nothing until it is given to [`Installer::lock`].

use anyhow::{Context as _, Result, bail, ensure};
use semver::Version;
use tracing::info;
use upcheck_core::config::Config;
use upcheck_core::lock::Locked;
use upcheck_core::plugin::Plugin;
use upcheck_core::reference::{Digest, Reference};
use upcheck_core::signer::WrittenSigner;
use upcheck_core::text::suggest;

use crate::plugins;
use crate::registry::{Pulled, RegistryClient, Signer, bundle, lockfile, releases};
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

pub struct Update {
    pub step: Step,
    /// A newer major version that was left out.
    pub newer_major: Option<String>,
}

pub enum Step {
    /// It was added by its digest.
    Pinned,
    UpToDate,
    Available {
        candidate: Box<Candidate>,
        /// The locked release, to compare with, if the new one is a rule file.
        earlier: Option<Box<Plugin>>,
        /// It asks for something beyond its grants.
        is_wider: bool,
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
    fn candidate(&self, pulled: Pulled, replaces: Option<String>) -> Result<Candidate> {
        let Pulled { reference, digest, component, signed } = pulled;
        let source = Reference { digest: Some(digest.clone()), ..reference.clone() };
        let plugin = Plugin { replaces, ..plugins::from_bytes(component, source.to_string())? };
        plugins::check_conflicts(&plugin, &self.builtin, self.config)?;
        let mut locked = Locked::new(&plugin, reference, digest);
        if let Some(signature) = signed.first() {
            signature.record_in(&mut locked);
        }
        let earlier = lockfile::read(&self.config.lockfile())?.get(&locked.id).cloned();
        Ok(Candidate { plugin, locked, earlier })
    }

    pub fn lock(&self, Candidate { plugin, locked, .. }: Candidate) -> Result<()> {
        // One that this host cannot load would make every later run unknown.
        if plugin.text_rules.is_none() {
            Sandbox::new(self.config.limits.clone()).compile(plugin.id(), &plugin.component)?;
        }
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
        signer: Option<Signer>,
        replaces: Option<String>,
    ) -> Result<Candidate> {
        let pulled = RegistryClient::new(self.config)?.pull(reference, signer, &[]).await?;
        let candidate = self.candidate(pulled, replaces)?;
        let Candidate { locked, earlier, .. } = &candidate;
        if let (None, Some(earlier)) = (locked.signer()?, earlier)
            && let Some(signer) = earlier.signer()?
        {
            let (what, flags) = match signer {
                WrittenSigner::Key(_) => ("a key", "--key"),
                WrittenSigner::Keyless { .. } => ("an identity", "--identity and --issuer"),
            };
            bail!(
                "`{0}` is locked with {what}: pass {flags}, or first run `upcheck plugin remove {0}`",
                locked.id
            );
        }
        Ok(candidate)
    }

    /// A tag that is a version moves to the highest release. Any other tag stays the same, and may
    /// now point to another digest.
    pub async fn find_update(
        &self,
        client: &RegistryClient<'_>,
        old: &Locked,
        any_major: bool,
    ) -> Result<Update> {
        if old.reference.digest.is_some() {
            return Ok(Update { step: Step::Pinned, newer_major: None });
        }
        let (mut reference, mut newer_major) = (old.reference.clone(), None);
        if let Some(own) = old.reference.tag.as_deref().and_then(releases::version) {
            let tags = client.tags(&reference.repository).await?;
            let is_allowed = |it: &Version| any_major || it.major <= own.major;
            reference.tag =
                releases::highest(&tags, |it| *it > own && is_allowed(it)).or(reference.tag);
            newer_major = releases::highest(&tags, |it| !is_allowed(it));
        }
        let pulled = client.pull(&reference, Signer::of_locked(old)?, &[]).await;
        let pulled = pulled.with_context(|| reference.to_string())?;
        if pulled.digest == old.digest {
            return Ok(Update { step: Step::UpToDate, newer_major });
        }
        let candidate = Box::new(self.candidate(pulled, old.replaces.clone())?);
        let new = &candidate.locked;
        ensure!(
            new.id == old.id,
            "{reference} is another plugin, `{}`: use `upcheck plugin add`",
            new.id
        );
        // The plugin's own version counts too, because a tag can point to any build.
        let versions = releases::version(&old.version).zip(releases::version(&new.version));
        if !any_major && versions.as_ref().is_some_and(|(old, new)| new.major > old.major) {
            let newer_major = newer_major.or_else(|| Some(new.version.clone()));
            return Ok(Update { step: Step::UpToDate, newer_major });
        }
        let granted = old.granted()?;
        let is_wider = new.granted()?.iter().any(|need| !need.is_within(&granted));
        let is_older = versions.is_some_and(|(old, new)| new < old);
        let earlier = match candidate.plugin.text_rules {
            Some(_) => plugins::locked(&old.id, self.config).await?.map(Box::new),
            None => None,
        };
        Ok(Update { step: Step::Available { candidate, earlier, is_wider, is_older }, newer_major })
    }

    /// The locked plugins and their signatures, as one archive.
    pub async fn export(&self) -> Result<Vec<u8>> {
        let lock = lockfile::read(&self.config.lockfile())?;
        bundle::export(&RegistryClient::new(self.config)?, &lock).await
    }

    /// `None` if it is locked already. The bundle's own signer counts last: whoever made the bundle chose it.
    pub async fn import(
        &self,
        carried: Locked,
        signer: Option<Signer>,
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
        let signer = match (signer, earlier) {
            (Some(signer), _) => Some(signer),
            (None, Some(earlier)) if earlier.signer()?.is_some() => Signer::of_locked(earlier)?,
            (None, _) => Signer::of_locked(&carried)?,
        };
        let known = [carried.signature.as_slice(), signatures].concat();
        let pulled =
            RegistryClient::offline(self.config).pull(&carried.pinned(), signer, &known).await?;
        let pulled = Pulled { reference: carried.reference.clone(), ..pulled };
        let mut candidate = self.candidate(pulled, carried.replaces.clone())?;
        let locked = &mut candidate.locked;
        ensure!(locked.id == carried.id, "it is another plugin, `{}`: export it again", locked.id);
        let pins = |it: &Locked| (it.digest.clone(), it.signer().ok(), it.signature.clone());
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
