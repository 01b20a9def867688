//! Policies from every source: the hub, the plan, its generators, and the cluster's own.

use std::collections::{BTreeMap, BTreeSet};

use common::policy::{ConfigurationSpec, POLICY_GROUP, PolicyGenTemplate, PolicySpec, RAN_GROUP};
use common::{Fields, needs};
use upcheck_sdk::k8s::Requirement;
use upcheck_sdk::{Deserialize, Meta, ObjectRef, Subject};

use crate::managed::{ManagedClusters, Match, requirements};
use crate::placement::{self, Binding, Placement};
use crate::sources::{Items, Key, Sources, key};
use crate::upgrade::{UPGRADE_LABEL, Upgrades};

const THIS_CLUSTER: &str = "this cluster";

pub struct Policy {
    /// The thing to edit: for a generated policy, its PolicyGenTemplate.
    pub source: ObjectRef,
    pub name: String,
    pub is_planned: bool,
    pub spec: PolicySpec,
    pub bindings: Vec<Binding>,
    /// The ClusterGroupUpgrade that made it, as a copy of another.
    pub copied_by: Option<String>,
}

impl Policy {
    pub fn binds(&self, managed: &ManagedClusters, cluster: &str) -> Match {
        let unbound = if self.is_planned { Match::Maybe } else { Match::No };
        self.placements()
            .map(|placement| placement.selects(managed, cluster))
            .max()
            .unwrap_or(unbound)
    }

    /// Whether anything in it is enforced somewhere with no upgrade's help.
    pub fn may_enforce(&self) -> bool {
        let is_overridden = self.bindings.iter().any(|binding| binding.enforces);
        self.spec.configurations().any(|template| self.spec.enforces(template, is_overridden))
    }

    pub fn placements(&self) -> impl Iterator<Item = &Placement> {
        self.bindings.iter().filter(|b| !b.is_restricted).map(|binding| &*binding.placement)
    }

    /// Whether, as far as their placements are known, it goes wherever the other goes.
    pub fn follows(&self, other: &Self) -> bool {
        let implies = |narrow: &[Requirement], wide: &[Requirement]| {
            wide.iter().all(|requirement| narrow.contains(requirement))
        };
        let mut own = self.selectors().peekable();
        own.peek().is_none() && other.selectors().next().is_none()
            || own.any(|wide| other.selectors().any(|narrow| implies(narrow, wide)))
    }

    pub fn selectors(&self) -> impl Iterator<Item = &Vec<Requirement>> {
        self.placements().flat_map(|placement| match placement {
            Placement::Selecting(any) => &any[..],
            _ => &[],
        })
    }

    /// Whether it is applied only while another policy is not compliant, as each of two
    /// alternatives is.
    pub fn is_conditional(&self) -> bool {
        let extra = self.spec.templates.iter().flat_map(|template| &template.extra_dependencies);
        self.spec.dependencies.iter().chain(extra).any(|needed| needed.compliance != "Compliant")
    }
}

/// The hub's root policies and the planned ones, with no bindings yet.
pub fn roots(sources: &mut Sources) -> BTreeMap<Key, Root> {
    let mut roots = BTreeMap::new();
    for (key, item) in sources.merged::<RawPolicy>("policies", POLICY_GROUP, "Policy") {
        let RawPolicy { metadata, spec, status } = item.value;
        let status = item.replaced.map_or(status, |live| live.status);
        let copied_by = metadata.label(UPGRADE_LABEL).map(str::to_owned);
        let parent = metadata.label("openshift-cluster-group-upgrades/parentPolicyName");
        let policy = Policy {
            source: item.reference,
            name: key.1.clone(),
            is_planned: item.is_planned,
            spec,
            bindings: Vec::new(),
            copied_by,
        };
        let reached = status.status.into_iter().map(|entry| entry.clustername).collect();
        roots.insert(
            key,
            Root { policy, parent: parent.map(str::to_owned), reached, generator: None },
        );
    }
    for template in sources.planned::<PolicyGenTemplate>(RAN_GROUP, "PolicyGenTemplate") {
        let Meta { namespace, name: own, .. } = &template.metadata;
        let placement = Placement::Selecting(vec![requirements(&template.selector())]);
        let binding = Binding::plain(placement, true);
        for (name, spec) in template.policies() {
            let (key, bindings) = (key(namespace, &name), vec![binding.clone()]);
            let source = template.reference();
            let policy = Policy { source, name, is_planned: true, spec, bindings, copied_by: None };
            let generator = Some(own.clone());
            roots.insert(key, Root { policy, parent: None, reached: BTreeSet::new(), generator });
        }
    }
    roots
}

