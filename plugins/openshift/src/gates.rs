//! Admin gates: changes in the next minor that an administrator must acknowledge.

use std::collections::BTreeMap;

use common::{Fields, needs};
use upcheck_sdk::{Cluster, Deserialize, ObjectRef, Report, Result, command, json};

use crate::hop::Hop;
use crate::text::brief;

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ConfigMap {
    data: BTreeMap<String, String>,
}

needs!(["admin-gates", "admin-acks"] => ConfigMap);

/// The data of a need's one ConfigMap, which is empty if there is none. `None` if it is not known.
fn data(cluster: &Cluster, need: &str) -> Option<BTreeMap<String, String>> {
    let mut known = cluster.known::<ConfigMap>(need);
    if known.objects.is_empty() && !known.complete {
        cluster.missing(need, "it is needed to check whether a minor update is refused");
        return None;
    }
    Some(known.objects.pop().map(|map| map.into_inner().data).unwrap_or_default())
}

/// Each open gate's name and text. None if the gates or the acknowledgements could not be read.
pub fn unacknowledged(cluster: &Cluster, hop: &Hop) -> Vec<(String, String)> {
    // A gate is named after the minor that is being left.
    let prefix = format!("ack-{}-", hop.from.without_patch());
    let mut gates = Vec::from_iter(data(cluster, "admin-gates").into_iter().flatten());
    gates.retain(|(gate, _)| gate.starts_with(&prefix));
    if !gates.is_empty() {
        let Some(acks) = data(cluster, "admin-acks") else { return Vec::new() };
        gates.retain(|(gate, _)| acks.get(gate).is_none_or(|ack| ack != "true"));
    }
    gates
}

pub fn admin_ack_missing(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let hop = Hop::of(cluster)?;
    if !hop.is_minor() {
        return Ok(());
    }
    let acks = ObjectRef::new("v1", "ConfigMap", Some("openshift-config"), "admin-acks");
    let minor = hop.to.without_patch();
    for (gate, text) in unacknowledged(cluster, &hop) {
        let patch = json!({"data": {&gate: "true"}});
        report
            .blocker(
                &acks,
                format!("the update to {minor} is refused until {gate} is acknowledged"),
            )
            .related(&hop.version)
            .evidence(format!("admin-gates says: {}", brief(&text)))
            .remedy(format!(
                "Do what the gate asks, then run {}.",
                command!(
                    "oc -n openshift-config patch configmap admin-acks --type merge -p {}",
                    patch
                )
            ))
            .key(gate);
    }
    Ok(())
}
