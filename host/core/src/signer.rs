//! Who must have signed a plugin, as flags, `[[trust]]` and the lockfile write it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::glob;

/// `T` is the path of a file, or its text.
#[derive(Clone, PartialEq)]
pub enum WrittenSigner<T> {
    Key(T),
    Keyless { identity: Identity, issuer: String, trusted_root: Option<T> },
}

impl<T> WrittenSigner<T> {
    /// `None` if nothing is given.
    pub fn from_parts(
        key: Option<T>,
        identity: Option<Identity>,
        issuer: Option<String>,
        trusted_root: Option<T>,
    ) -> Result<Option<Self>, &'static str> {
        match (key, identity, issuer, trusted_root) {
            (None, None, None, None) => Ok(None),
            (Some(key), None, None, None) => Ok(Some(Self::Key(key))),
            (Some(_), ..) => {
                Err("`key` cannot be used with `identity`, `issuer` or `trusted-root`")
            }
            (None, Some(identity), Some(issuer), trusted_root) => {
                if issuer.is_empty() || issuer.contains('*') {
                    return Err("write the issuer in full, as in https://gitlab.com");
                }
                Ok(Some(Self::Keyless { identity, issuer, trusted_root }))
            }
            (None, ..) => Err("a keyless signature needs both `identity` and `issuer`"),
        }
    }
}

/// The name in a signing certificate: a URL or an email address. `*` stands for any text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Identity(String);

impl Identity {
    pub fn matches(&self, name: &str) -> bool {
        // A URL can end like an email address, because a branch can have any name.
        self.0.contains('/') == name.contains('/') && glob(&self.0, name)
    }
}

impl FromStr for Identity {
    type Err = String;

    /// Anyone can get a certificate from a public issuer, so `*` must leave the owner fixed.
    fn from_str(text: &str) -> Result<Self, String> {
        let names_owner = match text.split_once('*') {
            None => !text.is_empty(),
            Some((head, _)) if text.contains('/') => {
                let parts: Vec<&str> = head.split('/').collect();
                matches!(parts[..], [_, "", _, owner, _, ..] if !owner.is_empty())
            }
            Some(_) => text.rsplit_once('@').is_some_and(|(_, domain)| !domain.contains('*')),
        };
        names_owner.then(|| Self(text.to_owned())).ok_or_else(|| {
            "an identity must name its owner in full, as in https://github.com/acme/* or \
             *@acme.example"
                .to_owned()
        })
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

string_conversions!(Identity);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_never_stands_for_the_owner() {
        for bad in [
            "",
            "*",
            "https://*",
            "https://github.com/*",
            "https://github.com//*",
            "https://github.com/acme*",
            "https://github.com/*/checks/release.yml",
            "*/acme/checks/a/b/*",
            "ann@*",
            "*@*.example",
            "*acme.example",
        ] {
            assert!(bad.parse::<Identity>().is_err(), "{bad}");
        }
        let tags = "https://github.com/acme/a/r.yml@refs/tags/v*";
        for (pattern, name, expected) in [
            (tags, "https://github.com/acme/a/r.yml@refs/tags/v1.2.0", true),
            (tags, "https://github.com/acme/a/r.yml@refs/heads/v1", false),
            ("https://github.com/acme/*", "https://github.com/acme/a/r.yml@refs/heads/x", true),
            ("https://github.com/acme/*", "https://github.com/acme2/a/r.yml@refs/heads/x", false),
            ("*@acme.example", "ann@acme.example", true),
            ("*@acme.example", "https://github.com/b/a/r.yml@refs/heads/x@acme.example", false),
            ("ann@acme.example", "joann@acme.example", false),
        ] {
            assert_eq!(pattern.parse::<Identity>().unwrap().matches(name), expected, "{name}");
        }
    }
}
