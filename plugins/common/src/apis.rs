//! Which releases serve each built-in kind at each API version.

use std::collections::HashMap;
use std::fmt;

use serde::Deserialize;
use upcheck_sdk::{Result, Version};

use crate::table;

pub struct ApiTable {
    by_kind: HashMap<String, Vec<Api>>,
}

/// One kind at one API version: a row of `data/apis.tsv`.
#[derive(Debug, PartialEq, Deserialize)]
pub struct Api {
    pub api_version: String,
    pub kind: String,
    /// The plural.
    pub resource: String,
    scope: Scope,
    /// The first release that serves it, unless that is before the table starts.
    pub since: Option<Version>,
    /// The first release that no longer does.
    pub removed: Option<Version>,
    /// The API version and the kind that replace it, separated by a space.
    successor: Option<String>,
    pub objects: StoredObjects,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Scope {
    Cluster,
    Namespace,
}

/// What the removal of a version does to the objects that are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredObjects {
    /// They are served at another version, or the version is not removed.
    #[serde(alias = "")]
    Kept,
    Lost,
    /// Upstream says to delete or migrate them before the upgrade.
    Delete,
}

impl ApiTable {
    pub fn load() -> Result<Self> {
        Self::parse(include_str!("../data/apis.tsv"))
    }

    fn parse(text: &str) -> Result<Self> {
        let mut by_kind: HashMap<_, Vec<_>> = HashMap::new();
        for api in table::rows::<Api>(text)? {
            by_kind.entry(api.kind.clone()).or_default().push(api);
        }
        Ok(Self { by_kind })
    }

    /// `None` for a custom resource.
    pub fn find(&self, api_version: &str, kind: &str) -> Option<&Api> {
        self.versions(kind).find(|api| api.api_version == api_version)
    }

    /// Every version of the resources with this plural, in whichever group.
    pub fn of_resource(&self, plural: &str) -> impl Iterator<Item = &Api> {
        self.by_kind.values().flatten().filter(move |api| api.resource == plural)
    }

    /// What to write instead of `api` on `target`: the most mature version that it serves. One
    /// that can be adopted before the upgrade comes first.
    pub fn replacement(
        &self,
        api: &Api,
        current: Option<Version>,
        target: Version,
    ) -> Option<&Api> {
        let successor = api.successor.as_ref().and_then(|text| text.split_once(' '));
        let (group, kind) =
            successor.map_or((api.group(), &*api.kind), |(at, kind)| (split(at).0, kind));
        let served = self.versions(kind).filter(|other| {
            (other.group() == group || other.group() == api.group()) && other.is_served_by(target)
        });
        let is_ready = |other: &Api| {
            let predates = |removed| other.since.is_none_or(|since| since.is_before(removed));
            api.removed.is_some_and(predates) || current.is_some_and(|at| other.is_served_by(at))
        };
        // autoscaling/v1 outlives the betas of v2, and cannot hold their metrics.
        served.max_by_key(|other| {
            (other.generation() >= api.generation(), is_ready(other), other.maturity())
        })
    }

    fn versions(&self, kind: &str) -> impl Iterator<Item = &Api> + use<'_> {
        self.by_kind.get(kind).into_iter().flatten()
    }
}

impl Api {
    pub fn is_namespaced(&self) -> bool {
        self.scope == Scope::Namespace
    }

    /// Empty for the core group.
    pub fn group(&self) -> &str {
        split(&self.api_version).0
    }

    pub fn version(&self) -> &str {
        split(&self.api_version).1
    }

    /// Whether the release can serve it. Alpha and newer beta versions must be switched on.
    pub fn is_served_by(&self, release: Version) -> bool {
        self.since.is_none_or(|since| !release.is_before(since))
            && self.removed_by(release).is_none()
    }

    /// The release that removes it, if that is `release` or an earlier one.
    pub fn removed_by(&self, release: Version) -> Option<Version> {
        self.removed.filter(|removed| !release.is_before(*removed))
    }

    /// The release that removes it, if the upgrade crosses that. With no current version, it may.
    pub fn removed_between(&self, current: Option<Version>, target: Version) -> Option<Version> {
        self.removed_by(target).filter(|removed| current.is_none_or(|at| at.is_before(*removed)))
    }

    /// Orders the versions of one kind: stable over beta over alpha, then the newer.
    pub fn maturity(&self) -> impl Ord {
        let version = self.version();
        (!version.contains("alpha"), !version.contains("beta"), version)
    }

    /// `v2` of `v2beta1`.
    fn generation(&self) -> &str {
        self.version().split(['a', 'b']).next().unwrap_or_default()
    }

    /// How to name this as the replacement of `old`: the kind is left out unless it changes.
    pub fn instead_of(&self, old: &Self) -> String {
        if self.kind == old.kind { self.api_version.clone() } else { self.to_string() }
    }
}

/// `policy/v1beta1 PodDisruptionBudget`.
impl fmt::Display for Api {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.api_version, self.kind)
    }
}

fn split(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "\
        # A comment\n\
        a/v1\tJar\tjars\tcluster\t-\t-\t-\t-\tsource\n\
        a/v2beta1\tJar\tjars\tcluster\t1.10\t1.20\ta/v2 Jar\tkept\tsource\n\
        a/v2beta2\tJar\tjars\tcluster\t1.15\t1.25\ta/v2 Jar\tkept\tsource\n\
        a/v2\tJar\tjars\tcluster\t1.20\t-\t-\t-\tsource\n\
        b/v1beta1\tPot\tpots\tcluster\t-\t1.20\t-\tlost\tsource\n\
        c/v1\tPot\tpots\tcluster\t-\t-\t-\t-\tsource";

    #[test]
    fn the_replacement_is_one_that_can_be_adopted_before_the_upgrade() {
        let table = ApiTable::parse(TABLE).unwrap();
        let instead = |api_version, kind, current, target| {
            let (current, target) = (Version::new(1, current), Version::new(1, target));
            let api = table.find(api_version, kind).unwrap();
            table.replacement(api, Some(current), target).map(|api| api.api_version.as_str())
        };
        assert_eq!(instead("a/v2beta1", "Jar", 19, 20), Some("a/v2beta2"));
        assert_eq!(instead("a/v2beta1", "Jar", 20, 21), Some("a/v2"));
        assert_eq!(instead("a/v2beta1", "Jar", 19, 25), Some("a/v2"));
        assert_eq!(instead("b/v1beta1", "Pot", 19, 20), None);
    }

    #[test]
    fn a_bad_row_is_refused() {
        assert!(ApiTable::parse("a/v1\tJar\tjars\tcluster\t-\tsoon\t-\t-\tsource").is_err());
    }
}
