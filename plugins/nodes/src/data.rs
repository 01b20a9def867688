//! The versions that nodes report, and the table of changes in the kubelet.

use common::table;
use upcheck_sdk::{Deserialize, Error, Result, Version};

/// Major and minor of `1.4.13~ds1`, `3.10.0-1160.el7` or `10`, which are not semantic versions.
pub fn leading_version(text: &str) -> Option<Version> {
    let text = text.strip_prefix('v').unwrap_or(text);
    let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.').next()?.split('.');
    let major = numbers.next()?.parse().ok()?;
    Some(Version::new(major, numbers.next().map_or(Ok(0), str::parse).ok()?))
}

/// A row of `data/kubelet.tsv`.
#[derive(Deserialize)]
pub struct Change {
    name: String,
    pub since: Version,
    needs: Option<Version>,
}

impl Change {
    pub fn named(name: &str) -> Result<Self> {
        table::row(include_str!("../data/kubelet.tsv"), |change: &Self| change.name == name)
    }

    pub fn oldest_runtime(&self) -> Result<Version> {
        self.needs.ok_or_else(|| {
            Error::unknown(format!("a built-in table lacks the runtime for {}", self.name))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packagers_suffixes_are_dropped() {
        for (text, version) in
            [("1.4.13~ds1", "1.4"), ("3.10.0-1160.el7", "3.10"), ("10", "10.0"), ("v2.1.4", "2.1")]
        {
            assert_eq!(leading_version(text).unwrap().to_string(), version);
        }
        assert_eq!(leading_version("Unknown"), None);
    }
}
