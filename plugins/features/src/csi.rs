//! In-tree volume types that the target hands to a CSI driver.

use std::collections::BTreeSet;

use common::{Fields, Named, needs};
use upcheck_sdk::k8s::upgrader::{Manager, Upgraders};
use upcheck_sdk::{Cluster, Deserialize, ObjectRef, Report, Result, Severity};

use crate::evidence::show;
use crate::volume_use::{self, Usage};

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct CsiNode {
    spec: CsiNodeSpec,
}

needs!(["csinodes"] => CsiNode);
needs!(["csidrivers"] => Named);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct CsiNodeSpec {
    drivers: Vec<Registered>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Registered {
    name: String,
}

pub fn csi_driver_missing(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (target, usages) = (cluster.target()?, volume_use::affected(cluster)?);
    for Usage { kind, since, persistent, inline } in usages.iter() {
        let Some(driver) = &kind.driver else { continue };
        if persistent.is_empty() && inline.is_empty() {
            continue;
        }
        let users: BTreeSet<_> =
            persistent.iter().flat_map(|(_, users)| users).chain(inline).collect();
        let provider = provider_of(cluster, driver);
        let breaks = !users.is_empty() && provider.is_none();
        let Some(unread) = not_found(cluster, driver) else { continue };
        if !unread.is_empty() {
            for need in unread.iter().filter(|_| breaks) {
                cluster.missing(
                    need,
                    format!("they are needed to check whether {driver} is installed"),
                );
            }
            continue;
        }
        let severity = if breaks { Severity::Blocker } else { Severity::Warning };
        let message = format!(
            "from {since}, {} volumes attach and mount only through this driver, which is not \
             installed",
            kind.field
        );
        let subject = ObjectRef::new("storage.k8s.io/v1", "CSIDriver", None, driver);
        let finding = report.add(severity, &subject, message);
        show(finding, "needed for", persistent.iter().map(|(volume, _)| volume));
        show(finding, "mounted by", users);
        if let Some((gate, value)) = kind.opt_out().filter(|_| target.is_before(kind.final_from)) {
            finding.evidence(format!(
                "before {}, the feature gate {gate}={value} on the kubelets and the controller \
                 manager delays this change",
                kind.final_from
            ));
        }
        if let Some(provider) = provider {
            finding.remedy(format!(
                "Check that {provider} installs the driver with this upgrade. If it does not, \
                 enable the driver first."
            ));
        } else if driver == "ebs.csi.aws.com" && cluster.distribution() == Some("eks") {
            finding.remedy(
                "Give the driver an IAM role, then run `aws eks create-addon --cluster-name \
                 CLUSTER --addon-name aws-ebs-csi-driver --service-account-role-arn ROLE`.",
            );
        }
    }
    Ok(())
}

/// For a driver of which there is no sign, the needs that could not be read whole. A driver need not
/// have a CSIDriver object, and registers on no node while its pool is empty.
fn not_found(cluster: &Cluster, driver: &str) -> Option<Vec<&'static str>> {
    let drivers = cluster.known::<Named>("csidrivers");
    if drivers.objects.iter().any(|known| known.metadata.name == driver) {
        return None;
    }
    let nodes = cluster.known::<CsiNode>("csinodes");
    let registered =
        nodes.objects.iter().flat_map(|node| &node.spec.drivers).any(|d| d.name == driver);
    let needs = [("csidrivers", drivers.complete), ("csinodes", nodes.complete)];
    let unread = needs.into_iter().filter(|(_, complete)| !complete).map(|(need, _)| need);
    (!registered).then(|| unread.collect())
}

/// The platform that ships this driver as a part of itself.
fn provider_of(cluster: &Cluster, driver: &str) -> Option<Manager> {
    Upgraders::detect(cluster).nodes().map(|(_, node)| node.manager).find(|manager| match manager {
        Manager::Gke => driver.ends_with(".gke.io"),
        Manager::Aks => driver.ends_with(".azure.com"),
        Manager::Openshift => !driver.ends_with(".portworx.com"),
        _ => false,
    })
}
