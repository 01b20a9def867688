//! How far the control plane and kube-proxy are, once the upgrade has begun.

use std::collections::BTreeMap;

use common::{Goal, versions_in_use};
use upcheck_sdk::{Cluster, ObjectRef, Progress, Report, Result, Severity, Version};

use crate::components::{Components, Image};
use crate::kube_proxy::how_to_move;
use crate::policy::AllowedVersions;

pub fn control_plane_behind(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (goal, current, found) = (Goal::of(cluster)?, cluster.current()?, Components::of(cluster));
    let mut by_node: BTreeMap<&str, Vec<(&str, Version)>> = BTreeMap::new();
    for pod in &found.control_plane {
        let running = pod.emulated.or(pod.image.version());
        by_node.entry(&pod.node).or_default().extend(running.map(|it| (pod.component, it)));
    }
    by_node.retain(|_, running| !running.is_empty());
    let mut done = 0;
    for (node, running) in &by_node {
        let behind = Vec::from_iter(running.iter().filter(|(_, it)| !goal.is_reached(*it)));
        if behind.is_empty() {
            done += 1;
            continue;
        }
        let message = format!("this node's control plane is not on {goal} yet");
        let evidence =
            behind.iter().map(|(component, version)| format!("{component} runs {version}"));
        let node = ObjectRef::new("v1", "Node", None, node);
        report.blocker(&node, message).pending().all_evidence(evidence);
    }
    let total = by_node.len().max(1);
    if done == by_node.len() {
        done = total - usize::from(!goal.is_reached(current));
        if done < total {
            report
                .general(Severity::Blocker, format!("the API server runs {current}, not {goal}"))
                .pending();
        }
    }
    let progress = Progress { part: "control plane".to_owned(), done, total, optional: false };
    report.progress("", progress).evidence(current.to_string());
    Ok(())
}

pub fn kube_proxy_behind(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (goal, found) = (Goal::of(cluster)?.without_patch(), Components::of(cluster));
    let target = cluster.target()?;
    let oldest = AllowedVersions::between(None, target).oldest_on_nodes()?;
    let has_moved = cluster.current().is_ok_and(|current| goal.is_reached(current));
    for (subject, set) in found.proxy_sets.iter().filter(|(_, set)| !set.idle) {
        let pods = set.running.iter().flat_map(|(image, pods)| std::iter::repeat_n(image, *pods));
        let running = Vec::from_iter(
            pods.chain(set.template.iter().filter(|_| set.running.is_empty()))
                .filter_map(Image::version),
        );
        let (done, total) =
            (running.iter().filter(|it| goal.is_reached(**it)).count(), running.len());
        if total == 0 {
            continue;
        }
        let progress = Progress { part: "add-ons".to_owned(), done, total, optional: true };
        report.progress(&subject.name, progress).evidence(versions_in_use(running.iter().copied()));

        let is_set = set.template.iter().filter_map(Image::version).any(|it| goal.is_reached(it));

        let finding =
            if running.iter().any(|it| it.is_before(oldest) || target.release() < it.release()) {
                let message =
                    format!("a {goal} API server supports kube-proxy from {oldest} to {goal}");
                report.blocker(subject, message).pending()
            } else if done < total && has_moved && !is_set {
                let message = format!("kube-proxy is not on {goal}, which the skew policy allows");
                report.warning(subject, &message).brief(message)
            } else {
                continue;
            };
        finding.evidence(format!("it runs {}", versions_in_use(running)));
        if has_moved && !is_set {
            finding.remedy(how_to_move(cluster, subject, set));
        }
    }
    Ok(())
}
