//! The images of running pods, which a drain makes other nodes pull.

use std::collections::{BTreeMap, BTreeSet};

use common::{Fields, MIRROR_ANNOTATION, PhaseStatus, needs};
use upcheck_sdk::{
    Cluster, Deserialize, Error, Meta, ObjectRef, Report, Result, Severity, Subject,
};

use crate::containers::Containers;
use crate::planned::Planned;
use crate::remote::Remote;

/// Below the host's default limit on lookups, with room for the other rules.
const MOST_IMAGES: usize = 15_000;
const WORKLOADS_SHOWN: usize = 5;

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Pod {
    #[collect(ownerReferences, labels["pod-template-hash"], annotations[MIRROR_ANNOTATION])]
    metadata: Meta,
    spec: Containers,
    status: PhaseStatus,
}

needs!(["pods"] => Pod);

pub fn running_image_gone(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let remote = Remote::of(cluster)?;
    let users = users(cluster);
    if users.is_empty() {
        return Err(Error::not_applicable("there is no image to check"));
    }
    let images = Vec::from_iter(users.keys().take(MOST_IMAGES).map(String::as_str));
    let answers = remote.exist(cluster, &images);
    if users.len() > images.len() && remote.is_reached() {
        let message = format!("only {MOST_IMAGES} of {} running images were checked", users.len());
        report.general(Severity::Info, message);
    }

    let planned = Planned::of(cluster)?.subjects();
    for ((image, users), _) in
        users.iter().zip(answers).filter(|(_, exists)| *exists == Some(false))
    {
        // A planned workload is checked by the image that it is about to get.
        let is_planned = |user: &&ObjectRef| planned.iter().any(|own| own.is_same_object(user));
        let users = Vec::from_iter(users.iter().filter(|user| !is_planned(user)));
        let Some((first, others)) = users.split_first() else { continue };
        let name = remote.name(image);
        let message = format!(
            "{name} is not in its registry, so these pods cannot start on a node that has not \
             cached it"
        );
        let finding = report.warning(first, message).key(image);
        if !others.is_empty() {
            finding.evidence(format!("workloads that run it: {}", users.len()));
        }
        finding.all_related(others.iter().take(WORKLOADS_SHOWN));
    }
    Ok(())
}

/// The workloads that run each image.
fn users(cluster: &Cluster) -> BTreeMap<String, BTreeSet<ObjectRef>> {
    let mut users: BTreeMap<String, BTreeSet<ObjectRef>> = BTreeMap::new();
    for pod in cluster.read::<Pod>("pods").into_iter().flatten() {
        if pod.status.phase != "Running" {
            continue;
        }
        // A static pod stays on its node, so it has no user here. Its image still shows whether
        // the control plane's registry is allowed.
        let is_static = pod.metadata.annotation(MIRROR_ANNOTATION).is_some();
        let user = (!is_static).then(|| pod.metadata.workload().unwrap_or_else(|| pod.reference()));
        for image in pod.spec.pulled() {
            users.entry(image.to_owned()).or_default().extend(user.clone());
        }
    }
    users
}
