//! The members of etcd that run as static pods.

use std::collections::BTreeSet;

use common::is_static_pod;
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::k8s::upgrader::Manager;
use upcheck_sdk::{Cluster, Object, Report, Result};

use crate::health::WAIT;
use crate::node::{Nodes, Transition, describe, is_starting, outlasts_maintenance};
use crate::pod::Pod;

pub fn etcd_member_down(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let nodes = Nodes::of(cluster);
    let mut pods = cluster.read::<Pod>("system-pods")?;
    let is_member =
        |pod: &Pod| is_static_pod(&pod.metadata) && pod.metadata.label("component") == Some("etcd");
    let members: Vec<_> = pods.by_ref().filter(|pod| is_member(pod)).collect();
    for member in &members {
        check_member(cluster, report, &nodes, member);
    }
    pods.finish()?;

    // kubeadm runs a member on every control-plane node, or on none.
    let hosts: BTreeSet<_> = members.iter().map(|member| &member.spec.node_name).collect();
    for node in nodes.all().filter(|node| node.is_control_plane() && !hosts.is_empty()) {
        let settled = node.transition.is_none() && node.not_ready().is_none();
        if settled
            && node.upgrade.manager == Manager::Kubeadm
            && !hosts.contains(&node.metadata.name)
        {
            let message = "this control-plane node has no etcd pod; if it is still a member, \
                           kubeadm will refuse to upgrade etcd";
            report
                .warning(node, message)
                .evidence(format!("etcd pods on other nodes: {}", hosts.len()))
                .remedy(
                    "Restore `/etc/kubernetes/manifests/etcd.yaml` on the node, or confirm with \
                     `etcdctl member list` that it is not a member.",
                );
        }
    }
    Ok(())
}

fn check_member(cluster: &Cluster, report: &mut Report, nodes: &Nodes, member: &Object<Pod>) {
    let ready = Condition::find(&member.status.conditions, "Ready");
    let Some(ready) = ready.filter(|ready| !ready.is_true()) else { return };
    let node = nodes.get(&member.spec.node_name);
    // Every pod of a lost node is marked as not ready, and that node has its own finding.
    if node.is_some_and(|node| node.is_control_plane() && node.not_ready().is_some()) {
        return;
    }

    // An upgrade replaces the static pod without cordoning its node.
    let node_created = node.and_then(|node| node.metadata.creation_timestamp);
    let replaced = member.metadata.deletion_timestamp.is_some()
        || is_starting(cluster, &member.metadata, node_created) && !member.keeps_crashing();
    let temporary_cause = match node.and_then(|node| node.transition) {
        Some(Transition::Maintenance) if outlasts_maintenance(cluster, ready) => None,
        Some(transition) => Some(format!("its node {transition}")),
        None if node.is_none() && nodes.complete => Some("its node is gone".to_owned()),
        None => replaced.then(|| "its pod is being replaced".to_owned()),
    };
    let finding = match temporary_cause {
        Some(why) => {
            report.warning(member, format!("this etcd member is not ready, and {why}")).remedy(WAIT)
        }
        None => report.blocker(
            member,
            "etcd cannot be upgraded without risking its quorum while this member is down",
        ),
    };
    finding.evidence(describe(ready));
    if member.restarts() > 0 {
        finding.evidence(format!("restarts: {}", member.restarts()));
    }
    finding.all_related(node);
}
