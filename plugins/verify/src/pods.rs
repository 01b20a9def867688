//! How each pod that is meant to keep running is doing, by workload.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::rc::Rc;

use common::{ContainerStatus, Fields, needs};
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::{
    Cluster, Deserialize, Meta, ObjectRef, Objects, Result, SignedDuration, Timestamp,
};

use crate::clock::Side;
use crate::nodes::{Node, Nodes};
use crate::trouble::Degree;

/// With the kubelet's back-off, a container has failed for minutes by then.
pub const CRASH_LOOP: u32 = 5;
/// The reason of a pod that runs, and shows no error.
pub const NOT_READY: &str = "not ready";
const REVISIONS: [&str; 2] = ["pod-template-hash", "controller-revision-hash"];
/// What the scheduler says of a pod that it cannot place. The rest of its message is left out.
const NO_PLACE: [&str; 11] = [
    "volume node affinity conflict",
    "didn't match PersistentVolume's node affinity",
    "unbound immediate PersistentVolumeClaims",
    "exceed max volume count",
    "no available volume zone",
    "Insufficient cpu",
    "Insufficient memory",
    "Too many pods",
    "untolerated taint",
    "didn't match Pod's node affinity/selector",
    "didn't match pod anti-affinity rules",
];

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Raw {
    #[collect(ownerReferences, creationTimestamp, deletionTimestamp, labels[..REVISIONS])]
    metadata: Meta,
    spec: Spec,
    status: Status,
}

