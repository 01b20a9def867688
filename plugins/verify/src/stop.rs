//! What to do about a regression: how to pause the roll, and whether there is a way back.

use std::collections::BTreeSet;

use common::Goal;
use upcheck_sdk::k8s::upgrader::{NodeKind, Step, Upgrader};
use upcheck_sdk::{Cluster, SignedDuration};

use crate::nodes::{Node, Nodes};

/// For each upgrader, the commands of this many pools are spelt out.
const POOLS_SHOWN: usize = 3;

struct Advice(Option<String>);

/// In a verification. `None` if the target is not known.
pub fn advice(cluster: &Cluster) -> Option<String> {
    let advice = cluster.memo(|cluster| {
        Advice(
            Nodes::of(cluster)
                .ok()
                .zip(Goal::of(cluster).ok())
                .map(|(nodes, goal)| advice_for(cluster, &nodes, |node| node.has_reached(goal))),
        )
    });
    advice.0.clone()
}

pub fn advice_for(cluster: &Cluster, nodes: &Nodes, is_upgraded: impl Fn(&Node) -> bool) -> String {
    let pools = |upgraded: bool| {
        let some = nodes
            .all()
            .filter(|node| is_upgraded(node) == upgraded)
            .map(|node| nodes.upgrade(node));
        let machines = some.filter(|it| it.kind == NodeKind::Machine);
        BTreeSet::from_iter(machines.map(|it| (it.upgrader, it.pool.as_deref())))
    };
    let (done, left) = (pools(true), pools(false));
    let mut lines = vec![match left.is_empty() {
        true => "Find the cause, and repair it or go back.".to_owned(),
        false => "Stop the roll, and find the cause before more nodes move.".to_owned(),
    }];
    lines.extend(steps("To pause", &left, |it| it.way_out().pause));
    lines.extend(steps("Way back for nodes", &done, |it| it.way_out().nodes_back));
    lines.extend(control_plane(cluster, done.iter().chain(&left).map(|(upgrader, _)| *upgrader)));
    lines.join("\n")
}

fn steps(
    title: &str,
    pools: &BTreeSet<(Upgrader, Option<&str>)>,
    step: fn(Upgrader) -> Step,
) -> Vec<String> {
    let pools = Vec::from_iter(pools);
    let line = |same: &[&(Upgrader, Option<&str>)]| {
        let names = same.iter().filter_map(|(_, pool)| *pool).filter(|_| same.len() <= POOLS_SHOWN);
        format!("{title} ({}): {}.", same[0].0, step(same[0].0).for_pools(&Vec::from_iter(names)))
    };
    pools.chunk_by(|a, b| a.0 == b.0).map(line).collect()
}

fn control_plane(cluster: &Cluster, upgraders: impl Iterator<Item = Upgrader>) -> Option<String> {
    // Karpenter's nodes, and nodes that are joined by hand, do not show whose control plane it is.
    let own = (cluster.distribution() == Some("eks")).then_some(Upgrader::Eks);
    let mut upgraders = Vec::from_iter(upgraders);
    upgraders.extend(own.filter(|_| !upgraders.contains(&Upgrader::Kubeadm)));
    let Some(days) = upgraders.iter().find_map(|it| it.traits().rollback_days) else {
        let words = upgraders.iter().max()?.way_out().control_plane_back;
        let words = words.or(upgraders.iter().find_map(|it| it.way_out().control_plane_back))?;
        return Some(format!("Way back for the control plane: {words}."));
    };
    // The control plane was upgraded after the earlier snapshot, so at least that long is left.
    let earlier = cluster.before().filter(|it| {
        it.version
            .zip(cluster.current().ok())
            .is_some_and(|(then, now)| then.release() < now.release())
    });
    let end = earlier.and_then(|it| {
        it.taken_at?.checked_add(SignedDuration::from_hours(24 * i64::from(days))).ok()
    });
    Some(match end.filter(|end| cluster.taken_at().is_some_and(|now| now < *end)) {
        Some(end) => format!(
            "The control plane can still go back, after its nodes, until at least {}.",
            end.strftime("%Y-%m-%d %H:%M UTC")
        ),
        None => format!(
            "The control plane can go back, after its nodes, within {days} days of its upgrade."
        ),
    })
}
