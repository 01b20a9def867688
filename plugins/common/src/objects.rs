//! Parts of Kubernetes objects that several plugins read in the same way.

use serde::Deserialize;
use upcheck_sdk::Meta;

use crate::Fields;

/// The annotation that marks the API server's copy of a static pod.
pub const MIRROR_ANNOTATION: &str = "kubernetes.io/config.mirror";

/// The conditions of a node that is short of something.
pub const PRESSURES: [&str; 3] = ["MemoryPressure", "DiskPressure", "PIDPressure"];

/// Whether a pod is a static pod. Hosted control planes of other clusters are ordinary workloads.
/// Collect the pod's `ownerReferences`, [`MIRROR_ANNOTATION`] and its label `tier`.
pub fn is_static_pod(pod: &Meta) -> bool {
    match pod.controller() {
        Some(owner) => owner.kind == "Node",
        None => {
            pod.annotation(MIRROR_ANNOTATION).is_some()
                || pod.label("tier") == Some("control-plane")
        }
    }
}

/// Any object, of which only the name and the namespace are read.
#[derive(Deserialize, Fields)]
pub struct Named {
    pub metadata: Meta,
}

/// Any object, with its labels.
#[derive(Deserialize, Fields)]
pub struct Labelled {
    #[collect(labels)]
    pub metadata: Meta,
}

/// A node, with its labels and the version of its kubelet.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct Node {
    #[collect(labels)]
    pub metadata: Meta,
    pub status: NodeStatus,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct NodeStatus {
    pub node_info: NodeInfo,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct NodeInfo {
    pub kubelet_version: String,
}

/// The `status` of a pod or a PersistentVolume, with only its phase.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct PhaseStatus {
    pub phase: String,
}

/// Whether a node has the role, by its labels.
pub fn is_control_plane(node: &Meta) -> bool {
    let roles = ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];
    roles.iter().any(|role| node.label(role).is_some())
}
