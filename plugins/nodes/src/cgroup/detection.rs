//! What shows a node's cgroup version, for which the Node object has no field.

use common::table;
use upcheck_sdk::{Cluster, Deserialize, Result, Version};

use super::events::StartEvents;
use crate::data::leading_version;
use crate::node::Node;

/// Evidence that a node is on cgroup v1.
pub struct Detection {
    /// False for a mere default, which a boot argument may have changed.
    pub certain: bool,
    pub evidence: String,
}

/// A row of `data/cgroup-v1.tsv`, which explains the kinds.
#[derive(Deserialize)]
struct Row {
    kind: Kind,
    name: String,
    below: Option<Version>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Label,
    Kernel,
    Os,
}

/// The rows of the table, and what the kubelets said when they started.
pub struct Detector {
    labels: Vec<String>,
    oldest_kernel: Option<Version>,
    systems: Vec<(String, Version)>,
    pub starts: StartEvents,
}

impl Detector {
    pub fn read(cluster: &Cluster) -> Result<Self> {
        let (mut labels, mut oldest_kernel, mut systems) = (Vec::new(), None, Vec::new());
        for Row { kind, name, below } in table::rows(include_str!("../../data/cgroup-v1.tsv"))? {
            match kind {
                Kind::Label => labels.push(name),
                Kind::Kernel => oldest_kernel = below,
                Kind::Os => systems.extend(below.map(|below| (name, below))),
            }
        }
        Ok(Self { labels, oldest_kernel, systems, starts: StartEvents::read(cluster) })
    }

    pub fn of(&self, node: &Node) -> Option<Detection> {
        let certain = |evidence| Detection { certain: true, evidence };
        if let Some(at) = self.starts.on_v1(node) {
            return Some(certain(format!("its kubelet reported the event CgroupV1 at {at}")));
        }
        let label = self.labels.iter().find_map(|key| Some((key, node.metadata.label(key)?)));
        if let Some((key, value)) = label {
            return (value == "v1").then(|| certain(format!("it has the label {key}=v1")));
        }
        let kernel = &node.info.kernel_version;
        let against_oldest = leading_version(kernel).zip(self.oldest_kernel);
        if against_oldest.is_some_and(|(own, oldest)| own.is_before(oldest)) {
            return Some(certain(format!("its kernel {kernel} is too old for cgroup v2")));
        }
        let os = &node.info.os_image;
        let defaults_to_v1 = self.systems.iter().any(|(name, first_on_v2)| {
            let mut words = os.strip_prefix(name).unwrap_or_default().split_whitespace();
            words.find_map(leading_version).is_some_and(|own| own.is_before(*first_on_v2))
        });
        defaults_to_v1.then(|| Detection {
            certain: false,
            evidence: format!("{os} boots with cgroup v1 by default"),
        })
    }
}
