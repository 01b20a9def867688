//! A troubleshoot.sh support bundle, as its `clusterResources` collector writes it.

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;
use upcheck_core::coverage::State;
use upcheck_core::discovery::{GroupVersion, Resource};
use upcheck_core::resource::{ResourceName, split_api_version};
use upcheck_core::version::ServerVersion;

use crate::dump::file_reader::{ExpectedList, FileReader, ListScope};
use crate::dump::metadata::every_custom_resource;
use crate::files::InputFile;

/// A file's or folder's name, and the type that it holds. Objects in older bundles have no type.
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

fn expected<'a>(name: &str, scope: ListScope<'a>) -> Option<ExpectedList<'a>> {
    let (_, api_version, kind) = NAMES.iter().find(|row| row.0.eq_ignore_ascii_case(name))?;
    Some(ExpectedList::of(api_version, kind, scope))
}

/// The name in [`NAMES`] that a file of errors is about. Older collectors use two other forms.
fn errors_of(file: &str) -> Option<&str> {
    match file {
        "pod-disruption-budgets-info" => Some("pod-disruption-budgets"),
        "storage-errors" => Some("storage-classes"),
        _ => file.strip_suffix("-errors"),
    }
}

/// `parts` is the path within the bundle, without the file's extension.
pub(super) fn read(parts: &[&str], file: InputFile, reader: &mut FileReader) -> Result<()> {
    let content = match *parts {
        ["cluster-info", "cluster_version"] => return version(file, reader),
        ["cluster-resources", "groups"] => return groups(file, reader),
        ["cluster-resources", "resources"] => return resources(file, reader),
        ["cluster-resources", "custom-resources", "custom-resources-errors"]
        | ["cluster-resources", "custom-resources-errors"] => return errors(None, file, reader),
        ["cluster-resources", "custom-resources", crd, ..] => {
            reader.metadata.has_custom_resources = true;
            Some(ExpectedList { resource: crd.parse().ok(), ..ExpectedList::default() })
        }
        ["cluster-resources", "namespaces"] => {
            // If the collector was given its namespaces and did not list them, they are in an array.
            reader.read_objects(
                file,
                expected("namespaces", ListScope::Partial).unwrap_or_default(),
            )?;
            if reader.objects.file.lists.len() == 1 && !reader.objects.file.is_bare_array {
                reader.metadata.add_complete_list(
                    ResourceName::new("", "namespaces"),
                    None,
                    Some("v1"),
                );
            }
            return Ok(());
        }
        ["cluster-resources", name] => match errors_of(name) {
            Some(name) => match expected(name, ListScope::Partial).and_then(|it| it.resource) {
                Some(resource) => return errors(Some(resource), file, reader),
                None => None,
            },
            None => expected(name, ListScope::Cluster),
        },
        ["cluster-resources", name, namespace] => expected(name, ListScope::Namespace(namespace)),
        _ => None,
    };
    match content {
        Some(content) => reader.read_objects(file, content),
        None => reader.skip(&file),
    }
}

fn version(file: InputFile, reader: &mut FileReader) -> Result<()> {
    let name = file.name.clone();
    for record in reader.optional_records::<Value>(file) {
        let version = ServerVersion::of_info(&record["info"]);
        reader.metadata.versions.extend(version.map(|version| (version, name.clone())));
    }
    Ok(())
}

/// The file has a list of messages, or a map of them by namespace or by the name of a CRD.
fn errors(resource: Option<ResourceName>, file: InputFile, reader: &mut FileReader) -> Result<()> {
    for record in reader.records::<Value>(file)? {
        let messages = match &record {
            Value::Object(map) => map.iter().map(|(key, message)| (&**key, message)).collect(),
            message => vec![("", message)],
        };
        for (key, message) in messages {
            let message = message.as_str().unwrap_or("no message");
            let crd = || key.split('/').next()?.parse().ok();
            match resource.clone().or_else(crd) {
                Some(resource) => reader.metadata.add_error(resource, message),
                None => reader.metadata.add_error(every_custom_resource(), message),
            }
        }
    }
    Ok(())
}

fn groups(file: InputFile, reader: &mut FileReader) -> Result<()> {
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

    for Group { name, versions, preferred_version } in reader.optional_records(file) {
        let mut versions = versions.unwrap_or_default();
        versions.sort_by_key(|it| Some(it) != preferred_version.as_ref());
        reader.metadata.groups.insert(name, versions.into_iter().map(|it| it.version).collect());
    }
    Ok(())
}

fn resources(file: InputFile, reader: &mut FileReader) -> Result<()> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct List {
        group_version: String,
        resources: Option<Vec<Resource>>,
    }

    for List { group_version, resources } in reader.optional_records(file) {
        let version = split_api_version(&group_version).1.to_owned();
        let resources =
            resources.into_iter().flatten().filter(|it| !it.name.contains('/')).collect();
        reader
            .metadata
            .resources
            .insert(group_version, GroupVersion { version, state: State::Complete, resources });
    }
    Ok(())
}
