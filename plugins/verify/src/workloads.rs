//! Workloads that have fewer ready pods than before.

use std::collections::BTreeMap;
use std::rc::Rc;

use common::{Fields, needs};
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::{Cluster, Deserialize, ObjectRef, Report, Result, Timestamp};

use crate::canary::Canaries;
use crate::clock::Side;
use crate::nodes::Nodes;
use crate::pods::{self, Pod, Pods};
use crate::services;
use crate::trouble::{Degree, EVIDENCE_SHOWN, Earlier, Trouble};

/// Each need, and the kind that it holds.
const KINDS: [(&str, &str); 3] =
    [("deployments", "Deployment"), ("statefulsets", "StatefulSet"), ("daemonsets", "DaemonSet")];
const DAEMON_SETS: [&str; 2] = ["daemonsets", "daemonsets-before"];

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Raw {
    metadata: Metadata,
    #[collect(not_in = DAEMON_SETS)]
    spec: Spec,
    status: Status,
}

needs!(["deployments", "deployments-before", "statefulsets", "statefulsets-before", "daemonsets", "daemonsets-before"] => Raw);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    namespace: String,
    name: String,
    deletion_timestamp: Option<Timestamp>,
    #[collect(only_in = DAEMON_SETS)]
    generation: Option<u64>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Spec {
    replicas: Option<usize>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    #[collect(not_in = DAEMON_SETS)]
    ready_replicas: usize,
    #[collect(only_in = DAEMON_SETS)]
    number_ready: usize,
    #[collect(only_in = DAEMON_SETS)]
    desired_number_scheduled: usize,
    #[collect(type, status, lastTransitionTime, only_in = ["deployments", "deployments-before"])]
    conditions: Vec<Condition>,
}

/// A workload's pods, as its controller counts them.
pub struct Counts {
    pub wanted: usize,
    ready: usize,
    /// The degree of each pod that is wanted and not ready, the mildest first.
    shortfall: Vec<Degree>,
    /// How many of those do not exist.
    missing: usize,
    is_refused: bool,
    /// It changes with the spec.
    pub generation: Option<u64>,
}

impl Counts {
    /// Those that were ready, or on their way.
    fn sound(&self) -> usize {
        self.wanted - self.shortfall.iter().filter(|it| **it > Degree::Moving).count()
    }

    /// For the pods of an operator, of a node, or of nobody.
    fn of_pods(pods: &[Pod]) -> Self {
        let staying = Vec::from_iter(pods.iter().filter(|pod| !pod.is_terminating));
        let mut shortfall = Vec::from_iter(staying.iter().filter_map(|pod| pod.degree));
        shortfall.sort();
        let wanted = staying.len();
        Self {
            wanted,
            ready: wanted - shortfall.len(),
            shortfall,
            missing: 0,
            is_refused: false,
            generation: None,
        }
    }

    fn of(Raw { metadata, spec, status }: &Raw, kind: &str, pods: &[Pod], nodes: &Nodes) -> Self {
        let (wanted, ready) = match kind {
            "DaemonSet" => (status.desired_number_scheduled, status.number_ready),
            _ => (spec.replicas.unwrap_or(1), status.ready_replicas),
        };
        let seen = pods.iter().filter(|pod| pod.degree.is_none()).count();
        // A Deployment replaces a pod without waiting for it to end.
        let holding = pods.iter().filter(|pod| !pod.is_terminating || kind != "Deployment");
        let mut shortfall = Vec::from_iter(holding.filter_map(|pod| pod.degree));
        // A status stands still while the controller manager is down.
        let ready = wanted.min(if shortfall.is_empty() { ready } else { ready.min(seen) });
        shortfall.sort();
        shortfall.truncate(wanted - ready);

        let condition = |kind, value: &str| {
            Condition::find(&status.conditions, kind).filter(|it| it.status == value)
        };
        let refusal = condition("ReplicaFailure", "True");
        let since = refusal
            .into_iter()
            .chain(condition("Available", "False"))
            .filter_map(|it| it.last_transition_time)
            .max();
        let unexplained = wanted - ready - shortfall.len();
        let lagging = unexplained.min(seen.saturating_sub(ready));
        let missing = unexplained - lagging;
        let absent = absent_pods(kind, &shortfall, since, nodes);
        let away = nodes.all().filter(|it| it.is_leaving() || it.fault().is_some());
        let away = away.filter(|node| {
            kind == "DaemonSet" && missing > 0 && pods.iter().all(|it| it.node != node.name())
        });
        let excused = missing.min(away.count());
        let late = if since.is_some() && nodes.has_lasted(since) {
            Degree::Lasting
        } else {
            Degree::Moving
        };
        for (degree, number) in
            [(late, lagging), (Degree::Excused, excused), (absent, missing - excused)]
        {
            shortfall.extend(std::iter::repeat_n(degree, number));
        }
        if ready == 0 {
            raise_for_outage(&mut shortfall, since, pods, nodes);
        }
        shortfall.sort();
        let generation = metadata.generation;
        Self { wanted, ready, shortfall, missing, is_refused: refusal.is_some(), generation }
    }
}

