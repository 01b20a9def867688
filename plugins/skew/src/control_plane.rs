//! API servers, controller managers and schedulers against the first upgraded API server.

use std::collections::BTreeMap;

use upcheck_sdk::k8s::upgrader::{Manager, Upgraders};
use upcheck_sdk::{Cluster, Finding, ObjectRef, Report, Result, Version};

use crate::components::{Components, StaticPod};
use crate::policy::AllowedVersions;

pub fn control_plane_skew(cluster: &Cluster, report: &mut Report) -> Result<()> {
    // An earlier hop of the plan has brought every control-plane node along.
    if cluster.plan_start().is_some() {
        return Ok(());
    }
    let versions = AllowedVersions::of(cluster)?;
    let (next, newest, oldest) =
        (versions.next, versions.newest, versions.oldest_in_control_plane());
    let pods = &Components::of(cluster).control_plane;

    for (node, pods) in by_node(pods, |release, _| release.is_before(oldest)) {
        let message = format!(
            "this node's control plane is too old to run beside a {next} API server, \
             which supports {oldest} and newer"
        );
        let finding = report.blocker(&node, message).key("behind");
        show(finding, &pods);
        let upgraders = Upgraders::detect(cluster);
        let upgrade = upgraders.node(&node.name);
        if upgrade.manager == Manager::Kubeadm && upgrade.in_place {
            finding.remedy(format!(
                "Finish the previous upgrade first: on this node, install kubeadm {oldest} and run \
                 `kubeadm upgrade node`."
            ));
        }
    }
    for (node, pods) in
        by_node(pods, |release, emulated| newest.is_before(emulated.unwrap_or(release)))
    {
        let message = format!("this node's control plane is already newer than {newest}");
        let finding = report.blocker(&node, message).key("ahead").remedy(
            "If an upgrade is under way, check against its version with `--to`. \
             Otherwise put these static pods back on the API server's release.",
        );
        show(finding, &pods);
    }
    Ok(())
}

/// A node's static pods are upgraded together, so the node is the thing to fix.
fn by_node(
    pods: &[StaticPod],
    wrong: impl Fn(Version, Option<Version>) -> bool,
) -> BTreeMap<ObjectRef, Vec<&StaticPod>> {
    let mut nodes: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for pod in
        pods.iter().filter(|pod| pod.image.release().is_some_and(|it| wrong(it, pod.emulated)))
    {
        let subject = match pod.node.as_str() {
            "" => pod.pod.clone(),
            node => ObjectRef::new("v1", "Node", None, node),
        };
        nodes.entry(subject).or_default().push(pod);
    }
    nodes
}

fn show(finding: &mut Finding, pods: &[&StaticPod]) {
    for pod in pods {
        finding.related(&pod.pod).evidence(format!("{} runs {}", pod.component, pod.image.0));
    }
}
