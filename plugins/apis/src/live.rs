//! The kinds that are listed from the cluster. Each need is named by its plural.

use serde::de::DeserializeOwned;
use upcheck_sdk::text::list;
use upcheck_sdk::{Cluster, Error, Object, Result};

/// Kinds that people write, and that have had a version removed.
pub const WRITTEN: &[&str] = &[
    "apiservices",
    "clusterrolebindings",
    "clusterroles",
    "clustertrustbundles",
    "cronjobs",
    "csidrivers",
    "customresourcedefinitions",
    "daemonsets",
    "deployments",
    "deviceclasses",
    "flowschemas",
    "horizontalpodautoscalers",
    "ingressclasses",
    "ingresses",
    "mutatingwebhookconfigurations",
    "networkpolicies",
    "poddisruptionbudgets",
    "podsecuritypolicies",
    "priorityclasses",
    "prioritylevelconfigurations",
    "resourceclaims",
    "resourceclaimtemplates",
    "rolebindings",
    "roles",
    "runtimeclasses",
    "servicecidrs",
    "statefulsets",
    "storageclasses",
    "validatingadmissionpolicies",
    "validatingadmissionpolicybindings",
    "validatingwebhookconfigurations",
    "volumeattributesclasses",
];

/// Kinds of which it only matters whether there are any.
pub const ENDED: &[&str] = &[
    "auditsinks",
    "clustercidrs",
    "leasecandidates",
    "petsets",
    "podgroups",
    "podpresets",
    "podschedulings",
    "resourceclaimparameters",
    "resourceclasses",
    "resourceclassparameters",
    "storageversionmigrations",
    "workloads",
];

/// Hands each known object of a need to `visit`, and says whether those were all, or are to pass for all.
pub fn each<T: DeserializeOwned>(
    cluster: &Cluster,
    need: &str,
    visit: impl FnMut(Object<T>),
) -> bool {
    let Ok(mut objects) = cluster.read(need) else { return cluster.is_accepted(need) };
    objects.by_ref().for_each(visit);
    objects.finish().is_ok() || cluster.is_accepted(need)
}

/// Few kinds matter to any one upgrade, so the needs are optional, and each rule makes the vote
/// unknown itself over those that matter and were not read whole.
pub fn require(unread: &[&str]) -> Result<()> {
    if unread.is_empty() {
        return Ok(());
    }
    Err(Error::unknown(format!(
        "this upgrade removes a version of {}, which could not be read completely (see `upcheck \
         rbac`, or pass --assume-complete for a dump)",
        list(unread)
    )))
}

#[cfg(test)]
mod tests {
    use common::apis::ApiTable;

    use super::*;

    #[test]
    fn the_lists_name_only_kinds_with_a_removal() {
        let table = ApiTable::load().unwrap();
        for need in WRITTEN.iter().chain(ENDED) {
            assert!(table.of_resource(need).any(|api| api.removed.is_some()), "{need}");
        }
    }
}
