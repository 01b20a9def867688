//! The nodes, now and before the upgrade.

use std::collections::BTreeMap;
use std::rc::Rc;

use common::{Fields, Goal, NodeInfo, PRESSURES, needs};
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::k8s::upgrader::{NodeKind, NodeUpgrade, Upgraders};
use upcheck_sdk::{
    Cluster, Deserialize, Meta, Object, ObjectRef, Report, Result, Subject, Timestamp, Version,
};

use crate::canary;
use crate::clock::{Clock, Side};
use crate::trouble::{Degree, Earlier, Trouble, reason};

const CORDON: &str = "node.kubernetes.io/unschedulable";
/// Karpenter's and Cluster Autoscaler's marks on a node that they are about to remove.
const REMOVAL: [&str; 3] =
    ["karpenter.sh/disrupted", "karpenter.sh/disruption", "ToBeDeletedByClusterAutoscaler"];
const UNINITIALIZED: &str = "node.cloudprovider.kubernetes.io/uninitialized";
const PLATFORM: [&str; 2] = ["kubernetes.io/os", "kubernetes.io/arch"];

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct Node {
    #[collect(creationTimestamp, deletionTimestamp, labels[..PLATFORM])]
    pub metadata: Meta,
    spec: Spec,
    status: Status,
}

