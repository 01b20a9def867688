//! Who upgrades each node, and how.
//!
//! [`Upgraders::detect`] reads three needs by name. Declare them with at least these fields, and
//! list all three in the `needs` of each rule that calls it. A field that is left out reads as
//! absent, which changes the answer without an error.
//!
//! ```toml
#![doc = include_str!("../needs/upgrader.toml")]
//! ```
//!
//! The last two can be optional because [`Upgraders::is_kubeadm`] fails when it would have needed
//! them. Call it wherever a finding depends on kubeadm's absence.
//!
//! To tell whether system-upgrade-controller upgrades a node, and drains it, declare this need too:
//!
//! ```toml
#![doc = include_str!("../needs/plans.toml")]
//! ```
//!
//! ```no_run
//! use upcheck_sdk::k8s::upgrader::Upgraders;
//! use upcheck_sdk::{Cluster, Deserialize, Meta, Report, Result};
//!
//! #[derive(Deserialize)]
//! struct Node {
//!     metadata: Meta,
//! }
//!
//! fn disk_is_lost(cluster: &Cluster, report: &mut Report) -> Result<()> {
//!     let upgraders = Upgraders::detect(cluster);
//!     for node in cluster.read::<Node>("nodes")? {
//!         let upgrade = upgraders.node(&node.metadata.name);
//!         if !upgrade.in_place {
//!             report.warning(&node, "the node is replaced, with its disk").phase(upgrade.phase());
//!         }
//!     }
//!     Ok(())
//! }
//! ```

mod node;
mod plan;
mod stop;
mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use node::Node;
pub use node::{NodeKind, NodeUpgrade};
use plan::Plan;
pub use plan::upgrades_kubernetes;
pub use stop::{Step, WayOut};
pub use table::{OnRefusal, Traits, Upgrader};

use crate::context::Override;
pub use crate::manager::Manager;
use crate::{Cluster, Error, Meta, Object, Objects, Result};

const PLANS: &str = "upgrade-plans";
const KUBEADM_POD_ANNOTATIONS: [&str; 2] = [
    "kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint",
    "kubeadm.kubernetes.io/etcd.advertise-client-urls",
];

/// How this cluster and each of its nodes are upgraded: detected, then corrected by the user's
/// `[[node-upgrades]]`.
pub struct Upgraders {
    kubeadm: Option<bool>,
    nodes: BTreeMap<String, NodeUpgrade>,
    unlisted: NodeUpgrade,
}

impl Upgraders {
    /// Reads the needs that the [module](self) lists, once for all rules.
    pub fn detect(cluster: &Cluster) -> Rc<Self> {
        cluster.memo(|cluster| {
            let known = cluster.known::<Node>("nodes");
            let nodes: Vec<Node> = known.objects.into_iter().map(Object::into_inner).collect();
            // Without the nodes' annotations, finding nothing elsewhere proves nothing.
            let all_nodes = known.complete || cluster.is_accepted("nodes");
            let traces = || kubeadm_traces(cluster).filter(|found| *found || all_nodes);
            let plans = cluster.context.needs.contains_key(PLANS).then(|| cluster.known(PLANS));
            let plans = plans.into_iter().flat_map(|known| known.objects).map(Object::into_inner);
            let overrides = &cluster.context.node_upgrades;
            Self::new(&nodes, &Vec::from_iter(plans), overrides, cluster.distribution(), traces)
        })
    }

    fn new(
        nodes: &[Node],
        plans: &[Plan],
        overrides: &[Override],
        distribution: Option<&str>,
        kubeadm_traces: impl FnOnce() -> Option<bool>,
    ) -> Self {
        let kubeadm = stated_kubeadm(nodes, overrides)
            .or_else(|| nodes.iter().any(Node::joined_with_kubeadm).then_some(true))
            .or_else(kubeadm_traces)
            .or_else(|| has_other_control_plane(nodes, distribution).then_some(false));
        let upgrade = |node: &Node| node.upgrade(kubeadm, distribution, plans, overrides);
        Self {
            kubeadm,
            nodes: nodes.iter().map(|node| (node.metadata.name.clone(), upgrade(node))).collect(),
            unlisted: upgrade(&Node::default()),
        }
    }

