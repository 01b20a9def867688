//! Whether an operator can lift its budget during the drain.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};

use common::{Fields, needs};
use serde::Deserialize;
use upcheck_sdk::Cluster;
use upcheck_sdk::k8s::{LabelSelector, Labels};

use crate::data::Operator;
use crate::model::ClusterState;

pub enum Lift {
    Can,
    Cannot(String),
}

/// The first entry of the table that knows a budget.
pub fn find(state: &ClusterState, name: &str, selector: &LabelSelector) -> Option<usize> {
    let named = |pattern: &String| match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => name == pattern,
    };
    let selects = |term: &String| match term.split_once('=') {
        Some((key, value)) => selector.match_labels.get(key).is_some_and(|it| it == value),
        None => selector.match_labels.contains_key(term),
    };
    let mut table = state.settings.operators.iter();
    table.position(|entry| entry.budget.iter().all(named) && entry.selects.iter().all(selects))
}

pub struct Lifter<'a> {
    cluster: &'a Cluster,
    state: &'a ClusterState,
    helpers: RefCell<HashMap<&'a str, bool>>,
    last_replicas: OnceCell<BTreeMap<String, String>>,
}

impl<'a> Lifter<'a> {
    pub fn new(cluster: &'a Cluster, state: &'a ClusterState) -> Self {
        Self { cluster, state, helpers: RefCell::default(), last_replicas: OnceCell::new() }
    }

    pub fn lift(&self, operator: usize, held: &[usize]) -> Lift {
        let operator = &self.state.settings.operators[operator];
        held.iter().find_map(|pod| self.obstacle(operator, *pod)).map_or(Lift::Can, Lift::Cannot)
    }

    fn obstacle(&self, operator: &'a Operator, pod: usize) -> Option<String> {
        let state = self.state;
        let (class, node) = (state.class(pod), state.pods[pod].node?);
        let labelled = |match_labels: Labels| {
            let selector = LabelSelector { match_labels, ..LabelSelector::default() };
            let mut classes = state.select(&class.namespace, &selector);
            // A pooler or a backup job may carry a database's labels.
            classes.retain(|peer| state.classes[*peer].workload.kind == class.workload.kind);
            let pods = state.pods_of(&classes).map(|pod| &state.pods[pod]);
            pods.filter(|pod| pod.is_live()).collect::<Vec<_>>()
        };
        if let Some(key) = &operator.standby {
            let value = class.labels.get(key).cloned().unwrap_or_default();
            let peers = labelled(Labels::from([(key.clone(), value)]));
            if !peers.iter().any(|peer| peer.node != Some(node) && !peer.stuck) {
                return Some("there is no healthy replica on another node".into());
            }
        }
        if let Some(labels) = &operator.healthy
            && let Some(broken) = labelled(labels.clone()).iter().find(|peer| peer.stuck)
        {
            return Some(format!("the pod {} is not ready", broken.name));
        }
        if let Some(helper) = operator.helper.as_deref().filter(|helper| !self.runs(helper)) {
            return Some(format!("no workload named *{helper}* has a healthy pod"));
        }
        if operator.node_affinity && class.spec.node_affinity.is_none() {
            return Some("its pods have no node affinity, so it is not set up to move them".into());
        }
        if operator.longhorn_replicas {
            let last = self.last_replicas.get_or_init(|| last_replicas(self.cluster));
            let volume = last.get(&state.nodes[node].name)?;
            return Some(format!("the node has the last healthy replica of the volume {volume}"));
        }
        None
    }

    fn runs(&self, helper: &'a str) -> bool {
        *self.helpers.borrow_mut().entry(helper).or_insert_with(|| {
            let named = self.state.classes.iter().filter(|it| it.workload.name.contains(helper));
            let mut pods = named.flat_map(|class| &class.pods).map(|pod| &self.state.pods[*pod]);
            pods.any(|pod| pod.is_live() && !pod.stuck)
        })
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Longhorn {
    #[collect(only_in = ["longhorn-replicas"])]
    spec: Replica,
    #[collect(only_in = ["longhorn-policy"])]
    value: String,
}

needs!(["longhorn-replicas", "longhorn-policy"] => Longhorn);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Replica {
    #[serde(rename = "nodeID")]
    node: String,
    volume_name: String,
    healthy_at: String,
    failed_at: String,
}

/// For each node that Longhorn will not release, a volume that has no healthy replica elsewhere.
fn last_replicas(cluster: &Cluster) -> BTreeMap<String, String> {
    let [replicas, policy] =
        ["longhorn-replicas", "longhorn-policy"].map(|need| cluster.known::<Longhorn>(need));
    let unread = |need| {
        cluster.missing(need, "Longhorn's replicas and settings are needed to check its budgets");
        BTreeMap::new()
    };
    if policy.objects.iter().any(|policy| policy.value != "block-if-contains-last-replica") {
        return BTreeMap::new();
    }
    if !replicas.complete {
        return unread("longhorn-replicas");
    }
    let mut nodes = BTreeMap::<_, BTreeSet<_>>::new();
    for replica in replicas.objects.iter().map(|replica| &replica.spec) {
        // One that is being rebuilt has not failed, and has not been healthy yet.
        if replica.failed_at.is_empty() && !replica.node.is_empty() {
            let healthy = !replica.healthy_at.is_empty();
            nodes.entry(&replica.volume_name).or_default().insert((&replica.node, healthy));
        }
    }
    let last = nodes.into_iter().filter_map(|(volume, places)| {
        let (node, _) = places.iter().find(|(_, healthy)| *healthy)?;
        places.iter().all(|(other, _)| other == node).then(|| ((*node).clone(), volume.clone()))
    });
    let last = BTreeMap::from_iter(last);
    let knows_policy = policy.complete || !policy.objects.is_empty();
    if knows_policy || last.is_empty() { last } else { unread("longhorn-policy") }
}
