//! The images that each release of kubeadm installs.

use serde::Deserialize;
use upcheck_sdk::{Result, Version};

use crate::table;

/// What one release of kubeadm has built in: a row of `data/kubeadm.tsv`.
#[derive(Debug, Clone, Deserialize)]
pub struct Release {
    pub version: Version,
    pub repository: String,
    pub etcd: String,
    pub pause: String,
    pub coredns: String,
    /// CoreDNS's path under the default repository, and under any other.
    pub coredns_paths: [String; 2],
}

/// What the table says about a version: the nearest releases of its minor on either side. What both
/// agree on holds for it too. They are the same release if the table has that very patch.
#[derive(Debug, Clone)]
pub struct Defaults {
    pub earlier: Release,
    /// `None` past the table's last patch, and for a version with no patch.
    pub later: Option<Release>,
}

impl Defaults {
    /// `None` if the table, which is sorted, lacks the version's minor.
    pub fn of(version: Version) -> Result<Option<Self>> {
        Self::in_table(include_str!("../../data/kubeadm.tsv"), version)
    }

    fn in_table(text: &str, version: Version) -> Result<Option<Self>> {
        let mut releases = table::rows::<Release>(text)?;
        releases.retain(|release| release.version.release() == version.release());
        let earlier = releases.iter().rfind(|release| !version.is_before(release.version));
        let later = releases.iter().find(|release| !release.version.is_before(version));
        let later = later.filter(|_| version.patch.is_some()).cloned();
        Ok(earlier.map(|earlier| Self { earlier: earlier.clone(), later }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_lies_between_the_nearest_rows_of_its_minor() {
        let table = "v1.30.0\tr\ta\tp\tc\td\td\ts\nv1.30.5\tr\tb\tp\tc\td\td\ts\n\
                     v1.31.0\tr\tc\tp\tc\td\td\ts";
        let etcd = |version| {
            let defaults = Defaults::in_table(table, Version::parse(version).unwrap()).unwrap()?;
            Some((defaults.earlier.etcd, defaults.later.map(|later| later.etcd)))
        };
        assert_eq!(etcd("1.30.0"), Some(("a".into(), Some("a".into()))));
        assert_eq!(etcd("1.30.4"), Some(("a".into(), Some("b".into()))));
        assert_eq!(etcd("1.30.6"), Some(("b".into(), None)));
        assert_eq!(etcd("1.30"), Some(("b".into(), None)));
        assert_eq!(etcd("1.32.0"), None);
    }
}
