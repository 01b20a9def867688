//! Services that have several replicas, and still lose them all to one drain.

use std::collections::{BTreeMap, BTreeSet};

use common::{Fields, WebhookConfiguration, needs};
use serde::Deserialize;
use serde::de::IgnoredAny;
use upcheck_sdk::k8s::{LabelSelector, Labels};
use upcheck_sdk::{Cluster, Meta, ObjectRef, Report, Result, Subject};

use super::{RELATED, locate, node_names, nodes_of, workloads_of};
use crate::budget::Budgets;
use crate::model::ClusterState;

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Service {
    metadata: Meta,
    spec: Spec,
}

needs!(["services"] => Service);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Spec {
    selector: Labels,
}

needs!(["validating-webhooks", "mutating-webhooks"] => WebhookConfiguration);

/// The Services of webhooks that fail closed. `webhooks/backends-on-one-node` reports those.
fn webhook_services(cluster: &Cluster) -> BTreeSet<ObjectRef> {
    let mut services = BTreeSet::new();
    for need in ["validating-webhooks", "mutating-webhooks"] {
        for configuration in cluster.read::<WebhookConfiguration>(need).into_iter().flatten() {
            services.extend(configuration.strict_services().map(Subject::reference));
        }
    }
    services
}

pub fn service_on_one_node(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (state, budgets) = Budgets::of(cluster)?;
    if !state.complete || state.in_maintenance {
        return Ok(());
    }
    // A budget that was not read may guard any of them.
    cluster.read::<IgnoredAny>("budgets")?.finish()?;
    let guarded = BTreeSet::from_iter(budgets.all.iter().flat_map(|budget| &budget.classes));
    let mut by_pods = BTreeMap::<_, Vec<_>>::new();
    for service in cluster.read::<Service>("services").into_iter().flatten() {
        // The distribution places its own pods.
        let namespace = &service.metadata.namespace;
        let is_system = namespace == "kube-system" || namespace.starts_with("openshift-");
        if is_system || service.spec.selector.is_empty() {
            continue;
        }
        let selector =
            LabelSelector { match_labels: service.spec.selector.clone(), ..Default::default() };
        let classes = state.select(namespace, &selector);
        if classes.iter().any(|class| guarded.contains(class)) {
            continue;
        }
        let mut pods = Vec::from_iter(state.pods_of(&classes));
        pods.retain(|pod| state.pods[*pod].ready && state.pods[*pod].is_live());
        if leave_together(&state, &pods) {
            by_pods.entry(pods).or_default().push(service.reference());
        }
    }
    let of_webhooks = webhook_services(cluster);
    by_pods.retain(|_, services| !services.iter().any(|service| of_webhooks.contains(service)));
    for (pods, services) in by_pods {
        let message = format!(
            "all of its {} ready pods are on {} and have no disruption budget, so one drain takes \
             it down",
            pods.len(),
            node_names(&state, &pods)
        );
        locate(report.warning(&services[0], message), &state, &pods)
            .all_related(services[1..].iter().take(RELATED));
    }
    Ok(())
}

/// Whether these are replicas on one node, which could have been spread, and a drain evicts them.
fn leave_together(state: &ClusterState, pods: &[usize]) -> bool {
    let Some(node) = pods.first().and_then(|pod| state.drained_node(*pod)) else { return false };
    let could_move = |pod: &usize| {
        let class = state.class(*pod);
        state.is_evicted(*pod) && !class.finishes && !class.names_its_nodes()
    };
    let is_open = |other: usize| {
        let spec = &state.class(pods[0]).spec;
        let other = &state.nodes[other];
        other.taints.iter().all(|taint| spec.tolerates(taint))
            && spec.node_selector.iter().all(|(key, value)| other.labels.get(key) == Some(value))
    };
    state.nodes[node].upgrade.drains
        && nodes_of(state, pods).len() == 1
        && workloads_of(state, pods).len() < pods.len()
        && pods.iter().all(could_move)
        && (0..state.nodes.len()).any(|other| other != node && is_open(other))
}
