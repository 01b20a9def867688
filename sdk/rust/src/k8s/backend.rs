//! What stands behind a Service, as the API server finds it when it calls a webhook.
//!
//! [`Backends::read`] takes these two needs:
//!
//! ```toml
#![doc = include_str!("needs/backend.toml")]
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Cluster, Meta, ObjectRef, Subject};

/// A port of a Service, as in a webhook's `clientConfig.service`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct ServiceRef {
    pub namespace: String,
    pub name: String,
    #[serde(default = "https")]
    pub port: u16,
}

fn https() -> u16 {
    443
}

impl ServiceRef {
    /// Whether the API server answers such a call itself, without looking the Service up.
    pub fn is_api_server(&self) -> bool {
        (self.namespace.as_str(), self.name.as_str(), self.port) == ("default", "kubernetes", 443)
    }
}

impl Subject for ServiceRef {
    fn reference(&self) -> ObjectRef {
        ObjectRef::new("v1", "Service", Some(&self.namespace), &self.name)
    }
}

/// `Service shop/web`.
impl fmt::Display for ServiceRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reference().fmt(f)
    }
}

/// Where a call to a [`ServiceRef`] ends up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Backend {
    /// Every ready endpoint; there is at least one.
    Ready(Vec<Endpoint>),
    Down(Outage),
    /// An ExternalName, or the API server itself: no object shows its health.
    Unobservable,
    /// The needs were not read whole.
    Unknown,
}

/// One ready endpoint. One that was written by hand may name no pod and no node.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Endpoint {
    pub pod: Option<ObjectRef>,
    pub node: Option<String>,
}

/// Why calls fail. It displays as a clause: `Service shop/web has no port 443`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outage {
    pub service: ServiceRef,
    pub cause: Cause,
    /// The Service is being deleted or is newer than the snapshot: see [`Cluster::is_in_flux`].
    pub in_flux: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    NoService,
    NoPort { offered: Vec<u16> },
    NoReadyEndpoint { unready: usize },
}

impl Outage {
    /// What the snapshot shows beyond the clause.
    pub fn evidence(&self) -> Option<String> {
        match &self.cause {
            Cause::NoService => None,
            Cause::NoPort { offered } if offered.is_empty() => None,
            Cause::NoPort { offered } => {
                let ports: Vec<String> = offered.iter().map(u16::to_string).collect();
                Some(format!("the Service's ports: {}", ports.join(", ")))
            }
            Cause::NoReadyEndpoint { unready: 0 } => {
                Some(format!("no pod serves port {}", self.service.port))
            }
            Cause::NoReadyEndpoint { unready } => Some(format!("endpoints ready: 0 of {unready}")),
        }
    }
}

impl fmt::Display for Outage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let service = &self.service;
        match self.cause {
            Cause::NoService => write!(f, "{service} does not exist"),
            Cause::NoPort { .. } => write!(f, "{service} has no port {}", service.port),
            Cause::NoReadyEndpoint { .. } => write!(f, "{service} has no ready endpoint"),
        }
    }
}

/// The backends of some Services.
pub struct Backends(BTreeMap<ServiceRef, Backend>);

impl Backends {
    /// Streams the needs `services` and `endpoints`, and keeps only what stands behind `wanted`.
    pub fn read<'a>(cluster: &Cluster, wanted: impl IntoIterator<Item = &'a ServiceRef>) -> Self {
        let wanted: BTreeSet<&ServiceRef> = wanted.into_iter().collect();
        if wanted.is_empty() {
            return Self(BTreeMap::new());
        }
        let names = wanted.iter().map(|to| (to.namespace.as_str(), to.name.as_str())).collect();
        let services = Filtered::read(cluster, "services", &names);
        let endpoints = Filtered::read(cluster, "endpoints", &names);
        let backend = |to| resolve(cluster, to, &services, &endpoints);
        Self(wanted.into_iter().map(|to| (to.clone(), backend(to))).collect())
    }

    /// [`Backend::Unknown`] for a Service that was not asked for.
    pub fn get(&self, service: &ServiceRef) -> &Backend {
        self.0.get(service).unwrap_or(&Backend::Unknown)
    }
}

/// Follows `ResolveEndpoint` of `k8s.io/apiserver/pkg/util/proxy`. A server that dials the cluster
/// IP instead reaches the same endpoints through kube-proxy.
fn resolve(
    cluster: &Cluster,
    to: &ServiceRef,
    services: &Filtered<Service>,
    endpoints: &Filtered<EndpointList>,
) -> Backend {
    if to.is_api_server() {
        return Backend::Unobservable;
    }
    let service = services.of(to).next();
    let in_flux = service.is_some_and(|service| cluster.is_in_flux(&service.metadata));
    let down = |cause| Backend::Down(Outage { service: to.clone(), cause, in_flux });
    let Some(Service { spec, .. }) = service else {
        return if services.complete { down(Cause::NoService) } else { Backend::Unknown };
    };
    if spec.kind == "ExternalName" {
        return Backend::Unobservable;
    }
    let Some(port) = spec.ports.iter().find(|port| port.port == to.port) else {
        return down(Cause::NoPort { offered: spec.ports.iter().map(|port| port.port).collect() });
    };
    if !endpoints.complete {
        return Backend::Unknown;
    }

    let (mut ready, mut unready) = (Vec::new(), Vec::new());
    for (address, is_ready) in endpoints.of(to).flat_map(|list| list.addresses(&port.name)) {
        let endpoint = address.endpoint(&to.namespace);
        if is_ready { ready.push(endpoint) } else { unready.push(endpoint) }
    }
    for list in [&mut ready, &mut unready] {
        // A dual-stack pod is in one slice for each address family.
        list.sort();
        list.dedup_by(|a, b| a.pod.is_some() && a.pod == b.pod);
    }
    if ready.is_empty() {
        return down(Cause::NoReadyEndpoint { unready: unready.len() });
    }
    Backend::Ready(ready)
}

