//! Compares what runs on upgraded nodes with itself on the others.

use std::collections::BTreeSet;
use std::rc::Rc;

use common::Goal;
use upcheck_sdk::text::{count, list};
use upcheck_sdk::{Cluster, Error, ObjectRef, Report, Result, Severity, Subject, Version};

use crate::nodes::{self, Node, Nodes};
use crate::pods::{self, NOT_READY, Pod, Pods};
use crate::trouble::{Degree, EVIDENCE_SHOWN, Earlier, Trouble};
use crate::{services, stop, workloads};

/// Where the other pods work, a shorter crash loop is enough.
const CRASH_LOOP: u32 = 3;

/// Something that fails only on upgraded nodes.
struct Sign {
    trouble: Trouble,
    /// A healthy cluster can look like this, so it counts only if it was otherwise before.
    is_weak: bool,
}

/// Which nodes are upgraded, while some are not.
pub struct Split<'a> {
    nodes: &'a Nodes,
    upgraded: BTreeSet<&'a str>,
    /// The others differ only in their patch release, as in any cluster that adds nodes.
    is_patch: bool,
}

impl<'a> Split<'a> {
    /// In a check, the upgraded nodes are those with the newest kubelet.
    pub fn newest(nodes: &'a Nodes) -> Option<Self> {
        let newest =
            nodes.all().filter_map(Node::version).max_by_key(|it| (it.release(), it.patch))?;
        let by_minor = Self::by(nodes, |it| it.release() == newest.release());
        by_minor.or_else(|| Some(Self { is_patch: true, ..Self::by(nodes, |it| it == newest)? }))
    }

    fn by(nodes: &'a Nodes, is_upgraded: impl Fn(Version) -> bool) -> Option<Self> {
        let upgraded = nodes.all().filter(|it| it.version().is_some_and(&is_upgraded));
        let upgraded = BTreeSet::from_iter(upgraded.map(Node::name));
        let has_others = nodes.all().any(|it| it.version().is_some_and(|it| !is_upgraded(it)));
        (has_others && !upgraded.is_empty()).then_some(Self { nodes, upgraded, is_patch: false })
    }

    pub fn is_upgraded(&self, node: &Node) -> bool {
        self.upgraded.contains(node.name())
    }

    fn signs(&self, pods: &Pods) -> Vec<Sign> {
        let of_workloads =
            pods.by_workload.iter().filter_map(|(it, pods)| self.of_workload(it, pods));
        of_workloads.chain(self.of_nodes()).collect()
    }

    /// Pods are compared only with those of their own revision, on nodes of their own platform.
    fn of_workload(&self, workload: &ObjectRef, pods: &[Pod]) -> Option<Sign> {
        // A node's agents start before its network does, and may crash until then.
        let crash_loop = if workload.kind == "DaemonSet" { pods::CRASH_LOOP } else { CRASH_LOOP };
        let fails = |pod: &Pod| match pod.degree {
            Some(Degree::Lasting) => true,
            Some(Degree::Failing) => pod.restarts >= crash_loop,
            _ => false,
        };
        if !pods.iter().any(fails) {
            return None;
        }
        let placed = pods.iter().filter(|pod| !pod.is_terminating);
        let placed = placed.filter_map(|pod| Some((pod, self.nodes.get(&pod.node)?)));
        // A node that is lost takes any pod with it.
        let placed = Vec::from_iter(
            placed.filter(|(_, node)| node.fault().is_none_or(|it| it.status != "Unknown")),
        );
        let failing = placed.iter().filter(|(pod, node)| fails(pod) && self.is_upgraded(node));
        let kinds =
            BTreeSet::from_iter(failing.map(|(pod, node)| (&pod.revision, node.platform())));
        kinds.into_iter().find_map(|kind| {
            let alike =
                placed.iter().filter(|(pod, node)| (&pod.revision, node.platform()) == kind);
            let (new, old): (Vec<&(&Pod, &Node)>, Vec<_>) =
                alike.partition(|(_, node)| self.is_upgraded(node));
            let ready = |pods: &[&(&Pod, &Node)]| {
                pods.iter().filter(|(pod, _)| pod.degree.is_none()).count()
            };
            let failing = Vec::from_iter(new.iter().map(|(pod, _)| *pod).filter(|pod| fails(pod)));
            if failing.len() <= ready(&new)
                || ready(&old) == 0
                || old.iter().any(|(pod, _)| fails(pod))
            {
                return None;
            }
            let reasons = list(BTreeSet::from_iter(failing.iter().map(|pod| &pod.reason)));
            let message = format!(
                "{} of {} on upgraded nodes: {reasons}; {} of {} are ready on the others",
                failing.len(),
                count(new.len(), "pod fails", "pods fail"),
                ready(&old),
                old.len()
            );
            let mut trouble = Trouble::new(workload, Degree::Lasting, message);
            workloads::add_pods(&mut trouble, failing.iter().copied());
            // A standby runs and is never ready.
            let is_standby = failing.iter().all(|pod| pod.reason == NOT_READY)
                && failing.len().min(ready(&old)) == 1;
            // An agent that needs some hardware fails in every other pool.
            let pool = |(_, node): &&(&Pod, &Node)| self.nodes.upgrade(node).pool.clone();
            let pools = BTreeSet::from_iter(old.iter().map(pool));
            let is_apart =
                workload.kind == "DaemonSet" && new.iter().all(|it| !pools.contains(&pool(it)));
            Some(Sign {
                trouble,
                is_weak: is_standby || is_apart || self.is_patch && failing.len() == 1,
            })
        })
    }

