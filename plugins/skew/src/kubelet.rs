//! Kubelets against the API server that they will talk to.

use common::{Fields, NodeStatus, needs};
use upcheck_sdk::k8s::upgrader::{Manager, NodeKind, NodeUpgrade, Upgraders};
use upcheck_sdk::{Cluster, Deserialize, Meta, Object, Report, Result, Version, command};

use crate::policy::{self, AllowedVersions};

#[derive(Deserialize, Fields)]
pub struct Node {
    #[collect(labels)]
    pub metadata: Meta,
    #[serde(default)]
    status: NodeStatus,
}

needs!(["nodes"] => Node);

impl Node {
    pub fn release(&self) -> Option<Version> {
        policy::release(&self.status.node_info.kubelet_version)
    }

    fn evidence(&self) -> String {
        format!("kubelet {}", self.status.node_info.kubelet_version)
    }
}

pub fn kubelet_too_old(cluster: &Cluster, report: &mut Report) -> Result<()> {
    // An earlier hop of the plan has brought the kubelets along.
    if cluster.plan_start().is_some() {
        return Ok(());
    }
    let versions = AllowedVersions::of(cluster)?;
    let (next, oldest) = (versions.next, versions.oldest_on_nodes()?);
    let upgraders = Upgraders::detect(cluster);
    let for_kubeadm = versions.oldest_for_kubeadm()?;
    let kubeadm_applies = runs_kubeadm_upgrade(versions, &upgraders);
    // Nothing may be newer than the API server, so until that moves this is the most to ask for.
    let goal = cluster.current().map_or(versions.oldest_in_control_plane(), Version::without_patch);

    for node in cluster.read::<Node>("nodes")? {
        let upgrade = upgraders.node(&node.metadata.name);
        let Some(release) = release_or_doubt(cluster, &node, upgrade) else { continue };
        let unsupported = release.is_before(oldest);
        let refused = release.is_before(for_kubeadm)
            && kubeadm_applies.clone().unwrap_or_else(|undecided| {
                if !unsupported || upgrade.kind == NodeKind::Virtual {
                    cluster.doubt(undecided.to_string());
                }
                false
            });

        let finding = if refused {
            let message = format!(
                "kubeadm will refuse to upgrade to {next} while a kubelet is older than \
                 {for_kubeadm}"
            );
            report.blocker(&node, message)
        } else if !unsupported {
            continue;
        } else if upgrade.kind == NodeKind::Virtual {
            report.info(&node, VIRTUAL)
        } else {
            let message = format!(
                "the kubelet is too old for a {next} API server, which supports {oldest} and newer"
            );
            report.blocker(&node, message)
        };
        finding.evidence(node.evidence()).remedy(how_to_upgrade(upgrade, goal));
    }
    Ok(())
}

pub fn kubelet_too_new(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let newest = AllowedVersions::of(cluster)?.newest;
    let upgraders = Upgraders::detect(cluster);
    for node in cluster.read::<Node>("nodes")? {
        let upgrade = upgraders.node(&node.metadata.name);
        let Some(release) = release_or_doubt(cluster, &node, upgrade) else { continue };
        if !newest.is_before(release) {
            continue;
        }
        let finding = if upgrade.kind == NodeKind::Virtual {
            report.info(&node, VIRTUAL).remedy(CHECK_PROVIDER)
        } else {
            let message = format!(
                "the kubelet is newer than a {newest} API server, which is never supported"
            );
            report.blocker(&node, message)
        };
        finding.evidence(node.evidence());
    }
    Ok(())
}

const VIRTUAL: &str = "this virtual kubelet reports a version outside the skew policy, \
                       but that version may not show what its provider supports";
const CHECK_PROVIDER: &str =
    "Check that the virtual kubelet's provider supports the target, and upgrade it if not.";

/// Whether `kubeadm upgrade apply`, which checks every Node whoever manages it, is still to come.
/// Where kubeadm's nodes are replaced, as under Cluster API, nobody runs it.
fn runs_kubeadm_upgrade(versions: AllowedVersions, upgraders: &Upgraders) -> Result<bool> {
    let in_place = |node: &NodeUpgrade| {
        (node.manager, node.kind) == (Manager::Kubeadm, NodeKind::Machine) && node.in_place
    };
    Ok(versions.moves
        && upgraders.is_kubeadm()?
        && upgraders.nodes().any(|(_, node)| in_place(node)))
}

fn release_or_doubt(
    cluster: &Cluster,
    node: &Object<Node>,
    upgrade: &NodeUpgrade,
) -> Option<Version> {
    let release = node.release();
    // A virtual kubelet's version decides nothing, except that kubeadm must be able to parse it.
    let matters = upgrade.kind != NodeKind::Virtual || upgrade.manager == Manager::Kubeadm;
    if release.is_none() && matters {
        let name = &node.metadata.name;
        cluster.doubt(match node.status.node_info.kubelet_version.as_str() {
            "" => format!("Node {name} reports no kubelet version"),
            text => {
                format!(
                    "Node {name} reports the kubelet version {text:?}, which is not a Kubernetes \
                     release"
                )
            }
        });
    }
    release
}

/// The same words for every node of a pool, so that the report prints them once.
fn how_to_upgrade(upgrade: &NodeUpgrade, goal: Version) -> String {
    let pool = upgrade.pool.as_deref().unwrap_or("POOL");
    let how = match (upgrade.kind, upgrade.manager) {
        (NodeKind::Virtual, Manager::Kubeadm) => {
            return format!(
                "{CHECK_PROVIDER} `kubeadm upgrade apply --force` skips kubeadm's check."
            );
        }
        (NodeKind::Virtual, _) => return CHECK_PROVIDER.to_owned(),
        (NodeKind::Fargate, _) => {
            return "Restart the pod on each Fargate node, which gives it a new kubelet. Find it \
                    with `kubectl get pods -A --field-selector spec.nodeName=NODE`, then \
                    `kubectl rollout restart` its workload."
                .to_owned();
        }
        (_, Manager::Eks) => {
            command!(
                "aws eks update-nodegroup-version --cluster-name CLUSTER --nodegroup-name {}",
                pool
            )
        }
        (_, Manager::Gke) => {
            command!("gcloud container clusters upgrade CLUSTER --node-pool {}", pool)
        }
        (_, Manager::Aks) => command!(
            "az aks nodepool upgrade --resource-group GROUP --cluster-name CLUSTER \
             --name {} --kubernetes-version {}",
            pool,
            goal
        ),
        (_, Manager::Karpenter) => format!(
            "point the node class of the pool {pool} at a {goal} image, and remove whatever keeps \
             Karpenter from replacing drifted nodes (`kubectl describe nodeclaims`)"
        ),
        (_, Manager::Openshift) => "unpause their MachineConfigPool and let it finish \
                                    (`oc get machineconfigpools`)"
            .to_owned(),
        _ if !upgrade.in_place => format!("replace them with machines from a {goal} image"),
        (_, manager @ (Manager::K3s | Manager::Rke2)) => {
            format!("install {manager} {goal} on each node and restart its service")
        }
        (_, Manager::Kubeadm) => format!(
            "on each node, run `kubectl drain NODE --ignore-daemonsets`, install kubeadm {goal}, \
             run `kubeadm upgrade node`, install and restart the kubelet, and run `kubectl \
             uncordon NODE`"
        ),
        (_, Manager::Kubectl) => {
            "on each node, run `kubectl drain NODE --ignore-daemonsets`, install and \
                                  restart the kubelet, and run `kubectl uncordon NODE`"
                .to_owned()
        }
    };
    format!("Upgrade these nodes to {goal} first: {how}.")
}
