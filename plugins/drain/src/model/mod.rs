//! The cluster as a drain sees it. Nodes, pods and classes are known by their position.

pub mod autoscaler;
mod clock;
pub mod gaps;
mod index;
pub mod karpenter;
pub mod lenient;
pub mod node;
pub mod owner;
pub mod pod;
pub mod raw_pod;
pub mod spec;
mod talos;
pub mod volume;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use common::{Labelled, needs};
use upcheck_sdk::k8s::upgrader::Manager;
use upcheck_sdk::k8s::{LabelSelector, Labels};
use upcheck_sdk::{Cluster, Error, ObjectRef, Result, SignedDuration, Version};

use crate::data::{Releases, Settings};
use clock::Clock;
use index::LabelIndex;
use node::Node;
use owner::Owners;
use pod::{Class, Overdue, Pod};
use talos::Outgrown;
use volume::Volumes;

needs!(["namespaces"] => Labelled);

pub struct ClusterState {
    pub target: Version,
    pub releases: Releases,
    pub settings: Settings,
    pub clock: Clock,
    pub nodes: Vec<Node>,
    pub pods: Vec<Pod>,
    pub classes: Vec<Class>,
    pub overdue: Vec<Overdue>,
    pub volumes: Volumes,
    /// The labels of each namespace, if all are known.
    pub namespaces: Option<BTreeMap<String, Labels>>,
    /// No node and no pod is missing, so they can be counted.
    pub complete: bool,
    /// Some node is being drained or upgraded right now.
    pub in_maintenance: bool,
    by_namespace: LabelIndex,
    across_namespaces: OnceCell<LabelIndex>,
}

impl ClusterState {
    pub fn of(cluster: &Cluster) -> Result<Rc<Self>> {
        cluster.try_memo(Self::read)
    }

    fn read(cluster: &Cluster) -> Result<Self> {
        let settings = Settings::load(cluster)?;
        let settle = SignedDuration::from_mins(settings.settle_minutes.into());
        let clock = Clock { taken_at: cluster.taken_at(), settle };
        let (mut nodes, all_nodes) = node::read(cluster, clock, &Outgrown::by(cluster.target()?)?);
        if all_nodes && matches!(&nodes[..], [only] if only.upgrade.manager == Manager::Openshift) {
            return Err(Error::not_applicable("single-node OpenShift is not drained"));
        }
        let read = pod::read(cluster, clock, &Owners::read(cluster), &mut nodes)?;
        let namespaces = cluster.list::<Labelled>("namespaces").ok().map(|all| {
            let metas = all.into_iter().map(|namespace| namespace.into_inner().metadata);
            metas.map(|meta| (meta.name, meta.labels)).collect()
        });
        Ok(Self {
            target: cluster.target()?,
            releases: Releases::load()?,
            settings,
            clock,
            volumes: Volumes::read(cluster),
            namespaces,
            complete: all_nodes && read.complete,
            in_maintenance: nodes.iter().any(|node| node.in_maintenance),
            by_namespace: LabelIndex::new(&read.classes, |class| &class.namespace),
            across_namespaces: OnceCell::new(),
            nodes,
            pods: read.pods,
            classes: read.classes,
            overdue: read.overdue,
        })
    }

    pub fn class(&self, pod: usize) -> &Class {
        &self.classes[self.pods[pod].class]
    }

    pub fn reference(&self, pod: usize) -> ObjectRef {
        ObjectRef::new("v1", "Pod", Some(&self.class(pod).namespace), &self.pods[pod].name)
    }

    /// The classes of a namespace that a selector matches.
    pub fn select(&self, namespace: &str, selector: &LabelSelector) -> Vec<usize> {
        let mut found = self.by_namespace.candidates(namespace, selector);
        found.retain(|class| {
            let class = &self.classes[*class];
            class.namespace == namespace && selector.matches(&class.labels)
        });
        found
    }

    /// The same, of every namespace.
    pub fn select_anywhere(&self, selector: &LabelSelector) -> Vec<usize> {
        let index = self.across_namespaces.get_or_init(|| LabelIndex::new(&self.classes, |_| ""));
        let mut found = index.candidates("", selector);
        found.retain(|class| selector.matches(&self.classes[*class].labels));
        found
    }

    pub fn pods_of<'a>(&'a self, classes: &'a [usize]) -> impl Iterator<Item = usize> + 'a {
        classes.iter().flat_map(|class| self.classes[*class].pods.iter().copied())
    }

    /// A claim of this pod whose data is on a node's disk.
    pub fn local_claim(&self, pod: usize) -> Option<&str> {
        let volume = |claim| self.volumes.bound_to(&self.class(pod).namespace, claim);
        let mut claims = self.pods[pod].claims.iter().map(String::as_str);
        claims.find(|claim| volume(claim).is_some_and(|volume| volume.local))
    }

    /// The node of a pod, if the pod is there to stay and the node will be drained.
    pub fn drained_node(&self, pod: usize) -> Option<usize> {
        let pod = &self.pods[pod];
        pod.node.filter(|node| pod.is_live() && self.nodes[*node].is_drained())
    }

    /// Whether this pod has to leave its node. Mirror pods and those of a DaemonSet do not move.
    pub fn is_evicted(&self, pod: usize) -> bool {
        self.drained_node(pod).is_some() && !self.class(pod).stays()
    }

    /// Whether the upgrader of a pod's node evicts it, and so meets its budget.
    pub fn meets_budget(&self, pod: usize) -> bool {
        self.drained_node(pod)
            .is_some_and(|node| self.class(pod).is_evicted_from(&self.nodes[node]))
    }

    /// Each class with those of its pods that a drain evicts, if there are any.
    pub fn evicted(&self) -> impl Iterator<Item = (&Class, Vec<usize>)> {
        self.classes.iter().filter_map(|class| {
            let pods: Vec<_> = class.pods.iter().copied().filter(|p| self.is_evicted(*p)).collect();
            (!pods.is_empty()).then_some((class, pods))
        })
    }
}
