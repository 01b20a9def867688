//! A range of versions, as the tables write it: `1.5`, `1.16-1.22`, `1.0.5-1.0.x` or `1.22+`.

use std::fmt;

use serde::Deserialize;
use upcheck_sdk::Version;

/// Both ends are included, and an end with no patch includes every patch.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct VersionRange {
    pub first: Version,
    pub last: Option<Version>,
}

impl VersionRange {
    /// A version with no patch, such as a floating tag, is held only if all its patches are.
    pub fn contains(self, version: Version) -> bool {
        let key = |version: Version, absent| (version.release(), version.patch.unwrap_or(absent));
        key(self.first, 0) <= key(version, 0)
            && self.last.is_none_or(|last| key(version, u32::MAX) <= key(last, u32::MAX))
    }
}

impl TryFrom<String> for VersionRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        parse(&text).ok_or_else(|| format!("`{text}` is not a range such as 1.5, 1.5-1.7 or 1.5+"))
    }
}

pub fn parse(text: &str) -> Option<VersionRange> {
    // `Version::parse` would drop a suffix, and with it a mistake.
    let end = |text: &str| {
        let text = text.trim().trim_end_matches(".x");
        Version::parse(text).filter(|version| version.to_string() == text.trim_start_matches('v'))
    };
    if let Some(first) = text.strip_suffix('+') {
        return Some(VersionRange { first: end(first)?, last: None });
    }
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last) = (end(first)?, end(last)?);
    (!last.is_before(first)).then_some(VersionRange { first, last: Some(last) })
}

impl fmt::Display for VersionRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last {
            None => write!(f, "{} and newer", self.first),
            Some(last) if last == self.first => write!(f, "{last} only"),
            Some(last) => write!(f, "{} to {last}", self.first),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contains(range: &str, version: &str) -> bool {
        parse(range).unwrap().contains(Version::parse(version).unwrap())
    }

    #[test]
    fn an_end_with_no_patch_includes_every_patch() {
        assert!(
            contains("1.5", "1.5.9")
                && contains("1.0.5-1.0.x", "1.0.14")
                && contains("1.9+", "1.10")
        );
        assert!(!contains("1.5", "1.6.0") && !contains("1.0.5-1.0.x", "1.0.4"));
    }

    #[test]
    fn a_floating_tag_is_held_only_if_all_its_patches_are() {
        assert!(contains("1.1.0-1.2", "1.1"));
        assert!(!contains("1.1.0-1.1.1", "1.1") && !contains("1.1.2-1.1.x", "1.1"));
    }

    #[test]
    fn mistakes_are_refused() {
        for text in ["", "1", ">=1.5", "1.7-1.5", "1.5-1.6-1.7", "1.5-", "1.5+1.6", "1.2.3.4"] {
            assert!(parse(text).is_none(), "{text}");
        }
    }
}
