//! kube-proxy against the API server. Its version comes from its image: a node's
//! `kubeProxyVersion` only ever repeated the kubelet's.

use std::collections::HashMap;

use upcheck_sdk::k8s::ImageRef;
use upcheck_sdk::k8s::upgrader::Upgraders;
use upcheck_sdk::text::count;
use upcheck_sdk::{Cluster, Finding, ObjectRef, Report, Result, Severity, Version, command};

use crate::components::{Components, Image, ProxySet};
use crate::kubelet::Node;
use crate::policy::AllowedVersions;

/// A DaemonSet or static pod with an image outside the policy.
struct SkewedProxy {
    subject: ObjectRef,
    evidence: Vec<String>,
    state: State,
}

enum State {
    /// The DaemonSet's template has the image. It holds the fix.
    Configured(String),
    /// The template is right, and pods from an earlier one remain.
    NotRolledOut,
    Idle,
    Static,
}

impl SkewedProxy {
    fn report<'a>(
        &self,
        report: &'a mut Report,
        severity: Severity,
        fault: &str,
    ) -> &'a mut Finding {
        let finding = match self.state {
            State::Idle => report.info(&self.subject, format!("{fault}, but it runs on no node")),
            _ => report.add(severity, &self.subject, fault),
        };
        finding.all_evidence(&self.evidence);
        match &self.state {
            State::Configured(remedy) => finding.remedy(remedy),
            State::NotRolledOut => finding.remedy(format!(
                "Finish the rollout: check it with {}. With the OnDelete strategy, delete the \
                 old pods.",
                command!("kubectl -n kube-system rollout status daemonset/{}", self.subject.name)
            )),
            State::Idle => {
                finding.remedy("Update the DaemonSet before it runs again, or delete it.")
            }
            State::Static => finding.remedy(
                "On each node, set the image in kube-proxy's static pod manifest to the API \
                 server's current release.",
            ),
        }
    }
}

pub fn kube_proxy_too_old(cluster: &Cluster, report: &mut Report) -> Result<()> {
    // An earlier hop of the plan has brought kube-proxy along.
    if cluster.plan_start().is_some() {
        return Ok(());
    }
    let versions = AllowedVersions::of(cluster)?;
    let (next, oldest) = (versions.next, versions.oldest_on_nodes()?);
    let fault =
        format!("kube-proxy is too old for a {next} API server, which supports {oldest} and newer");
    for skewed in skewed_proxies(cluster, |release| release.is_before(oldest)) {
        // kubeadm rewrites its own DaemonSet, and no other, such as one for Windows nodes.
        let kubeadms = skewed.subject.name == "kube-proxy"
            && matches!(skewed.state, State::Configured(_) | State::NotRolledOut);
        match if kubeadms { Upgraders::detect(cluster).is_kubeadm() } else { Ok(false) } {
            Ok(false) => skewed.report(report, Severity::Blocker, &fault),
            Ok(true) => skewed
                .report(report, Severity::Warning, &fault)
                .evidence("kubeadm will replace it, but only after upgrading the control plane"),
            Err(undecided) => {
                cluster.doubt(undecided.to_string());
                skewed.report(report, Severity::Warning, &fault)
            }
        };
    }
    Ok(())
}

pub fn kube_proxy_too_new(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let newest = AllowedVersions::of(cluster)?.newest;
    let fault = format!("kube-proxy is newer than a {newest} API server, which is never supported");
    for skewed in skewed_proxies(cluster, |release| newest.is_before(release)) {
        skewed.report(report, Severity::Blocker, &fault);
    }
    Ok(())
}

fn skewed_proxies(cluster: &Cluster, wrong: impl Fn(Version) -> bool) -> Vec<SkewedProxy> {
    let found = Components::of(cluster);
    let wrong = |image: &Image| image.release().is_some_and(&wrong);
    let mut skewed_proxies = Vec::new();

    for (subject, set) in &found.proxy_sets {
        let describe = |image: &Image| match set.running.get(image) {
            None => format!("the pod template has {}", image.0),
            Some(pods) => format!("{} {}", count(pods, "pod runs", "pods run"), image.0),
        };
        let evidence: Vec<_> = set.images().filter(|image| wrong(image)).map(describe).collect();
        let state = match &set.template {
            _ if set.idle => State::Idle,
            Some(image) if !wrong(image) => State::NotRolledOut,
            _ => State::Configured(how_to_move(cluster, subject, set)),
        };
        if !evidence.is_empty() {
            skewed_proxies.push(SkewedProxy { subject: subject.clone(), evidence, state });
        }
    }

    // Where kube-proxy comes with the node, as on GKE and RKE2, the kubelet's finding covers both.
    let mut kubelets = None;
    for proxy in found.static_proxies.iter().filter(|proxy| wrong(&proxy.image)) {
        let kubelets = kubelets.get_or_insert_with(|| kubelet_releases(cluster));
        if kubelets.get(&proxy.node).copied() != proxy.image.release() {
            let evidence = vec![format!("the static pod runs {}", proxy.image.0)];
            skewed_proxies.push(SkewedProxy {
                subject: proxy.pod.clone(),
                evidence,
                state: State::Static,
            });
        }
    }
    skewed_proxies
}

pub fn how_to_move(cluster: &Cluster, subject: &ObjectRef, set: &ProxySet) -> String {
    let goal = "Move kube-proxy to the control plane's current release";
    let Some(Image(image)) = &set.template else { return format!("{goal}.") };
    let ImageRef { repository, tag, .. } = ImageRef::parse(image);
    let tag = tag.unwrap_or_default();
    // A vendor's tags do not follow from the version.
    let is_plain = !tag.contains(['-', '_']) && cluster.distribution().is_none();
    let current = cluster.current().ok().filter(|current| is_plain && current.patch.is_some());
    let set_image = command!(
        "kubectl -n kube-system set image daemonset/{} {}={}:{}",
        subject.name,
        set.container,
        repository,
        current.map_or("VERSION".to_owned(), |current| format!("v{current}"))
    );
    let add_on = tag.contains("eksbuild").then_some(
        "\nIf it is an EKS add-on: `aws eks update-addon --cluster-name CLUSTER --addon-name \
         kube-proxy --addon-version VERSION`.",
    );
    format!("{goal}: {set_image}.{}", add_on.unwrap_or_default())
}

fn kubelet_releases(cluster: &Cluster) -> HashMap<String, Version> {
    let nodes = cluster.read::<Node>("nodes").into_iter().flatten();
    nodes.filter_map(|node| Some((node.metadata.name.clone(), node.release()?))).collect()
}
