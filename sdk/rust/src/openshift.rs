use std::fmt;

use serde::{Deserialize, Deserializer, de};

use crate::Version;

/// The Kubernetes minor of both 4.23 and 5.0. They share their code, and both update to 5.1.
const FIRST_OF_5: u32 = 36;

/// A release of OpenShift: `4.15`, `4.15.13` or `4.16.0-rc.2`.
///
/// Unlike in a Kubernetes [`Version`], a suffix counts: it names another release.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct OpenShiftVersion {
    pub major: u32,
    pub minor: u32,
    pub patch: Option<u32>,
    /// With its leading `-` or `+`.
    suffix: String,
}

impl OpenShiftVersion {
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { major, minor, patch: None, suffix: String::new() }
    }

    /// As strict as the cluster-version operator: no `v`, no spaces and no leading zeros.
    pub fn parse(text: &str) -> Option<Self> {
        let (numbers, suffix) = text.split_at(text.find(['-', '+']).unwrap_or(text.len()));
        let number = |part: &str| part.parse().ok().filter(|n: &u32| n.to_string() == part);
        let (major, minor, patch) = match numbers.split('.').map(number).collect::<Vec<_>>()[..] {
            [major, minor] if suffix.is_empty() => (major?, minor?, None),
            [major, minor, patch] => (major?, minor?, Some(patch?)),
            _ => return None,
        };
        let is_identifier = |part: &str| {
            !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
        };
        let is_valid = suffix.get(1..).is_none_or(|rest| rest.split(['.', '+']).all(is_identifier));
        is_valid.then(|| Self { major, minor, patch, suffix: suffix.to_owned() })
    }

    /// Major and minor.
    pub fn release(&self) -> (u32, u32) {
        (self.major, self.minor)
    }

    pub fn without_patch(&self) -> Self {
        Self::new(self.major, self.minor)
    }

    /// Patches are compared only if both versions have one, and suffixes never.
    pub fn is_before(&self, other: &Self) -> bool {
        let numbers = |v: &Self| Version { major: v.major, minor: v.minor, patch: v.patch };
        numbers(self).is_before(numbers(other))
    }

    /// The Kubernetes minor that it ships. There is none with 1.15: 4.3 went from 1.14 to 1.16.
    pub fn kubernetes(&self) -> Option<Version> {
        let offset = match self.release() {
            (4, ..3) => 12,
            (4, _) => 13,
            (5, _) => FIRST_OF_5,
            _ => return None,
        };
        Some(Version::new(1, self.minor.checked_add(offset)?))
    }

    /// The minor release that ships a Kubernetes minor. For 1.36 that is 5.0.
    pub fn shipping(kubernetes: Version) -> Option<Self> {
        match kubernetes.release() {
            (1, minor @ 13..=14) => Some(Self::new(4, minor - 12)),
            (1, minor @ 16..FIRST_OF_5) => Some(Self::new(4, minor - 13)),
            (1, minor @ FIRST_OF_5..) => Some(Self::new(5, minor - FIRST_OF_5)),
            _ => None,
        }
    }

    /// The minor release that ships a Kubernetes minor, for an upgrade that starts or ends at
    /// `self`. For 1.36 that is 4.23 if `self` is a 4.23 release, and otherwise 5.0.
    pub fn release_for(&self, kubernetes: Version) -> Option<Self> {
        if self.kubernetes() == Some(kubernetes.without_patch()) {
            return Some(self.without_patch());
        }
        Self::shipping(kubernetes)
    }
}

impl fmt::Display for OpenShiftVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)?;
        self.patch.map_or(Ok(()), |patch| write!(f, ".{patch}{}", self.suffix))
    }
}

impl<'de> Deserialize<'de> for OpenShiftVersion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let invalid = || de::Error::invalid_value(de::Unexpected::Str(&text), &"a version");
        Self::parse(&text).ok_or_else(invalid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suffix_is_kept_and_sloppy_versions_are_refused() {
        for text in ["4.9", "4.9.21", "4.16.0-rc.2", "4.16.0-0.nightly-2024-08-01-082745"] {
            assert_eq!(OpenShiftVersion::parse(text).unwrap().to_string(), text);
        }
        for text in ["", "$version", "v4.9.21", "4.09.1", "4.9.21 ", "4.9-rc", "4.9.1-", "4.9.1.2"]
        {
            assert_eq!(OpenShiftVersion::parse(text), None, "{text}");
        }
    }

    #[test]
    fn releases_map_to_kubernetes_and_back() {
        for (text, minor) in [("4.2", 14), ("4.3", 16), ("4.15", 28), ("5.0", 36), ("5.1", 37)] {
            let (openshift, kubernetes) = (OpenShiftVersion::parse(text), Version::new(1, minor));
            assert_eq!(openshift.as_ref().unwrap().kubernetes(), Some(kubernetes));
            assert_eq!(OpenShiftVersion::shipping(kubernetes), openshift);
        }
        assert_eq!(OpenShiftVersion::new(4, 23).kubernetes(), Some(Version::new(1, 36)));
        assert_eq!(OpenShiftVersion::shipping(Version::new(1, 15)), None);
    }

    #[test]
    fn an_upgrade_uses_4_23_only_if_it_starts_or_ends_there() {
        let release = |end, minor| {
            let end = OpenShiftVersion::parse(end).unwrap();
            end.release_for(Version::new(1, minor)).unwrap().to_string()
        };
        assert_eq!([35, 36].map(|minor| release("4.23.2", minor)), ["4.22", "4.23"]);
        assert_eq!([35, 36, 37].map(|minor| release("5.2", minor)), ["4.22", "5.0", "5.1"]);
        assert_eq!(release("4.22.1", 36), "5.0");
    }
}
