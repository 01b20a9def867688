//! Nodes that are not Ready, or short of something.

use common::PRESSURES;
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::k8s::upgrader::{Manager, Upgrader};
use upcheck_sdk::{Cluster, Finding, Report, Result, command};

use crate::node::{Node, Nodes, Transition, describe};

pub const WAIT: &str = "Wait for that to finish, and check again before the next step.";

pub fn control_plane_not_ready(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for node in Nodes::of(cluster).all().filter(|node| node.is_control_plane()) {
        let Some(ready) = node.not_ready() else { continue };
        let name = &node.metadata.name;
        let remedy = format!(
            "Find the cause with {}, and on the node with `journalctl -u kubelet`.\nIf the machine \
             no longer exists, remove its etcd member and run {}.",
            command!("kubectl describe node {}", name),
            command!("kubectl delete node {}", name)
        );
        let finding = match (node.transition, node.upgrade.manager) {
            (Some(transition), _) => {
                let message = format!("this control-plane node {transition}, and is not Ready");
                report.warning(node, message).remedy(WAIT)
            }
            (None, Manager::Kubeadm) => report
                .blocker(node, "kubeadm will refuse to upgrade while this node is not Ready")
                .remedy(remedy),
            (None, _) => report
                .blocker(
                    node,
                    "the upgrade cannot finish on this node, and restarts the rest of the control \
                 plane without it",
                )
                .remedy(remedy),
        };
        finding.evidence(describe(ready));
    }
    Ok(())
}

pub fn node_unhealthy(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for node in Nodes::of(cluster).staying() {
        match node.not_ready() {
            Some(_) if node.is_control_plane() || node.transition == Some(Transition::Joining) => {}
            Some(_) if node.stops_kops(cluster) => {}
            Some(ready) => {
                let message = "the node is not Ready, so evicted pods cannot move to it and its \
                               own drain may hang";
                warn(report, node, message).evidence(describe(ready));
            }
            None => {
                let is_judged =
                    node.transition.is_none() && node.upgrade.upgrader != Upgrader::Kops;
                let no_network = Condition::find(&node.conditions, "NetworkUnavailable");
                if let Some(fault) = no_network.filter(|it| it.is_true() && is_judged) {
                    let message = "the node is marked as having no network, so evicted pods cannot \
                                   move to it, and its own new pods may not start";
                    warn(report, node, message).evidence(describe(fault));
                    continue;
                }
                let all = node.conditions.iter();
                let pressures: Vec<_> =
                    all.filter(|c| c.is_true() && PRESSURES.contains(&c.kind.as_str())).collect();
                if pressures.is_empty() {
                    continue;
                }
                let message = "the node is under pressure, so it may reject or evict the pods \
                               that move to it during a drain";
                warn(report, node, message).all_evidence(pressures.into_iter().map(describe));
            }
        }
    }
    Ok(())
}

fn warn<'a>(report: &'a mut Report, node: &Node, message: &str) -> &'a mut Finding {
    report.warning(node, message).phase(node.phase()).remedy(format!(
        "Find the cause with {}, and repair or remove the node before others are drained.",
        command!("kubectl describe node {}", node.metadata.name)
    ))
}
