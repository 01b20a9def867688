//! Faults that stop every update, patch updates too.

use upcheck_sdk::k8s::OpenShiftVersion;
use upcheck_sdk::{Cluster, Report, Result, command};

use crate::objects::{ClusterVersion, Operator};
use crate::text::{describe, wrong_version};

/// An empty version is valid beside an image or an architecture.
pub fn is_malformed(version: &str) -> bool {
    !version.is_empty() && OpenShiftVersion::parse(version).is_none_or(|v| v.patch.is_none())
}

pub fn cluster_version_invalid(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let version = ClusterVersion::of(cluster)?;
    let asked = &version.spec.desired_update.version;
    if is_malformed(asked) {
        // The Invalid condition says the same, and quotes the value.
        let message = "the requested update is not a full version, so the cluster ignores it";
        report.blocker(&version, message).evidence(wrong_version(asked));
    } else if let Some(invalid) = version.condition("Invalid", "True") {
        let message = "the spec is not valid, so the cluster ignores the requested update";
        report.blocker(&version, message).evidence(describe(invalid));
    }
    Ok(())
}

pub fn cluster_version_failing(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let version = ClusterVersion::of(cluster)?;
    let Some(failing) = version.condition("Failing", "True") else { return Ok(()) };
    let names_operator = failing.reason.starts_with("ClusterOperator")
        && cluster.known::<Operator>("operators").objects.iter().any(|operator| {
            !operator.faults().is_empty() && failing.message.contains(&operator.metadata.name)
        });
    if !names_operator {
        let message =
            "the cluster cannot apply its release, and an update will stop at the same place";
        report.blocker(&version, message).evidence(describe(failing));
    }
    Ok(())
}

pub fn operator_unhealthy(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let version = ClusterVersion::of(cluster)?;
    for operator in cluster.read::<Operator>("operators")? {
        let faults = operator.faults();
        if faults.is_empty() {
            continue;
        }
        let is_down = faults.iter().any(|fault| fault.kind == "Available");
        let state = if is_down { "not available" } else { "degraded" };
        let name = &operator.metadata.name;
        let finding = report
            .blocker(&operator, format!("it is {state}, and the update waits until it recovers"))
            .related(&version)
            .remedy(format!(
                "Fix what {} reports.",
                command!("oc describe clusteroperator {}", name)
            ));
        finding.all_evidence(faults.into_iter().map(describe));
        if let Some(progressing) = version.condition("Progressing", "True") {
            finding.evidence(format!("ClusterVersion is {}", describe(progressing)));
        }
    }
    Ok(())
}
