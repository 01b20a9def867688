//! What an add-on's tables say of one release on one version of Kubernetes.

use upcheck_sdk::Version;

use crate::addon::{Failure, Support};
use crate::install::Install;

pub enum Standing<'a> {
    Fails(&'a Failure),
    /// Kubernetes is newer than the release's range.
    TooOld(&'a Support),
    /// Kubernetes is older than the release's range.
    TooNew(&'a Support),
    Supported,
    /// The range holds the version, but has no upper end, so it vouches for nothing.
    OnlyMinimum(&'a Support),
    /// No later release reaches further than this one, so the table may only be behind.
    TableEnds(Version),
    Unlisted,
}

impl Install {
    /// `release` need not be the installed one: the install only supplies its configuration.
    pub fn standing(&self, release: Version, kubernetes: Version) -> Standing<'_> {
        let kubernetes = kubernetes.without_patch();
        let rows = &self.addon.support;
        let row = rows.iter().find(|row| row.release.holds(release));
        let vouched = row.is_some_and(|row| {
            row.from_settings && row.kubernetes.last.is_some() && row.kubernetes.holds(kubernetes)
        });
        if let Some(failure) = self.failure(release, kubernetes).filter(|_| !vouched) {
            return Standing::Fails(failure);
        }
        let Some(row) = row else { return Standing::Unlisted };
        let overtaken = |last: Version| {
            let mut later = rows.iter().filter(|other| release.is_before(other.release.first));
            later.any(|other| other.kubernetes.last.is_none_or(|end| last.is_before(end)))
        };
        match row.kubernetes.last {
            _ if kubernetes.is_before(row.kubernetes.first) => Standing::TooNew(row),
            None => Standing::OnlyMinimum(row),
            Some(last) if !last.is_before(kubernetes) => Standing::Supported,
            Some(last) if row.from_settings || overtaken(last) => Standing::TooOld(row),
            Some(last) => Standing::TableEnds(last),
        }
    }

    /// The worst failure that applies to the way this install is set up.
    fn failure(&self, release: Version, kubernetes: Version) -> Option<&Failure> {
        let containers = || self.parts.iter().map(|part| &part.container);
        let applies = |row: &&Failure| {
            row.release.holds(release)
                && row.kubernetes.holds(kubernetes)
                && row.with_flag.as_ref().is_none_or(|flag| containers().any(|c| c.has_flag(flag)))
                && row.unless_env.as_ref().is_none_or(|name| !containers().any(|c| c.has_env(name)))
        };
        self.addon.failures.iter().filter(applies).min_by_key(|row| row.partial)
    }

    pub fn fails(&self, release: Version, kubernetes: Version) -> bool {
        matches!(self.standing(release, kubernetes), Standing::Fails(_))
    }
}
