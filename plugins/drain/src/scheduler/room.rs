//! The filters that depend on what a node's pods use: resources and host ports.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::node_set::NodeSet;
use crate::model::World;
use crate::model::spec::{Spec, amount};

/// Amounts of resources, each known by its position in `Room::names`.
type Requests = Rc<[(usize, i64)]>;

pub struct Room<'a> {
    world: &'a World,
    names: Vec<&'a str>,
    /// By spec.
    requests: Vec<Requests>,
    /// By resource and node.
    allocatable: Vec<Vec<i64>>,
    free: Vec<Vec<i64>>,
    /// By node, the specs of its pods that have host ports.
    listeners: Vec<Vec<&'a Spec>>,
    /// What is free at the outset, if pods below a priority give way.
    yielding: HashMap<i32, Vec<Vec<i64>>>,
    roomy: HashMap<(Requests, i32), Rc<NodeSet>>,
}

impl<'a> Room<'a> {
    /// With no pod counted yet.
    pub fn new(world: &'a World) -> Self {
        let specs = || world.classes.iter().map(|class| &*class.spec);
        let names = specs().flat_map(|spec| &spec.requests).map(|(name, _)| &**name);
        let names = Vec::from_iter(BTreeSet::from_iter(names));
        let mut requests = vec![Rc::default(); specs().map(|spec| spec.id + 1).max().unwrap_or(0)];
        for spec in specs() {
            let position = |name: &str| names.partition_point(|other| *other < name);
            requests[spec.id] =
                spec.requests.iter().map(|(name, n)| (position(name), *n)).collect();
        }
        let column = |name: &&str| {
            let nodes = world.nodes.iter().map(|node| match node.allocatable.get(*name) {
                Some(quantity) => amount(name, *quantity),
                // A node that reports nothing at all cannot be called full.
                None if node.allocatable.is_empty() => i64::MAX,
                None => 0,
            });
            nodes.collect()
        };
        let allocatable: Vec<_> = names.iter().map(column).collect();
        Self {
            world,
            names,
            requests,
            free: allocatable.clone(),
            allocatable,
            listeners: vec![Vec::new(); world.nodes.len()],
            yielding: HashMap::new(),
            roomy: HashMap::new(),
        }
    }

    /// Counts a pod into a node, or with -1 out of it.
    pub fn count(&mut self, spec: &'a Spec, node: usize, change: i64) {
        for (resource, amount) in &*self.requests[spec.id] {
            let free = &mut self.free[*resource][node];
            *free = free.wrapping_sub(amount * change);
        }
        if !spec.ports.is_empty() {
            let listeners = &mut self.listeners[node];
            match listeners.iter().position(|other| other.id == spec.id).filter(|_| change < 0) {
                Some(at) => drop(listeners.swap_remove(at)),
                None => listeners.push(spec),
            }
        }
    }

    /// The nodes that have room for a pod at the outset, if pods below `priority` give way. A drain
    /// only adds pods to other nodes, so no other can take it.
    pub fn roomy(&mut self, spec: &Spec, priority: i32) -> Rc<NodeSet> {
        let Self { world, requests, allocatable, yielding, roomy, .. } = self;
        let found = roomy.entry((requests[spec.id].clone(), priority)).or_insert_with(|| {
            let free = yielding.entry(priority).or_insert_with(|| {
                let mut free = allocatable.clone();
                for (id, node) in world.nodes.iter().enumerate() {
                    let specs = node.pods.iter().map(|pod| &world.class(*pod).spec);
                    let staying = specs.filter(|spec| spec.priority >= priority);
                    for (resource, amount) in staying.flat_map(|spec| &*requests[spec.id]) {
                        free[*resource][id] = free[*resource][id].saturating_sub(*amount);
                    }
                }
                free
            });
            let fits =
                |node: &usize| requests[spec.id].iter().all(|(it, n)| free[*it][*node] >= *n);
            Rc::new(NodeSet::of(world.nodes.len(), (0..world.nodes.len()).filter(fits)))
        });
        found.clone()
    }

    /// A resource of which a node has too little for a pod.
    pub fn lacks(&self, spec: &Spec, node: usize) -> Option<&'a str> {
        let mut requests = self.requests[spec.id].iter();
        requests.find(|(it, amount)| self.free[*it][node] < *amount).map(|(it, _)| self.names[*it])
    }

    pub fn has_port_taken(&self, spec: &Spec, node: usize) -> bool {
        let taken = || self.listeners[node].iter().flat_map(|other| &other.ports);
        spec.ports.iter().any(|port| taken().any(|other| port.conflicts(other)))
    }
}