    /// Whether kubeadm manages the cluster: it has `kubeadm-config`, or kubeadm's annotation on a
    /// node or static pod. Static pods alone prove nothing. An error if none was seen and some
    /// could not be read, unless the user has accepted that gap.
    ///
    /// `[[node-upgrades]]` comes first: yes if it gives any node to kubeadm, no if it gives every
    /// control-plane node to another manager.
    pub fn is_kubeadm(&self) -> Result<bool> {
        self.kubeadm.ok_or_else(|| {
            Error::unknown(
                "could not tell whether kubeadm manages the cluster: \
                 allow reading kubeadm-config, or set [[node-upgrades]]",
            )
        })
    }

    /// How a node is upgraded. One that was not read is taken for a node with no labels.
    pub fn node(&self, name: &str) -> &NodeUpgrade {
        self.nodes.get(name).unwrap_or(&self.unlisted)
    }

    /// The upgraders that these nodes have, each once.
    pub fn in_use(&self) -> BTreeSet<Upgrader> {
        self.nodes.values().map(|node| node.upgrader).collect()
    }

    /// Every node that was read, by name.
    pub fn nodes(&self) -> impl Iterator<Item = (&str, &NodeUpgrade)> {
        self.nodes.iter().map(|(name, upgrade)| (name.as_str(), upgrade))
    }
}

/// What the user's overrides say about the control plane, if they settle it.
fn stated_kubeadm(nodes: &[Node], overrides: &[Override]) -> Option<bool> {
    let stated = |node: &Node| Some(node.stated(overrides)?.manager? == Manager::Kubeadm);
    if nodes.is_empty() {
        return stated(&Node::default());
    }
    if nodes.iter().any(|node| stated(node) == Some(true)) {
        return Some(true);
    }
    let hosted = !nodes.iter().any(Node::is_control_plane);
    let mut deciding = nodes.iter().filter(|node| hosted || node.is_control_plane());
    deciding.all(|node| stated(node).is_some()).then_some(false)
}

/// Whether the control plane is a provider's or another installer's. One worker proves nothing where
/// the control plane has nodes of its own, as under EKS Anywhere.
fn has_other_control_plane(nodes: &[Node], distribution: Option<&str>) -> bool {
    let is_eks = distribution == Some("eks") && !nodes.is_empty();
    (is_eks || nodes.iter().any(Node::rules_out_kubeadm))
        && nodes.iter().filter(|node| node.is_control_plane()).all(Node::rules_out_kubeadm)
}

/// Whether kubeadm left its ConfigMap or annotated a static pod; `None` if that cannot be told.
fn kubeadm_traces(cluster: &Cluster) -> Option<bool> {
    #[derive(Deserialize)]
    struct Pod {
        metadata: Meta,
    }

    let config = cluster.known::<IgnoredAny>("kubeadm-config");
    if !config.objects.is_empty() {
        return Some(true);
    }
    let mut pods = cluster.read::<Pod>("system-pods");
    if pods.iter_mut().flatten().any(|pod| written_by_kubeadm(&pod.metadata)) {
        return Some(true);
    }
    let all_pods = pods.and_then(Objects::finish).is_ok() || cluster.is_accepted("system-pods");
    (all_pods && (config.complete || cluster.is_accepted("kubeadm-config"))).then_some(false)
}

/// A hosted control plane of another cluster belongs to a workload. Mirror pods belong to their
/// node, or in old releases to nothing.
fn written_by_kubeadm(pod: &Meta) -> bool {
    pod.controller().is_none_or(|owner| owner.kind == "Node")
        && KUBEADM_POD_ANNOTATIONS.iter().any(|key| pod.annotation(key).is_some())
}

#[cfg(test)]
mod tests;
