//! Makes the counters, one for each distinct term, and tells each class which of them concern it.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use common::Taint;
use upcheck_sdk::k8s::LabelSelector;

use super::anti_affinity::AntiAffinities;
use super::namespaces::Namespaces;
use super::{Counter, Peers, Scope, Skew, Terms, Topology};
use crate::model::ClusterState;
use crate::model::node::CORDON;
use crate::model::pod::Class;
use crate::model::spec::{PodTerm, Spread};
use crate::scheduler::filters::NodeFilters;
use crate::scheduler::node_set::NodeSet;

impl Peers {
    /// With no pod counted yet.
    pub fn new<'a>(state: &'a ClusterState, filters: &NodeFilters<'a>) -> Self {
        let terms = state.classes.iter().map(|_| Terms::default()).collect();
        let mut builder = Builder {
            state,
            filters,
            peers: Self { counters: Vec::new(), terms },
            topologies: HashMap::new(),
            scopes: HashMap::new(),
            anti: AntiAffinities::default(),
            affine: HashMap::new(),
            spreads: HashMap::new(),
        };
        for (id, class) in state.classes.iter().enumerate() {
            class.spec.anti_affinity.iter().for_each(|it| builder.add_anti_affinity(id, class, it));
            if class.is_replaced() {
                builder.add_affinity(id, class);
                class.spec.spread.iter().for_each(|it| builder.add_spread(id, class, it));
            }
        }
        builder.peers
    }
}

/// A namespace, the pods that count in it, and the nodes that they are spread over.
type SpreadKey<'a> = (&'a str, Option<LabelSelector>, *const (NodeSet, usize));

pub(super) struct Builder<'a, 'f> {
    pub(super) state: &'a ClusterState,
    pub(super) filters: &'f NodeFilters<'a>,
    pub(super) peers: Peers,
    topologies: HashMap<&'a str, Rc<Topology>>,
    scopes: HashMap<(&'a str, NodeSet), Scope>,
    pub(super) anti: AntiAffinities<'a>,
    affine: HashMap<(&'a str, &'a [PodTerm]), Vec<usize>>,
    spreads: HashMap<SpreadKey<'a>, usize>,
}

impl<'a> Builder<'a, '_> {
    fn topology(&mut self, key: &'a str) -> Rc<Topology> {
        let topology = self.topologies.entry(key).or_insert_with(|| {
            let mut domain_of = vec![None; self.state.nodes.len()];
            let (mut domains, mut labelled) = (Vec::new(), self.filters.set([]));
            for (_, nodes) in self.filters.values(key) {
                nodes.iter().for_each(|node| domain_of[*node] = Some(domains.len()));
                let nodes = self.filters.set(nodes.iter().copied());
                labelled.add(&nodes);
                domains.push(nodes);
            }
            Rc::new(Topology { domain_of, domains, labelled })
        });
        topology.clone()
    }

    pub(super) fn counter(
        &mut self,
        key: &'a str,
        scope: Option<Scope>,
        classes: &[usize],
    ) -> usize {
        let (id, topology) = (self.peers.counters.len(), self.topology(key));
        self.peers.counters.push(Counter {
            topology,
            scope,
            counts: HashMap::new(),
            occupied: None,
        });
        classes.iter().for_each(|class| self.peers.terms[*class].counted_in.push(id));
        id
    }

    /// The classes that a term matches. `None` if that takes namespaces that could not be read.
    fn matched(&self, own: &'a str, term: &'a PodTerm) -> Option<Vec<usize>> {
        match &term.label_selector {
            Some(labels) => Namespaces::of(own, term).select(self.state, labels),
            None => Some(Vec::new()),
        }
    }

    /// Only a pod that matches all the terms satisfies any of them.
    fn add_affinity(&mut self, id: usize, class: &'a Class) -> Option<()> {
        let terms = &class.spec.affinity[..];
        let key = (&*class.namespace, terms);
        if !self.affine.contains_key(&key) {
            let mut matched = self.matched(&class.namespace, terms.first()?)?;
            for term in &terms[1..] {
                let also = BTreeSet::from_iter(self.matched(&class.namespace, term)?);
                matched.retain(|class| also.contains(class));
            }
            let counters =
                terms.iter().map(|it| self.counter(&it.topology_key, None, &matched)).collect();
            self.affine.insert(key, counters);
        }
        self.peers.terms[id].needs.clone_from(&self.affine[&key]);
        Some(())
    }

    fn add_spread(&mut self, id: usize, class: &'a Class, spread: &'a Spread) {
        let mut nodes = self.filters.all.clone();
        class
            .spec
            .spread
            .iter()
            .for_each(|it| nodes.keep(&self.topology(&it.topology_key).labelled));
        if spread.node_affinity_policy != "Ignore" {
            nodes.keep(&self.filters.selected(&class.spec));
        }
        let honours_taints = spread.node_taints_policy == "Honor";
        if honours_taints {
            nodes.keep(&self.filters.tolerated(&class.spec, false));
        }
        let topology = self.topology(&spread.topology_key);
        let scope =
            self.scopes.entry((&spread.topology_key, nodes)).or_insert_with_key(|(_, nodes)| {
                let domains: BTreeSet<_> =
                    nodes.iter().map(|node| topology.domain_of[node]).collect();
                Rc::new((nodes.clone(), domains.len()))
            });
        let scope = scope.clone();

        let mut selector = spread.label_selector.clone();
        if let Some(selector) = &mut selector {
            let own =
                spread.match_label_keys.iter().filter_map(|key| class.labels.get_key_value(key));
            selector.match_labels.extend(own.map(|(key, value)| (key.clone(), value.clone())));
        }
        let counts_itself = selector.as_ref().is_some_and(|it| it.matches(&class.labels));
        let empty_counts = self.state.releases.empty_selector_spreads_all.is_in(self.state.target);
        let selector = selector.filter(|it| empty_counts || !it.is_empty());
        let key = (&*class.namespace, selector, Rc::as_ptr(&scope));
        if !self.spreads.contains_key(&key) {
            let matched = match &key.1 {
                Some(selector) => self.state.select(key.0, selector),
                None => Vec::new(),
            };
            let counter = self.counter(&spread.topology_key, Some(scope), &matched);
            self.spreads.insert(key.clone(), counter);
        }
        self.peers.terms[id].skews.push(Skew {
            counter: self.spreads[&key],
            most: spread.max_skew - i64::from(counts_itself),
            min_domains: spread.min_domains.unwrap_or(1),
            skips_cordoned: honours_taints && !class.spec.tolerates(&Taint::no_schedule(CORDON)),
        });
    }
}
