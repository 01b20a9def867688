//! What was asked of a cluster, and how each question ended.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::resource::ResourceName;
use crate::selection::Selection;
use crate::selector::Selector;
use crate::text::join;

/// Which objects of a resource. The default is all of them.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Scope {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub names: BTreeSet<String>,
    #[serde(skip_serializing_if = "Selector::is_empty")]
    pub labels: Selector,
}

impl Scope {
    pub fn is_everything(&self) -> bool {
        *self == Self::default()
    }

    pub fn contains(&self, other: &Self) -> bool {
        (self.namespace.is_none() || self.namespace == other.namespace)
            && (self.names.is_empty()
                || !other.names.is_empty() && other.names.is_subset(&self.names))
            && self.labels.contains(&other.labels)
    }

    pub fn admits<'a>(
        &self,
        namespace: Option<&str>,
        name: &str,
        label: impl Fn(&str) -> Option<&'a str>,
    ) -> bool {
        (self.namespace.is_none() || self.namespace.as_deref() == namespace)
            && (self.names.is_empty() || self.names.contains(name))
            && self.labels.matches(label)
    }

    /// The RBAC verb that reading this scope takes.
    pub fn verb(&self) -> &'static str {
        if self.namespace.is_some() && !self.names.is_empty() { "get" } else { "list" }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Query {
    /// Once asked, it has the version that its objects were read at, if they share one.
    pub resource: ResourceName,
    #[serde(flatten)]
    pub scope: Scope,
    #[serde(default)]
    pub metadata_only: bool,
}

impl Query {
    pub fn everything(resource: ResourceName) -> Self {
        Self { resource, scope: Scope::default(), metadata_only: false }
    }

    /// ConfigMap data is kept only for ConfigMaps that are asked for by name.
    pub fn keeps_configmap_data(&self) -> bool {
        self.resource.is_core("configmaps") && !self.scope.names.is_empty() && !self.metadata_only
    }

    /// These fields, and the labels that pick this query's objects out of a wider list.
    pub fn with_its_labels(&self, fields: &Selection) -> Selection {
        let mut fields = fields.clone();
        self.scope.labels.keys().for_each(|key| fields.add(&["metadata", "labels", key]));
        fields
    }

    /// Whether the answer to this query holds the whole answer to `other`.
    pub fn contains(&self, other: &Self) -> bool {
        self.resource.is_same_resource(&other.resource)
            && (other.resource.version.is_none() || other.resource.version == self.resource.version)
            && self.scope.contains(&other.scope)
            && (other.metadata_only || !self.metadata_only)
            && (self.keeps_configmap_data() || !other.keeps_configmap_data())
    }
}

/// `kubeadm-config in kube-system`; empty for everything.
impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { namespace, names, labels } = self;
        let parts = [
            (!names.is_empty()).then(|| join(names)),
            namespace.as_ref().map(|namespace| format!("in {namespace}")),
            (!labels.is_empty()).then(|| format!("with {labels}")),
        ];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(" "))
    }
}

/// `pods`, or `configmaps (kubeadm-config in kube-system)`.
impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.resource.unversioned())?;
        if self.scope.is_everything() { Ok(()) } else { write!(f, " ({})", self.scope) }
    }
}

/// The reason where a dump's layout has no place for a kind.
pub const NEVER_HELD: &str = "this kind of dump does not hold them";

pub const NOT_SAVED: &str = "the snapshot was taken without them";

/// How a query ended. Each state that falls short carries its reason.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", content = "reason", rename_all = "kebab-case")]
pub enum State {
    Complete,
    /// Proven to have no objects, because the cluster does not have the resource.
    NotServed,
    /// Some objects are known. Nothing may be concluded from an absence.
    Partial(String),
    /// The same, because of an error. Plugins and reports see it as partial.
    Interrupted(String),
    Forbidden(String),
    Failed(String),
    NotCollected(String),
    /// Of one plugin's need, and never of a query.
    NotGranted(String),
}

