//! The rules, and the wording that they share.

pub mod budgets;
pub mod karpenter;
pub mod placement;
mod pod_security;
pub mod recreate;
pub mod unmanaged;

use std::collections::{BTreeMap, BTreeSet};

use upcheck_sdk::k8s::upgrader::{Manager, OnRefusal};
use upcheck_sdk::text::list;
use upcheck_sdk::{Cluster, Finding, ObjectRef};

use crate::model::World;
use crate::model::karpenter::Claims;

/// How many objects of one kind a finding relates.
const RELATED: usize = 10;

fn nodes_of(world: &World, pods: &[usize]) -> BTreeSet<usize> {
    pods.iter().filter_map(|pod| world.pods[*pod].node).collect()
}

fn node_names(world: &World, pods: &[usize]) -> String {
    list(nodes_of(world, pods).into_iter().map(|node| &world.nodes[node].name))
}

fn workloads_of<'a>(world: &'a World, pods: &[usize]) -> BTreeSet<&'a ObjectRef> {
    pods.iter().map(|pod| &world.class(*pod).workload).collect()
}

/// Relates these pods' workloads and nodes, says which pod is where, and takes their nodes' phase.
fn locate<'f>(finding: &'f mut Finding, world: &World, pods: &[usize]) -> &'f mut Finding {
    let mut by_node = BTreeMap::new();
    for pod in pods.iter().map(|pod| &world.pods[*pod]) {
        by_node.extend(pod.node.map(|node| (node, &pod.name)));
    }
    let workloads = workloads_of(world, pods).into_iter().filter(|it| it.kind != "Pod");
    finding.all_related(workloads.take(RELATED));
    finding.all_related(by_node.keys().take(RELATED).map(|node| world.nodes[*node].reference()));
    if let Some(phase) = by_node.keys().map(|node| world.nodes[*node].upgrade.phase()).min() {
        finding.phase(phase);
    }
    let places = by_node.iter().map(|(node, pod)| format!("{pod} on {}", world.nodes[*node].name));
    finding.evidence(list(places))
}

fn relate_pods(finding: &mut Finding, world: &World, pods: &[usize]) {
    finding.all_related(pods.iter().take(RELATED).map(|pod| world.reference(*pod)));
}

/// What the drainers of these pods' nodes do when an eviction keeps being refused.
fn fate(cluster: &Cluster, world: &World, pods: &[usize]) -> String {
    let fates = nodes_of(world, pods).into_iter().map(|node| {
        let node = &world.nodes[node];
        match (node.upgrade.manager, node.upgrade.manager.on_refusal()) {
            (Manager::Karpenter, _) => match Claims::of(cluster).grace_period(&node.name) {
                Some(period) => format!("Karpenter deletes the pod by force within {period}"),
                None => "Karpenter never replaces the node".into(),
            },
            (Manager::Openshift, _) => {
                "the MachineConfigPool stops updating and becomes degraded".into()
            }
            (_, OnRefusal::Hangs) => "the drain hangs".into(),
            (by, OnRefusal::FailsAfter { minutes }) => {
                format!("{by} fails the upgrade after {minutes} minutes")
            }
            (by, OnRefusal::DeletesAfter { minutes }) => {
                format!("{by} waits {minutes} minutes, then deletes the pod by force")
            }
        }
    });
    Vec::from_iter(BTreeSet::from_iter(fates)).join(", or ")
}
