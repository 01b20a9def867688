//! What one node's labels, and the user, say about its upgrade.

use serde::Deserialize;

use crate::context::Override;
use crate::manager::Manager;
use crate::{Meta, Phase};

/// Labels whose value names the node's pool. Karpenter's come first, because its nodes also carry
/// their cloud's labels.
const POOL_LABELS: [(&str, Manager); 5] = [
    ("karpenter.sh/nodepool", Manager::Karpenter),
    ("karpenter.sh/provisioner-name", Manager::Karpenter),
    ("eks.amazonaws.com/nodegroup", Manager::Eks),
    ("cloud.google.com/gke-nodepool", Manager::Gke),
    ("kubernetes.azure.com/agentpool", Manager::Aks),
];
const EKS_COMPUTE_TYPE: &str = "eks.amazonaws.com/compute-type";

/// How one node is upgraded.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct NodeUpgrade {
    pub manager: Manager,
    pub kind: NodeKind,
    /// The manager's name for the node's group or pool, where a label gives it.
    pub pool: Option<String>,
    /// The machine keeps its disk and its runtime. Otherwise a new one takes its place.
    pub in_place: bool,
    /// The drain removes pods that have no controller, as `kubectl drain --force` does. That does
    /// not override a disruption budget: see [`Manager::on_refusal`].
    pub forced_drain: bool,
    /// The node's upgrade starts by itself once the control plane has moved.
    pub rolls_with_control_plane: bool,
}

/// What stands behind a Node object. Only a machine is drained for an upgrade.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NodeKind {
    Machine,
    /// One pod's sandbox. Its kubelet is real, and is upgraded by creating the pod again.
    Fargate,
    /// A virtual kubelet, which reports whatever version its provider was built with.
    Virtual,
}

impl NodeUpgrade {
    /// The last step before which a fault of this node can be fixed: pass it to `Finding::phase`.
    pub fn phase(&self) -> Phase {
        if self.rolls_with_control_plane { Phase::ControlPlane } else { Phase::Nodes }
    }
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct Node {
    pub metadata: Meta,
    status: Status,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    node_info: NodeInfo,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct NodeInfo {
    kubelet_version: String,
}

impl Node {
    pub fn is_control_plane(&self) -> bool {
        let roles = ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];
        roles.iter().any(|role| self.metadata.label(role).is_some())
    }

    /// Recent releases of kubeadm no longer write this annotation, so its absence proves nothing.
    pub fn joined_with_kubeadm(&self) -> bool {
        self.metadata.annotation("kubeadm.alpha.kubernetes.io/cri-socket").is_some()
    }

    /// Karpenter adds nodes to any cluster; the other managers bring their own control plane.
    pub fn rules_out_kubeadm(&self) -> bool {
        self.own_manager().is_some_and(|manager| manager != Manager::Karpenter)
    }

    /// The first override that matches.
    pub fn stated<'a>(&self, overrides: &'a [Override]) -> Option<&'a Override> {
        let has = |(key, value)| self.metadata.labels.get::<String>(key) == Some(value);
        overrides.iter().find(|entry| entry.labels.iter().all(has))
    }

    pub fn upgrade(
        &self,
        kubeadm: Option<bool>,
        distribution: Option<&str>,
        overrides: &[Override],
    ) -> NodeUpgrade {
        let nothing = Override::default();
        let stated = self.stated(overrides).unwrap_or(&nothing);
        // kubeadm comes before the distribution: EKS Anywhere runs EKS's builds under kubeadm.
        let manager = stated.manager.or(self.own_manager()).unwrap_or(match distribution {
            _ if kubeadm == Some(true) => Manager::Kubeadm,
            Some("k3s") => Manager::K3s,
            Some("rke2") => Manager::Rke2,
            _ => Manager::Kubectl,
        });

        // These refine a detected manager; one that the user names is taken as it is.
        let detected = stated.manager.is_none();
        let cluster_api =
            detected && self.metadata.annotation("cluster.x-k8s.io/machine").is_some();
        let cluster_api = cluster_api && matches!(manager, Manager::Kubeadm | Manager::Kubectl);
        let self_managed_ec2 = detected
            && kubeadm.is_some()
            && (manager, distribution) == (Manager::Kubectl, Some("eks"))
            && self.metadata.label(EKS_COMPUTE_TYPE) != Some("hybrid");
        let replaced = cluster_api || self_managed_ec2;

        NodeUpgrade {
            manager,
            kind: self.kind(),
            pool: self.pool().filter(|(by, _)| *by == manager).map(|(_, name)| name.to_owned()),
            in_place: stated.in_place.unwrap_or(manager.upgrades_in_place() && !replaced),
            forced_drain: stated.forced_drain.unwrap_or(manager.forces_drain() || cluster_api),
            rolls_with_control_plane: stated
                .rolls_with_control_plane
                .unwrap_or(manager.rolls_with_control_plane()),
        }
    }

    fn kind(&self) -> NodeKind {
        if self.metadata.label("type") == Some("virtual-kubelet") {
            NodeKind::Virtual
        } else if self.metadata.label(EKS_COMPUTE_TYPE) == Some("fargate") {
            NodeKind::Fargate
        } else {
            NodeKind::Machine
        }
    }

    fn pool(&self) -> Option<(Manager, &str)> {
        POOL_LABELS.iter().find_map(|(key, manager)| Some((*manager, self.metadata.label(key)?)))
    }

    /// The manager that the node itself shows. A kubelet's build comes before a cloud's pool label,
    /// which people copy onto other nodes to satisfy a chart's node selector.
    fn own_manager(&self) -> Option<Manager> {
        let kubelet = &self.status.node_info.kubelet_version;
        match self.pool() {
            Some((Manager::Karpenter, _)) => Some(Manager::Karpenter),
            _ if kubelet.contains("+k3s") => Some(Manager::K3s),
            _ if kubelet.contains("+rke2") => Some(Manager::Rke2),
            _ if self.metadata.label("node.openshift.io/os_id").is_some() => {
                Some(Manager::Openshift)
            }
            _ if self.kind() == NodeKind::Fargate => Some(Manager::Eks),
            pool => pool.map(|(manager, _)| manager),
        }
    }
}
