//! Finds a place for each evicted pod, with the default scheduler's filters and its preemption.

mod capacity;
pub mod drainer;
pub mod filters;
mod node_set;
mod peers;
pub mod simulation;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use common::Taint;
use upcheck_sdk::k8s::upgrader::NodeKind;

use capacity::Capacity;
use filters::NodeFilters;
use node_set::NodeSet;
use peers::Peers;

use crate::model::ClusterState;
use crate::model::node::CORDON;

/// Why a node does not take a pod.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason<'a> {
    Drained,
    Unavailable,
    Selector,
    Taint,
    Volume,
    Affinity,
    Lacks(&'a str),
    Port,
    AntiAffinity,
    Spread,
}

/// How many nodes each reason rules out.
type Reasons<'a> = BTreeMap<Reason<'a>, usize>;

pub struct Scheduler<'a> {
    state: &'a ClusterState,
    pub filters: NodeFilters<'a>,
    peers: Peers,
    capacity: Capacity<'a>,
    /// A Fargate node takes no pod but its own.
    open: NodeSet,
    /// The nodes that are being drained.
    drained: Vec<usize>,
    /// The pod, node and change of each move since the start.
    moves: Vec<(usize, usize, i64)>,
    /// For each class, where its last pod found a place: the next most likely does too.
    hints: Vec<usize>,
    lowest_priority: i32,
}

impl<'a> Scheduler<'a> {
    pub fn new(state: &'a ClusterState, filters: NodeFilters<'a>) -> Self {
        let priorities = state.classes.iter().map(|class| class.spec.priority);
        let mut scheduler = Self {
            state,
            peers: Peers::new(state, &filters),
            capacity: Capacity::new(state),
            open: filters.all.clone(),
            filters,
            drained: Vec::new(),
            moves: Vec::new(),
            hints: vec![0; state.classes.len()],
            lowest_priority: priorities.min().unwrap_or(0),
        };
        for (id, node) in state.nodes.iter().enumerate() {
            node.pods.iter().for_each(|pod| scheduler.count(*pod, id, 1));
            if node.upgrade.kind == NodeKind::Fargate {
                scheduler.open.remove(id);
            }
        }
        scheduler
    }

    fn count(&mut self, pod: usize, node: usize, change: i64) {
        self.peers.count(self.state.pods[pod].class, node, change);
        self.capacity.count(&self.state.class(pod).spec, node, change);
    }

    fn shift(&mut self, pod: usize, node: usize, change: i64) {
        self.count(pod, node, change);
        self.moves.push((pod, node, change));
    }

    fn undo_to(&mut self, moves: usize) {
        for (pod, node, change) in self.moves.split_off(moves).into_iter().rev() {
            self.count(pod, node, -change);
        }
    }

    /// Cordons `nodes`, takes `evicted` off them and finds places for `wanted`, which are among
    /// those. Returns the pods that stay Pending, and leaves everything as it was.
    pub fn pending_after_drain(
        &mut self,
        nodes: &[usize],
        evicted: &[usize],
        wanted: &[usize],
    ) -> Vec<usize> {
        let pending = self.drain(nodes, evicted, wanted);
        self.undo_to(0);
        pending
    }

    /// Why the first pod that `pending_after_drain` returns has no place, as in `1 being drained, 2 with
    /// insufficient cpu`.
    pub fn explain(&mut self, nodes: &[usize], evicted: &[usize], wanted: &[usize]) -> String {
        let mut reasons = Reasons::new();
        if let Some(pod) = self.drain(nodes, evicted, wanted).first() {
            self.find(*pod, Some(&mut reasons));
        }
        self.undo_to(0);
        let words = reasons.into_iter().filter(|(_, count)| *count > 0).map(|(reason, count)| {
            let why = match reason {
                Reason::Drained => "being drained",
                Reason::Unavailable => "cordoned or not Ready",
                Reason::Selector => "not matching its node selector or affinity",
                Reason::Taint => "with a taint that it does not tolerate",
                Reason::Volume => "unable to attach its volume",
                Reason::Affinity => "ruled out by pod affinity",
                Reason::Lacks(resource) => return format!("{count} with insufficient {resource}"),
                Reason::Port => "with its host port in use",
                Reason::AntiAffinity => "ruled out by pod anti-affinity",
                Reason::Spread => "ruled out by topology spread",
            };
            format!("{count} {why}")
        });
        format!("nodes: {}", Vec::from_iter(words).join(", "))
    }

    fn drain(&mut self, nodes: &[usize], evicted: &[usize], wanted: &[usize]) -> Vec<usize> {
        let state = self.state;
        self.drained = nodes.to_vec();
        for pod in evicted {
            state.pods[*pod].node.into_iter().for_each(|node| self.shift(*pod, node, -1));
        }
        // Large pods first, so that most pods fit. Requests are sorted by name: cpu leads.
        let mut pending = wanted.to_vec();
        pending.sort_by_key(|pod| {
            let spec = &state.class(*pod).spec;
            Reverse((spec.priority, &spec.requests))
        });
        // A pod may be waiting for one that is placed after it.
        loop {
            let before = pending.len();
            pending.retain(|pod| {
                let node = self.find(*pod, None).or_else(|| self.preempt(*pod));
                node.inspect(|node| self.shift(*pod, *node, 1)).is_none()
            });
            if pending.is_empty() || pending.len() == before {
                return pending;
            }
        }
    }

