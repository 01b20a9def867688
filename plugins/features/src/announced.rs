//! Features that still work in the target, and whose removal is announced.

use common::{Component, Fields, needs};
use upcheck_sdk::{Cluster, Deserialize, Error, ObjectRef, Report, Result, Subject};

use crate::evidence::show;
use crate::{sources, tables};

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Service {
    spec: ServiceSpec,
}

needs!(["services", "planned"] => Service);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ServiceSpec {
    r#type: String,
    #[serde(rename = "clusterIP")]
    cluster_ip: String,
    #[serde(rename = "externalIPs")]
    external_ips: Vec<String>,
}

impl Service {
    /// Headless and ExternalName Services ignore the field.
    fn uses_external_ips(&self) -> bool {
        let ServiceSpec { r#type, cluster_ip, external_ips } = &self.spec;
        !external_ips.is_empty() && cluster_ip != "None" && r#type != "ExternalName"
    }
}

pub fn ipvs_deprecated(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let Some(plan) = tables::announcement("ipvs", cluster.target()?)? else { return Ok(()) };
    let sources = sources::all(cluster);
    let proxies = sources.iter().filter(|source| source.component == Component::Proxy);
    let mut using = proxies.filter(|source| source.mode.as_deref() == Some("ipvs"));
    if let Some(first) = using.next() {
        let message = "kube-proxy runs in ipvs mode, which still works but will be removed";
        let finding = report.warning(&first.subject, message).evidence(plan);
        show(finding, "also set in", using.map(|source| &source.subject));
    }
    Ok(())
}

pub fn external_ips_deprecated(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let Some(plan) = tables::announcement("externalIPs", cluster.target()?)? else {
        return Err(Error::not_applicable("the target has not deprecated externalIPs"));
    };
    let planned: Vec<_> = cluster.read::<Service>("planned")?.of_kind("", "Service").collect();
    if planned.is_empty() && cluster.is_absent() {
        return Err(Error::not_applicable("no Services are planned"));
    }
    let replaced: Vec<ObjectRef> = planned.iter().map(Subject::reference).collect();
    let live = cluster.read::<Service>("services").into_iter().flatten();
    let live = live.filter(|service| service.uses_external_ips()).filter(|service| {
        let reference = service.reference();
        !replaced.iter().any(|planned| planned.is_same_object(&reference))
    });
    for service in planned.into_iter().filter(|service| service.uses_external_ips()).chain(live) {
        let message =
            "it is reached through spec.externalIPs, which still works but will be removed";
        report.warning(&service, message).evidence(&plan);
    }
    Ok(())
}
