use std::fmt;

use serde::{Deserialize, Serialize};

/// The tool or service that upgrades a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Manager {
    /// `kubeadm upgrade`, around a `kubectl drain`.
    Kubeadm,
    /// Nothing recognised: someone runs `kubectl drain`.
    Kubectl,
    K3s,
    Rke2,
    /// An EKS managed node group, or Fargate.
    Eks,
    /// Karpenter, also as EKS Auto Mode and AKS node auto-provisioning.
    Karpenter,
    Gke,
    Aks,
    /// The Machine Config Operator.
    Openshift,
}

/// What a drain does, by default, when an eviction is always refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OnRefusal {
    Hangs,
    FailsAfter { minutes: u32 },
    DeletesAfter { minutes: u32 },
}

impl Manager {
    pub const ALL: [Self; 9] = [
        Self::Kubeadm,
        Self::Kubectl,
        Self::K3s,
        Self::Rke2,
        Self::Eks,
        Self::Karpenter,
        Self::Gke,
        Self::Aks,
        Self::Openshift,
    ];

    /// Karpenter hangs unless the node has a `terminationGracePeriod`, which the caller must check.
    pub fn on_refusal(self) -> OnRefusal {
        match self {
            // https://docs.aws.amazon.com/eks/latest/userguide/managed-node-update-behavior.html
            Self::Eks => OnRefusal::FailsAfter { minutes: 15 },
            // The default of `az aks nodepool update --drain-timeout`.
            Self::Aks => OnRefusal::FailsAfter { minutes: 30 },
            // https://cloud.google.com/kubernetes-engine/docs/concepts/node-pool-upgrade-strategies
            Self::Gke => OnRefusal::DeletesAfter { minutes: 60 },
            Self::Kubeadm
            | Self::Kubectl
            | Self::K3s
            | Self::Rke2
            | Self::Karpenter
            | Self::Openshift => OnRefusal::Hangs,
        }
    }

    /// AKS keeps the machine but reimages it, which loses as much as replacing it.
    pub(crate) fn upgrades_in_place(self) -> bool {
        !matches!(self, Self::Eks | Self::Karpenter | Self::Gke | Self::Aks)
    }

    /// Nobody is there to be asked about a pod with no controller when a service drains.
    pub(crate) fn forces_drain(self) -> bool {
        matches!(self, Self::Eks | Self::Karpenter | Self::Gke | Self::Aks | Self::Openshift)
    }

    /// By default Karpenter sees drift, GKE upgrades node pools automatically, `az aks upgrade`
    /// includes them, and an OpenShift update ends with them. An EKS group waits to be told.
    pub(crate) fn rolls_with_control_plane(self) -> bool {
        matches!(self, Self::Karpenter | Self::Gke | Self::Aks | Self::Openshift)
    }
}

/// The name to use in a sentence.
impl fmt::Display for Manager {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Kubeadm => "kubeadm",
            Self::Kubectl => "kubectl",
            Self::K3s => "k3s",
            Self::Rke2 => "RKE2",
            Self::Eks => "EKS",
            Self::Karpenter => "Karpenter",
            Self::Gke => "GKE",
            Self::Aks => "AKS",
            Self::Openshift => "OpenShift",
        })
    }
}
