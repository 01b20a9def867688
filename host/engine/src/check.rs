//! The options of a check, and what follows from them for one cluster.

use anyhow::{Context as _, Result, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use tracing::warn;
use upcheck_core::cluster::{CLOCK_SLACK, Provenance};
use upcheck_core::config::Config;
use upcheck_core::config::fleet::ClusterEntry;
use upcheck_core::finding::Phase;
use upcheck_core::limits::Timeout;
use upcheck_core::policy::{Baseline, Policy};
use upcheck_core::report::{CheckScope, ClusterReport, Report};
use upcheck_core::tally::hops;
use upcheck_core::version::{KubeVersion, Target};
use upcheck_input::snapshot::Snapshot;

use crate::earlier::Earlier;

pub struct CheckOptions {
    /// Its `to`, if set, outranks each cluster's own target.
    pub scope: CheckScope,
    pub baseline: Option<Report>,
    /// For `verify`: the clusters as they were before the upgrade.
    pub before: Vec<Earlier>,
    /// The time that waivers and `max_age` go by.
    pub now: Timestamp,
    pub max_age: Option<Timeout>,
}

impl CheckOptions {
    /// As of now, with no baseline and no limit on the data's age.
    pub fn new(scope: CheckScope) -> Self {
        Self { scope, baseline: None, before: Vec::new(), now: Timestamp::now(), max_age: None }
    }

    pub fn today(&self) -> Date {
        self.now.to_zoned(TimeZone::UTC).date()
    }

    pub(crate) fn policy(&self, config: &Config, snapshot: &Snapshot) -> Policy {
        let CheckScope { fail_on, phase, .. } = self.scope;
        Policy { fail_on, phase, ..Policy::new(config, &snapshot.cluster.name, self.today()) }
    }

    /// The target of each hop. Only a plan has more than one.
    pub(crate) fn targets(&self, snapshot: &Snapshot, entry: &ClusterEntry) -> Result<Vec<Target>> {
        let named = self.scope.to.clone().or(entry.target.clone());
        if self.scope.verify {
            return Ok(vec![verified_target(named, snapshot)?]);
        }
        let default = match self.scope.phase {
            // Add-ons and nodes move while the control plane stays.
            Some(Phase::Addons | Phase::Nodes) => Target::Current,
            // A saved snapshot is checked for the target that its lookups were made for.
            _ => snapshot.lookups_target.clone().unwrap_or(Target::Next),
        };
        let end = named.unwrap_or(default);
        if !self.scope.plan {
            return Ok(vec![end]);
        }
        let start = snapshot.version();
        ensure!(
            start.is_some() || !snapshot.summary().is_stored(),
            "{} does not say which version to plan from: pass --current VERSION",
            snapshot.cluster.name
        );
        hops::targets(start, &end)
    }

    /// This cluster's part of the baseline report.
    pub(crate) fn earlier_report(
        &self,
        snapshot: &Snapshot,
        entry: &ClusterEntry,
    ) -> Option<&ClusterReport> {
        let report = self.baseline.as_ref().filter(|_| snapshot.summary().was_reached())?;
        let is_nameless = entry.name().is_empty()
            && matches!(snapshot.provenance, Provenance::Dump | Provenance::NoCluster);
        report.find(&snapshot.cluster, is_nameless)
    }

    pub(crate) fn baseline_for(
        &self,
        snapshot: &Snapshot,
        entry: &ClusterEntry,
        target: &Target,
        current: Option<KubeVersion>,
        is_first_hop: bool,
    ) -> Baseline {
        let Some(old) = self.earlier_report(snapshot, entry) else { return Baseline::default() };
        let baseline = old.as_baseline(target, current, self.scope.plan);
        if baseline.is_none() && is_first_hop {
            let (name, hop) = (&old.name, old.hop());
            warn!(
                "the baseline of {name} is for another upgrade ({hop}), so every finding counts as new"
            );
        }
        baseline.unwrap_or_default()
    }

    pub(crate) fn check_age(&self, snapshot: &Snapshot) -> Result<()> {
        let Some(limit) = self.max_age.filter(|_| snapshot.summary().is_stored()) else {
            return Ok(());
        };
        let name = &snapshot.cluster.name;
        let taken = (snapshot.cluster.date())
            .with_context(|| format!("{name} has no timestamp, so --max-age refuses it"))?;
        ensure!(
            taken.duration_since(self.now.max(Timestamp::now())) <= CLOCK_SLACK,
            "{name} is dated {taken:.0}, in the future, so --max-age refuses it"
        );
        ensure!(
            taken >= self.now.checked_sub(limit.0).unwrap_or(Timestamp::MIN),
            "{name} was taken at {taken:.0}, more than --max-age {limit} ago: take a new snapshot"
        );
        Ok(())
    }
}

/// `next` is the minor after the earlier snapshot's, because the server may have moved by now.
pub(crate) fn verified_target(named: Option<Target>, snapshot: &Snapshot) -> Result<Target> {
    let target = named.unwrap_or(Target::Next);
    if target != Target::Next || !snapshot.summary().was_reached() && snapshot.before.is_none() {
        return Ok(target);
    }
    let before = snapshot
        .before
        .as_ref()
        .context("nothing says which upgrade to verify: pass --before SNAPSHOT, or --to VERSION")?;
    target.pinned(before.version()).with_context(|| {
        format!("{} does not say which version it ran: pass --to VERSION", before.cluster.name)
    })
}