pub struct Root {
    policy: Policy,
    parent: Option<String>,
    /// The clusters in its status.
    reached: BTreeSet<String>,
    generator: Option<String>,
}

/// Binds the roots. An unfinished upgrade stands for its own copies and bindings, which would
/// otherwise report each fault twice.
pub fn bind(sources: &mut Sources, roots: BTreeMap<Key, Root>, upgrades: &Upgrades) -> Vec<Policy> {
    let regenerated = roots.iter().filter_map(|((namespace, _), root)| {
        Some(key(namespace, &format!("{}-placementbinding", root.generator.as_ref()?)))
    });
    let mut bindings = placement::bindings(sources, &regenerated.collect());
    let unfinished = BTreeSet::from_iter(upgrades.keys().map(|(_, name)| name));
    let is_unfinished =
        |name: &Option<String>| name.as_ref().is_some_and(|n| unfinished.contains(n));
    let names = BTreeSet::from_iter(roots.keys().map(|(_, name)| name.clone()));
    let mut policies = Vec::new();
    for (key, Root { mut policy, parent, reached, .. }) in roots {
        if is_unfinished(&policy.copied_by) && parent.is_some_and(|parent| names.contains(&parent))
        {
            continue;
        }
        let own = bindings.remove(&key).into_iter().flatten();
        policy.bindings.extend(own.filter(|b| !(b.is_restricted && is_unfinished(&b.upgrade))));
        if policy.bindings.is_empty() && !reached.is_empty() {
            policy.bindings.push(Binding::plain(Placement::Decided(reached), false));
        }
        policies.push(policy);
    }
    policies
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct Delivered {
    #[collect(labels)]
    #[collect(ownerReferences.name, not_in = ["planned"])]
    metadata: Meta,
    spec: ConfigurationSpec,
}

needs!(["configuration-policies", "planned"] => Delivered);

pub fn read_delivered(sources: &mut Sources) -> Items<Delivered> {
    sources.merged("configuration-policies", POLICY_GROUP, "ConfigurationPolicy")
}

/// The ConfigurationPolicies that no root accounts for: on a managed cluster, all that it has.
pub fn place_delivered(
    all: Items<Delivered>,
    roots: &BTreeMap<Key, Root>,
    managed: &mut ManagedClusters,
) -> Vec<Policy> {
    let mut policies = Vec::new();
    for item in all.into_values() {
        let Delivered { metadata, spec } = item.value;
        // The Policy that owns it is named NAMESPACE.NAME after its root.
        let root = metadata.owner_references.iter().find_map(|owner| owner.name.split_once('.'));
        if root.is_some_and(|(namespace, name)| roots.contains_key(&key(namespace, name))) {
            continue;
        }
        // In hosted mode, one cluster runs the agents of others, each in such a namespace.
        let hosted = metadata.namespace.strip_prefix("klusterlet-");
        let local =
            managed.clusters.iter().find(|(_, entry)| entry.is_local).map(|(name, _)| &**name);
        let named = metadata.label("policy.open-cluster-management.io/cluster-name");
        let cluster = hosted.or(local).or(named).unwrap_or(THIS_CLUSTER).to_owned();
        managed.add_by_name(&cluster).is_local |= hosted.is_none();
        policies.push(Policy {
            source: item.reference,
            name: metadata.name,
            is_planned: item.is_planned,
            spec: PolicySpec::of(spec),
            bindings: vec![Binding::plain(Placement::Decided([cluster].into()), false)],
            copied_by: None,
        });
    }
    policies
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct RawPolicy {
    #[collect(labels)]
    metadata: Meta,
    spec: PolicySpec,
    #[collect(not_in = ["planned"])]
    status: Status,
}

needs!(["policies", "planned"] => RawPolicy);
needs!(["planned"] => PolicyGenTemplate);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Status {
    status: Vec<ClusterStatus>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ClusterStatus {
    clustername: String,
}
