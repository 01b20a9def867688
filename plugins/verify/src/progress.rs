//! How far each pool of nodes is, and the nodes that are left cordoned.

use std::collections::BTreeMap;

use common::{Goal, is_control_plane, versions_in_use};
use upcheck_sdk::k8s::upgrader::NodeKind;
use upcheck_sdk::text::{count, list};
use upcheck_sdk::{Cluster, Progress, Report, Result, Severity, command};

use crate::clock::Side;
use crate::nodes::{Node, Nodes};
use crate::trouble::Degree;

fn pool<'a>(nodes: &'a Nodes, node: &Node) -> &'a str {
    let upgrade = nodes.upgrade(node);
    match &upgrade.pool {
        Some(pool) => pool,
        None if upgrade.kind == NodeKind::Fargate => "Fargate",
        None if is_control_plane(&node.metadata) => "control-plane",
        None => "workers",
    }
}

pub fn nodes_behind(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (nodes, goal) = (Nodes::of(cluster)?, Goal::of(cluster)?);
    let mut pools = BTreeMap::<_, Vec<_>>::new();
    for node in nodes.all() {
        let Some(version) = node.version() else {
            // A node reports nothing until its kubelet has started.
            if node.fault().is_none() {
                cluster
                    .doubt(format!("the node {} does not say which version it runs", node.name()));
            }
            continue;
        };
        // Nothing upgrades a node that was dead already.
        if !goal.is_reached(version) && nodes.degree(node) == Some(Degree::Lasting) {
            let before = Nodes::before(cluster)?;
            if before.was_broken(node) || !before.complete {
                continue;
            }
        }
        pools.entry(pool(&nodes, node)).or_default().push((node, version));
    }
    for (name, members) in pools {
        let behind = members.iter().filter(|(_, it)| !goal.is_reached(*it));
        let behind = Vec::from_iter(behind.map(|(node, _)| *node));
        let (done, total) = (members.len() - behind.len(), members.len());
        let progress = Progress { part: "nodes".to_owned(), done, total, optional: false };
        report
            .progress(name, progress)
            .evidence(versions_in_use(members.iter().map(|(_, it)| *it)));
        let Some(first) = behind.first() else { continue };
        let message = format!(
            "{name}: {} of {} not on {goal}",
            behind.len(),
            count(total, "node is", "nodes are")
        );
        let finding =
            report.general(Severity::Blocker, &message).key(name).pending().brief(message);
        finding.evidence(list(behind.iter().map(|node| node.name()))).all_related(&behind);
        if nodes.upgrade(first).kind == NodeKind::Fargate {
            finding.remedy("Restart the workloads of these pods. A new Fargate pod gets the control plane's version.");
        }
    }
    Ok(())
}

pub fn left_cordoned(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (nodes, goal) = (Nodes::of(cluster)?, Goal::of(cluster)?);
    let upgraded = nodes.all().filter(|it| it.has_reached(goal));
    for node in upgraded.filter(|it| it.is_cordoned() && !it.is_leaving()) {
        let before = Nodes::before(cluster)?;
        if before.get(node.name()).is_some_and(Node::is_cordoned) {
            continue;
        }
        let is_known = before.complete || cluster.before().is_none();
        if !is_known {
            cluster
                .missing(&Side::Before.need("nodes"), "it shows which nodes were cordoned already");
        }
        let uncordon = command!("kubectl uncordon {}", node.name());
        report
            .add(common::blocker_if(is_known), node, "the node is upgraded, and still cordoned")
            .pending()
            .remedy(format!("If no upgrader is at work on it, run {uncordon}."));
    }
    Ok(())
}