/// With no pod ready, several that are on their way are an outage. It has lasted if the workload was
/// down for long before any of them was created, as when pods are evicted again and again.
fn raise_for_outage(
    shortfall: &mut [Degree],
    since: Option<Timestamp>,
    pods: &[Pod],
    nodes: &Nodes,
) {
    let oldest = pods.iter().filter_map(|pod| pod.created).min();
    let waited = since.zip(oldest).map(|(since, oldest)| oldest.duration_since(since));
    let least = match waited {
        Some(waited) if waited >= nodes.clock.patience() && !nodes.is_in_maintenance => {
            Degree::Lasting
        }
        _ if shortfall.len() > 1 => Degree::Failing,
        _ => return,
    };
    shortfall.iter_mut().filter(|it| **it > Degree::Excused).for_each(|it| *it = least.max(*it));
}

/// The degree of pods that do not exist. A controller creates them at once, if it can.
fn absent_pods(kind: &str, others: &[Degree], since: Option<Timestamp>, nodes: &Nodes) -> Degree {
    match others.last() {
        // By default, a StatefulSet starts one pod at a time.
        Some(worst) if kind == "StatefulSet" => *worst,
        _ => nodes.degree_since(since),
    }
}

pub struct Workloads {
    pub counts: BTreeMap<ObjectRef, Counts>,
    /// A need that could not be read.
    pub gap: Option<String>,
}

impl Workloads {
    pub fn of(cluster: &Cluster) -> Result<Rc<Self>> {
        Side::Now.memo(cluster, Self::read)
    }

    pub fn before(cluster: &Cluster) -> Result<Rc<Self>> {
        Side::Before.memo(cluster, Self::read)
    }

    fn read(cluster: &Cluster, side: Side) -> Result<Self> {
        let (nodes, pods) = (side.memo(cluster, Nodes::read)?, side.memo(cluster, Pods::read)?);
        let mut gap = [("pods", pods.complete), ("nodes", nodes.complete)]
            .into_iter()
            .find(|it| !it.1)
            .map(|it| side.need(it.0));
        let mut counts = BTreeMap::new();
        for (need, kind) in KINDS.map(|(need, kind)| (side.need(need), kind)) {
            let known = cluster.known::<Raw>(&need);
            for raw in known.objects.iter().filter(|it| it.metadata.deletion_timestamp.is_none()) {
                let workload = ObjectRef::new(
                    "apps/v1",
                    kind,
                    Some(&raw.metadata.namespace),
                    &raw.metadata.name,
                );
                let own = Counts::of(raw, kind, pods.of_workload(&workload), &nodes);
                counts.insert(workload, own);
            }
            gap = gap.or((!known.complete).then_some(need));
        }
        for (workload, own) in pods.by_workload.iter().filter(|(it, _)| !is_counted(it)) {
            counts.insert(workload.clone(), Counts::of_pods(own));
        }
        Ok(Self { counts, gap })
    }
}

/// Whether a need holds the workload, so that its absence there means that it was removed.
pub fn is_counted(workload: &ObjectRef) -> bool {
    workload.group() == "apps" && KINDS.iter().any(|(_, kind)| *kind == workload.kind)
}

