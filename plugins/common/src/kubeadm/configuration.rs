//! The ClusterConfiguration that kubeadm will work from.

use upcheck_sdk::{Cluster, Error, Object, ObjectRef, Result, Subject};

use super::config_map::ConfigMap;
use super::document::Document;

const KIND: &str = "ClusterConfiguration";

/// A ClusterConfiguration, and the object to name in a finding about it.
#[derive(Debug, Clone)]
pub struct Configuration {
    pub subject: ObjectRef,
    pub document: Document,
}

impl Configuration {
    /// The API group of kubeadm's own documents.
    pub const GROUP: &'static str = "kubeadm.k8s.io";

    /// `kube-system/kubeadm-config`, which need not exist.
    pub fn config_map() -> ObjectRef {
        ObjectRef::new("v1", "ConfigMap", Some("kube-system"), "kubeadm-config")
    }

    /// Those in the need `planned`, bare or in a `kubeadm-config`. Declare the fields that you read,
    /// `clusterName` and `data.ClusterConfiguration`.
    pub fn planned(cluster: &Cluster) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for document in cluster.read::<Document>("planned")?.of_kind(Self::GROUP, KIND) {
            // These documents have no metadata.
            let name = document.get("clusterName").unwrap_or("kubernetes").to_owned();
            let subject = ObjectRef { name, namespace: None, ..document.reference() };
            all.push(Self { subject, document: document.into_inner() });
        }
        for map in cluster.read::<ConfigMap>("planned")?.of_kind("", "ConfigMap") {
            if map.reference().is_same_object(&Self::config_map()) {
                all.push(Self::stored(&map)?.ok_or_else(|| {
                    Error::unknown(format!(
                        "the planned kubeadm-config has no {KIND}: pass that document to \
                         --planned by itself"
                    ))
                })?);
            }
        }
        Ok(all)
    }

    /// The one in this ConfigMap, if it has one.
    pub fn stored(map: &Object<ConfigMap>) -> Result<Option<Self>> {
        Ok(map.document(KIND)?.map(|document| Self { subject: map.reference(), document }))
    }

    pub fn is_planned(&self) -> bool {
        self.subject.location.is_some()
    }

    /// A finding's key. Planned documents have no name of their own, so the file is part of it.
    pub fn key(&self, what: &str) -> String {
        match &self.subject.location {
            Some(location) => format!("{what} in {}", location.file),
            None => what.to_owned(),
        }
    }
}

impl Subject for Configuration {
    fn reference(&self) -> ObjectRef {
        self.subject.clone()
    }
}
