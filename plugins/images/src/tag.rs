//! The Kubernetes version in the tag of an image.

use upcheck_sdk::Version;

/// A full version, with the suffix of a vendor's build.
#[derive(Clone, PartialEq, Eq)]
pub struct Build {
    pub version: Version,
    pub tag: String,
}

impl Build {
    pub fn parse(text: &str) -> Option<Self> {
        let version = Version::parse(text).filter(|version| version.patch.is_some())?;
        let text = text.trim().trim_start_matches('v');
        let is_valid = text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.+".contains(c));
        is_valid.then(|| Self { version, tag: format!("v{}", text.replace('+', "_")) })
    }

    pub fn is_vendors(&self) -> bool {
        self.tag != format!("v{}", self.version)
    }
}
