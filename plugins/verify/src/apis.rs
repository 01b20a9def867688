//! APIs that no longer answer, or are no longer served.

use std::collections::{BTreeMap, BTreeSet};

use common::apis::ApiTable;
use common::{Fields, Named, needs};
use upcheck_sdk::k8s::Condition;
use upcheck_sdk::text::list;
use upcheck_sdk::{
    Cluster, Deserialize, Meta, Object, ObjectRef, Report, Result, Severity, Subject,
};

use crate::trouble::{Degree, Fault, compare, reason};
use crate::workloads::{self, Workloads};

const STILL_DEFINED: &str = "although its CRD exists";
/// The ends of the API groups that a platform installs, and drops with its own releases.
const PLATFORM_GROUPS: [&str; 10] = [
    "gke.io",
    "google.com",
    "k8s.aws",
    "amazonaws.com",
    "azure.com",
    "azure.sh",
    "openshift.io",
    "cattle.io",
    "traefik.containo.us",
    "talos.dev",
];

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ApiService {
    metadata: Meta,
    spec: Spec,
    status: Status,
}

needs!(["api-services", "api-services-before"] => ApiService);
needs!(["crds", "crds-before"] => Named);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Spec {
    service: Option<Backend>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Backend {
    name: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Status {
    #[collect(type, status, reason, lastTransitionTime)]
    conditions: Vec<Condition>,
}

impl ApiService {
    fn fault(&self) -> Option<Fault> {
        let down =
            Condition::find(&self.status.conditions, "Available").filter(|it| !it.is_true())?;
        let by =
            self.spec.service.as_ref().map(|it| format!(" from {}", it.name)).unwrap_or_default();
        Some(Fault::error(
            format!("the API gets no answer{by}{}", reason(&down.reason)),
            down.last_transition_time,
        ))
    }
}

pub fn api_service_unavailable(cluster: &Cluster, report: &mut Report) -> Result<()> {
    compare(cluster, report, "api-services", Degree::Lasting, ApiService::fault)
}

/// An entry of the fact `discovery`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Served {
    api_version: String,
    kind: String,
    resource: String,
}

impl Served {
    fn group_and_version(&self) -> (&str, &str) {
        self.api_version.split_once('/').unwrap_or(("", &self.api_version))
    }

    /// The name of its APIService.
    fn service(&self) -> String {
        let (group, version) = self.group_and_version();
        format!("{version}.{group}")
    }
}

fn is_of_platform(group: &str) -> bool {
    PLATFORM_GROUPS.iter().any(|end| {
        group.strip_suffix(end).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    })
}

/// Whether a team has removed a workload that has a part of the group's name, as `velero` has of `velero.io`.
fn is_uninstalled(cluster: &Cluster, group: &str) -> Result<bool> {
    let (now, before) = (Workloads::of(cluster)?, Workloads::before(cluster)?);
    let words =
        Vec::from_iter(group.rsplit('.').skip(1).filter(|it| !["k8s", "x-k8s"].contains(it)));
    let is_named =
        |text: &str| words.iter().any(|word| format!("-{text}-").contains(&format!("-{word}-")));
    let mut removed = before
        .counts
        .keys()
        .filter(|it| workloads::is_counted(it) && !now.counts.contains_key(*it));
    let is_removed = removed.any(|it| is_named(&it.name) || is_named(it.namespace_or_default()));
    if let Some(need) = before.gap.as_ref().filter(|_| !is_removed) {
        return Err(cluster.missing(need, "it shows whether an API went with its operator"));
    }
    Ok(is_removed)
}

/// The names of the CRDs.
fn defined(cluster: &Cluster) -> Result<BTreeSet<String>> {
    Ok(cluster.list::<Named>("crds")?.iter().map(|it| it.metadata.name.clone()).collect())
}

pub fn api_gone(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (now, before) =
        (cluster.known::<Served>("discovery"), cluster.known::<Served>("discovery-before"));
    let services = cluster.list::<ApiService>("api-services")?;
    let aggregated = Vec::from_iter(services.iter().filter(|it| it.spec.service.is_some()));
    // An APIService that is down leaves a hole in discovery, and is another rule's.
    let is_explained = !now.objects.is_empty() && aggregated.iter().any(|it| it.fault().is_some());
    if !(now.complete || is_explained) || before.objects.is_empty() {
        return definitions_gone(cluster, report, &services);
    }
    let (table, release) = (ApiTable::load()?, cluster.current().or_else(|_| cluster.target())?);
    let versions =
        BTreeSet::from_iter(now.objects.iter().map(|it| (&it.api_version, &it.resource)));
    let resources =
        BTreeSet::from_iter(now.objects.iter().map(|it| (it.group_and_version().0, &it.resource)));
    let (defined, mut gone) = (defined(cluster)?, BTreeMap::<_, Vec<_>>::new());
    for api in
        before.objects.iter().filter(|it| !versions.contains(&(&it.api_version, &it.resource)))
    {
        let (group, version) = api.group_and_version();
        if aggregated.iter().any(|it| it.metadata.name == api.service()) {
            continue;
        }
        let known = table.find(&api.api_version, &api.kind);
        let is_alpha = version.contains("alpha") && known.is_some();
        let (severity, why) = match () {
            () if known.is_some_and(|it| !it.is_served_by(release)) => {
                (Severity::Info, "as Kubernetes announced")
            }
            () if resources.contains(&(group, &api.resource)) => {
                (Severity::Warning, "but another version is")
            }
            () if is_alpha || is_of_platform(group) => {
                (Severity::Warning, "which can be part of the release")
            }
            // A server that has just started has not taken up every CRD yet.
            () if defined.contains(&format!("{}.{group}", api.resource)) => {
                (Severity::Blocker, STILL_DEFINED)
            }
            () if is_uninstalled(cluster, group)? => {
                (Severity::Warning, "and its operator is gone too")
            }
            () => (Severity::Blocker, "and neither is any other version"),
        };
        gone.entry((api.service(), &api.api_version, severity, why))
            .or_default()
            .push(&api.resource);
    }
    for ((service, api_version, severity, why), resources) in gone {
        let subject = ObjectRef::new("apiregistration.k8s.io/v1", "APIService", None, &service);
        let message = format!("{api_version} is no longer served for {}, {why}", list(resources));
        let finding = report.add(severity, &subject, &message).key(why).brief(message);
        if why == STILL_DEFINED {
            finding.pending();
        }
    }
    Ok(())
}

/// A dump has no discovery, but shows which CRDs and extension servers are gone.
fn definitions_gone(
    cluster: &Cluster,
    report: &mut Report,
    services: &[Object<ApiService>],
) -> Result<()> {
    if cluster.before().is_none() {
        report.unchecked("APIs that are no longer served").remedy("Pass --before FILE.");
        return Ok(());
    }
    let why = "it shows which APIs were served before";
    let now = defined(cluster)?;
    let crds =
        cluster.list::<Named>("crds-before").map_err(|_| cluster.missing("crds-before", why))?;
    let before = cluster
        .list::<ApiService>("api-services-before")
        .map_err(|_| cluster.missing("api-services-before", why))?;
    let crds = crds.iter().filter(|it| !now.contains(&it.metadata.name)).map(Subject::reference);
    let served = before.iter().filter(|it| it.spec.service.is_some() && it.fault().is_none());
    let served =
        served.filter(|old| services.iter().all(|it| it.metadata.name != old.metadata.name));
    for gone in crds.chain(served.map(Subject::reference)) {
        let group = gone.name.split_once('.').map_or("", |(_, group)| group);
        report.add(
            common::blocker_if(!is_of_platform(group) && !is_uninstalled(cluster, group)?),
            &gone,
            "it is gone, so its API is no longer served",
        );
    }
    Ok(())
}
