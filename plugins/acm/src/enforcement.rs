//! Where each policy is enforced, or is going to be.

use std::collections::{BTreeMap, BTreeSet};

use upcheck_sdk::{Finding, Severity};

use crate::fields::Field;
use crate::hub::Hub;
use crate::managed::Match;
use crate::placement::Placement;
use crate::policies::Policy;
use crate::upgrade::Upgrade;

/// One policy on one cluster.
#[derive(Clone, Copy)]
pub struct Enforcement<'a> {
    pub index: usize,
    pub policy: &'a Policy,
    pub cause: Cause<'a>,
    /// It is not certain that the policy is bound to the cluster.
    pub is_assumed: bool,
}

#[derive(Clone, Copy)]
pub enum Cause<'a> {
    /// Its own `remediationAction`.
    Action,
    Binding,
    Upgrade(&'a Upgrade),
}

/// The enforcements on each cluster, of the policies that `matters` picks by index.
pub fn by_cluster<'a>(
    hub: &'a Hub,
    matters: impl Fn(usize) -> bool,
) -> BTreeMap<&'a str, Vec<Enforcement<'a>>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for (index, policy) in hub.policies.iter().enumerate() {
        if !matters(index) || !policy.may_enforce() {
            continue;
        }
        for cluster in candidates(hub, policy) {
            let overrides = policy.bindings.iter().filter(|binding| binding.enforces);
            let overridden = overrides.map(|b| b.placement.selects(&hub.managed, cluster)).max();
            let bound = policy.binds(&hub.managed, cluster);
            let by_binding = bound.min(overridden.unwrap_or(Match::No));
            for (cause, certainty) in [(Cause::Action, bound), (Cause::Binding, by_binding)] {
                if certainty != Match::No {
                    let is_assumed = certainty == Match::Maybe;
                    all.entry(cluster).or_default().push(Enforcement {
                        index,
                        policy,
                        cause,
                        is_assumed,
                    });
                }
            }
        }
    }
    for upgrade in hub.upgrades.values() {
        let named = upgrade.spec.managed_policies.iter().flat_map(|name| hub.named(name));
        for &index in named.filter(|index| matters(**index)) {
            let (policy, cause) = (&hub.policies[index], Cause::Upgrade(upgrade));
            for cluster in &upgrade.clusters {
                // An upgrade starts only if each policy is bound to one of its clusters.
                let is_implied = upgrade.clusters.len() == 1 && hub.named(&policy.name).len() == 1;
                let is_assumed = match policy.binds(&hub.managed, cluster) {
                    Match::No => continue,
                    Match::Maybe => !is_implied,
                    Match::Yes => false,
                };
                all.entry(cluster).or_default().push(Enforcement {
                    index,
                    policy,
                    cause,
                    is_assumed,
                });
            }
        }
    }
    all
}

fn candidates<'a>(hub: &'a Hub, policy: &'a Policy) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for placement in policy.placements() {
        match placement {
            Placement::Decided(decided) => names.extend(decided.iter().map(String::as_str)),
            _ => names.extend(hub.managed.clusters.keys().map(String::as_str)),
        }
    }
    names
}

impl<'a> Enforcement<'a> {
    pub fn covers(&self, field: &Field) -> bool {
        self.policy.spec.enforces(field.template, !matches!(self.cause, Cause::Action))
    }

    pub fn upgrade(&self) -> Option<&'a Upgrade> {
        match self.cause {
            Cause::Upgrade(upgrade) => Some(upgrade),
            _ => None,
        }
    }

    /// A fault on another cluster does not stop this one's upgrade, unless the plan brings it.
    pub fn severity(&self, hub: &Hub, cluster: &str) -> Severity {
        let is_planned = self.policy.is_planned
            || self.policy.bindings.iter().any(|binding| binding.is_planned)
            || self.upgrade().is_some_and(|upgrade| upgrade.is_planned);
        if is_planned || hub.managed.is_local(cluster) {
            Severity::Blocker
        } else {
            Severity::Warning
        }
    }

    /// Adds why the policy is enforced.
    pub fn explain(&self, finding: &mut Finding) {
        let name = &self.policy.name;
        let leftover = match self.cause {
            Cause::Binding => self.policy.bindings.iter().find_map(|b| b.upgrade.as_ref()),
            _ => self.policy.copied_by.as_ref(),
        };
        let why = match (self.cause, leftover) {
            (Cause::Upgrade(upgrade), _) => {
                finding.related(&upgrade.reference);
                let until =
                    if upgrade.keeps_enforcing() { ", which has deleteObjects: false" } else { "" };
                format!("{name} is enforced by {}{until}", upgrade.reference)
            }
            (_, Some(upgrade)) => {
                format!(
                    "{name} is still enforced by objects that ClusterGroupUpgrade {upgrade} left \
                     behind"
                )
            }
            (Cause::Binding, None) => {
                format!("{name} is enforced by a PlacementBinding's override")
            }
            (Cause::Action, None) => format!("{name} has remediationAction: enforce"),
        };
        finding.evidence(why);
    }
}
