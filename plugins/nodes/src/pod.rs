//! A pod of `kube-system`.

use common::{Fields, MIRROR_ANNOTATION, needs};
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::{Deserialize, Meta};

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct Pod {
    #[collect(ownerReferences, creationTimestamp, deletionTimestamp)]
    #[collect(labels["component", "tier", "k8s-app"], annotations[MIRROR_ANNOTATION])]
    pub metadata: Meta,
    pub spec: Spec,
    pub status: Status,
}

needs!(["system-pods"] => Pod);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Spec {
    pub node_name: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Status {
    #[collect(type, status, reason, lastTransitionTime)]
    pub conditions: Vec<Condition>,
    container_statuses: Vec<ContainerStatus>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct ContainerStatus {
    restart_count: u32,
}

impl Pod {
    pub fn restarts(&self) -> u32 {
        self.status.container_statuses.iter().map(|status| status.restart_count).max().unwrap_or(0)
    }

    /// For a new pod: a restart or two can be part of starting, and more is a crash loop.
    pub fn keeps_crashing(&self) -> bool {
        self.restarts() > 2
    }
}
