//! From 1.31 on, a kubelet that starts on cgroup v1 follows its event `Starting` with `CgroupV1`.

use std::collections::BTreeMap;

use common::{Fields, needs};
use upcheck_sdk::{Cluster, Deserialize, Meta, Objects, Timestamp, Version};

use crate::node::Node;

const REPORTED_FROM: Version = Version::new(1, 31);

/// The newest of each event, by node.
#[derive(Default)]
pub struct StartEvents {
    any: BTreeMap<String, Timestamp>,
    on_v1: BTreeMap<String, Timestamp>,
    complete: bool,
}

impl StartEvents {
    pub fn read(cluster: &Cluster) -> Self {
        let mut starts = Self::default();
        let mut events = cluster.read::<Event>("node-events");
        for event in events.iter_mut().flatten() {
            let Event { metadata, involved_object, reason, source, last_timestamp } =
                event.into_inner();
            let newest = match (involved_object.kind.as_str(), reason.as_str()) {
                ("Node", "CgroupV1") => &mut starts.on_v1,
                // kube-proxy reports its own start on the node.
                ("Node", "Starting") if source.component == "kubelet" => &mut starts.any,
                _ => continue,
            };
            if let Some(at) = last_timestamp.or(metadata.creation_timestamp) {
                newest.entry(involved_object.name).and_modify(|t| *t = at.max(*t)).or_insert(at);
            }
        }
        starts.complete =
            events.and_then(Objects::finish).is_ok() || cluster.is_accepted("node-events");
        starts
    }

    /// Whether an event that could not be read may say which version this node is on.
    pub fn may_hide(&self, node: &Node) -> bool {
        !self.complete && node.kubelet.is_none_or(|kubelet| !kubelet.is_before(REPORTED_FROM))
    }

    /// When the kubelet reported cgroup v1, unless it has started since without doing so, as after
    /// a reboot into v2 or on a new machine of the same name.
    pub fn on_v1(&self, node: &Node) -> Option<Timestamp> {
        let name = &node.metadata.name;
        self.on_v1.get(name).filter(|at| self.complete && self.any.get(name) <= Some(at)).copied()
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Event {
    #[collect(creationTimestamp)]
    metadata: Meta,
    involved_object: Involved,
    reason: String,
    source: Source,
    last_timestamp: Option<Timestamp>,
}

needs!(["node-events"] => Event);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Involved {
    kind: String,
    name: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Source {
    component: String,
}
