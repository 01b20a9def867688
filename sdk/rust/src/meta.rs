use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Deserialize;

use crate::ObjectRef;

pub type Labels = BTreeMap<String, String>;

/// An object's `metadata`. Only `name`, `namespace` and `uid` come without being named in the
/// need's `fields`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub name: String,
    /// Empty for a cluster-scoped object.
    pub namespace: String,
    pub uid: String,
    pub labels: Labels,
    pub annotations: BTreeMap<String, String>,
    pub owner_references: Vec<OwnerRef>,
    pub creation_timestamp: Option<Timestamp>,
    pub deletion_timestamp: Option<Timestamp>,
}

impl Meta {
    pub fn label(&self, key: &str) -> Option<&str> {
        self.labels.get(key).map(String::as_str)
    }

    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.annotations.get(key).map(String::as_str)
    }

    /// The owner that manages this object.
    pub fn controller(&self) -> Option<&OwnerRef> {
        self.owner_references.iter().find(|owner| owner.controller)
    }

    /// The workload to name for a pod, so that a finding survives restarts and rollouts: its
    /// controller, or for a Deployment's pod the Deployment. Needs the pod's `ownerReferences` and
    /// its label `pod-template-hash`, which the Deployment controller appends to ReplicaSet names.
    pub fn workload(&self) -> Option<ObjectRef> {
        let owner = self.controller().filter(|owner| owner.kind != "Node")?;
        let deployment = self
            .label("pod-template-hash")
            .filter(|_| owner.kind == "ReplicaSet")
            .and_then(|hash| owner.name.strip_suffix(hash)?.strip_suffix('-'));
        let namespace = Some(self.namespace.as_str());
        Some(match deployment {
            Some(name) => ObjectRef::new("apps/v1", "Deployment", namespace, name),
            None => ObjectRef::new(&owner.api_version, &owner.kind, namespace, &owner.name),
        })
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct OwnerRef {
    pub api_version: String,
    pub kind: String,
    pub name: String,
    pub uid: String,
    pub controller: bool,
}

/// An entry of `status.conditions`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Condition {
    #[serde(rename = "type")]
    pub kind: String,
    pub status: String,
    pub reason: String,
    pub message: String,
    pub last_transition_time: Option<Timestamp>,
}

impl Condition {
    pub fn find<'a>(conditions: &'a [Self], kind: &str) -> Option<&'a Self> {
        conditions.iter().find(|condition| condition.kind == kind)
    }

    pub fn is_true(&self) -> bool {
        self.status == "True"
    }
}
