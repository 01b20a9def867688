//! Nodes that have been draining for too long, and what holds each.

use std::collections::BTreeMap;

use common::{Fields, needs};
use upcheck_sdk::k8s::upgrader::{Manager, NodeUpgrade};
use upcheck_sdk::k8s::{Condition, LabelSelector};
use upcheck_sdk::text::{count, list};
use upcheck_sdk::{
    Cluster, Deserialize, Meta, Object, ObjectRef, Report, Result, Subject, Timestamp, command,
};

use crate::clock::span;
use crate::nodes::{Node, Nodes};
use crate::pods::Pods;
use crate::trouble::EVIDENCE_SHOWN;
use crate::volumes::Attachment;

const DO_NOT_DISRUPT: &str = "karpenter.sh/do-not-disrupt";

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Pod {
    #[collect(labels, ownerReferences, deletionTimestamp, annotations[DO_NOT_DISRUPT])]
    metadata: Meta,
    spec: PodSpec,
    status: PodStatus,
}

needs!(["labelled-pods"] => Pod);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct PodSpec {
    node_name: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct PodStatus {
    phase: String,
    conditions: Vec<Condition>,
}

impl Pod {
    fn is_ready(&self) -> bool {
        Condition::find(&self.status.conditions, "Ready").is_some_and(Condition::is_true)
    }

    fn must_leave(&self) -> bool {
        !matches!(&*self.status.phase, "Succeeded" | "Failed")
            && self
                .metadata
                .controller()
                .is_none_or(|it| !matches!(&*it.kind, "DaemonSet" | "Node"))
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Budget {
    metadata: Meta,
    spec: BudgetSpec,
    status: BudgetStatus,
}

needs!(["budgets"] => Budget);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct BudgetSpec {
    selector: Option<LabelSelector>,
    unhealthy_pod_eviction_policy: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct BudgetStatus {
    disruptions_allowed: i64,
    current_healthy: i64,
    desired_healthy: i64,
    #[collect(type, status, lastTransitionTime)]
    conditions: Vec<Condition>,
}

impl Budget {
    fn selects(&self, Pod { metadata, .. }: &Pod) -> bool {
        self.metadata.namespace == metadata.namespace
            && self.spec.selector.as_ref().is_some_and(|it| it.matches(&metadata.labels))
    }

    /// As the Eviction API decides, from the budget's status.
    fn refuses(&self, pod: &Pod) -> bool {
        let BudgetStatus { disruptions_allowed, current_healthy, desired_healthy, .. } =
            self.status;
        let lets_unready_go = self.spec.unhealthy_pod_eviction_policy == "AlwaysAllow"
            || current_healthy >= desired_healthy && desired_healthy > 0;
        disruptions_allowed <= 0 && (pod.is_ready() || !lets_unready_go)
    }
}

/// One thing that keeps a node from being drained.
struct Hold {
    by: ObjectRef,
    /// When it began, if that is known.
    since: Option<Timestamp>,
    evidence: Vec<String>,
    remedy: String,
}

struct Drains<'a> {
    cluster: &'a Cluster,
    budgets: Vec<Object<Budget>>,
    /// Of all nodes, the pods that are not ready.
    unready: Vec<Object<Pod>>,
}

impl Drains<'_> {
    fn hold(&self, pod: &Object<Pod>, upgrade: &NodeUpgrade) -> Result<Option<Hold>> {
        let Meta { namespace, name, .. } = &pod.metadata;
        let by_pod = |since, fact: &str, remedy: String| {
            Ok(Some(Hold {
                by: pod.reference(),
                since,
                evidence: vec![format!("{name} {fact}")],
                remedy,
            }))
        };
        let delete = command!("kubectl -n {} delete pod {}", namespace, name);
        if let Some(deadline) = pod.metadata.deletion_timestamp {
            let describe = command!("kubectl -n {} describe pod {}", namespace, name);
            let remedy = format!(
                "Look for a finalizer, or a volume that does not unmount, with {describe}."
            );
            return match upgrade.waits_for_terminating {
                true => {
                    by_pod(Some(deadline), "is past its grace period, and does not end", remedy)
                }
                false => Ok(None),
            };
        }
        if upgrade.manager == Manager::Karpenter
            && pod.metadata.annotation(DO_NOT_DISRUPT) == Some("true")
        {
            let remedy = format!("Let the pod finish, or end it with {delete}.");
            return by_pod(None, &format!("has the annotation {DO_NOT_DISRUPT}"), remedy);
        }
        if pod.metadata.controller().is_none() && !upgrade.forced_drain {
            return by_pod(
                None,
                "has no controller, so the drain refuses to remove it",
                format!("If it may be lost, run {delete}."),
            );
        }
        // No budget keeps a pod that has not started.
        let is_guarded = upgrade.evicts && pod.status.phase != "Pending";
        let budgets =
            Vec::from_iter(self.budgets.iter().filter(|it| is_guarded && it.selects(pod)));
        match budgets[..] {
            [budget] if budget.refuses(pod) => self.by_budget(budget, name).map(Some),
            [first, _, ..] => Ok(Some(Hold {
                by: first.reference(),
                since: None,
                evidence: vec![format!(
                    "{name} cannot be evicted, because {} all select it",
                    list(budgets.iter().map(|it| &it.metadata.name))
                )],
                remedy: "Change the selectors, so that only one budget selects the pod.".to_owned(),
            })),
            _ => Ok(None),
        }
    }

    fn by_budget(&self, budget: &Object<Budget>, pod: &str) -> Result<Hold> {
        let BudgetStatus { current_healthy, desired_healthy, conditions, .. } = &budget.status;
        let mut evidence = vec![format!(
            "{pod} cannot be evicted: its budget needs {desired_healthy} healthy, and has {current_healthy}"
        )];
        let pods = Pods::of(self.cluster)?;
        let unready = self.unready.iter().filter(|it| budget.selects(it)).filter_map(|it| {
            let own = pods.of_workload(&it.metadata.workload()?);
            own.iter().find(|other| other.name == it.metadata.name)
        });
        evidence.extend(unready.take(EVIDENCE_SHOWN).map(ToString::to_string));
        let remedy = match evidence.len() {
            1 => {
                "Add a replica, or let the budget allow one disruption. `upcheck check --to current` gives the change."
            }
            _ => "Repair the pods that are not ready. The budget then opens by itself.",
        };
        let since =
            Condition::find(conditions, "DisruptionAllowed").and_then(|it| it.last_transition_time);
        Ok(Hold { by: budget.reference(), since, evidence, remedy: remedy.to_owned() })
    }

    /// An upgrader that replaces a node waits for its volumes, once its pods are gone.
    fn by_volumes(&self, node: &Node) -> Vec<Hold> {
        let attachments = self.cluster.known::<Attachment>("attachments").objects;
        let own = attachments.iter().filter(|it| it.spec.node_name == node.name());
        let hold = |it: &Object<Attachment>| Hold {
            by: it.volume().unwrap_or_else(|| it.reference()),
            since: it.metadata.deletion_timestamp,
            evidence: vec![format!(
                "{} is still attached to it",
                it.volume().unwrap_or_else(|| it.reference()).name
            )],
            remedy: format!(
                "Find out why it does not detach with {}.",
                command!("kubectl describe volumeattachment {}", it.metadata.name)
            ),
        };
        own.map(hold).collect()
    }
}

pub fn drain_stuck(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let nodes = Nodes::of(cluster)?;
    let (clock, mut draining) = (nodes.clock, BTreeMap::new());
    for node in
        nodes.all().filter(|it| it.is_cordoned() || it.metadata.deletion_timestamp.is_some())
    {
        let before = Nodes::before(cluster)?;
        let was_cordoned =
            before.get(node.name()).is_some_and(Node::is_cordoned) && !node.is_leaving();
        let is_unsure = !before.complete && cluster.before().is_some();
        if !was_cordoned && !is_unsure && !clock.is_within(node.drained_since(), clock.patience()) {
            draining.insert(node.name(), (node, Vec::new()));
        }
    }
    if draining.is_empty() {
        return Ok(());
    }
    let mut drains =
        Drains { cluster, budgets: cluster.known("budgets").objects, unready: Vec::new() };
    for pod in cluster.read::<Pod>("labelled-pods")?.filter(|it| it.must_leave()) {
        match draining.get_mut(&*pod.spec.node_name) {
            Some((_, pods)) => pods.push(pod),
            None if !pod.is_ready() => drains.unready.push(pod),
            None => {}
        }
    }
    for (node, pods) in draining.into_values() {
        let upgrade = nodes.upgrade(node);
        let holds = pods.iter().filter_map(|pod| drains.hold(pod, upgrade).transpose());
        let mut holds = holds.collect::<Result<Vec<_>>>()?;
        if pods.is_empty() && !upgrade.in_place {
            holds = drains.by_volumes(node);
        }
        // A budget that closed a moment ago, or a pod in its grace period, is only pacing the drain.
        let is_paced =
            !holds.is_empty() || pods.iter().any(|it| it.metadata.deletion_timestamp.is_some());
        holds.retain(|it| !clock.is_within(it.since, clock.patience()));
        let age = clock.age(node.drained_since());
        let time = age.map(|age| format!(" for {}", span(age))).unwrap_or_default();
        if let Some(first) = holds.first() {
            let mut holders = Vec::from_iter(holds.iter().map(|it| &it.by));
            holders.sort();
            holders.dedup();
            let finding =
                report.blocker(node, format!("stuck{time}: it is held by {}", list(&holders)));
            let evidence = holds.iter().flat_map(|it| &it.evidence);
            finding
                .pending()
                .all_related(holders)
                .evidence_up_to(2 * EVIDENCE_SHOWN, evidence)
                .remedy(&first.remedy);
        // Some upgraders cordon a whole pool, and then drain its nodes in turn.
        } else if !is_paced && !pods.is_empty() && age.is_some() && nodes.is_calm {
            let message = format!(
                "stuck{time}: {} not left, and no other node moves",
                count(pods.len(), "pod has", "pods have")
            );
            report
                .blocker(node, message)
                .pending()
                .evidence(list(pods.iter().map(|it| it.reference())));
        }
    }
    Ok(())
}
