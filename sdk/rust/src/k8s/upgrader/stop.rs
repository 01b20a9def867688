//! How to stop each upgrader's roll, and how far back one can go from there.

use std::fmt::Display;

use super::table::Upgrader;
use crate::command::command;
use crate::text::list_all;

/// In a command's values, this stands for the pool's name.
const POOL: &str = "POOL";

/// Something for an operator to do.
#[derive(Debug, Clone, Copy)]
pub struct Step {
    words: &'static str,
    /// A template of `command!`, and its values.
    command: Option<(&'static str, &'static [&'static str])>,
}

/// What an operator can do about a roll that goes wrong.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct WayOut {
    pub pause: Step,
    /// How upgraded nodes go back to the old version.
    pub nodes_back: Step,
    /// The same for the control plane, where [`Traits::rollback_days`](super::Traits) does not say.
    /// `None` if that is not the upgrader's.
    pub control_plane_back: Option<&'static str>,
    pub source: &'static str,
}

impl Step {
    const fn say(words: &'static str) -> Self {
        Self { words, command: None }
    }

    const fn run(
        words: &'static str,
        template: &'static str,
        values: &'static [&'static str],
    ) -> Self {
        Self { words, command: Some((template, values)) }
    }

    /// A clause with no full stop, and a command for each of these pools. Words in capitals are for
    /// the reader to fill in, as the pool's name is if none is given.
    pub fn for_pools(&self, pools: &[&str]) -> String {
        let Some((template, values)) = self.command else { return self.words.to_owned() };
        let for_pool = |pool: &&str| {
            let values =
                values.iter().map(|it| if *it == POOL { pool } else { it } as &dyn Display);
            command(template, &Vec::from_iter(values))
        };
        let pools = if pools.is_empty() { &[POOL] } else { pools };
        let mut commands = Vec::from_iter(pools.iter().map(for_pool));
        commands.dedup();
        format!("{} {}", self.words, list_all(commands))
    }
}

const FROM_BACKUP: Option<&str> =
    Some("only by restoring a backup of its datastore from before the upgrade");

const BY_HAND: WayOut = WayOut {
    pause: Step::say("do not start on the next node"),
    nodes_back: Step::say("drain each, and install the old kubelet again"),
    control_plane_back: FROM_BACKUP,
    source: "https://kubernetes.io/releases/version-skew-policy/#kubelet",
};

