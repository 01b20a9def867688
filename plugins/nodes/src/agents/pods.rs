//! How each pod of an agent is doing.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use common::{ContainerStatus, Fields, needs};
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::k8s::upgrader::Upgrader;
use upcheck_sdk::{Cluster, Deserialize, Meta, ObjectRef, Objects, Subject, Timestamp};

use crate::node::{Node, Nodes, STARTING};

/// A restart or two can be part of starting.
const RESTARTS_AT_START: u32 = 2;
const CRITICAL: [&str; 2] = ["system-cluster-critical", "system-node-critical"];
const REVISION: &str = "controller-revision-hash";
const GENERATION: &str = "pod-template-generation";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Health {
    Ready,
    Starting,
    Failing,
    /// It has long waited for room on a node.
    Unscheduled,
    /// It is being deleted, or its node's state or platform explains why it is not ready.
    Excused,
}

pub struct AgentPod {
    pub reference: ObjectRef,
    pub health: Health,
    pub node_created: Option<Timestamp>,
    pub revision: String,
    /// Orders the pods by the age of their template.
    pub template_age: (Option<u64>, Option<Timestamp>),
    pub node: String,
    /// `upgrader/kops-validation-fails` reports it.
    pub stops_kops: bool,
    reason: Option<String>,
}

/// Adds each pod to its workload's entry, if there is one. False if there may be more pods.
pub fn read(
    cluster: &Cluster,
    nodes: &Nodes,
    into: &mut BTreeMap<ObjectRef, Vec<AgentPod>>,
) -> bool {
    let mut pods = cluster.read::<Pod>("pods");
    for pod in pods.iter_mut().flatten() {
        let Some(own) = pod.metadata.workload().and_then(|it| into.get_mut(&it)) else { continue };
        let node = nodes.get(&pod.spec.node_name);
        let generation = pod.metadata.label(GENERATION).and_then(|it| it.parse().ok());
        own.push(AgentPod {
            reference: pod.reference(),
            health: pod.health(cluster, node),
            node_created: node.and_then(|node| node.metadata.creation_timestamp),
            revision: pod.metadata.label(REVISION).unwrap_or_default().to_owned(),
            template_age: (generation, pod.metadata.creation_timestamp),
            node: pod.spec.node_name.clone(),
            stops_kops: node.is_some_and(|node| pod.stops_kops(cluster, node)),
            reason: pod.error().map(str::to_owned),
        });
    }
    into.values_mut().for_each(|own| excuse_other_platforms(nodes, own));
    pods.and_then(Objects::finish).is_ok()
}

/// A DaemonSet without a node selector also lands on platforms that it was never built for. A node
/// that is Ready there does without it.
fn excuse_other_platforms(nodes: &Nodes, pods: &mut [AgentPod]) {
    let ready = pods.iter().filter(|pod| pod.health == Health::Ready);
    let served =
        BTreeSet::from_iter(ready.filter_map(|pod| nodes.get(&pod.node)).map(Node::platform));
    let is_foreign = |node: &Node| {
        let differs = |other: &[&str; 2]| {
            node.platform().iter().zip(other).any(|(a, b)| a != b && !a.is_empty() && !b.is_empty())
        };
        node.not_ready().is_none() && !served.is_empty() && served.iter().all(differs)
    };
    for pod in pods {
        if pod.health == Health::Failing && nodes.get(&pod.node).is_some_and(is_foreign) {
            pod.health = Health::Excused;
        }
    }
}

impl AgentPod {
    pub fn node_reference(&self) -> Option<ObjectRef> {
        (!self.node.is_empty()).then(|| ObjectRef::new("v1", "Node", None, &self.node))
    }
}

impl fmt::Display for AgentPod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reference: ObjectRef { name, .. }, node, reason, .. } = self;
        match reason {
            _ if node.is_empty() => write!(f, "{name} is not scheduled"),
            Some(reason) => write!(f, "{name} on {node}: {reason}"),
            None => write!(f, "{name} on {node} is not ready"),
        }
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Pod {
    #[collect(ownerReferences, creationTimestamp, deletionTimestamp)]
    #[collect(labels["pod-template-hash", REVISION, GENERATION])]
    metadata: Meta,
    spec: Spec,
    status: Status,
}

needs!(["pods"] => Pod);

impl Pod {
    fn containers(&self) -> impl Iterator<Item = &ContainerStatus> {
        self.status.init_container_statuses.iter().chain(&self.status.container_statuses)
    }

    /// Why a container does not run, unless it is only being started.
    fn error(&self) -> Option<&str> {
        self.containers().find_map(ContainerStatus::error)
    }

    fn health(&self, cluster: &Cluster, node: Option<&Node>) -> Health {
        let ready = Condition::find(&self.status.conditions, "Ready");
        let is_scheduled = !self.spec.node_name.is_empty();
        let is_new = self.is_newly_down(cluster, ready);
        // The node controller marks every pod of a node that is not Ready, whatever it is doing.
        let is_only_marked = node.and_then(Node::not_ready).is_some() && self.error().is_none();
        if ready.is_some_and(Condition::is_true) {
            Health::Ready
        } else if self.metadata.deletion_timestamp.is_some()
            || (is_scheduled && (is_only_marked || !node.is_some_and(Node::is_settled)))
        {
            Health::Excused
        } else if is_new && !self.containers().any(is_in_crash_loop) {
            Health::Starting
        } else if is_scheduled {
            Health::Failing
        } else {
            Health::Unscheduled
        }
    }

    fn stops_kops(&self, cluster: &Cluster, node: &Node) -> bool {
        let ready = Condition::find(&self.status.conditions, "Ready");
        node.upgrade.upgrader == Upgrader::Kops
            && node.not_ready().is_none()
            && CRITICAL.contains(&self.spec.priority_class_name.as_str())
            && self.error().is_some()
            && (!self.is_newly_down(cluster, ready)
                || self.status.container_statuses.iter().any(is_in_crash_loop))
    }

    fn is_newly_down(&self, cluster: &Cluster, ready: Option<&Condition>) -> bool {
        let since =
            ready.and_then(|it| it.last_transition_time).or(self.metadata.creation_timestamp);
        since
            .zip(cluster.taken_at())
            .is_some_and(|(since, now)| now.duration_since(since) <= STARTING)
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    node_name: String,
    priority_class_name: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    #[collect(type, status, lastTransitionTime)]
    conditions: Vec<Condition>,
    init_container_statuses: Vec<ContainerStatus>,
    container_statuses: Vec<ContainerStatus>,
}

fn is_in_crash_loop(container: &ContainerStatus) -> bool {
    container.restart_count > RESTARTS_AT_START && container.error() == Some("CrashLoopBackOff")
}
