//! The images that each release of kubeadm installs.

use upcheck_sdk::{Error, Result, Version};

/// What one release of kubeadm has built in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Release {
    pub version: Version,
    pub repository: &'static str,
    pub etcd: &'static str,
    pub pause: &'static str,
    pub coredns: &'static str,
    /// CoreDNS's path under the default repository, and under any other.
    pub coredns_paths: [&'static str; 2],
}

/// What the table says about a version: the nearest releases of its minor on either side. What both
/// agree on holds for it too. They are the same release if the table has that very patch.
#[derive(Debug, Clone, Copy)]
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

    fn in_table(table: &'static str, version: Version) -> Result<Option<Self>> {
        let rows = table.lines().filter(|row| !row.starts_with('#'));
        let mut releases = rows.map(parse).collect::<Result<Vec<_>>>()?;
        releases.retain(|release| release.version.release() == version.release());
        let earlier = releases.iter().rfind(|release| !version.is_before(release.version));
        let later = releases.iter().find(|release| !release.version.is_before(version));
        let later = later.filter(|_| version.patch.is_some()).copied();
        Ok(earlier.map(|&earlier| Self { earlier, later }))
    }
}

fn parse(row: &'static str) -> Result<Release> {
    let release = || {
        let cells = Vec::from_iter(row.split('\t')).try_into().ok()?;
        let [version, repository, etcd, pause, coredns, default, custom, _source]: [_; 8] = cells;
        let version = Version::parse(version)?;
        Some(Release {
            version,
            repository,
            etcd,
            pause,
            coredns,
            coredns_paths: [default, custom],
        })
    };
    release().ok_or_else(|| Error::unknown(format!("its data is not valid at {row:?}")))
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
        assert_eq!(etcd("1.30.0"), Some(("a", Some("a"))));
        assert_eq!(etcd("1.30.4"), Some(("a", Some("b"))));
        assert_eq!(etcd("1.30.6"), Some(("b", None)));
        assert_eq!(etcd("1.30"), Some(("b", None)));
        assert_eq!(etcd("1.32.0"), None);
    }
}
