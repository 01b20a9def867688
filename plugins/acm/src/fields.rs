//! The single values that a policy sets.

use common::policy::{ConfigurationSpec, is_placeholder, is_templated, scalar_text, type_of};
use serde_json::Value;
use upcheck_sdk::k8s::OpenShiftVersion;

use crate::policies::Policy;

/// Groups whose kinds have no namespace.
const CLUSTER_SCOPED: [&str; 3] =
    ["config.openshift.io", "machineconfiguration.openshift.io", "storage.k8s.io"];

/// Where a value goes. Two fields with one place are the same field of the same object.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub object: ObjectId,
    pub path: String,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct ObjectId {
    group: String,
    kind: String,
    namespace: String,
    name: String,
    /// The namespace selector, where that decides which objects are meant.
    selector: String,
}

pub struct Field<'a> {
    pub place: Place,
    pub value: String,
    pub template: &'a ConfigurationSpec,
}

/// Lists are left out, because `musthave` merges them. So are values that only the cluster can
/// compute, and those that were redacted.
pub fn of(policy: &Policy) -> Vec<Field<'_>> {
    let mut fields = Vec::new();
    for template in policy.spec.configurations() {
        for definition in template.wanted() {
            let Some(object) = ObjectId::of(definition, template) else { continue };
            let mut add = |path: String, value: String| {
                if !is_templated(&value) && !value.contains("<redacted>") {
                    fields.push(Field {
                        place: Place { object: object.clone(), path },
                        value,
                        template,
                    });
                }
            };
            for (key, value) in definition.as_object().into_iter().flatten() {
                match key.as_str() {
                    // A status is only compared, never written.
                    "apiVersion" | "kind" | "status" => {}
                    "metadata" => ["labels", "annotations"]
                        .into_iter()
                        .for_each(|part| walk(format!("metadata.{part}"), &value[part], &mut add)),
                    _ => walk(key.clone(), value, &mut add),
                }
            }
        }
    }
    fields
}

fn walk(path: String, value: &Value, add: &mut impl FnMut(String, String)) {
    if let Some(text) = scalar_text(value) {
        return add(path, text);
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        walk(format!("{path}.{key}"), inner, add);
    }
}

impl ObjectId {
    /// `None` for an object with no name, which selects among those that exist.
    fn of(definition: &Value, template: &ConfigurationSpec) -> Option<Self> {
        let (group, kind) = type_of(definition);
        let name = definition["metadata"]["name"].as_str().filter(|name| !name.is_empty())?;
        let has_none = CLUSTER_SCOPED.contains(&group)
            || kind.starts_with("Cluster") && kind != "ClusterServiceVersion"
            || group.is_empty() && matches!(kind, "Namespace" | "Node");
        let namespace = definition["metadata"]["namespace"].as_str().filter(|_| !has_none);
        let is_selected = !has_none && namespace.is_none();
        Some(Self {
            group: group.to_owned(),
            kind: kind.to_owned(),
            namespace: namespace.unwrap_or_default().to_owned(),
            name: name.to_owned(),
            selector: if is_selected {
                template.namespace_selector.to_string()
            } else {
                String::new()
            },
        })
    }

    /// Whether it says what gets installed: OpenShift's release, or an operator's.
    pub fn drives_updates(&self) -> bool {
        matches!(
            (&*self.group, &*self.kind),
            ("config.openshift.io", "ClusterVersion") | ("operators.coreos.com", "Subscription")
        )
    }
}

impl std::fmt::Display for ObjectId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self { kind, name, .. } if kind == name => write!(f, "the object in {name}"),
            Self { kind, namespace, name, .. } if namespace.is_empty() => {
                write!(f, "{kind} {name}")
            }
            Self { kind, namespace, name, .. } => write!(f, "{kind} {namespace}/{name}"),
        }
    }
}

impl Field<'_> {
    /// A policy can set anything, credentials too, so only values that are known to be harmless
    /// are shown.
    pub fn shown(&self) -> Option<&str> {
        let is_harmless = match self.place.path.as_str() {
            "spec.desiredUpdate.version" => {
                OpenShiftVersion::parse(&self.value).is_some() || is_placeholder(&self.value)
            }
            "spec.channel" | "spec.desiredUpdate.force" | "spec.installPlanApproval" => true,
            "spec.startingCSV" => true,
            _ => false,
        };
        (is_harmless && self.place.object.drives_updates()).then_some(&self.value)
    }
}