needs!(["pods", "pods-before"] => Raw);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    node_name: String,
    restart_policy: Option<String>,
    containers: Vec<Container>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Container {
    startup_probe: Option<Probe>,
    readiness_probe: Option<Probe>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Probe {
    initial_delay_seconds: i64,
    period_seconds: Option<i64>,
    failure_threshold: Option<i64>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    phase: String,
    #[collect(type, status, lastTransitionTime)]
    #[collect(message, phrases = NO_PLACE, only_in = ["pods"])]
    conditions: Vec<Condition>,
    init_container_statuses: Vec<ContainerStatus>,
    container_statuses: Vec<ContainerStatus>,
}

impl Raw {
    fn containers(&self) -> impl Iterator<Item = &ContainerStatus> {
        self.status.init_container_statuses.iter().chain(&self.status.container_statuses)
    }

    fn restarts(&self) -> u32 {
        self.containers().map(|it| it.restart_count).max().unwrap_or(0)
    }

    /// A pod that runs to completion fails for reasons of its own, and need never be ready.
    fn is_meant_to_run(&self) -> bool {
        self.spec.restart_policy.as_deref().is_none_or(|it| it == "Always")
            && self.metadata.controller().is_none_or(|owner| owner.kind != "Job")
            && !matches!(&*self.status.phase, "Succeeded" | "Failed")
    }

    fn is_static(&self) -> bool {
        self.metadata.controller().is_some_and(|owner| owner.kind == "Node")
    }

    /// A static pod is named for its node. Without that, its copies are one workload.
    fn workload(&self) -> ObjectRef {
        let Meta { namespace, name, .. } = &self.metadata;
        let stem =
            name.strip_suffix(&format!("-{}", self.spec.node_name)).filter(|_| self.is_static());
        let own = || ObjectRef::new("v1", "Pod", Some(namespace), stem.unwrap_or(name));
        self.metadata.workload().unwrap_or_else(own)
    }

    fn has_just_come_back(&self, nodes: &Nodes) -> bool {
        let changed = nodes.get(&self.spec.node_name).and_then(Node::changed_at);
        nodes.clock.is_within(changed, nodes.clock.settling)
            && self.metadata.creation_timestamp.is_some_and(|created| Some(created) < changed)
    }

    /// How long its probes allow it to start.
    fn start_up_time(&self) -> SignedDuration {
        let seconds =
            self.spec.containers.iter().map(|Container { startup_probe, readiness_probe }| {
                let start = startup_probe.as_ref().map_or(0, |it| {
                    let tries = it
                        .period_seconds
                        .unwrap_or(10)
                        .saturating_mul(it.failure_threshold.unwrap_or(3));
                    it.initial_delay_seconds.saturating_add(tries)
                });
                start.max(readiness_probe.as_ref().map_or(0, |it| it.initial_delay_seconds))
            });
        SignedDuration::from_secs(seconds.max().unwrap_or(0))
    }

    /// `restarts` are those since the earlier snapshot.
    fn degree(&self, nodes: &Nodes, restarts: u32) -> Option<Degree> {
        let (clock, node) = (nodes.clock, nodes.get(&self.spec.node_name));
        let ready = Condition::find(&self.status.conditions, "Ready");
        if let Some(deadline) = self.metadata.deletion_timestamp {
            let is_overdue = clock.age(Some(deadline)).is_some_and(|age| age >= clock.patience());
            return Some(if is_overdue { Degree::Lasting } else { Degree::Moving });
        }
        if let Some(ready) = ready.filter(|it| it.is_true()) {
            // A container with no probe is ready between its crashes.
            let is_between = restarts >= CRASH_LOOP
                && clock.is_within(ready.last_transition_time, clock.settling);
            return is_between.then_some(Degree::Failing);
        }
        // A pod gets its time anew when its node comes back.
        let came_back = node.filter(|it| it.fault().is_none()).and_then(Node::changed_at);
        let since =
            ready.and_then(|it| it.last_transition_time).or(self.metadata.creation_timestamp);
        let is_within = |span| clock.is_within(since.max(came_back), span);
        let has_error = self.containers().any(|it| it.error().is_some());
        let is_bound =
            self.is_static() || self.metadata.controller().is_some_and(|it| it.kind == "DaemonSet");
        // The node controller marks every pod of a node that it has lost, whatever the pod was doing.
        let is_lost =
            |node: &Node| node.fault().is_some_and(|it| it.status == "Unknown" || !has_error);
        let is_node_away = match node {
            Some(node) => is_lost(node) || node.is_leaving(),
            None => nodes.complete && !self.spec.node_name.is_empty(),
        };
        Some(match () {
            () if is_node_away && is_bound => Degree::Excused,
            // Its node may explain it.
            () if !nodes.complete => Degree::Moving,
            () if has_error
                && !is_node_away
                && (restarts >= CRASH_LOOP || !is_within(clock.settling)) =>
            {
                Degree::Lasting
            }
            () if has_error && !is_node_away => Degree::Failing,
            () if is_within(clock.patience().max(self.start_up_time())) => Degree::Moving,
            () if nodes.is_in_maintenance && (node.is_none() || is_node_away) => Degree::Failing,
            () => Degree::Lasting,
        })
    }

    fn reason(&self) -> String {
        let scheduled = Condition::find(&self.status.conditions, "PodScheduled");
        let message = scheduled.map_or("", |it| &it.message);
        let causes = Vec::from_iter(NO_PLACE.into_iter().filter(|it| message.contains(it)));
        match self.containers().find_map(ContainerStatus::error) {
            _ if self.metadata.deletion_timestamp.is_some() => "Terminating".to_owned(),
            Some(error) => error.to_owned(),
            None if Condition::find(&self.status.conditions, "Ready")
                .is_some_and(Condition::is_true) =>
            {
                "keeps restarting".to_owned()
            }
            None if !causes.is_empty() => format!("not scheduled: {}", causes.join(", ")),
            None if self.spec.node_name.is_empty() => "not scheduled".to_owned(),
            None if self.status.phase == "Pending" => "not started".to_owned(),
            None => NOT_READY.to_owned(),
        }
    }
}

pub struct Pod {
    pub name: String,
    /// Empty if it is not scheduled.
    pub node: String,
    pub revision: String,
    /// `None` if it is ready.
    pub degree: Option<Degree>,
    /// Such as `CrashLoopBackOff`. Empty if it is ready.
    pub reason: String,
    pub is_terminating: bool,
    pub is_static: bool,
    pub created: Option<Timestamp>,
    /// Since the earlier snapshot, if that has this pod.
    pub restarts: u32,
}

impl fmt::Display for Pod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, node, reason, .. } = self;
        if node.is_empty() {
            write!(f, "{name}: {reason}")
        } else {
            write!(f, "{name} on {node}: {reason}")
        }
    }
}

