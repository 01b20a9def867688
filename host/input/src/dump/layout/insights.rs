//! An archive of OpenShift's Insights operator. It holds samples and has a size limit, so its lists
//! may be incomplete. Many of its objects have no type.

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;
use upcheck_core::resource::ResourceName;

use crate::dump::file_reader::{ExpectedList, FileReader, ListScope};
use crate::files::{FileLine, InputFile};

/// A file or folder below `config/`, the gatherer that writes it, and its type.
const PATHS: [(&str, &str, &str, &str); 22] = [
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

/// `parts` is the path within the archive, without the file's extension.
pub(super) fn read(parts: &[&str], input_file: InputFile, reader: &mut FileReader) -> Result<()> {
    let row = match *parts {
        ["insights-operator", "gathers"] => return errors(input_file, reader),
        ["conditional", "alerts", _, "api_request_counts"] => {
            return request_counts(input_file, reader);
        }
        // Parts of objects, and the operators' own objects without their status.
        ["config", "configmaps" | "secrets", ..] | ["config", "clusteroperator", _, _, ..] => None,
        ["config", "storage", location, _]
        | ["config", location]
        | ["config", location, _]
        | ["config", location, _, _] => PATHS.iter().find(|row| row.0 == location),
        _ => None,
    };
    let Some((_, _, api_version, kind)) = row else { return reader.skip(&input_file) };
    reader.read_objects(input_file, ExpectedList::of(api_version, kind, ListScope::Partial))?;
    // A cluster has only one.
    if *kind == "ClusterVersion" && reader.objects.file.has_documents {
        reader.metadata.add_complete_list(
            ResourceName::new("config.openshift.io", "clusterversions"),
            None,
            Some("v1"),
        );
    }
    Ok(())
}

fn errors(input_file: InputFile, reader: &mut FileReader) -> Result<()> {
    #[derive(Deserialize)]
    struct Gathers {
        status_reports: Option<Vec<Report>>,
    }
    #[derive(Deserialize)]
    struct Report {
        name: String,
        errors: Option<Vec<String>>,
    }

    let gathers = reader.records::<Gathers>(input_file)?;
    for Report { name, errors } in gathers.into_iter().flat_map(|it| it.status_reports).flatten() {
        let row = PATHS.iter().find(|row| name.strip_prefix("clusterconfig/") == Some(row.1));
        let resource =
            row.and_then(|row| ExpectedList::of(row.2, row.3, ListScope::Partial).resource);
        if let Some((resource, message)) = resource.zip(errors.iter().flatten().next()) {
            reader.metadata.add_error(resource, message);
        }
    }
    Ok(())
}

/// The gatherer's field names are misleading: its "total" is `status.requestCount`, which covers the last 24
/// hours, and its "last day" is the current hour.
fn request_counts(input_file: InputFile, reader: &mut FileReader) -> Result<()> {
    #[derive(Deserialize)]
    struct Count {
        resource: String,
        removed_in_release: String,
        total_request_count: u64,
    }

    let file = input_file.name.clone();
    reader.records(input_file)?.into_iter().try_for_each(|count: Count| {
        let object = json!({
            "apiVersion": "apiserver.openshift.io/v1",
            "kind": "APIRequestCount",
            "metadata": {"name": count.resource},
            "status": {"removedInRelease": count.removed_in_release, "requestCount": count.total_request_count},
        });
        reader.objects.add(&object.to_string(), FileLine { file: &file, line: 1 })
    })
}
