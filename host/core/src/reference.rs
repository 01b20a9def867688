//! References to images and plugins in OCI registries.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::hash::sha256;
use crate::hosts::HostPattern;

/// `sha256:…` or, rarely, `sha512:…`. It is safe as part of a URL or a file's name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest(String);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(format!("sha256:{}", sha256(bytes)))
    }

    /// Whether these are the bytes that it names.
    pub fn fits(&self, bytes: &[u8]) -> bool {
        match self.0.strip_prefix("sha512:") {
            Some(hex) => {
                let digest = ring::digest::digest(&ring::digest::SHA512, bytes);
                hex == String::from_iter(digest.as_ref().iter().map(|byte| format!("{byte:02x}")))
            }
            None => *self == Self::of(bytes),
        }
    }

    pub fn is_sha256(&self) -> bool {
        self.0.starts_with("sha256:")
    }

    /// Without the name of the algorithm.
    pub fn hex(&self) -> &str {
        self.0.split_once(':').map_or("", |(_, hex)| hex)
    }

    /// `sha256-…`, as in a tag or a file's name.
    pub fn as_tag(&self) -> String {
        self.0.replace(':', "-")
    }
}

impl FromStr for Digest {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_hex = |hex: &str| hex.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'));
        match text.split_once(':').map(|(name, hex)| (name, hex.len(), is_hex(hex))) {
            Some(("sha256", 64, true) | ("sha512", 128, true)) => Ok(Self(text.to_owned())),
            _ => Err("a digest is sha256: and 64 hexadecimal digits".to_owned()),
        }
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

string_conversions!(Digest);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repository {
    /// `HOST[:PORT]`.
    pub registry: String,
    pub path: String,
}

impl fmt::Display for Repository {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.registry, self.path)
    }
}

/// `[REGISTRY/]PATH[:TAG][@DIGEST]`, completed as container runtimes complete it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Reference {
    pub repository: Repository,
    pub tag: Option<String>,
    pub digest: Option<Digest>,
}

impl Reference {
    /// For plugins, which have no default registry. It may start with `oci://`.
    pub fn explicit(text: &str) -> Result<Self, String> {
        let text = text.strip_prefix("oci://").unwrap_or(text);
        let names_host = text.split_once('/').is_some_and(|(first, _)| is_host(first));
        let reference = text.parse()?;
        names_host
            .then_some(reference)
            .ok_or("name the registry, as in ghcr.io/team/name:1.2.0".into())
    }

    /// What to ask the registry for. A digest wins over a tag.
    pub fn version(&self) -> String {
        let tag = || self.tag.clone().unwrap_or_else(|| "latest".to_owned());
        self.digest.as_ref().map_or_else(tag, Digest::to_string)
    }
}

impl FromStr for Reference {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // The text is not quoted: it may be a URL with a password.
        let invalid = || "write a reference as registry.example/team/name:1.2.0".to_owned();
        let (name, digest) = match text.split_once('@') {
            Some((name, digest)) => (name, Some(digest.parse()?)),
            None => (text, None),
        };
        let (name, tag) = match name.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')) {
            Some((name, tag)) => (name, Some(tag.to_owned())),
            None => (name, None),
        };
        let (registry, path) =
            name.split_once('/').filter(|(first, _)| is_host(first)).unwrap_or(("docker.io", name));
        let registry = registry.parse::<HostPattern>().map_err(|_| invalid())?.to_string();
        let registry = match registry.strip_suffix(":443").unwrap_or(&registry) {
            "index.docker.io" => "docker.io".to_owned(),
            host if is_host(host) => host.to_owned(),
            // Printed with no port, it would be read back as an account on Docker Hub.
            word => format!("{word}:443"),
        };
        let is_word = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
                && word.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        };
        let is_valid = !registry.starts_with('*')
            && path.split('/').all(is_word)
            && path == path.to_ascii_lowercase()
            && tag.as_deref().is_none_or(|tag| is_word(tag) && tag.len() <= 128);
        let is_official = registry == "docker.io" && !path.contains('/');
        let path = if is_official { format!("library/{path}") } else { path.to_owned() };
        let repository = Repository { registry, path };
        is_valid.then_some(Self { repository, tag, digest }).ok_or_else(invalid)
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.repository)?;
        self.tag.iter().try_for_each(|tag| write!(f, ":{tag}"))?;
        self.digest.iter().try_for_each(|digest| write!(f, "@{digest}"))
    }
}

string_conversions!(Reference);

fn is_host(part: &str) -> bool {
    part == "localhost" || part.contains(['.', ':']) || part != part.to_ascii_lowercase()
}

/// `REGISTRY[/PATH]`: the repositories at and below it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Prefix(String);

impl Prefix {
    /// It ends with `/`. For `*` it is empty.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn holds(&self, repo: &Repository) -> bool {
        format!("{repo}/").starts_with(&self.0)
    }
}

impl FromStr for Prefix {
    type Err = String;

    /// It is completed as references are, or another spelling of a host would escape it.
    fn from_str(text: &str) -> Result<Self, String> {
        if text == "*" {
            return Ok(Self(String::new()));
        }
        let inside = Reference::explicit(&format!("{}/a/b", text.trim_end_matches('/')));
        let inside =
            inside.map_err(|_| "write a prefix as registry.example, registry.example/team or *")?;
        Ok(Self(inside.to_string().strip_suffix("a/b").unwrap_or_default().to_owned()))
    }
}

impl fmt::Display for Prefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

string_conversions!(Prefix);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_holds_whole_path_parts_however_the_host_is_spelt() {
        let prefix: Prefix = "a.io/team/".parse().unwrap();
        let holds = |text| prefix.holds(&Reference::explicit(text).unwrap().repository);
        assert!(["a.io/team", "a.io/team/x:1", "oci://A.io:443/team/x"].into_iter().all(holds));
        assert!(!["a.io/teams/x", "a.io.example/team/x"].into_iter().any(holds));
        assert!("a.io/team/*".parse::<Prefix>().is_err() && Reference::explicit("team/x").is_err());
    }

    #[test]
    fn references_are_completed_as_runtimes_do() {
        let digest = Digest::of(b"");
        for (short, full) in [
            ("nginx", "docker.io/library/nginx"),
            ("index.docker.io/a/b:1", "docker.io/a/b:1"),
            ("localhost:5000/a", "localhost:5000/a"),
            ("[::1]:5000/a:v1", "[::1]:5000/a:v1"),
            (&format!("a.io/b:1@{digest}"), &format!("a.io/b:1@{digest}")),
        ] {
            assert_eq!(short.parse::<Reference>().unwrap().to_string(), full);
        }
        for bad in
            ["", "a.io/../b", "a.io/b?c", "a.io/B", "a.io/b:", "u:p@a.io/b", "*.io/b", "a//b"]
        {
            assert!(bad.parse::<Reference>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_printed_reference_names_the_same_registry() {
        for (text, printed) in [
            ("mirror:443/a/b", "mirror:443/a/b"),
            ("Mirror/a/b", "mirror:443/a/b"),
            ("index.docker.io:443/a/b", "docker.io/a/b"),
        ] {
            let reference: Reference = text.parse().unwrap();
            assert_eq!(reference.to_string(), printed);
            assert_eq!(printed.parse(), Ok(reference));
        }
    }
}
