//! A chart that Helm will refuse to render for the target.

use upcheck_helm_constraint::{Constraint, Semver};
use upcheck_sdk::{Cluster, Report, Result, Version};

use crate::release::Releases;

/// More patch releases than any minor has had.
const LAST_PATCH: u32 = 40;

pub fn chart_excludes_target(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let releases = Releases::of(cluster)?;
    let target = cluster.target()?;
    // Helm checks the server's whole version. The `+k3s1` of other vendors is ignored there.
    let vendor = cluster.distribution().filter(|name| matches!(*name, "eks" | "gke"));
    for release in &releases.installed {
        let Some(revision) = release.compared() else { continue };
        let range = revision.chart.kube_version.trim();
        let Some(constraint) = Constraint::parse(range) else { continue };
        // If the suffix rules out the version that runs, whatever installed the chart ignored it.
        let runs =
            |suffix: &&str| cluster.current().is_ok_and(|at| admits(&constraint, at, suffix));
        if admits(&constraint, target, vendor.filter(runs).unwrap_or_default()) {
            continue;
        }
        let message = format!(
            "its chart requires Kubernetes {range:?}, so on {target} Helm will refuse to upgrade \
             it with that chart"
        );
        let finding = report.warning(release, message).key(release.key()).related(revision);
        finding.evidence(revision.describe());
        if let Some(vendor) = vendor.filter(|_| admits(&constraint, target, "")) {
            finding
                .evidence(format!("Helm treats a version that ends in -{vendor} as a pre-release"));
        }
    }
    Ok(())
}

fn admits(constraint: &Constraint, version: Version, suffix: &str) -> bool {
    let mut patches = version.patch.map_or(1..=LAST_PATCH, |patch| patch..=patch);
    patches.any(|patch| {
        let numbers = [version.major, version.minor, patch].map(u64::from);
        constraint.admits(&Semver { numbers, pre: suffix })
    })
}
