//! Which clusters each policy is bound to.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use common::policy::POLICY_GROUP;
use common::{Fields, needs};
use serde_json::Value;
use upcheck_sdk::k8s::{LabelSelector, Requirement};
use upcheck_sdk::{Deserialize, Meta};

use crate::managed::{CLUSTER_GROUP, ManagedClusters, Match, one_of, requirements};
use crate::sources::{Key, Sources, key};
use crate::upgrade::UPGRADE_LABEL;

const PLACEMENT_LABEL: &str = "cluster.open-cluster-management.io/placement";

pub enum Placement {
    /// What the hub has decided.
    Decided(BTreeSet<String>),
    /// A planned one, which takes a cluster that meets any one of these lists.
    Selecting(Vec<Vec<Requirement>>),
    /// It is not at hand, or it picks by more than labels.
    Unknown,
}

impl Placement {
    pub fn selects(&self, managed: &ManagedClusters, name: &str) -> Match {
        match self {
            Self::Decided(names) if names.contains(name) => Match::Yes,
            Self::Decided(_) => Match::No,
            Self::Selecting(any) => (managed.clusters.get(name))
                .and_then(|entry| any.iter().map(|all| entry.matches(all)).max())
                .unwrap_or(Match::No),
            Self::Unknown => Match::Maybe,
        }
    }
}

#[derive(Clone)]
pub struct Binding {
    pub placement: Rc<Placement>,
    /// `bindingOverrides.remediationAction` is `enforce`.
    pub enforces: bool,
    /// It binds nothing, and overrides only where another binding does.
    pub is_restricted: bool,
    pub is_planned: bool,
    /// The ClusterGroupUpgrade that made it.
    pub upgrade: Option<String>,
}

impl Binding {
    pub fn plain(placement: Placement, is_planned: bool) -> Self {
        let placement = Rc::new(placement);
        Self { placement, enforces: false, is_restricted: false, is_planned, upgrade: None }
    }
}

/// The bindings of each policy. Those named in `regenerated` are replaced by a PolicyGenTemplate.
pub fn bindings(sources: &mut Sources, regenerated: &BTreeSet<Key>) -> BTreeMap<Key, Vec<Binding>> {
    let placements = placements(sources);
    let sets = sources.merged::<PolicySet>("policy-sets", POLICY_GROUP, "PolicySet");
    let mut bindings = BTreeMap::<Key, Vec<Binding>>::new();
    for (id, item) in sources.merged::<RawBinding>("bindings", POLICY_GROUP, "PlacementBinding") {
        if regenerated.contains(&id) {
            continue;
        }
        let (written, namespace) = (item.value, &id.0);
        let Named { kind, name } = &written.placement_ref;
        let (placement, is_planned) = match placements.get(&(kind.as_str(), key(namespace, name))) {
            Some((placement, is_planned)) => (placement.clone(), *is_planned),
            None if item.is_planned => (Rc::new(Placement::Unknown), true),
            None => (Rc::new(Placement::Decided(BTreeSet::new())), false),
        };
        let binding = Binding {
            placement,
            enforces: written.binding_overrides.remediation_action.eq_ignore_ascii_case("enforce"),
            is_restricted: written.sub_filter == "restricted",
            is_planned: is_planned || item.is_planned,
            upgrade: written.metadata.label(UPGRADE_LABEL).map(str::to_owned),
        };
        for subject in &written.subjects {
            let policies = match sets.get(&key(namespace, &subject.name)) {
                _ if subject.kind != "PolicySet" => std::slice::from_ref(&subject.name),
                Some(set) => &set.value.spec.policies[..],
                None => &[],
            };
            for policy in policies {
                bindings.entry(key(namespace, policy)).or_default().push(binding.clone());
            }
        }
    }
    bindings
}

