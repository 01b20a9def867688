//! One plugin's run on one snapshot, as the tally sees it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use crate::cluster::SnapshotSummary;
use crate::config::waivers::WaiverInfo;
use crate::coverage::{Query, State};
use crate::facts::{FactName, LookupKind};
use crate::finding::{Outcome, Vote};
use crate::manifest::{NeedSource, SelectedRules};
use crate::plugin::Plugin;
use crate::policy::{Policy, Suppression};
use crate::report::CheckScope;
use crate::version::{KubeVersion, Target};

/// How completely a snapshot answers one need.
#[derive(Clone)]
pub struct NeedCoverage {
    pub source: DataSource,
    pub state: State,
    /// The RBAC permission that reading it takes, in words.
    pub permission: Option<String>,
}

/// Where a need's data comes from. Of a need's alternative resources, it names the one that was used.
#[derive(Clone)]
pub enum DataSource {
    Query(Query),
    Fact(FactName),
    Lookup(LookupKind),
}

impl DataSource {
    /// The resource, whatever part of it is asked for, or the fact.
    pub fn gap_name(&self) -> String {
        match self {
            Self::Query(query) => query.resource.unversioned().to_string(),
            _ => self.short_name().to_owned(),
        }
    }

    /// The plural, or the fact's name.
    pub fn short_name(&self) -> &str {
        match self {
            Self::Query(query) => &query.resource.plural,
            Self::Fact(name) => name.as_str(),
            Self::Lookup(kind) => kind.name(),
        }
    }
}

pub struct PluginRun<'a> {
    pub plugin: &'a Plugin,
    pub selected: SelectedRules<'a>,
    pub needs: BTreeMap<String, NeedCoverage>,
    /// The needs whose gaps are accepted, or in the baseline.
    pub suppressed: BTreeMap<String, (Suppression, Option<WaiverInfo>)>,
    pub outcome: Outcome,
}

impl<'a> PluginRun<'a> {
    /// Before the plugin runs. If no rule can run, `outcome` has its vote already.
    pub fn new(plugin: &'a Plugin, needs: BTreeMap<String, NeedCoverage>, hop: &HopInput) -> Self {
        let selected = plugin.manifest.select_rules(hop.scope.occasion(), !hop.scope.no_cluster);
        // A cluster that cannot be reached has no gap that anyone accepted.
        let suppression = |(name, need): (&String, &NeedCoverage)| {
            let suppression = hop.policy.gap_suppression(&need.source.gap_name(), &need.state);
            Some((name.clone(), suppression.filter(|_| hop.snapshot.was_reached())?))
        };
        let suppressed = needs.iter().filter_map(suppression).collect();
        let vote = (selected.rules.is_empty() && !selected.skipped_rules.is_empty())
            .then(|| (Vote::NotApplicable, "its rules need a cluster".to_owned()));
        Self {
            plugin,
            selected,
            needs,
            suppressed,
            outcome: Outcome { vote, ..Outcome::default() },
        }
    }

    pub(super) fn is_required(&self, need: &str) -> bool {
        let declared = &self.plugin.manifest.needs[need];
        let is_used = self.selected.needs.contains(need) || self.outcome.opened.contains(need);
        let is_needed =
            !declared.is_optional_or_lookup() || self.outcome.missing.contains_key(need);
        is_used && is_needed && !self.suppressed.contains_key(need)
    }

    /// The needs with a lookup that the vote depends on and that was not allowed, with their hosts.
    pub(super) fn blocked_lookups(
        &self,
    ) -> impl Iterator<Item = (&str, LookupKind, &BTreeSet<String>)> {
        let is_undecided = matches!(self.outcome.vote, Some((Vote::Unknown, _)));
        self.outcome.not_allowed.iter().filter_map(move |(name, hosts)| {
            let need = self.plugin.manifest.needs.get(name)?;
            let NeedSource::Lookup(kind) = need.source else { return None };
            // Without `hosts`, the keys often come from the cluster, and users allow only some.
            let is_required = !need.optional && (!need.hosts.is_empty() || is_undecided)
                || self.outcome.missing.contains_key(name);
            is_required.then_some((&**name, kind, hosts))
        })
    }

    pub(super) fn incomplete(&self) -> impl Iterator<Item = (&str, &NeedCoverage)> {
        let needs = self.needs.iter().map(|(name, need)| (&**name, need));
        needs.filter(|(_, need)| !need.state.is_complete())
    }
}

/// One upgrade of one cluster: what is asked, and what decides which findings count.
#[derive(Clone, Copy)]
pub struct HopInput<'a> {
    pub snapshot: SnapshotSummary<'a>,
    /// After a plan's first hop, this is not the snapshot's own version.
    pub current: Option<KubeVersion>,
    pub target: &'a Target,
    pub scope: &'a CheckScope,
    pub policy: &'a Policy,
}

impl HopInput<'_> {
    pub fn target_version(&self) -> Option<KubeVersion> {
        self.target.resolve(self.current)
    }

    /// The time that rules take as now.
    pub fn now(&self) -> Option<Timestamp> {
        self.scope.at.or(self.snapshot.cluster.taken_at)
    }
}
