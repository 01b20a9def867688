//! An archive of OpenShift's Insights operator. It samples and is cut to size, so it proves no list
//! whole, and many of its objects state no type.

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;
use upcheck_core::resource::ResourceName;

use super::{Holds, Reach};
use crate::dump::Reader;
use crate::files::{Member, Place};

/// A file or folder below `config/`, the gatherer that writes it, and its type.
const PLACES: [(&str, &str, &str, &str); 22] = [
    ("apiserver", "cluster_apiserver", "config.openshift.io/v1", "APIServer"),
    ("authentication", "authentication", "config.openshift.io/v1", "Authentication"),
    ("clusteroperator", "operators", "config.openshift.io/v1", "ClusterOperator"),
    (
        "containerruntimeconfigs",
        "container_runtime_configs",
        "machineconfiguration.openshift.io/v1",
        "ContainerRuntimeConfig",
    ),
    ("crd", "crds", "apiextensions.k8s.io/v1", "CustomResourceDefinition"),
    ("featuregate", "feature_gates", "config.openshift.io/v1", "FeatureGate"),
    ("image", "image", "config.openshift.io/v1", "Image"),
    ("infrastructure", "infrastructures", "config.openshift.io/v1", "Infrastructure"),
    ("ingress", "ingress", "config.openshift.io/v1", "Ingress"),
    ("kubeletconfigs", "kubeletconfigs", "machineconfiguration.openshift.io/v1", "KubeletConfig"),
    (
        "machineconfigpools",
        "machine_config_pools",
        "machineconfiguration.openshift.io/v1",
        "MachineConfigPool",
    ),
    (
        "mutatingwebhookconfigurations",
        "mutating_webhook_configurations",
        "admissionregistration.k8s.io/v1",
        "MutatingWebhookConfiguration",
    ),
    ("network", "networks", "config.openshift.io/v1", "Network"),
    ("node", "nodes", "v1", "Node"),
    ("oauth", "oauths", "config.openshift.io/v1", "OAuth"),
    ("pdbs", "pdbs", "policy/v1", "PodDisruptionBudget"),
    ("persistentvolumes", "monitoring_persistent_volumes", "v1", "PersistentVolume"),
    ("pod", "operators_pods_and_events", "v1", "Pod"),
    ("proxy", "proxies", "config.openshift.io/v1", "Proxy"),
    ("storageclasses", "storage_classes", "storage.k8s.io/v1", "StorageClass"),
    (
        "validatingwebhookconfigurations",
        "validating_webhook_configurations",
        "admissionregistration.k8s.io/v1",
        "ValidatingWebhookConfiguration",
    ),
    ("version", "version", "config.openshift.io/v1", "ClusterVersion"),
];

/// `parts` is the path within the archive, without the file's ending.
pub(super) fn read(parts: &[&str], member: Member, reader: &mut Reader) -> Result<()> {
    let place = match *parts {
        ["insights-operator", "gathers"] => return errors(member, reader),
        ["conditional", "alerts", _, "api_request_counts"] => {
            return request_counts(member, reader);
        }
        // Parts of objects, and the operators' own objects with their status cut away.
        ["config", "configmaps" | "secrets", ..] | ["config", "clusteroperator", _, _, ..] => None,
        ["config", "storage", place, _]
        | ["config", place]
        | ["config", place, _]
        | ["config", place, _, _] => PLACES.iter().find(|row| row.0 == place),
        _ => None,
    };
    let Some((_, _, api_version, kind)) = place else { return reader.pass_over(&member) };
    reader.objects(member, Holds::of(api_version, kind, Reach::Some))?;
    // A cluster has one.
    if *kind == "ClusterVersion" && !reader.documents.is_file_empty() {
        reader.ledger.prove(
            ResourceName::new("config.openshift.io", "clusterversions"),
            None,
            Some("v1"),
        );
    }
    Ok(())
}

fn errors(member: Member, reader: &mut Reader) -> Result<()> {
    #[derive(Deserialize)]
    struct Gathers {
        status_reports: Option<Vec<Report>>,
    }
    #[derive(Deserialize)]
    struct Report {
        name: String,
        errors: Option<Vec<String>>,
    }

    let gathers = reader.records::<Gathers>(member)?;
    for Report { name, errors } in gathers.into_iter().flat_map(|it| it.status_reports).flatten() {
        let place = PLACES.iter().find(|row| name.strip_prefix("clusterconfig/") == Some(row.1));
        let resource = place.and_then(|row| Holds::of(row.2, row.3, Reach::Some).resource);
        if let Some((resource, message)) = resource.zip(errors.iter().flatten().next()) {
            reader.ledger.fail(resource, message);
        }
    }
    Ok(())
}

/// The gatherer's names mislead: its "total" is `status.requestCount`, which covers the last 24
/// hours, and its "last day" is the current hour.
fn request_counts(member: Member, reader: &mut Reader) -> Result<()> {
    #[derive(Deserialize)]
    struct Count {
        resource: String,
        removed_in_release: String,
        total_request_count: u64,
    }

    let file = member.name.clone();
    reader.records(member)?.into_iter().try_for_each(|count: Count| {
        let object = json!({
            "apiVersion": "apiserver.openshift.io/v1",
            "kind": "APIRequestCount",
            "metadata": {"name": count.resource},
            "status": {"removedInRelease": count.removed_in_release, "requestCount": count.total_request_count},
        });
        reader.documents.add(&object.to_string(), Place { file: &file, line: 1 })
    })
}
