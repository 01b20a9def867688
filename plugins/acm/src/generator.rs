//! Mistakes in a planned PolicyGenTemplate.

use std::collections::BTreeMap;

use common::policy::{PolicyGenTemplate, RAN_GROUP, scalar_text};
use upcheck_sdk::k8s::OpenShiftVersion;
use upcheck_sdk::{Cluster, Error, Object, Report, Result, Severity};

const WAVE: &str = "ran.openshift.io/ztp-deploy-wave";

/// The only release of the ZTP tools whose `ClusterVersion.yaml` ever held `$version`:
/// <https://github.com/openshift-kni/cnf-features-deploy/commit/d503db7a1> took it out.
const LAST_WITH_PLACEHOLDER: (u32, u32) = (4, 10);

/// The generator runs in GitOps, so the hub holds none.
fn templates(cluster: &Cluster) -> Result<Vec<Object<PolicyGenTemplate>>> {
    Some(Vec::from_iter(cluster.read("planned")?.of_kind(RAN_GROUP, "PolicyGenTemplate")))
        .filter(|templates| !templates.is_empty())
        .ok_or_else(|| Error::not_applicable("there are no ACM policies"))
}

pub fn wave_mismatch(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for template in templates(cluster)? {
        for (policy, files) in template.files() {
            let waves = BTreeMap::from_iter(files.iter().filter_map(|file| {
                Some((scalar_text(&file.metadata["annotations"][WAVE])?, &file.file_name))
            }));
            if waves.len() > 1 {
                let message = format!(
                    "{policy} has {} waves, so the generator fails and no policy reaches the hub",
                    waves.len()
                );
                let finding = report.blocker(&template, message).key(policy);
                for (wave, file) in waves {
                    finding.evidence(format!("{file} has wave {wave}"));
                }
            }
        }
    }
    Ok(())
}

pub fn version_inherited(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let target = cluster.target().ok().and_then(OpenShiftVersion::shipping);
    let is_recent = target.is_some_and(|target| target.release() > LAST_WITH_PLACEHOLDER);
    let severity = if is_recent { Severity::Info } else { Severity::Warning };
    for template in templates(cluster)? {
        for (policy, files) in template.files() {
            // The generator drops a placeholder from a map that the overlay also has.
            if files.iter().any(|f| f.is_cluster_version() && f.spec["desiredUpdate"].is_null()) {
                let message = format!(
                    "{policy} inherits desiredUpdate from its source file, which may say $version"
                );
                report
                    .add(severity, &template, message)
                    .evidence("its ClusterVersion.yaml entry has no spec.desiredUpdate")
                    .key(policy);
            }
        }
    }
    Ok(())
}
