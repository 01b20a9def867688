//! The images of planned workloads.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use common::{Fields, PodTemplate, Workload, needs};
use upcheck_sdk::{
    Cluster, Deserialize, Error, Object, ObjectRef, Report, Result, Severity, Subject,
};

use crate::containers::Containers;
use crate::control_plane::fault;
use crate::nodes::{Node, Nodes, Placement};
use crate::remote::{Image, Remote};

#[derive(Deserialize, Fields, Default)]
struct PodSpec {
    #[serde(flatten)]
    containers: Containers,
    #[serde(flatten)]
    placement: Placement,
}

needs!(["planned"] => Workload<PodSpec>);
needs!(["planned"] => PodTemplate<PodSpec>);

pub struct Planned {
    workloads: Vec<Object<Workload<PodSpec>>>,
    pods: Vec<Object<PodTemplate<PodSpec>>>,
}

impl Planned {
    pub fn of(cluster: &Cluster) -> Result<Rc<Self>> {
        cluster.try_memo(|cluster| {
            let mut workloads = Vec::new();
            for (group, kind) in Workload::<PodSpec>::KINDS {
                workloads.extend(cluster.read("planned")?.of_kind(group, kind));
            }
            let pods = cluster.read("planned")?.of_kind("", "Pod").collect();
            Ok(Self { workloads, pods })
        })
    }

    fn specs(&self) -> impl Iterator<Item = (ObjectRef, &PodSpec)> {
        let workloads = self.workloads.iter().map(|own| (own.reference(), &own.template().spec));
        workloads.chain(self.pods.iter().map(|pod| (pod.reference(), &pod.spec)))
    }

    pub fn subjects(&self) -> Vec<ObjectRef> {
        self.specs().map(|(subject, _)| subject).collect()
    }
}

pub fn planned_image_missing(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (remote, planned) = (Remote::of(cluster)?, Planned::of(cluster)?);
    let names = BTreeSet::from_iter(planned.specs().flat_map(|(_, spec)| spec.containers.pulled()));
    let names = Vec::from_iter(names);
    if names.is_empty() {
        return Err(Error::not_applicable("there is no image to check"));
    }
    let answers = BTreeMap::from_iter(names.iter().copied().zip(remote.describe(cluster, &names)));
    for (subject, spec) in planned.specs() {
        for name in BTreeSet::from_iter(spec.containers.pulled()) {
            let Some(image) = &answers[name] else { continue };
            let nodes = Nodes::of(cluster, &remote);
            let candidates = candidates(&nodes.known, &spec.placement, image);
            let lacking =
                Vec::from_iter(candidates.iter().copied().filter(|node| node.lacks(image)));
            let Some(fault) = fault(image, &lacking) else { continue };

            let cached = "its nodes have it cached, but a new node could not pull it";
            let fits_elsewhere =
                lacking.len() < candidates.len() || (nodes.is_open && !image.platforms.is_empty());
            let mitigation = nodes
                .cache_mitigation(&lacking, name, cached)
                .filter(|_| spec.containers.takes_cached(name))
                .or((fits_elsewhere && subject.kind != "DaemonSet")
                    .then_some("its pods fail only if they are scheduled there"));
            let severity = if mitigation.is_some() { Severity::Warning } else { Severity::Blocker };
            let finding = report.add(severity, &subject, format!("{} {fault}", remote.name(name)));
            finding.key(name);
            finding.all_evidence(image.exists.then(|| image.built_for())).all_evidence(mitigation);
        }
    }
    Ok(())
}

/// The nodes that may get the pod. Many charts select no operating system, and a cluster with
/// Windows nodes keeps their pods away by other means, so those count only if there is no other.
fn candidates<'a>(nodes: &'a [Node], placement: &Placement, image: &Image) -> Vec<&'a Node> {
    let admitted = nodes.iter().filter(|node| node.platform().is_some() && placement.admits(node));
    let (alike, others): (Vec<_>, _) =
        admitted.partition(|node| image.platforms.iter().any(|platform| node.runs(&platform.os)));
    if alike.is_empty() { others } else { alike }
}
