use std::fmt;

use serde::{Deserialize, Deserializer, de};

/// A release of Kubernetes or of an add-on, such as `1.34` or `v1.34.2-eks-a1b2c3`.
///
/// A suffix is dropped: vendors' builds are not pre-releases. There is no `Ord`, because `1.34` is
/// neither before nor after `1.34.2`; compare [`release`](Self::release) or use
/// [`is_before`](Self::is_before).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub patch: Option<u32>,
}

impl Version {
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor, patch: None }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let text = text.strip_prefix('v').unwrap_or(text);
        let mut numbers = text.split(['-', '+', '_']).next()?.split('.').map(str::parse);
        Some(Self {
            major: numbers.next()?.ok()?,
            minor: numbers.next()?.ok()?,
            patch: numbers.next().transpose().ok()?,
        })
    }

    /// Major and minor.
    pub fn release(self) -> (u32, u32) {
        (self.major, self.minor)
    }

    pub fn without_patch(self) -> Self {
        Self::new(self.major, self.minor)
    }

    /// Patches are compared only if both versions have one.
    pub fn is_before(self, other: Self) -> bool {
        match (self.patch, other.patch) {
            (Some(own), Some(theirs)) => (self.release(), own) < (other.release(), theirs),
            _ => self.release() < other.release(),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)?;
        self.patch.map_or(Ok(()), |patch| write!(f, ".{patch}"))
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let invalid = || de::Error::invalid_value(de::Unexpected::Str(&text), &"a version");
        Self::parse(&text).ok_or_else(invalid)
    }
}