#[derive(Default)]
pub struct Pods {
    pub by_workload: BTreeMap<ObjectRef, Vec<Pod>>,
    pub complete: bool,
    /// By uid, for those that have restarted.
    restarts: HashMap<String, u32>,
    /// `namespace/name` of those that run to completion.
    passing: HashSet<String>,
}

impl Pods {
    pub fn of(cluster: &Cluster) -> Result<Rc<Self>> {
        Side::Now.memo(cluster, Self::read)
    }

    pub fn before(cluster: &Cluster) -> Result<Rc<Self>> {
        Side::Before.memo(cluster, Self::read)
    }

    pub fn read(cluster: &Cluster, side: Side) -> Result<Self> {
        let nodes = side.memo(cluster, Nodes::read)?;
        let (mut pods, mut stream) = (Self::default(), cluster.read::<Raw>(&side.need("pods")));
        for raw in stream.iter_mut().flatten() {
            if !raw.is_meant_to_run() {
                pods.passing.insert(format!("{}/{}", raw.metadata.namespace, raw.metadata.name));
                continue;
            }
            let mut restarts = raw.restarts();
            match side {
                _ if restarts == 0 => {}
                Side::Before => _ = pods.restarts.insert(raw.metadata.uid.clone(), restarts),
                Side::Now if cluster.before().is_some() => {
                    let before = Self::before(cluster)?;
                    let earlier = before.restarts.get(&raw.metadata.uid).copied();
                    restarts -=
                        earlier.unwrap_or(if before.complete { 0 } else { restarts }).min(restarts);
                }
                // With nothing to compare, the restarts of a pod that runs may be months old.
                Side::Now if raw.containers().all(|it| it.error().is_none()) => restarts = 0,
                // So may those of one that has outlived a reboot.
                Side::Now if raw.has_just_come_back(&nodes) => restarts = 0,
                Side::Now => {}
            }
            let degree = raw.degree(&nodes, restarts);
            pods.by_workload.entry(raw.workload()).or_default().push(Pod {
                name: raw.metadata.name.clone(),
                node: raw.spec.node_name.clone(),
                revision: REVISIONS
                    .iter()
                    .find_map(|it| raw.metadata.label(it))
                    .unwrap_or_default()
                    .to_owned(),
                reason: degree.map(|_| raw.reason()).unwrap_or_default(),
                is_terminating: raw.metadata.deletion_timestamp.is_some(),
                is_static: raw.is_static(),
                created: raw.metadata.creation_timestamp,
                degree,
                restarts,
            });
        }
        pods.complete = stream.and_then(Objects::finish).is_ok();
        Ok(pods)
    }

    /// An error if there may be more.
    pub fn require(&self, cluster: &Cluster) -> Result<()> {
        match self.complete {
            true => Ok(()),
            false => Err(cluster.missing("pods", "they show how each workload is doing")),
        }
    }

    pub fn of_workload(&self, workload: &ObjectRef) -> &[Pod] {
        self.by_workload.get(workload).map_or(&[], Vec::as_slice)
    }

    /// Whether this pod, in the namespace of `neighbour`, runs to completion.
    pub fn is_passing(&self, neighbour: &ObjectRef, name: &str) -> bool {
        self.passing.contains(&format!("{}/{name}", neighbour.namespace_or_default()))
    }

    /// By namespace and name, each pod with its workload.
    pub fn index(&self) -> HashMap<(&str, &str), (&ObjectRef, &Pod)> {
        let all = self
            .by_workload
            .iter()
            .flat_map(|(workload, pods)| pods.iter().map(move |pod| (workload, pod)));
        all.map(|(workload, pod)| ((workload.namespace_or_default(), &*pod.name), (workload, pod)))
            .collect()
    }
}

/// A pod of this workload.
pub fn reference(workload: &ObjectRef, pod: &Pod) -> ObjectRef {
    ObjectRef::new("v1", "Pod", workload.namespace.as_deref(), &pod.name)
}