    fn of_nodes(&self) -> Option<Sign> {
        let (new, old): (Vec<_>, Vec<_>) = self.nodes.all().partition(|it| self.is_upgraded(it));
        let working = |nodes: &[&Node]| nodes.iter().filter(|it| it.fault().is_none()).count();
        let failing = new.iter().filter(|it| self.nodes.degree(it) == Some(Degree::Lasting));
        let failing = Vec::from_iter(failing.filter_map(|node| Some((*node, node.fault()?))));
        // One machine that has gone silent says nothing about its version.
        let is_accident = matches!(failing[..], [(_, fault)] if fault.status == "Unknown");
        if failing.len() <= working(&new) || working(&old) * 2 <= old.len() || is_accident {
            return None;
        }
        let message = format!(
            "{} of {} not work; {} of the {} others do",
            failing.len(),
            count(new.len(), "upgraded node does", "upgraded nodes do"),
            working(&old),
            old.len()
        );
        let mut trouble = Trouble::new(failing[0].0, Degree::Lasting, message);
        let lines = failing
            .iter()
            .map(|(node, fault)| format!("{} {}", node.name(), nodes::describe(fault)));
        trouble.evidence.extend(lines.take(EVIDENCE_SHOWN));
        trouble.related.extend(failing[1..].iter().map(|(node, _)| node.reference()));
        Some(Sign { trouble, is_weak: self.is_patch && failing.len() == 1 })
    }
}

/// What fails only on the nodes that have reached the target.
pub struct Canaries(Vec<Trouble>);

impl Canaries {
    pub fn in_verify(cluster: &Cluster) -> Result<Rc<Self>> {
        cluster.try_memo(|cluster| {
            let (nodes, goal) = (Nodes::of(cluster)?, Goal::of(cluster)?);
            let Some(split) = Split::by(&nodes, |it| goal.is_reached(it)) else {
                return Ok(Self(Vec::new()));
            };
            let mut found = Vec::new();
            for Sign { mut trouble, is_weak } in split.signs(&*Pods::of(cluster)?) {
                let may_be_old = match nodes
                    .get(&trouble.subject.name)
                    .filter(|_| trouble.subject.kind == "Node")
                {
                    Some(node) => Nodes::before(cluster)?.was_broken(node),
                    None => match workloads::change(cluster, &trouble.subject)? {
                        Some((_, Earlier::Healthy)) => false,
                        Some((_, Earlier::Broken)) => true,
                        _ => is_weak,
                    },
                };
                if !may_be_old {
                    services::add_outages(cluster, &mut trouble)?;
                    found.push(trouble);
                }
            }
            Ok(Self(found))
        })
    }

    pub fn has(&self, object: &ObjectRef) -> bool {
        self.0
            .iter()
            .any(|it| it.subject == *object || object.kind == "Node" && it.related.contains(object))
    }
}

pub fn canary_fails(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for trouble in &Canaries::in_verify(cluster)?.0 {
        let finding = trouble.report(report, Severity::Blocker);
        stop::advice(cluster).iter().for_each(|advice| _ = finding.remedy(advice));
    }
    Ok(())
}

pub fn roll_failing(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let nodes = Nodes::of(cluster)?;
    let split =
        Split::newest(&nodes).ok_or_else(|| Error::not_applicable("all nodes run one version"))?;
    let pods = Pods::of(cluster)?;
    if !pods.complete {
        cluster.missing("pods", "they show whether the nodes that are upgraded already work");
    }
    let advice = stop::advice_for(cluster, &nodes, |node| split.is_upgraded(node));
    for Sign { trouble, is_weak } in split.signs(&pods) {
        let severity = common::blocker_if(!is_weak);
        trouble.report(report, severity).remedy(&advice);
    }
    Ok(())
}
