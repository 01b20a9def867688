//! Pods that are no longer there at all, and that no count of ready pods misses.

use common::Goal;
use upcheck_sdk::text::list;
use upcheck_sdk::{Cluster, ObjectRef, Report, Result};

use crate::nodes::{Node, Nodes};
use crate::pods::Pods;
use crate::trouble::{Degree, Earlier, Trouble};
use crate::workloads::{self, Workloads};

pub const SYSTEM: &str = "kube-system";

pub fn pods_vanished(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (nodes, pods, goal) = (Nodes::of(cluster)?, Pods::of(cluster)?, Goal::of(cluster)?);
    pods.require(cluster)?;
    if cluster.before().is_none() {
        return Ok(());
    }
    let (now, before) = (Workloads::of(cluster)?, Workloads::before(cluster)?);
    if let Some(need) = &before.gap {
        return Err(cluster.missing(need, "it shows what ran before"));
    }
    let (pods_before, nodes_before) = (Pods::before(cluster)?, Nodes::before(cluster)?);
    let is_working = |node: &&Node| node.fault().is_none() && !node.is_leaving();
    let [working, worked] = [&nodes, &nodes_before].map(|it| it.all().filter(is_working).count());
    for (workload, then) in
        before.counts.iter().filter(|(_, it)| it.wanted > 0 && now.gap.is_none())
    {
        let was_on = pods_before.of_workload(workload).iter().filter(|it| it.is_static);
        let left =
            was_on.filter(|old| pods.of_workload(workload).iter().all(|it| it.node != old.node));
        let left = Vec::from_iter(left.filter_map(|old| nodes.get(&old.node)).filter(is_working));
        let trouble = match now.counts.get(workload) {
            // A static pod is made again with each change of its manifest, ahead of its kubelet.
            _ if !left.is_empty() => {
                let is_over = left.iter().any(|node| node.has_reached(goal));
                let degree = if is_over { nodes.degree_since(None) } else { Degree::Failing };
                let names = list(left.iter().map(|node| node.name()));
                Trouble::new(workload, degree, format!("this static pod is gone from {names}"))
            }
            // With its spec unchanged, it is the new nodes that lack a label or have a taint.
            Some(own)
                if own.generation.is_some()
                    && own.generation == then.generation
                    && then.wanted >= worked
                    && own.wanted < then.wanted
                    && own.wanted * 2 < working =>
            {
                let message =
                    format!("it ran on every node, and now selects {} of {working}", own.wanted);
                Trouble::new(workload, nodes.degree_since(None), message)
            }
            None => {
                why_missed(workload).into_iter().for_each(|why| _ = report.warning(workload, why));
                continue;
            }
            _ => continue,
        };
        trouble.judge(cluster, report, Earlier::Healthy);
    }
    Ok(())
}

/// Nothing shows who removed a workload. Most are their team's to remove.
fn why_missed(workload: &ObjectRef) -> Option<&'static str> {
    match workloads::is_counted(workload) {
        true => {
            (workload.namespace.as_deref() == Some(SYSTEM)).then_some("it is gone from kube-system")
        }
        false if ["", "apps"].contains(&workload.group()) => None,
        false => Some("all its pods are gone"),
    }
}
