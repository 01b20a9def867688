//! OpenShift's own account of its update, and its operators.

use common::{Fields, needs};
use upcheck_sdk::k8s::{Condition, OpenShiftVersion};
use upcheck_sdk::{Cluster, Deserialize, Meta, Progress, Report, Result};

use crate::nodes::Nodes;
use crate::trouble::{Degree, Fault, compare, reason};

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ClusterVersion {
    status: VersionStatus,
}

needs!(["cluster-versions"] => ClusterVersion);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct VersionStatus {
    /// The newest first.
    history: Vec<Update>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Update {
    state: String,
    version: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Pool {
    metadata: Meta,
    spec: PoolSpec,
    status: PoolStatus,
}

needs!(["machine-config-pools"] => Pool);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct PoolSpec {
    paused: bool,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct PoolStatus {
    machine_count: usize,
    updated_machine_count: usize,
}

pub fn openshift_behind(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let progress =
        |part: &str, done, total| Progress { part: part.to_owned(), done, total, optional: false };
    for object in cluster.read::<ClusterVersion>("cluster-versions")? {
        let latest = object.status.history.first();
        let own = latest.and_then(|it| OpenShiftVersion::parse(&it.version));
        // An update that is under way may have no version yet, and is not done whichever it gets.
        let Some(Update { state, version }) =
            latest.filter(|it| own.is_some() || it.state != "Completed")
        else {
            cluster.doubt("the ClusterVersion does not say which version of OpenShift runs");
            continue;
        };
        let target =
            cluster.openshift_target().cloned().or(OpenShiftVersion::shipping(cluster.target()?));
        let earlier = own.zip(target).filter(|(own, target)| match target.patch {
            Some(_) => own.is_before(target),
            None => {
                own.kubernetes().zip(target.kubernetes()).is_some_and(|(own, to)| own.is_before(to))
            }
        });
        let fault = match earlier {
            Some((_, target)) => Some(format!("the update to {target} has not begun")),
            None => {
                (state != "Completed").then(|| format!("the update to {version} is not complete"))
            }
        };
        report.progress("", progress("OpenShift", fault.is_none().into(), 1)).evidence(version);
        fault.into_iter().for_each(|fault| _ = report.blocker(&object, fault).pending());
    }
    for pool in
        cluster.read::<Pool>("machine-config-pools")?.filter(|it| it.status.machine_count > 0)
    {
        let (done, total) = (pool.status.updated_machine_count, pool.status.machine_count);
        report.progress(&pool.metadata.name, progress("machine configs", done, total));
        if done < total {
            let paused = if pool.spec.paused { ", and the pool is paused" } else { "" };
            report
                .blocker(&pool, format!("{done} of {total} machines are updated{paused}"))
                .pending();
        }
    }
    Ok(())
}

/// A ClusterOperator, the ClusterVersion or a MachineConfigPool.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Operator {
    status: OperatorStatus,
}

needs!(["cluster-versions", "cluster-versions-before"] => Operator);
needs!(["cluster-operators", "cluster-operators-before", "machine-config-pools", "machine-config-pools-before"] => Operator);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct OperatorStatus {
    #[collect(type, status, reason, lastTransitionTime)]
    conditions: Vec<Condition>,
}

impl Operator {
    fn fault(&self) -> Option<Fault> {
        let find = |kind| Condition::find(&self.status.conditions, kind);
        let unavailable =
            find("Available").filter(|it| it.status == "False").map(|it| (it, "is not available"));
        let holds = |kind, words| find(kind).filter(|it| it.is_true()).map(|it| (it, words));
        let (condition, words) =
            unavailable.or(holds("Degraded", "is degraded")).or(holds("Failing", "is failing"))?;
        Some(Fault::error(
            format!("it {words}{}", reason(&condition.reason)),
            condition.last_transition_time,
        ))
    }
}

pub fn operator_degraded(cluster: &Cluster, report: &mut Report) -> Result<()> {
    // Several operators are degraded for as long as a node reboots.
    let cap = if Nodes::of(cluster)?.is_in_maintenance { Degree::Failing } else { Degree::Lasting };
    compare(cluster, report, "cluster-operators", cap, Operator::fault)?;
    compare(cluster, report, "cluster-versions", cap, Operator::fault)?;
    compare(cluster, report, "machine-config-pools", Degree::Lasting, Operator::fault)
}