    /// The nodes that pass the filters which no preemption can satisfy.
    fn candidates(&self, pod: usize, mut reasons: Option<&mut Reasons<'a>>) -> NodeSet {
        let state = self.state;
        let (id, class) = (state.pods[pod].class, state.class(pod));
        let mut nodes = self.open.clone();
        let mut filter = |reason, apply: &dyn Fn(&mut NodeSet)| match reasons.as_deref_mut() {
            Some(reasons) => {
                let before = nodes.len();
                apply(&mut nodes);
                *reasons.entry(reason).or_default() += before - nodes.len();
            }
            None => apply(&mut nodes),
        };
        if !class.spec.tolerates(&Taint::no_schedule(CORDON)) {
            filter(Reason::Drained, &|nodes| self.drained.iter().for_each(|it| nodes.remove(*it)));
        }
        filter(Reason::Selector, &|nodes| nodes.keep(&self.filters.selected(&class.spec)));
        filter(Reason::Taint, &|nodes| nodes.keep(&self.filters.tolerated(&class.spec, true)));
        filter(Reason::Unavailable, &|nodes| {
            nodes.keep(&self.filters.tolerated(&class.spec, false))
        });
        filter(Reason::Volume, &|nodes| self.keep_attachable(pod, nodes));
        filter(Reason::Affinity, &|nodes| self.peers.keep_affine(id, nodes));
        filter(Reason::Spread, &|nodes| self.peers.keep_spreadable(id, nodes));
        nodes
    }

    /// Keeps the nodes that can attach all of a pod's volumes.
    pub fn keep_attachable(&self, pod: usize, nodes: &mut NodeSet) {
        let state = self.state;
        for claim in &state.pods[pod].claims {
            if let Some(volume) = state.volumes.bound_to(&state.class(pod).namespace, claim) {
                nodes.keep(&self.filters.attachable(volume));
            }
        }
    }

    /// Why a candidate does not take a pod, and the domain of which the same holds.
    fn rejection(
        &self,
        pod: usize,
        node: usize,
        max_counts: &[i64],
    ) -> Option<(Reason<'a>, Option<&NodeSet>)> {
        let (class, spec) = (self.state.pods[pod].class, &self.state.class(pod).spec);
        (self.capacity.lacks(spec, node).map(|resource| (Reason::Lacks(resource), None)))
            .or_else(|| self.capacity.has_port_taken(spec, node).then_some((Reason::Port, None)))
            .or_else(|| {
                Some((Reason::AntiAffinity, Some(self.peers.anti_affinity_conflict(class, node)?)))
            })
            .or_else(|| {
                Some((Reason::Spread, Some(self.peers.spread_conflict(class, node, max_counts)?)))
            })
    }

    fn keep_with_capacity(&mut self, pod: usize, priority: i32, nodes: &mut NodeSet) {
        let emptied: Vec<_> =
            self.drained.iter().copied().filter(|it| nodes.contains(*it)).collect();
        nodes.keep(&self.capacity.with_capacity(&self.state.class(pod).spec, priority));
        if !emptied.is_empty() {
            nodes.add(&self.filters.set(emptied));
        }
    }

    fn find(&mut self, pod: usize, mut reasons: Option<&mut Reasons<'a>>) -> Option<usize> {
        let class = self.state.pods[pod].class;
        let mut nodes = self.candidates(pod, reasons.as_deref_mut());
        if reasons.is_none() {
            self.keep_with_capacity(pod, i32::MIN, &mut nodes);
        }
        let max_counts = self.peers.max_counts(class, &self.drained);
        let (mut at, mut may_prune) = (self.hints[class], reasons.is_none());
        while let Some(node) = nodes.near(at) {
            let Some((reason, domain)) = self.rejection(pod, node, &max_counts) else {
                self.hints[class] = node;
                return Some(node);
            };
            match (reasons.as_deref_mut(), domain) {
                (Some(reasons), _) => *reasons.entry(reason).or_default() += 1,
                (None, Some(domain)) => nodes.subtract(domain),
                (None, None) => {}
            }
            if reason == Reason::AntiAffinity && std::mem::take(&mut may_prune) {
                self.peers.drop_avoided(class, &mut nodes);
            }
            nodes.remove(node);
            at = node;
        }
        None
    }

    /// A node that takes a pod once those of lower priority are gone from it.
    fn preempt(&mut self, pod: usize) -> Option<usize> {
        let state = self.state;
        let (class, spec) = (state.pods[pod].class, &state.class(pod).spec);
        if !spec.preempts || spec.priority <= self.lowest_priority {
            return None;
        }
        let mut nodes = self.candidates(pod, None);
        self.keep_with_capacity(pod, spec.priority, &mut nodes);
        self.drained.iter().for_each(|node| nodes.remove(*node));
        nodes.iter().find(|node| {
            let moves = self.moves.len();
            for victim in &state.nodes[*node].pods {
                if state.class(*victim).spec.priority < spec.priority {
                    self.shift(*victim, *node, -1);
                }
            }
            let mut still = self.filters.set([*node]);
            self.peers.keep_affine(class, &mut still);
            let max_counts = self.peers.max_counts(class, &self.drained);
            let fits = !still.is_empty() && self.rejection(pod, *node, &max_counts).is_none();
            self.undo_to(moves);
            fits
        })
    }
}
