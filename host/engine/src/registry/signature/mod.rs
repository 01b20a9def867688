//! Who must have signed a plugin, and the search for that signature.

mod cosign;
mod crypto;
mod key;
mod keyless;

use std::fmt;
use std::path::Path;

use anyhow::{Context as _, Result};
use upcheck_core::lock::Locked;
use upcheck_core::reference::Digest;
use upcheck_core::signer::WrittenSigner;
use upcheck_input::disk::read_text;

pub(crate) use cosign::verify;
use key::PublicKey;
use keyless::{Keyless, TrustedRoot};

#[derive(Clone, PartialEq)]
pub enum Signer {
    Key(PublicKey),
    Keyless(Keyless),
}

/// A signature that has been verified.
#[derive(Clone)]
pub struct Signature {
    pub signer: Signer,
    /// The OCI manifest that holds it.
    pub holder: Digest,
}

impl Signer {
    pub fn read(written: &WrittenSigner<impl AsRef<Path>>) -> Result<Self> {
        Self::load(written, |path| {
            Ok((read_text(path.as_ref())?, path.as_ref().display().to_string()))
        })
    }

    pub fn of_locked(locked: &Locked) -> Result<Option<Self>> {
        let load = |written| {
            Self::load(&written, |text: &String| Ok((text.clone(), "the lockfile".to_owned())))
        };
        locked.signer()?.map(load).transpose()
    }

    /// `open` gives a text, and its name for errors.
    fn load<T>(
        written: &WrittenSigner<T>,
        open: impl Fn(&T) -> Result<(String, String)>,
    ) -> Result<Self> {
        Ok(match written {
            WrittenSigner::Key(key) => {
                let (text, name) = open(key)?;
                Self::Key(PublicKey::parse(&text).context(name)?)
            }
            WrittenSigner::Keyless { identity, issuer, trusted_root } => {
                let root = trusted_root.as_ref().map(open).transpose()?;
                let root = root.map(|(text, name)| TrustedRoot::parse(&text).context(name));
                Self::Keyless(Keyless {
                    identity: identity.clone(),
                    issuer: issuer.clone(),
                    root: root.transpose()?,
                })
            }
        })
    }

    /// Names the signer in the cache.
    fn fingerprint(&self) -> Digest {
        match self {
            Self::Key(key) => key.fingerprint(),
            Self::Keyless(_) => Digest::of(self.to_string().as_bytes()),
        }
    }

    fn written(&self) -> WrittenSigner<String> {
        match self.clone() {
            Self::Key(key) => WrittenSigner::Key(key.pem()),
            Self::Keyless(Keyless { identity, issuer, root }) => {
                WrittenSigner::Keyless { identity, issuer, trusted_root: root.map(|it| it.json) }
            }
        }
    }
}

/// It follows "signed".
impl fmt::Display for Signer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "with the key {}", key.fingerprint()),
            Self::Keyless(Keyless { identity, issuer, root }) => {
                write!(f, "by {identity} (issuer {issuer}")?;
                if let Some(root) = root {
                    write!(f, ", custom trusted root {}", root.fingerprint())?;
                }
                f.write_str(")")
            }
        }
    }
}

impl Signature {
    /// Makes the lockfile's entry require this signer.
    pub(crate) fn record_in(&self, locked: &mut Locked) {
        locked.set_signer(self.signer.written());
        locked.signature = Some(self.holder.clone());
    }
}
