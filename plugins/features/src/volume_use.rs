//! Which in-tree volume types this upgrade affects, and who uses them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use common::{Component, Fields, Node, PhaseStatus, Workload, needs};
use serde::de::IgnoredAny;
use upcheck_sdk::k8s::upgrader::Upgraders;
use upcheck_sdk::{Cluster, Deserialize, Meta, ObjectRef, Result, Subject, Version};

use crate::sources::{self, Origin};
use crate::tables::{self, MIGRATED, REMOVED, VolumeType};

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct Pod {
    #[collect(ownerReferences, labels["pod-template-hash"], not_in = ["planned"])]
    metadata: Meta,
    pub spec: PodSpec,
    #[collect(not_in = ["planned"])]
    status: PhaseStatus,
}

needs!(["pods", "planned"] => Pod);
needs!(["planned"] => Workload<PodSpec>);
needs!(["nodes"] => Node);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct PodSpec {
    volumes: Vec<Volume>,
}

/// A volume names its type with a key. Only that key matters: collecting one field below it shows
/// that it is there, and keeps the rest out.
pub type Keys = BTreeMap<String, IgnoredAny>;

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Volume {
    name: String,
    persistent_volume_claim: Option<ClaimSource>,
    #[serde(flatten)]
    #[collect([..REMOVED].readOnly, [..MIGRATED].readOnly, gitRepo.readOnly, ephemeral.readOnly)]
    keys: Keys,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct ClaimSource {
    claim_name: String,
}

#[derive(Deserialize, Fields, Default, Clone, PartialEq, Eq, Hash)]
#[serde(default)]
struct ClaimRef {
    namespace: String,
    name: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct PersistentVolume {
    pub spec: PersistentVolumeSpec,
    #[collect(not_in = ["planned"])]
    status: PhaseStatus,
}

needs!(["persistentvolumes", "planned"] => PersistentVolume);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct PersistentVolumeSpec {
    #[collect(not_in = ["planned"])]
    claim_ref: Option<ClaimRef>,
    #[serde(flatten)]
    #[collect([..REMOVED].readOnly)]
    #[collect([..MIGRATED].readOnly, not_in = ["planned"])]
    pub keys: Keys,
}

impl PodSpec {
    pub fn volume_keys(&self) -> Vec<&Keys> {
        self.volumes.iter().map(|volume| &volume.keys).collect()
    }
}

impl Volume {
    fn claim(&self, pod: &Meta) -> Option<ClaimRef> {
        let generated =
            || self.keys.contains_key("ephemeral").then(|| format!("{}-{}", pod.name, self.name));
        let named = self.persistent_volume_claim.as_ref().map(|source| source.claim_name.clone());
        Some(ClaimRef { namespace: pod.namespace.clone(), name: named.or_else(generated)? })
    }
}

/// One affected type.
pub struct Usage {
    pub kind: VolumeType,
    /// The release from which the in-tree plugin stops serving this cluster.
    pub since: Version,
    /// Each claimed PersistentVolume, with the workloads whose pods mount it.
    pub persistent: Vec<(ObjectRef, BTreeSet<ObjectRef>)>,
    /// Workloads whose pods have such a volume in their own spec.
    pub inline: BTreeSet<ObjectRef>,
}

pub fn affected(cluster: &Cluster) -> Result<Rc<Vec<Usage>>> {
    let (current, target) = (cluster.current()?, cluster.target()?);
    cluster.try_memo(|cluster| {
        let mut usages = crossed(cluster, current, target)?;
        if !usages.is_empty() {
            find_users(cluster, &mut usages);
        }
        Ok(usages)
    })
}

/// What stopped working before the oldest kubelet's release is not this upgrade's doing.
fn crossed(cluster: &Cluster, current: Version, target: Version) -> Result<Vec<Usage>> {
    let nodes = cluster.read::<Node>("nodes").into_iter().flatten();
    let kubelets = nodes.filter_map(|node| Version::parse(&node.status.node_info.kubelet_version));
    let oldest = kubelets.filter(|version| version.major == 1).map(Version::release).min();
    let oldest = oldest.map_or(current.release(), |oldest| oldest.min(current.release()));
    let crosses = |release: &Version| oldest < release.release() && !target.is_before(*release);

    let usage = |kind: VolumeType| {
        let by_default = Some(kind.from).filter(|from| crosses(from) && !opts_out(cluster, &kind));
        let since = by_default.or(Some(kind.final_from).filter(crosses))?;
        Some(Usage { kind, since, persistent: Vec::new(), inline: BTreeSet::new() })
    };
    Ok(tables::volume_types()?.into_iter().filter_map(usage).collect())
}

/// Whether every kubelet is seen to keep the old behaviour.
fn opts_out(cluster: &Cluster, kind: &VolumeType) -> bool {
    let Some((gate, value)) = kind.opt_out() else { return false };
    let sources = sources::all(cluster);
    let kubelets = sources.iter().filter(|source| source.component == Component::Kubelet);
    let keeping: Vec<_> =
        kubelets.filter(|source| source.gates.get(gate) == Some(&Some(value))).collect();
    keeping.iter().any(|source| source.origin == Origin::KubeletConfig)
        || keeping.len() >= Upgraders::detect(cluster).nodes().count().max(1)
}

fn find_users(cluster: &Cluster, usages: &mut [Usage]) {
    let mut by_claim = HashMap::new();
    for volume in cluster.read::<PersistentVolume>("persistentvolumes").into_iter().flatten() {
        if let Some(claim) = &volume.spec.claim_ref
            && !matches!(volume.status.phase.as_str(), "Released" | "Failed")
            && let Some(at) =
                usages.iter().position(|usage| volume.spec.keys.contains_key(&usage.kind.field))
        {
            by_claim.insert(claim.clone(), (at, usages[at].persistent.len()));
            usages[at].persistent.push((volume.reference(), BTreeSet::new()));
        }
    }
    for pod in cluster.read::<Pod>("pods").into_iter().flatten() {
        if matches!(pod.status.phase.as_str(), "Succeeded" | "Failed") {
            continue;
        }
        let workload = || pod.metadata.workload().unwrap_or_else(|| pod.reference());
        for volume in &pod.spec.volumes {
            if let Some((at, index)) = volume.claim(&pod.metadata).and_then(|c| by_claim.get(&c)) {
                usages[*at].persistent[*index].1.insert(workload());
            } else if let Some(usage) =
                usages.iter_mut().find(|u| volume.keys.contains_key(&u.kind.field))
            {
                usage.inline.insert(workload());
            }
        }
    }
}