impl State {
    pub fn is_complete(&self) -> bool {
        self.gap().is_none()
    }

    /// Whether its objects, if it has any, can be read.
    pub fn is_readable(&self) -> bool {
        self.is_complete() || matches!(self, Self::Partial(_) | Self::Interrupted(_))
    }

    /// Whether something broke, as opposed to being refused or left out.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Interrupted(_))
    }

    /// What this state becomes where some objects are known all the same.
    pub fn with_some_objects(self) -> Self {
        match self {
            Self::Failed(reason) => Self::Interrupted(reason),
            Self::Forbidden(reason) | Self::NotCollected(reason) => Self::Partial(reason),
            other => other,
        }
    }

    pub fn reason_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Complete | Self::NotServed => None,
            Self::Partial(reason)
            | Self::Interrupted(reason)
            | Self::Forbidden(reason)
            | Self::Failed(reason)
            | Self::NotCollected(reason)
            | Self::NotGranted(reason) => Some(reason),
        }
    }

    /// The kind of gap that it leaves, and the reason.
    pub fn gap(&self) -> Option<(GapState, &str)> {
        match self {
            Self::Complete | Self::NotServed => None,
            Self::Partial(reason) | Self::Interrupted(reason) => Some((GapState::Partial, reason)),
            Self::Forbidden(reason) => Some((GapState::Forbidden, reason)),
            Self::Failed(reason) => Some((GapState::Failed, reason)),
            Self::NotCollected(reason) => Some((GapState::NotCollected, reason)),
            Self::NotGranted(reason) => Some((GapState::NotGranted, reason)),
        }
    }
}

/// Why something was not read completely: a gap's `state` in a report, and a plugin's `read-error` code.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GapState {
    Partial,
    Forbidden,
    #[default]
    Failed,
    NotCollected,
    NotGranted,
    NotAllowed,
    /// From the report of a newer upcheck.
    #[serde(untagged)]
    Other(String),
}

impl fmt::Display for GapState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// One thing that an RBAC role can allow.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Permission {
    Resource {
        group: String,
        plural: String,
        verb: &'static str,
        /// Empty for all.
        names: BTreeSet<String>,
    },
    Url(&'static str),
}

impl Permission {
    pub fn on(group: &str, plural: &str, verb: &'static str, names: BTreeSet<String>) -> Self {
        Self::Resource { group: group.to_owned(), plural: plural.to_owned(), verb, names }
    }

    pub fn to_watch(Query { resource, .. }: &Query) -> Self {
        Self::on(&resource.group, &resource.plural, "watch", BTreeSet::new())
    }

    pub fn to_read(Query { resource, scope, .. }: &Query) -> Self {
        Self::on(&resource.group, &resource.plural, scope.verb(), scope.names.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    fn contains(wide: Value, narrow: Value) -> bool {
        let query = |value| serde_json::from_value::<Query>(value).unwrap();
        query(wide).contains(&query(narrow))
    }

    #[test]
    fn each_way_of_narrowing_is_contained_and_does_not_contain() {
        let all = json!({"resource": "pods.v1"});
        for narrow in [
            json!({"resource": "pods.v1", "namespace": "shop"}),
            json!({"resource": "pods.v1", "names": ["web"]}),
            json!({"resource": "pods.v1", "labels": "a=b"}),
            json!({"resource": "pods.v1", "metadataOnly": true}),
            json!({"resource": "pods"}),
        ] {
            assert!(contains(all.clone(), narrow.clone()), "{narrow}");
            assert!(!contains(narrow.clone(), all.clone()), "{narrow}");
        }
    }

    #[test]
    fn a_list_of_configmaps_does_not_hold_a_named_ones_data() {
        let named = json!({"resource": "configmaps", "names": ["kubeadm-config"]});
        assert!(!contains(json!({"resource": "configmaps"}), named.clone()));
        assert!(contains(
            json!({"resource": "configmaps", "names": ["a", "kubeadm-config"]}),
            named
        ));
    }
}
