//! `upcheck.lock`: the registry plugins that a user has approved, and what each may read.

use anyhow::{Context as _, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};

use crate::manifest::{Need, WrittenNeed, is_plugin_id};
use crate::plugin::Plugin;
use crate::reference::{Digest, Reference};
use crate::signer::{Identity, WrittenSigner};
use crate::text::parse_toml;

pub const FILE: &str = "upcheck.lock";
const HEAD: &str =
    "# Written by `upcheck plugin`. Commit it. A grant may be removed or narrowed by hand.\n";

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    format: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plugins: Vec<Locked>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Locked {
    pub id: String,
    pub version: String,
    pub reference: Reference,
    /// Of the OCI manifest.
    pub digest: Digest,
    pub replaces: Option<String>,
    /// The public key that must have signed `digest`, in PEM.
    key: Option<String>,
    /// Or who must have signed it without a key.
    identity: Option<Identity>,
    issuer: Option<String>,
    /// In JSON. Without it, the root of the public Sigstore is used.
    trusted_root: Option<String>,
    /// Of the manifest that holds that signature.
    pub signature: Option<Digest>,
    #[serde(default)]
    pub grants: Vec<WrittenNeed>,
}

impl Lock {
    /// `file` names the text in errors.
    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let format =
            parse_toml::<toml::Table>(text, file)?.get("format").and_then(toml::Value::as_integer);
        ensure!(format.is_some(), "{file} has no `format`, so it may be cut off: restore it");
        ensure!(format == Some(1), "{file}: this upcheck reads `format = 1`: upgrade upcheck");
        let lock: Self = parse_toml(text, file)?;
        for (index, locked @ Locked { id, .. }) in lock.plugins.iter().enumerate() {
            ensure!(is_plugin_id(id), "{file}: `{id}` is not a valid plugin id");
            let is_first = lock.plugins[..index].iter().all(|other| other.id != *id);
            ensure!(is_first, "{file}: `{id}` is listed twice: remove one");
            locked.signer().with_context(|| format!("{file}: `{id}`"))?;
            locked.granted().with_context(|| format!("{file}: a grant of `{id}`"))?;
        }
        Ok(lock)
    }

    pub fn render(&self) -> Result<String> {
        let mut lock = Self { format: 1, plugins: self.plugins.clone() };
        lock.plugins.sort_by(|a, b| a.id.cmp(&b.id));
        Ok(format!("{HEAD}{}", toml::to_string(&lock)?))
    }

    pub fn get(&self, id: &str) -> Option<&Locked> {
        self.plugins.iter().find(|locked| locked.id == id)
    }

    pub fn put(&mut self, locked: Locked) {
        self.plugins.retain(|other| other.id != locked.id);
        self.plugins.push(locked);
    }
}

impl Locked {
    /// It grants all that the plugin asks for, and requires no signature.
    pub fn new(plugin: &Plugin, reference: Reference, digest: Digest) -> Self {
        Self {
            id: plugin.id().to_owned(),
            version: plugin.manifest.version.clone(),
            reference,
            digest,
            replaces: plugin.replaces.clone(),
            key: None,
            identity: None,
            issuer: None,
            trusted_root: None,
            signature: None,
            grants: plugin.manifest.needs.values().map(Need::as_grant).collect(),
        }
    }

    pub fn signer(&self) -> Result<Option<WrittenSigner<String>>> {
        let Self { key, identity, issuer, trusted_root, .. } = self.clone();
        WrittenSigner::from_parts(key, identity, issuer, trusted_root).map_err(|why| anyhow!(why))
    }

    pub fn set_signer(&mut self, signer: WrittenSigner<String>) {
        (self.key, self.identity, self.issuer, self.trusted_root) = match signer {
            WrittenSigner::Key(key) => (Some(key), None, None, None),
            WrittenSigner::Keyless { identity, issuer, trusted_root } => {
                (None, Some(identity), Some(issuer), trusted_root)
            }
        };
    }

    pub fn granted(&self) -> Result<Vec<Need>> {
        self.grants.iter().cloned().map(WrittenNeed::validate).collect()
    }

    pub fn pinned(&self) -> Reference {
        Reference { digest: Some(self.digest.clone()), ..self.reference.clone() }
    }
}
