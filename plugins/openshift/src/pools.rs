//! MachineConfigPools, through which the update reaches the nodes.

use common::{Fields, needs};
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::{Cluster, Deserialize, Meta, Phase, Report, Result, command, json};

use crate::objects::{ClusterVersion, with_status};
use crate::text::describe;

const REQUIRED: &str = "operator.machineconfiguration.openshift.io/required-for-upgrade";

pub fn pool_degraded(cluster: &Cluster, report: &mut Report) -> Result<()> {
    ClusterVersion::of(cluster)?;
    for pool in cluster.read::<Pool>("pools")? {
        let holds = |kind| with_status(&pool.status.conditions, kind, "True");
        // `Degraded` sums up the others, and often has no message.
        let causes = Vec::from_iter(["NodeDegraded", "RenderDegraded"].into_iter().flat_map(holds));
        let causes = if causes.is_empty() { Vec::from_iter(holds("Degraded")) } else { causes };
        if causes.is_empty() {
            continue;
        }
        let name = &pool.metadata.name;
        let finding = report
            .blocker(&pool, "it is degraded, and the update cannot finish while any pool is")
            .remedy(format!(
                "Fix what {} reports.",
                command!("oc describe machineconfigpool {}", name)
            ));
        finding.all_evidence(causes.into_iter().map(describe));
    }
    Ok(())
}

pub fn pool_paused(cluster: &Cluster, report: &mut Report) -> Result<()> {
    ClusterVersion::of(cluster)?;
    for pool in cluster.read::<Pool>("pools")?.filter(|pool| pool.spec.paused) {
        let name = &pool.metadata.name;
        let patch = json!({"spec": {"paused": false}});
        let unpause = command!("oc patch machineconfigpool {} --type merge -p {}", name, patch);
        let finding = if name == "master" || pool.metadata.label(REQUIRED).is_some() {
            report
                .blocker(&pool, "it is paused, and the update cannot finish until it is updated")
                .phase(Phase::ControlPlane)
                .remedy(format!("Run {unpause}."))
        } else if pool.status.machine_count != Some(0) {
            report
                .warning(&pool, "it is paused, so its nodes stay on the old release")
                .remedy(format!("When its nodes may reboot, run {unpause}."))
        } else {
            continue;
        };
        finding.evidence("spec.paused is true");
    }
    Ok(())
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Pool {
    #[collect(labels[REQUIRED])]
    metadata: Meta,
    spec: Spec,
    status: Status,
}

needs!(["pools"] => Pool);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Spec {
    paused: bool,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    machine_count: Option<u32>,
    #[collect(type, status, reason, message)]
    conditions: Vec<Condition>,
}