const NO_DISRUPTION: Step = Step::run(
    "note each pool's budgets, and replace them with",
    "kubectl patch nodepool {} --type merge -p {}",
    &[POOL, r#"{"spec":{"disruption":{"budgets":[{"nodes":"0"}]}}}"#],
);

const PAUSE_CLUSTER: Step = Step::run(
    "on the management cluster, run",
    "kubectl -n NAMESPACE patch clusters.cluster.x-k8s.io CLUSTER --type merge -p {}",
    &[r#"{"spec":{"paused":true}}"#],
);

const WITH_CONTROL_PLANE: Step = Step::say("only together with the control plane");

impl Upgrader {
    pub const fn way_out(self) -> WayOut {
        match self {
            Self::Kubeadm | Self::Kubectl => BY_HAND,
            Self::K3s => WayOut {
                nodes_back: Step::say("install the old release on each agent again"),
                source: "https://docs.k3s.io/upgrades/roll-back",
                ..BY_HAND
            },
            Self::Rke2 => {
                WayOut { source: "https://docs.rke2.io/upgrades/roll-back", ..Self::K3s.way_out() }
            }
            Self::Eks => WayOut {
                pause: Step::say(
                    "start no other group's update. One that runs cannot be cancelled, but it fails \
                     when a disruption budget holds a node for 15 minutes",
                ),
                nodes_back: Step::run(
                    "within 7 days, with",
                    "aws eks update-nodegroup-version --cluster-name CLUSTER --nodegroup-name {} --kubernetes-version OLD",
                    &[POOL],
                ),
                control_plane_back: None,
                source: "https://docs.aws.amazon.com/eks/latest/userguide/rollback-cluster.html",
            },
            Self::EksAutoMode => WayOut {
                pause: NO_DISRUPTION,
                nodes_back: Step::say(
                    "only together with the control plane, once the budgets are back",
                ),
                control_plane_back: None,
                source: "https://docs.aws.amazon.com/eks/latest/userguide/rollback-automode.html",
            },
            Self::Karpenter => WayOut {
                pause: NO_DISRUPTION,
                nodes_back: Step::say(
                    "select the old image in the pool's node class, and put the budgets back",
                ),
                control_plane_back: None,
                source: "https://karpenter.sh/docs/concepts/disruption/",
            },
            Self::Gke => WayOut {
                pause: Step::run(
                    "cancel the pool's operation with",
                    "gcloud container operations cancel OPERATION --location LOCATION",
                    &[],
                ),
                nodes_back: Step::run(
                    "once the operation is cancelled, with",
                    "gcloud container node-pools rollback {} --cluster CLUSTER --location LOCATION --respect-pdb=true",
                    &[POOL],
                ),
                control_plane_back: Some("not once a node runs the new minor version"),
                source: "https://docs.cloud.google.com/kubernetes-engine/docs/how-to/upgrading-a-cluster",
            },
            Self::Aks => WayOut {
                pause: Step::run(
                    "run",
                    "az aks nodepool operation-abort --resource-group GROUP --cluster-name CLUSTER --name {}",
                    &[POOL],
                ),
                nodes_back: Step::run(
                    "within 7 days, with",
                    "az aks nodepool rollback --resource-group GROUP --cluster-name CLUSTER --name {}",
                    &[POOL],
                ),
                control_plane_back: Some("none"),
                source: "https://learn.microsoft.com/azure/aks/roll-back-node-pool-version",
            },
            Self::SystemUpgradeController => WayOut {
                pause: Step::run(
                    "let the Plan select no more nodes, with",
                    "kubectl -n NAMESPACE patch plans.upgrade.cattle.io PLAN --type merge -p {}",
                    &[r#"{"spec":{"concurrency":0}}"#],
                ),
                nodes_back: Step::say(
                    "not through a Plan: install the old release on each by hand",
                ),
                source: "https://github.com/rancher/system-upgrade-controller",
                ..BY_HAND
            },
            Self::Rancher => WayOut {
                pause: PAUSE_CLUSTER,
                nodes_back: WITH_CONTROL_PLANE,
                control_plane_back: Some(
                    "by restoring an etcd snapshot from before the upgrade, with its Kubernetes version",
                ),
                source: "https://ranchermanager.docs.rancher.com/getting-started/installation-and-upgrade/upgrade-and-roll-back-kubernetes",
            },
            Self::Talos => WayOut {
                pause: Step::say("interrupt `talosctl upgrade-k8s`"),
                nodes_back: Step::say("set the old `machine.kubelet.image` on each"),
                source: "https://docs.siderolabs.com/kubernetes-guides/advanced-guides/upgrading-kubernetes",
                ..BY_HAND
            },
            Self::Openshift => WayOut {
                pause: Step::run(
                    "pause each pool but `master` with",
                    "oc patch machineconfigpool {} --type merge -p {}",
                    &[POOL, r#"{"spec":{"paused":true}}"#],
                ),
                nodes_back: Step::say("none"),
                control_plane_back: Some("none"),
                source: "https://github.com/openshift/openshift-docs/blob/main/modules/update-using-custom-machine-config-pools-pause.adoc",
            },
            Self::ClusterApi => WayOut {
                pause: PAUSE_CLUSTER,
                nodes_back: Step::say(
                    "give the MachineDeployment its old version and template. A ClusterClass refuses that",
                ),
                source: "https://cluster-api.sigs.k8s.io/clusterctl/commands/alpha-rollout",
                ..BY_HAND
            },
            Self::Kops => WayOut {
                pause: Step::say("interrupt `kops rolling-update cluster`"),
                nodes_back: WITH_CONTROL_PLANE,
                source: "https://kops.sigs.k8s.io/operations/rolling-update/",
                ..BY_HAND
            },
        }
    }
}