needs!(["nodes", "nodes-before"] => Node);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Spec {
    unschedulable: bool,
    taints: Vec<Taint>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Taint {
    key: String,
    time_added: Option<Timestamp>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    #[collect(type, status, reason, lastTransitionTime)]
    conditions: Vec<Condition>,
    node_info: NodeInfo,
}

impl Node {
    pub fn name(&self) -> &str {
        &self.metadata.name
    }

    pub fn version(&self) -> Option<Version> {
        Version::parse(&self.status.node_info.kubelet_version).filter(|it| it.major == 1)
    }

    pub fn has_reached(&self, goal: Goal) -> bool {
        self.version().is_some_and(|it| goal.is_reached(it))
    }

    pub fn platform(&self) -> [Option<&str>; 2] {
        PLATFORM.map(|key| self.metadata.label(key))
    }

    pub fn is_cordoned(&self) -> bool {
        self.spec.unschedulable
    }

    pub fn is_leaving(&self) -> bool {
        self.metadata.deletion_timestamp.is_some()
            || self.spec.taints.iter().any(|it| REMOVAL.contains(&&*it.key))
    }

    /// Karpenter drains a node once it has deleted it. The node controller dates a cordon's taint.
    pub fn drained_since(&self) -> Option<Timestamp> {
        let cordoned =
            self.spec.taints.iter().find(|it| it.key == CORDON).and_then(|it| it.time_added);
        cordoned.into_iter().chain(self.metadata.deletion_timestamp).min()
    }

    /// The condition that keeps pods from running on it.
    pub fn fault(&self) -> Option<&Condition> {
        let find = |kind| Condition::find(&self.status.conditions, kind);
        find("Ready")
            .filter(|it| !it.is_true())
            .or(find("NetworkUnavailable").filter(|it| it.is_true()))
    }

    /// What keeps pods off it although it is Ready, each with the time since when.
    fn handicaps(&self) -> impl Iterator<Item = (&str, Option<Timestamp>)> {
        let conditions = self
            .status
            .conditions
            .iter()
            .filter(|it| it.is_true() && PRESSURES.contains(&&*it.kind));
        let taints = self.spec.taints.iter().filter(|it| it.key == UNINITIALIZED);
        let taints = taints.map(|it| (&*it.key, self.metadata.creation_timestamp));
        conditions.map(|it| (&*it.kind, it.last_transition_time)).chain(taints)
    }

    /// When it joined, or last became Ready or not Ready.
    pub fn changed_at(&self) -> Option<Timestamp> {
        let ready = Condition::find(&self.status.conditions, "Ready");
        ready.and_then(|it| it.last_transition_time).max(self.metadata.creation_timestamp)
    }
}

impl Subject for Node {
    fn reference(&self) -> ObjectRef {
        ObjectRef::new("v1", "Node", None, self.name())
    }
}

pub struct Nodes {
    by_name: BTreeMap<String, Node>,
    pub complete: bool,
    pub clock: Clock,
    upgraders: Rc<Upgraders>,
    /// No node has come, or has changed its readiness, for a while.
    pub is_calm: bool,
    /// Nor is one being drained.
    is_quiet: bool,
    /// A machine that will come back is cordoned, and what is tied to it must wait.
    pub is_in_maintenance: bool,
}

impl Nodes {
    pub fn of(cluster: &Cluster) -> Result<Rc<Self>> {
        Side::Now.memo(cluster, Self::read)
    }

    pub fn before(cluster: &Cluster) -> Result<Rc<Self>> {
        Side::Before.memo(cluster, Self::read)
    }

    pub fn read(cluster: &Cluster, side: Side) -> Result<Self> {
        let (known, clock) =
            (cluster.known::<Node>(&side.need("nodes")), Clock::of(cluster, side)?);
        let nodes = known.objects.into_iter().map(Object::into_inner);
        let by_name = BTreeMap::from_iter(nodes.map(|node| (node.name().to_owned(), node)));
        let upgraders = Upgraders::detect(cluster);
        let is_calm =
            !by_name.values().any(|it| clock.is_within(it.changed_at(), clock.patience()));
        let is_drained = |node: &&Node| {
            let is_old =
                clock.age(node.drained_since()).is_some_and(|age| age >= clock.maintenance());
            (node.is_cordoned() || node.is_leaving()) && !is_old
        };
        let mut drained = by_name.values().filter(is_drained).peekable();
        let is_quiet = known.complete && is_calm && drained.peek().is_none();
        let is_in_maintenance =
            drained.any(|it| it.is_cordoned() && upgraders.node(it.name()).in_place);
        Ok(Self {
            complete: known.complete,
            clock,
            is_calm,
            is_quiet,
            is_in_maintenance,
            upgraders,
            by_name,
        })
    }

    pub fn get(&self, name: &str) -> Option<&Node> {
        self.by_name.get(name)
    }

    /// Those with a real kubelet.
    pub fn all(&self) -> impl Iterator<Item = &Node> {
        self.by_name.values().filter(|node| self.upgrade(node).kind != NodeKind::Virtual)
    }

    pub fn upgrade(&self, node: &Node) -> &NodeUpgrade {
        self.upgraders.node(node.name())
    }

    /// Whether a state has outlasted the settling time. One with no time has, if no node is moving.
    pub fn has_lasted(&self, since: Option<Timestamp>) -> bool {
        self.clock.age(since).map_or(self.is_quiet, |age| age >= self.clock.settling)
    }

    /// The degree of an error that began then.
    pub fn degree_since(&self, since: Option<Timestamp>) -> Degree {
        if self.has_lasted(since) { Degree::Lasting } else { Degree::Failing }
    }

    /// `None` for a node that works, and for one that is on its way out.
    pub fn degree(&self, node: &Node) -> Option<Degree> {
        let fault = node.fault().filter(|_| !node.is_leaving())?;
        let allowed =
            if node.is_cordoned() { self.clock.maintenance() } else { self.clock.patience() };
        let since = fault.last_transition_time.or(node.metadata.creation_timestamp);
        Some(match self.clock.is_within(since, allowed) {
            true if fault.status == "Unknown" && !node.is_cordoned() => Degree::Failing,
            true => Degree::Moving,
            false => Degree::Lasting,
        })
    }

    /// Whether this node did not work before the upgrade either.
    pub fn was_broken(&self, node: &Node) -> bool {
        self.get(node.name()).is_some_and(|old| {
            old.metadata.uid == node.metadata.uid && self.degree(old) == Some(Degree::Lasting)
        })
    }
}

pub fn describe(fault: &Condition) -> String {
    let state = if fault.kind == "Ready" { "is not Ready" } else { "has no network" };
    format!("{state}{}", reason(&fault.reason))
}

pub fn node_regressed(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (nodes, canaries) = (Nodes::of(cluster)?, canary::Canaries::in_verify(cluster)?);
    for node in nodes.all().filter(|node| !canaries.has(&node.reference())) {
        let Some((fault, degree)) = node.fault().zip(nodes.degree(node)) else {
            judge_handicap(cluster, report, &nodes, node)?;
            continue;
        };
        let before = Nodes::before(cluster)?;
        // A new node stands in for one that worked.
        let earlier = match before.was_broken(node) {
            true => Earlier::Broken,
            false if before.complete => Earlier::Healthy,
            false => Earlier::Unknown(Side::Before.need("nodes")),
        };
        Trouble::new(node, degree, format!("the node {}", describe(fault)))
            .judge(cluster, report, earlier);
    }
    Ok(())
}

/// Nodes are replaced under new names, so a handicap is old if any node had it.
fn judge_handicap(
    cluster: &Cluster,
    report: &mut Report,
    nodes: &Nodes,
    node: &Node,
) -> Result<()> {
    let has_lasted =
        |(_, since): &(&str, _)| !nodes.clock.is_within(*since, nodes.clock.patience());
    let Some((what, _)) = node.handicaps().find(has_lasted).filter(|_| !node.is_leaving()) else {
        return Ok(());
    };
    let before = Nodes::before(cluster)?;
    let earlier = match before.all().flat_map(Node::handicaps).any(|(old, _)| old == what) {
        true => Earlier::Broken,
        false if before.complete => Earlier::Healthy,
        false => Earlier::Unknown(Side::Before.need("nodes")),
    };
    let message = format!("the node takes few or no new pods: it has {what}");
    Trouble::new(node, Degree::Lasting, message).judge(cluster, report, earlier);
    Ok(())
}