/// Each placement by kind and key, and whether it is planned.
type Placements = BTreeMap<(&'static str, Key), (Rc<Placement>, bool)>;

fn placements(sources: &mut Sources) -> Placements {
    let mut all = Placements::new();
    let group = "apps.open-cluster-management.io";
    for (key, item) in sources.merged::<RawPlacement>("placement-rules", group, "PlacementRule") {
        let RawPlacement { spec, status, .. } = item.value;
        let placement = match (item.is_planned, item.replaced) {
            (false, _) => Placement::Decided(status.names().collect()),
            (true, _) if spec.picks_by_labels() => Placement::Selecting(vec![spec.of_rule()]),
            (true, Some(live)) => Placement::Decided(live.status.names().collect()),
            (true, None) => Placement::Unknown,
        };
        all.insert(("PlacementRule", key), (Rc::new(placement), item.is_planned));
    }

    let mut decided = BTreeMap::<Key, BTreeSet<String>>::new();
    for decision in sources.live::<RawPlacement>("placement-decisions") {
        let meta = &decision.metadata;
        if let Some(name) = meta.label(PLACEMENT_LABEL) {
            decided.entry(key(&meta.namespace, name)).or_default().extend(decision.status.names());
        }
    }
    for (key, item) in sources.merged::<RawPlacement>("", CLUSTER_GROUP, "Placement") {
        let placement = match decided.remove(&key) {
            _ if item.value.spec.picks_by_labels() => {
                Placement::Selecting(item.value.spec.of_placement())
            }
            Some(names) => Placement::Decided(names),
            None => Placement::Unknown,
        };
        all.insert(("Placement", key), (Rc::new(placement), true));
    }
    for (key, names) in decided {
        all.insert(("Placement", key), (Rc::new(Placement::Decided(names)), false));
    }
    all
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct RawBinding {
    #[collect(labels)]
    metadata: Meta,
    placement_ref: Named,
    subjects: Vec<Named>,
    binding_overrides: Overrides,
    sub_filter: String,
}

needs!(["bindings", "planned"] => RawBinding);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Named {
    kind: String,
    name: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Overrides {
    remediation_action: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct PolicySet {
    spec: SetSpec,
}

needs!(["policy-sets", "planned"] => PolicySet);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct SetSpec {
    policies: Vec<String>,
}

/// A PlacementRule, Placement or PlacementDecision.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct RawPlacement {
    #[collect(labels[PLACEMENT_LABEL], only_in = ["placement-decisions"])]
    metadata: Meta,
    #[collect(only_in = ["planned"])]
    spec: PlacementSpec,
    #[collect(not_in = ["planned"])]
    status: Decisions,
}

needs!(["placement-rules", "placement-decisions", "planned"] => RawPlacement);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct PlacementSpec {
    clusters: Vec<Named>,
    cluster_selector: LabelSelector,
    cluster_replicas: Option<u32>,
    cluster_sets: Vec<String>,
    predicates: Vec<Predicate>,
    number_of_clusters: Option<u32>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Predicate {
    required_cluster_selector: ClusterSelector,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct ClusterSelector {
    label_selector: LabelSelector,
    claim_selector: LabelSelector,
    cel_selector: Option<Value>,
}

impl PlacementSpec {
    fn selectors(&self) -> impl Iterator<Item = &ClusterSelector> {
        self.predicates.iter().map(|predicate| &predicate.required_cluster_selector)
    }

    fn picks_by_labels(&self) -> bool {
        self.cluster_replicas.or(self.number_of_clusters).is_none()
            && self.selectors().all(|s| s.claim_selector.is_empty() && s.cel_selector.is_none())
    }

    fn of_rule(&self) -> Vec<Requirement> {
        let mut all = requirements(&self.cluster_selector);
        if !self.clusters.is_empty() {
            all.push(one_of("name", self.clusters.iter().map(|cluster| cluster.name.clone())));
        }
        all
    }

    fn of_placement(&self) -> Vec<Vec<Requirement>> {
        let mut any = Vec::from_iter(self.selectors().map(|s| requirements(&s.label_selector)));
        any.resize(any.len().max(1), Vec::new());
        if !self.cluster_sets.is_empty() && !self.cluster_sets.iter().any(|set| set == "global") {
            let in_set = one_of(&format!("{CLUSTER_GROUP}/clusterset"), self.cluster_sets.clone());
            any.iter_mut().for_each(|all| all.push(in_set.clone()));
        }
        any
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Decisions {
    decisions: Vec<Decision>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Decision {
    cluster_name: String,
}

impl Decisions {
    fn names(&self) -> impl Iterator<Item = String> {
        self.decisions.iter().map(|decision| decision.cluster_name.clone())
    }
}
