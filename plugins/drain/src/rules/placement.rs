//! Evicted pods that find no place.

use upcheck_sdk::text::{count, list};
use upcheck_sdk::{Cluster, Phase, Report, Result, Severity, command};

use super::budgets::relax;
use super::{fate, locate, node_names, nodes_of, workloads_of};
use crate::budget::Budgets;
use crate::scheduler::fleet::{CONTROL_PLANE, MASTER};
use crate::scheduler::rehearsal::Rehearsal;
use crate::scheduler::stage::{Deadlock, ENOUGH};

pub fn last_place_lost(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (world, rehearsal) = Rehearsal::of(cluster)?;
    for (workload, pods) in &rehearsal.relabelled {
        let (namespace, kind) = (workload.namespace_or_default(), workload.kind.to_lowercase());
        let edit = command!("kubectl -n {} edit {} {}", namespace, kind, workload.name);
        let message = "its pods stay Pending after eviction: they cannot be scheduled on any \
                       node after kubeadm's changes";
        locate(report.blocker(workload, message), &world, pods)
            .evidence(format!(
                "kubeadm adds the taint {CONTROL_PLANE}:NoSchedule and removes the label {MASTER}"
            ))
            .remedy(format!(
                "Run {edit}. Add a toleration for `{CONTROL_PLANE}`, and select nodes by that \
                 label instead of `{MASTER}`."
            ))
            .phase(Phase::ControlPlane);
    }
    for (workload, pods) in &rehearsal.outlived {
        let message = "its pods stay Pending after eviction: it selects nodes by name, and the \
                       upgrade replaces them all";
        locate(report.blocker(workload, message), &world, pods);
    }
    Ok(())
}

pub fn pod_fits_nowhere(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (world, rehearsal) = Rehearsal::of(cluster)?;
    for (workload, stranded) in &rehearsal.homeless {
        let nodes = match stranded.drains {
            ENOUGH => format!("any of at least {ENOUGH} nodes"),
            _ => node_names(&world, &stranded.pods),
        };
        let message =
            format!("a pod evicted from {nodes} fits on no other node, and stays Pending");
        locate(report.warning(workload, message).evidence(&stranded.why), &world, &stranded.pods);
    }
    // Where one node is all there is, that is one fact, however many workloads it concerns.
    for (node, pods) in &rehearsal.confined {
        let severity = if world.nodes.len() == 1 { Severity::Info } else { Severity::Warning };
        let message = format!(
            "the pods of {} cannot be scheduled on any other node, so they stay Pending while \
             this one is drained",
            list(workloads_of(&world, pods))
        );
        let finding = report.add(severity, &world.nodes[*node].reference(), message);
        locate(finding, &world, pods).remedy(
            "Plan for the downtime, or add a node with the same labels and taints before the \
             drain.",
        );
    }
    Ok(())
}

pub fn no_room(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (world, rehearsal) = Rehearsal::of(cluster)?;
    let pods = &rehearsal.crowded_out;
    if !pods.is_empty() {
        let message = format!(
            "the other nodes cannot take all the pods of {}: some stay Pending during the drain",
            node_names(&world, pods)
        );
        let total = format!(
            "{} in all, from {}",
            count(pods.len(), "pod", "pods"),
            count(nodes_of(&world, pods).len(), "node", "nodes")
        );
        locate(report.general(Severity::Warning, message), &world, pods).evidence(total);
    }
    Ok(())
}

pub fn replacement_holds_budget(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (world, rehearsal) = Rehearsal::of(cluster)?;
    let (_, budgets) = Budgets::of(cluster)?;
    for Deadlock { verdict, stranded, certain } in &rehearsal.deadlocks {
        let verdict = &budgets.verdicts[*verdict];
        let (budget, pods) = (&budgets.all[verdict.budget], &stranded.pods);
        let message = format!(
            "it allows {} at a time, and the evicted pods get no running replacement, so the \
             rest cannot be evicted. {} {} not drain: {}",
            count(verdict.settled.allowed(), "eviction", "evictions"),
            node_names(&world, pods),
            if *certain { "will" } else { "may" },
            fate(cluster, &world, pods),
        );
        let on_node = |node| pods.iter().filter(|pod| world.pods[**pod].node == Some(node)).count();
        let most = nodes_of(&world, pods).into_iter().map(on_node).max().unwrap_or(1);
        let severity =
            if *certain && !budget.in_flux { Severity::Blocker } else { Severity::Warning };
        let why =
            if stranded.why.is_empty() { "the pods have no controller" } else { &stranded.why };
        locate(report.add(severity, &budget.reference, message).evidence(why), &world, pods)
            .remedy(format!("Add a node that can take the pods, or run {}.", relax(budget, most)));
    }
    Ok(())
}
