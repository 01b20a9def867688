//! The filters that depend on where other pods are: affinity, anti-affinity and topology spread.
//!
//! Each distinct term has one counter of pods by topology domain, which follows the pods as they move.

mod anti_affinity;
mod build;
mod namespaces;

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::node_set::NodeSet;

/// The nodes, divided by the value of one label.
struct Topology {
    domain_of: Vec<Option<usize>>,
    domains: Vec<NodeSet>,
    labelled: NodeSet,
}

/// The nodes whose pods count, and how many domains they span.
type Scope = Rc<(NodeSet, usize)>;

struct Counter {
    topology: Rc<Topology>,
    scope: Option<Scope>,
    /// Domains with no pod are left out.
    counts: HashMap<usize, i64>,
    /// The nodes of those domains, for a counter that is likely to cover most of the cluster.
    occupied: Option<NodeSet>,
}

/// A class keeps out of each domain in which `counter` has more pods than all of `except`.
struct Avoided {
    counter: usize,
    except: Vec<usize>,
}

struct Skew {
    counter: usize,
    /// How far a domain's count may be above the lowest, before the pod is added.
    most: i64,
    min_domains: usize,
    skips_cordoned: bool,
}

/// The counters that concern one class.
#[derive(Default)]
struct Terms {
    counted_in: Vec<usize>,
    needs: Vec<usize>,
    avoids: Vec<Avoided>,
    skews: Vec<Skew>,
}

pub struct Peers {
    counters: Vec<Counter>,
    terms: Vec<Terms>,
}

impl Peers {
    /// Counts a pod of this class into a node, or with -1 out of it.
    pub fn count(&mut self, class: usize, node: usize, change: i64) {
        for counter in &self.terms[class].counted_in {
            let Counter { topology, scope, counts, occupied } = &mut self.counters[*counter];
            let in_scope = scope.as_ref().is_none_or(|scope| scope.0.contains(node));
            if let Some(domain) = topology.domain_of[node].filter(|_| in_scope) {
                let count = counts.entry(domain).or_default();
                *count += change;
                match occupied {
                    Some(nodes) if *count == 0 => nodes.subtract(&topology.domains[domain]),
                    Some(nodes) if *count == change => nodes.add(&topology.domains[domain]),
                    _ => {}
                }
                if *count == 0 {
                    counts.remove(&domain);
                }
            }
        }
    }

    /// Keeps the nodes that are near the pods that this class needs. The first pod of a group that
    /// needs only itself may go anywhere.
    pub fn keep_affine(&self, class: usize, nodes: &mut NodeSet) {
        let Terms { needs, counted_in, .. } = &self.terms[class];
        let first =
            needs.iter().all(|it| self.counters[*it].counts.is_empty() && counted_in.contains(it));
        for Counter { topology, counts, .. } in needs.iter().map(|counter| &self.counters[*counter])
        {
            nodes.keep(&topology.labelled);
            if !first {
                let mut far = nodes.clone();
                counts.keys().for_each(|domain| far.subtract(&topology.domains[*domain]));
                nodes.subtract(&far);
            }
        }
    }

    /// If anti-affinity keeps this class off a node, the whole domain that it keeps it off.
    pub fn anti_affinity_conflict(&self, class: usize, node: usize) -> Option<&NodeSet> {
        self.terms[class].avoids.iter().find_map(|Avoided { counter, except }| {
            let Counter { topology, counts, .. } = &self.counters[*counter];
            let domain = topology.domain_of[node]?;
            let excepted = except.iter().filter_map(|it| self.counters[*it].counts.get(&domain));
            (*counts.get(&domain)? > excepted.sum()).then(|| &topology.domains[domain])
        })
    }

    /// Removes at once many of the nodes that anti-affinity keeps this class off, and no other.
    pub fn drop_avoided(&self, class: usize, nodes: &mut NodeSet) {
        for Avoided { counter, except } in &self.terms[class].avoids {
            if let Counter { topology, occupied: Some(occupied), .. } = &self.counters[*counter] {
                let mut avoided = occupied.clone();
                let open = except.iter().flat_map(|it| self.counters[*it].counts.keys());
                open.for_each(|domain| avoided.subtract(&topology.domains[*domain]));
                nodes.subtract(&avoided);
            }
        }
    }

    /// Keeps the nodes that have every label that this class spreads over.
    pub fn keep_spreadable(&self, class: usize, nodes: &mut NodeSet) {
        let skews = self.terms[class].skews.iter();
        skews.for_each(|skew| nodes.keep(&self.counters[skew.counter].topology.labelled));
    }

    /// For each spread constraint, the most pods that a domain may hold and still take another.
    pub fn max_counts(&self, class: usize, drained: &[usize]) -> Vec<i64> {
        let ceiling = |skew: &Skew| {
            let Counter { topology, scope, counts, .. } = &self.counters[skew.counter];
            let (nodes, domains) = &**scope.as_ref()?;
            // A domain drops out with its last node only if the constraint honours taints.
            let mut gone = BTreeSet::new();
            if skew.skips_cordoned {
                let mut rest = nodes.clone();
                drained.iter().for_each(|node| rest.remove(*node));
                let left = drained.iter().filter(|node| nodes.contains(**node));
                gone.extend(left.filter_map(|node| topology.domain_of[*node]));
                gone.retain(|domain| !rest.intersects(&topology.domains[*domain]));
            }
            let domains = domains - gone.len();
            let occupied = counts.len() - gone.iter().filter(|it| counts.contains_key(it)).count();
            let counts = counts.iter().filter(|(domain, _)| !gone.contains(domain));
            let all_taken = occupied == domains && domains >= skew.min_domains;
            all_taken.then(|| counts.map(|(_, count)| *count).min())?
        };
        self.terms[class].skews.iter().map(|skew| skew.most + ceiling(skew).unwrap_or(0)).collect()
    }

    /// If a node's domain has too many pods to take another of this class, that domain.
    pub fn spread_conflict(
        &self,
        class: usize,
        node: usize,
        max_counts: &[i64],
    ) -> Option<&NodeSet> {
        self.terms[class].skews.iter().zip(max_counts).find_map(|(skew, ceiling)| {
            let Counter { topology, counts, .. } = &self.counters[skew.counter];
            let domain = topology.domain_of[node]?;
            (counts.get(&domain).unwrap_or(&0) > ceiling).then(|| &topology.domains[domain])
        })
    }
}