/// The objects of one need that belong to a wanted Service.
struct Filtered<T> {
    objects: Vec<T>,
    complete: bool,
}

trait OfService: DeserializeOwned {
    /// The Service's namespace and name.
    fn service(&self) -> (&str, &str);
}

impl<T: OfService> Filtered<T> {
    fn read(cluster: &Cluster, need: &str, names: &BTreeSet<(&str, &str)>) -> Self {
        let Ok(mut stream) = cluster.read::<T>(need) else {
            return Self { objects: Vec::new(), complete: false };
        };
        let all = stream.by_ref().map(|object| object.into_inner());
        let objects = all.filter(|object| names.contains(&object.service())).collect();
        Self { objects, complete: stream.finish().is_ok() }
    }

    fn of<'a>(&'a self, to: &'a ServiceRef) -> impl Iterator<Item = &'a T> {
        self.objects.iter().filter(|object| object.service() == (&to.namespace, &to.name))
    }
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Service {
    metadata: Meta,
    spec: ServiceSpec,
}

impl OfService for Service {
    fn service(&self) -> (&str, &str) {
        (&self.metadata.namespace, &self.metadata.name)
    }
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct ServiceSpec {
    #[serde(rename = "type")]
    kind: String,
    ports: Vec<ServicePort>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct ServicePort {
    name: String,
    port: u16,
}

/// An EndpointSlice, which has `ports` and `endpoints`, or an Endpoints, which has `subsets`.
#[derive(Deserialize, Default)]
#[serde(default)]
struct EndpointList {
    kind: String,
    metadata: Meta,
    ports: Vec<Named>,
    endpoints: Vec<Address>,
    subsets: Vec<Subset>,
}

impl OfService for EndpointList {
    fn service(&self) -> (&str, &str) {
        let name = match self.kind.as_str() {
            "Endpoints" => &self.metadata.name,
            _ => self.metadata.label("kubernetes.io/service-name").unwrap_or_default(),
        };
        (&self.metadata.namespace, name)
    }
}

impl EndpointList {
    /// The addresses that serve the Service port of this name, and whether each is ready.
    fn addresses(&self, port: &str) -> Vec<(&Address, bool)> {
        let serves = |ports: &[Named]| ports.iter().any(|offered| offered.name == port);
        let mut addresses = Vec::new();
        if serves(&self.ports) {
            addresses.extend(self.endpoints.iter().map(|a| (a, a.conditions.ready != Some(false))));
        }
        for subset in self.subsets.iter().filter(|subset| serves(&subset.ports)) {
            addresses.extend(subset.addresses.iter().map(|address| (address, true)));
            addresses.extend(subset.not_ready_addresses.iter().map(|address| (address, false)));
        }
        addresses
    }
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Subset {
    ports: Vec<Named>,
    addresses: Vec<Address>,
    not_ready_addresses: Vec<Address>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Named {
    name: String,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Address {
    conditions: Conditions,
    node_name: Option<String>,
    target_ref: Option<Target>,
}

impl Address {
    fn endpoint(&self, namespace: &str) -> Endpoint {
        let pod = self.target_ref.as_ref().filter(|target| target.kind == "Pod").map(|pod| {
            ObjectRef::new("v1", "Pod", pod.namespace.as_deref().or(Some(namespace)), &pod.name)
        });
        Endpoint { pod, node: self.node_name.clone() }
    }
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Conditions {
    ready: Option<bool>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Target {
    kind: String,
    namespace: Option<String>,
    name: String,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::context::Context;
    use serde_json::{Value, json};

    fn backend(lists: Value, complete: bool) -> Backend {
        let service = json!([{
            "metadata": {"namespace": "shop", "name": "web"},
            "spec": {"ports": [{"name": "metrics", "port": 80}, {"name": "tls", "port": 443}]},
        }]);
        resolve(
            &Cluster::new(Context::default()),
            &serde_json::from_value(json!({"namespace": "shop", "name": "web"})).unwrap(),
            &Filtered { objects: serde_json::from_value(service).unwrap(), complete: true },
            &Filtered { objects: serde_json::from_value(lists).unwrap(), complete },
        )
    }

    fn slice(port: &str) -> Value {
        json!({
            "kind": "EndpointSlice",
            "metadata": {"namespace": "shop", "labels": {"kubernetes.io/service-name": "web"}},
            "ports": [{"name": port}],
            "endpoints": [{"nodeName": "a", "targetRef": {"kind": "Pod", "name": "web-1"}}],
        })
    }

    #[test]
    fn a_dual_stack_pod_with_no_ready_value_is_one_ready_endpoint() {
        let pod = Some(ObjectRef::new("v1", "Pod", Some("shop"), "web-1"));
        let expected = Backend::Ready(vec![Endpoint { pod, node: Some("a".into()) }]);
        assert_eq!(backend(json!([slice("tls"), slice("tls")]), true), expected);
    }

    #[test]
    fn an_endpoint_of_another_port_does_not_count() {
        let Backend::Down(outage) = backend(json!([slice("metrics")]), true) else { panic!() };
        assert_eq!(outage.to_string(), "Service shop/web has no ready endpoint");
    }

    #[test]
    fn nothing_follows_from_a_partial_list() {
        assert_eq!(backend(json!([]), false), Backend::Unknown);
    }
}
