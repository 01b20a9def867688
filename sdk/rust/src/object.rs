//! Objects as rules see them, and the references that findings carry.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// A value read from a need. It dereferences to the rule's own type, and remembers which object it
/// came from, so that it can be a finding's subject whatever fields that type names.
#[derive(Debug, Clone)]
pub struct Object<T> {
    value: T,
    json: Box<str>,
}

impl<T> Object<T> {
    pub(crate) fn new(value: T, json: &str) -> Self {
        Self { value, json: json.into() }
    }

    /// Drops the identity, which saves memory when a rule keeps many objects.
    pub fn into_inner(self) -> T {
        self.value
    }
}

impl<T> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// Where a planned manifest starts.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Location {
    pub file: String,
    pub line: u64,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// The identity of a Kubernetes object, which need not exist.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectRef {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
    /// Set for planned manifests. A finding takes it from its subject.
    pub location: Option<Location>,
}

impl ObjectRef {
    pub fn new(api_version: &str, kind: &str, namespace: Option<&str>, name: &str) -> Self {
        Self {
            api_version: api_version.to_owned(),
            kind: kind.to_owned(),
            namespace: namespace.filter(|ns| !ns.is_empty()).map(str::to_owned),
            name: name.to_owned(),
            location: None,
        }
    }

    /// The API group; empty for the core group.
    pub fn group(&self) -> &str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }

    /// The namespace to give kubectl: `default` where the object names none.
    pub fn namespace_or_default(&self) -> &str {
        self.namespace.as_deref().unwrap_or("default")
    }

    pub fn version(&self) -> &str {
        self.api_version.rsplit('/').next().unwrap_or_default()
    }

    /// Whether both name one object, at whatever version: how a planned manifest finds its live
    /// counterpart.
    pub fn is_same_object(&self, other: &Self) -> bool {
        (self.group(), &self.kind, &self.namespace, &self.name)
            == (other.group(), &other.kind, &other.namespace, &other.name)
    }

    pub(crate) fn of_json(json: &str) -> Self {
        #[derive(Deserialize, Default)]
        #[serde(default, rename_all = "camelCase")]
        struct Header {
            api_version: String,
            kind: String,
            metadata: Names,
            #[serde(rename = "$location")]
            location: Option<Location>,
        }
        #[derive(Deserialize, Default)]
        #[serde(default)]
        struct Names {
            namespace: Option<String>,
            name: String,
        }

        // The host has checked the types of these fields; a fact that is no object has none.
        let header: Header = serde_json::from_str(json).unwrap_or_default();
        Self {
            api_version: header.api_version,
            kind: header.kind,
            namespace: header.metadata.namespace,
            name: header.metadata.name,
            location: header.location,
        }
    }
}

/// `Deployment shop/web`, or `Node node-a`.
impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "{} {namespace}/{}", self.kind, self.name),
            None => write!(f, "{} {}", self.kind, self.name),
        }
    }
}

/// Anything that a finding can point at.
pub trait Subject {
    fn reference(&self) -> ObjectRef;
}

impl<T> Subject for Object<T> {
    fn reference(&self) -> ObjectRef {
        ObjectRef::of_json(&self.json)
    }
}

impl Subject for ObjectRef {
    fn reference(&self) -> ObjectRef {
        self.clone()
    }
}

impl<S: Subject> Subject for &S {
    fn reference(&self) -> ObjectRef {
        (*self).reference()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_planned_manifest_matches_the_live_object_at_another_version() {
        let planned = ObjectRef::of_json(
            r#"{"apiVersion":"policy/v1beta1","kind":"PodDisruptionBudget",
                "metadata":{"namespace":"shop","name":"web"},"$location":{"file":"a.yaml","line":3}}"#,
        );
        let live = |ns| ObjectRef::new("policy/v1", "PodDisruptionBudget", Some(ns), "web");
        assert!(planned.is_same_object(&live("shop")));
        assert!(!planned.is_same_object(&live("blog")));
        assert_eq!(planned.location.unwrap().to_string(), "a.yaml:3");
    }
}