/// How bad a workload is, if it lacks a pod, and how that compares with before.
pub fn change(cluster: &Cluster, workload: &ObjectRef) -> Result<Option<(Degree, Earlier)>> {
    let all = Workloads::of(cluster)?;
    let Some(now) = all.counts.get(workload) else { return Ok(None) };
    let Some(worst) = now.shortfall.last().copied() else {
        // A rollout that is stuck: the old pods serve, and a new one fails.
        let is_stuck = |pods: Rc<Pods>| {
            pods.of_workload(workload)
                .iter()
                .any(|it| it.degree == Some(Degree::Lasting) && !it.is_terminating)
        };
        if !is_stuck(Pods::of(cluster)?) || Workloads::before(cluster)?.gap.is_some() {
            return Ok(None);
        }
        let earlier =
            if is_stuck(Pods::before(cluster)?) { Earlier::Broken } else { Earlier::Absent };
        return Ok(Some((Degree::Lasting, earlier)));
    };
    let before = Workloads::before(cluster)?;
    if let Some(need) = &before.gap {
        return Ok(Some((worst, Earlier::Unknown(need.clone()))));
    }
    let Some(then) = before.counts.get(workload).filter(|it| it.wanted > 0) else {
        return Ok(Some((worst, Earlier::Absent)));
    };
    let broken = then.wanted - then.sound();
    // What runs on every node grows with the nodes. Other growth is its team's.
    let expected = match workload.kind.as_str() {
        "DaemonSet" | "Pod" => {
            now.wanted.saturating_sub(broken.max((broken * now.wanted).div_ceil(then.wanted)))
        }
        _ => now.wanted.min(then.sound()),
    };
    Ok(Some(match expected.checked_sub(now.ready + 1) {
        Some(index) if now.shortfall[index] > Degree::Excused => {
            (now.shortfall[index], Earlier::Healthy)
        }
        _ if broken > 0 => (worst, Earlier::Broken),
        _ => (worst, Earlier::Absent),
    }))
}

/// The worst pods first.
pub fn add_pods<'a>(trouble: &mut Trouble, pods: impl Iterator<Item = &'a Pod>) {
    let mut pods = Vec::from_iter(pods.filter(|pod| pod.degree > Some(Degree::Excused)));
    pods.sort_by_key(|pod| std::cmp::Reverse(pod.degree));
    let (shown, more) = pods.split_at(pods.len().min(EVIDENCE_SHOWN));
    trouble.evidence.extend(shown.iter().map(ToString::to_string));
    trouble.evidence.extend((!more.is_empty()).then(|| format!("and {} more", more.len())));
    let related = Vec::from_iter(shown.iter().map(|pod| pods::reference(&trouble.subject, pod)));
    trouble.related.extend(related);
}

pub fn workload_regressed(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (all, pods, canaries) =
        (Workloads::of(cluster)?, Pods::of(cluster)?, Canaries::in_verify(cluster)?);
    pods.require(cluster)?;
    for (workload, now) in all.counts.iter().filter(|(it, _)| !canaries.has(it)) {
        let Some((degree, earlier)) = change(cluster, workload)? else { continue };
        let before = Workloads::before(cluster)?;
        let then = before.counts.get(workload).filter(|_| before.gap.is_none());
        let then = then.map_or(String::new(), |it| {
            let starting = it.shortfall.iter().filter(|it| **it == Degree::Moving).count();
            let starting =
                if starting > 0 { format!(" and {starting} starting") } else { String::new() };
            format!("; before, {} of {}{starting}", it.ready, it.wanted)
        });
        let message = format!("{} of {} pods are ready{then}", now.ready, now.wanted);
        let mut trouble = Trouble::new(workload, degree, message);
        add_pods(&mut trouble, pods.of_workload(workload).iter());
        if now.missing > 0 && degree > Degree::Moving {
            let why = if now.is_refused { ": the API server refuses them" } else { "" };
            trouble
                .evidence
                .push(format!("{} of its pods are not being created{why}", now.missing));
        }
        if degree == Degree::Lasting {
            services::add_outages(cluster, &mut trouble)?;
        }
        trouble.judge(cluster, report, earlier);
    }
    Ok(())
}
