//! The filters that depend on what a node's pods use: resources and host ports.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::node_set::NodeSet;
use crate::model::ClusterState;
use crate::model::spec::{Spec, amount};

/// Amounts of resources, each known by its position in `Capacity::names`.
type Requests = Rc<[(usize, i64)]>;

pub struct Capacity<'a> {
    state: &'a ClusterState,
    names: Vec<&'a str>,
    /// By spec.
    requests: Vec<Requests>,
    /// By resource and node.
    allocatable: Vec<Vec<i64>>,
    free: Vec<Vec<i64>>,
    /// By node, the specs of its pods that have host ports.
    with_host_ports: Vec<Vec<&'a Spec>>,
    /// What is free at the start, if pods below a priority give way.
    free_after_preemption: HashMap<i32, Vec<Vec<i64>>>,
    with_capacity: HashMap<(Requests, i32), Rc<NodeSet>>,
}

impl<'a> Capacity<'a> {
    /// With no pod counted yet.
    pub fn new(state: &'a ClusterState) -> Self {
        let specs = || state.classes.iter().map(|class| &*class.spec);
        let names = specs().flat_map(|spec| &spec.requests).map(|(name, _)| &**name);
        let names = Vec::from_iter(BTreeSet::from_iter(names));
        let mut requests = vec![Rc::default(); specs().map(|spec| spec.id + 1).max().unwrap_or(0)];
        for spec in specs() {
            let position = |name: &str| names.partition_point(|other| *other < name);
            requests[spec.id] =
                spec.requests.iter().map(|(name, n)| (position(name), *n)).collect();
        }
        let column = |name: &&str| {
            let nodes = state.nodes.iter().map(|node| match node.allocatable.get(*name) {
                Some(quantity) => amount(name, *quantity),
                // A node that reports nothing at all cannot be called full.
                None if node.allocatable.is_empty() => i64::MAX,
                None => 0,
            });
            nodes.collect()
        };
        let allocatable: Vec<_> = names.iter().map(column).collect();
        Self {
            state,
            names,
            requests,
            free: allocatable.clone(),
            allocatable,
            with_host_ports: vec![Vec::new(); state.nodes.len()],
            free_after_preemption: HashMap::new(),
            with_capacity: HashMap::new(),
        }
    }

    /// Counts a pod into a node, or with -1 out of it.
    pub fn count(&mut self, spec: &'a Spec, node: usize, change: i64) {
        for (resource, amount) in &*self.requests[spec.id] {
            let free = &mut self.free[*resource][node];
            *free = free.wrapping_sub(amount * change);
        }
        if !spec.ports.is_empty() {
            let with_host_ports = &mut self.with_host_ports[node];
            match with_host_ports
                .iter()
                .position(|other| other.id == spec.id)
                .filter(|_| change < 0)
            {
                Some(at) => drop(with_host_ports.swap_remove(at)),
                None => with_host_ports.push(spec),
            }
        }
    }

    /// The nodes that have room for a pod at the start, if pods below `priority` give way. A drain
    /// only adds pods to other nodes, so no other can take it.
    pub fn with_capacity(&mut self, spec: &Spec, priority: i32) -> Rc<NodeSet> {
        let Self { state, requests, allocatable, free_after_preemption, with_capacity, .. } = self;
        let found =
            with_capacity.entry((requests[spec.id].clone(), priority)).or_insert_with(|| {
                let free = free_after_preemption.entry(priority).or_insert_with(|| {
                    let mut free = allocatable.clone();
                    for (id, node) in state.nodes.iter().enumerate() {
                        let specs = node.pods.iter().map(|pod| &state.class(*pod).spec);
                        let staying = specs.filter(|spec| spec.priority >= priority);
                        for (resource, amount) in staying.flat_map(|spec| &*requests[spec.id]) {
                            free[*resource][id] = free[*resource][id].saturating_sub(*amount);
                        }
                    }
                    free
                });
                let fits =
                    |node: &usize| requests[spec.id].iter().all(|(it, n)| free[*it][*node] >= *n);
                Rc::new(NodeSet::of(state.nodes.len(), (0..state.nodes.len()).filter(fits)))
            });
        found.clone()
    }

    /// A resource of which a node has too little for a pod.
    pub fn lacks(&self, spec: &Spec, node: usize) -> Option<&'a str> {
        let mut requests = self.requests[spec.id].iter();
        requests.find(|(it, amount)| self.free[*it][node] < *amount).map(|(it, _)| self.names[*it])
    }

    pub fn has_port_taken(&self, spec: &Spec, node: usize) -> bool {
        let taken = || self.with_host_ports[node].iter().flat_map(|other| &other.ports);
        spec.ports.iter().any(|port| taken().any(|other| port.conflicts(other)))
    }
}
