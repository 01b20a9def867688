//! A troubleshoot.sh support bundle, as its `clusterResources` collector writes it.

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;
use upcheck_core::coverage::State;
use upcheck_core::discovery::{GroupVersion, Resource};
use upcheck_core::resource::{ResourceName, split_api_version};
use upcheck_core::version::ServerVersion;

use super::{Holds, Reach};
use crate::dump::Reader;
use crate::dump::ledger::every_custom_resource;
use crate::files::Member;

/// A file's or folder's name, and the type that it holds. Older bundles state none.
const NAMES: [(&str, &str, &str); 35] = [
    ("certificatesigningrequests", "certificates.k8s.io/v1", "CertificateSigningRequest"),
    ("clusterrolebindings", "rbac.authorization.k8s.io/v1", "ClusterRoleBinding"),
    ("clusterroles", "rbac.authorization.k8s.io/v1", "ClusterRole"),
    ("configmaps", "v1", "ConfigMap"),
    ("cronjobs", "batch/v1", "CronJob"),
    ("custom-resource-definitions", "apiextensions.k8s.io/v1", "CustomResourceDefinition"),
    ("daemonsets", "apps/v1", "DaemonSet"),
    ("deployments", "apps/v1", "Deployment"),
    ("endpoints", "v1", "Endpoints"),
    ("endpointslices", "discovery.k8s.io/v1", "EndpointSlice"),
    ("events", "v1", "Event"),
    ("ingress", "networking.k8s.io/v1", "Ingress"),
    ("ingress-classes", "networking.k8s.io/v1", "IngressClass"),
    ("jobs", "batch/v1", "Job"),
    ("leases", "coordination.k8s.io/v1", "Lease"),
    ("limitranges", "v1", "LimitRange"),
    (
        "mutating-webhook-configurations",
        "admissionregistration.k8s.io/v1",
        "MutatingWebhookConfiguration",
    ),
    ("namespaces", "v1", "Namespace"),
    ("network-policy", "networking.k8s.io/v1", "NetworkPolicy"),
    ("nodes", "v1", "Node"),
    ("pod-disruption-budgets", "policy/v1", "PodDisruptionBudget"),
    ("pods", "v1", "Pod"),
    ("priorityclasses", "scheduling.k8s.io/v1", "PriorityClass"),
    ("pvcs", "v1", "PersistentVolumeClaim"),
    ("pvs", "v1", "PersistentVolume"),
    ("replicasets", "apps/v1", "ReplicaSet"),
    ("resource-quota", "v1", "ResourceQuota"),
    ("rolebindings", "rbac.authorization.k8s.io/v1", "RoleBinding"),
    ("roles", "rbac.authorization.k8s.io/v1", "Role"),
    ("serviceaccounts", "v1", "ServiceAccount"),
    ("services", "v1", "Service"),
    ("statefulsets", "apps/v1", "StatefulSet"),
    ("storage-classes", "storage.k8s.io/v1", "StorageClass"),
    (
        "validating-webhook-configurations",
        "admissionregistration.k8s.io/v1",
        "ValidatingWebhookConfiguration",
    ),
    ("volumeattachments", "storage.k8s.io/v1", "VolumeAttachment"),
];

fn holds<'a>(name: &str, reach: Reach<'a>) -> Option<Holds<'a>> {
    let (_, api_version, kind) = NAMES.iter().find(|row| row.0.eq_ignore_ascii_case(name))?;
    Some(Holds::of(api_version, kind, reach))
}

/// The name that a file of errors is about. Older collectors named two of them otherwise.
fn errors_of(file: &str) -> Option<&str> {
    match file {
        "pod-disruption-budgets-info" => Some("pod-disruption-budgets"),
        "storage-errors" => Some("storage-classes"),
        _ => file.strip_suffix("-errors"),
    }
}

/// `parts` is the path within the bundle, without the file's ending.
pub(super) fn read(parts: &[&str], member: Member, reader: &mut Reader) -> Result<()> {
    let found = match *parts {
        ["cluster-info", "cluster_version"] => return version(member, reader),
        ["cluster-resources", "groups"] => return groups(member, reader),
        ["cluster-resources", "resources"] => return resources(member, reader),
        ["cluster-resources", "custom-resources", "custom-resources-errors"]
        | ["cluster-resources", "custom-resources-errors"] => return errors(None, member, reader),
        ["cluster-resources", "custom-resources", crd, ..] => {
            reader.ledger.has_custom_resources = true;
            Some(Holds { resource: crd.parse().ok(), ..Holds::default() })
        }
        ["cluster-resources", "namespaces"] => {
            // Namespaces that the collector was given, and did not list, stand in a bare array.
            reader.objects(member, holds("namespaces", Reach::Some).unwrap_or_default())?;
            if reader.documents.lists.len() == 1 && !reader.documents.is_bare_array {
                reader.ledger.prove(ResourceName::new("", "namespaces"), None, Some("v1"));
            }
            return Ok(());
        }
        ["cluster-resources", name] => match errors_of(name) {
            Some(name) => match holds(name, Reach::Some).and_then(|it| it.resource) {
                Some(resource) => return errors(Some(resource), member, reader),
                None => None,
            },
            None => holds(name, Reach::Cluster),
        },
        ["cluster-resources", name, namespace] => holds(name, Reach::Namespace(namespace)),
        _ => None,
    };
    match found {
        Some(holds) => reader.objects(member, holds),
        None => reader.pass_over(&member),
    }
}

fn version(member: Member, reader: &mut Reader) -> Result<()> {
    let name = member.name.clone();
    for record in reader.records_if_any::<Value>(member) {
        let version = ServerVersion::of_info(&record["info"]);
        reader.ledger.versions.extend(version.map(|version| (version, name.clone())));
    }
    Ok(())
}

/// A list of messages, or a map of them by namespace; for custom resources, by their CRD's name.
fn errors(resource: Option<ResourceName>, member: Member, reader: &mut Reader) -> Result<()> {
    for record in reader.records::<Value>(member)? {
        let messages = match &record {
            Value::Object(map) => map.iter().map(|(key, message)| (&**key, message)).collect(),
            message => vec![("", message)],
        };
        for (key, message) in messages {
            let message = message.as_str().unwrap_or("no message");
            let crd = || key.split('/').next()?.parse().ok();
            match resource.clone().or_else(crd) {
                Some(resource) => reader.ledger.fail(resource, message),
                None => reader.ledger.fail(every_custom_resource(), message),
            }
        }
    }
    Ok(())
}

fn groups(member: Member, reader: &mut Reader) -> Result<()> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Group {
        name: String,
        /// Null for a group whose APIService is down.
        versions: Option<Vec<Version>>,
        preferred_version: Option<Version>,
    }
    #[derive(Deserialize, PartialEq)]
    struct Version {
        version: String,
    }

    for Group { name, versions, preferred_version } in reader.records_if_any(member) {
        let mut versions = versions.unwrap_or_default();
        versions.sort_by_key(|it| Some(it) != preferred_version.as_ref());
        reader.ledger.groups.insert(name, versions.into_iter().map(|it| it.version).collect());
    }
    Ok(())
}

fn resources(member: Member, reader: &mut Reader) -> Result<()> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct List {
        group_version: String,
        resources: Option<Vec<Resource>>,
    }

    for List { group_version, resources } in reader.records_if_any(member) {
        let version = split_api_version(&group_version).1.to_owned();
        let resources =
            resources.into_iter().flatten().filter(|it| !it.name.contains('/')).collect();
        reader
            .ledger
            .resources
            .insert(group_version, GroupVersion { version, state: State::Complete, resources });
    }
    Ok(())
}
