//! Chooses among the tags of a repository that are semantic versions.

use semver::Version;

/// `1.2.0` or `v1.2.0`.
pub(crate) fn version(text: &str) -> Option<Version> {
    Version::parse(text.strip_prefix('v').unwrap_or(text)).ok()
}

/// The tag of the highest wanted version that is not a pre-release.
pub(crate) fn highest(tags: &[String], is_wanted: impl Fn(&Version) -> bool) -> Option<String> {
    let versions = tags.iter().filter_map(|tag| Some((version(tag)?, tag)));
    let releases = versions.filter(|(version, _)| version.pre.is_empty() && is_wanted(version));
    releases.max().map(|(_, tag)| tag.clone())
}
