//! Services that have lost their last endpoint, or their address.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use common::{Fields, needs};
use serde::de::IgnoredAny;
use upcheck_sdk::{
    Cluster, Deserialize, Meta, ObjectRef, Objects, Report, Result, Subject, Timestamp,
};

use crate::clock::Side;
use crate::nodes::Nodes;
use crate::pods::Pods;
use crate::trouble::{Degree, Earlier, Fault, Trouble, compare};
use crate::vanished::SYSTEM;
use crate::workloads::{self, Workloads};

const SERVICE_NAME: &str = "kubernetes.io/service-name";
const CHANGED_AT: &str = "endpoints.kubernetes.io/last-change-trigger-time";

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Service {
    #[collect(deletionTimestamp)]
    metadata: Meta,
    spec: ServiceSpec,
    status: ServiceStatus,
}

needs!(["services", "services-before"] => Service);

impl Service {
    fn is_api_server(&self) -> bool {
        (&*self.metadata.namespace, &*self.metadata.name) == ("default", "kubernetes")
    }

    fn fault(&self) -> Option<Fault> {
        let is_waiting =
            self.spec.kind == "LoadBalancer" && self.status.load_balancer.ingress.is_empty();
        (is_waiting && self.metadata.deletion_timestamp.is_none())
            .then(|| Fault::error("its load balancer has no address", None))
    }
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct ServiceStatus {
    load_balancer: LoadBalancer,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct LoadBalancer {
    /// Only their number matters.
    #[collect(ipMode)]
    ingress: Vec<IgnoredAny>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ServiceSpec {
    #[serde(rename = "type")]
    kind: String,
}

/// An EndpointSlice, or on an old cluster an Endpoints.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Endpoints {
    #[collect(labels[SERVICE_NAME], annotations[CHANGED_AT])]
    metadata: Meta,
    endpoints: Option<Vec<Address>>,
    subsets: Option<Vec<Subset>>,
}

needs!(["endpoints", "endpoints-before"] => Endpoints);

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Subset {
    #[collect(targetRef.kind, targetRef.name)]
    addresses: Vec<Address>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Address {
    conditions: Conditions,
    target_ref: Target,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Conditions {
    ready: Option<bool>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Target {
    kind: String,
    name: String,
}

/// A Service's ready endpoints.
#[derive(Default)]
struct Served {
    ready: usize,
    pods: Vec<String>,
    changed_at: Option<Timestamp>,
}

/// By Service, and whether those are all.
fn served(cluster: &Cluster, side: Side) -> (BTreeMap<ObjectRef, Served>, bool) {
    let (mut all, mut stream) =
        (BTreeMap::<_, Served>::new(), cluster.read::<Endpoints>(&side.need("endpoints")));
    for list in stream.iter_mut().flatten() {
        let meta = &list.metadata;
        let service = ObjectRef::new(
            "v1",
            "Service",
            Some(&meta.namespace),
            meta.label(SERVICE_NAME).unwrap_or(&meta.name),
        );
        let own = all.entry(service).or_default();
        own.changed_at =
            own.changed_at.max(meta.annotation(CHANGED_AT).and_then(|it| it.parse().ok()));
        let addresses = list
            .subsets
            .iter()
            .flatten()
            .flat_map(|it| &it.addresses)
            .chain(list.endpoints.iter().flatten());
        for Address { target_ref, .. } in addresses.filter(|it| it.conditions.ready != Some(false))
        {
            own.ready += 1;
            own.pods.extend((target_ref.kind == "Pod").then(|| target_ref.name.clone()));
        }
    }
    (all, stream.and_then(Objects::finish).is_ok())
}

/// A Service with no ready endpoint.
struct Outage {
    earlier: Earlier,
    /// Whose pods served it before.
    workloads: BTreeSet<ObjectRef>,
    since: Option<Timestamp>,
}

struct Outages {
    of_services: BTreeMap<ObjectRef, Outage>,
    /// `None` if there may be more.
    existing: Option<BTreeSet<ObjectRef>>,
}

impl Outages {
    fn of(cluster: &Cluster) -> Result<Rc<Self>> {
        cluster.try_memo(|cluster| {
            Pods::of(cluster)?.require(cluster)?;
            let (services, (now, is_whole)) =
                (cluster.known::<Service>("services"), served(cluster, Side::Now));
            let staying =
                services.objects.iter().filter(|it| it.metadata.deletion_timestamp.is_none());
            let existing =
                services.complete.then(|| staying.clone().map(Subject::reference).collect());
            let down = staying
                .filter(|it| it.spec.kind != "ExternalName" && !it.is_api_server())
                .map(Subject::reference);
            let down = Vec::from_iter(
                down.filter(|it| is_whole && now.get(it).is_none_or(|it| it.ready == 0)),
            );
            let mut of_services = BTreeMap::new();
            if down.is_empty() {
                return Ok(Self { of_services, existing });
            }
            let ((before, was_whole), pods) =
                (served(cluster, Side::Before), Pods::before(cluster)?);
            let index = pods.index();
            for service in down {
                let then = before.get(&service).filter(|it| it.ready > 0);
                let names = then.iter().flat_map(|it| &it.pods);
                let owners =
                    names.filter_map(|pod| index.get(&(service.namespace_or_default(), &**pod)));
                let workloads =
                    BTreeSet::from_iter(owners.map(|(workload, _)| (*workload).clone()));
                let earlier = match then {
                    Some(_) if !pods.complete => Earlier::Unknown(Side::Before.need("pods")),
                    // Only pods that run to completion served it.
                    Some(then)
                        if then.pods.iter().filter(|it| pods.is_passing(&service, it)).count()
                            == then.ready =>
                    {
                        Earlier::Absent
                    }
                    Some(_) => Earlier::Healthy,
                    None if was_whole => Earlier::Absent,
                    None => Earlier::Unknown(Side::Before.need("endpoints")),
                };
                let since = now.get(&service).and_then(|it| it.changed_at);
                of_services.insert(service, Outage { earlier, workloads, since });
            }
            Ok(Self { of_services, existing })
        })
    }
}

/// Why a Service that was served has no endpoint.
enum Cause {
    /// Its team has scaled its workloads to nothing, or has removed them.
    Meant,
    /// A workload has lost its pods, and its own finding names the Service.
    Workload(Degree),
    Other(Degree),
}

impl Outage {
    fn cause(&self, cluster: &Cluster) -> Result<Cause> {
        let all = Workloads::of(cluster)?;
        // The pods of an operator, or of nobody, may be gone because nothing made them again.
        let is_wanted = |it: &&ObjectRef| match all.counts.get(*it) {
            Some(counts) if workloads::is_counted(it) => counts.wanted > 0,
            // A Service of the system that is left behind, such as DNS, is still needed.
            None if workloads::is_counted(it) => it.namespace.as_deref() == Some(SYSTEM),
            None if matches!(&*it.kind, "ReplicaSet" | "ReplicationController") => false,
            _ => true,
        };
        let wanted = Vec::from_iter(self.workloads.iter().filter(is_wanted));
        if wanted.is_empty() && !self.workloads.is_empty() {
            return Ok(Cause::Meant);
        }
        for workload in wanted {
            match workloads::change(cluster, workload)? {
                Some((degree, Earlier::Healthy)) => return Ok(Cause::Workload(degree)),
                Some((Degree::Moving, _)) => return Ok(Cause::Other(Degree::Moving)),
                _ => {}
            }
        }
        Ok(Cause::Other(Nodes::of(cluster)?.degree_since(self.since)))
    }
}

/// Names, in a workload's trouble, the Services that have gone down with it.
pub fn add_outages(cluster: &Cluster, trouble: &mut Trouble) -> Result<()> {
    for (service, outage) in &Outages::of(cluster)?.of_services {
        if outage.workloads.contains(&trouble.subject) {
            trouble.evidence.push(format!("{service} has no ready endpoint"));
            trouble.related.push(service.clone());
        }
    }
    Ok(())
}

pub fn service_down(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for (service, outage) in &Outages::of(cluster)?.of_services {
        // Many Services are meant to have no endpoint, so those that had none are not listed.
        if !matches!(outage.earlier, Earlier::Absent)
            && let Cause::Other(degree) = outage.cause(cluster)?
        {
            let mut trouble = Trouble::new(service, degree, "the Service has no ready endpoint");
            trouble
                .evidence
                .extend(outage.workloads.iter().map(|it| format!("before, {it} served it")));
            trouble.related.extend(outage.workloads.iter().cloned());
            trouble.judge(cluster, report, outage.earlier.clone());
        }
    }
    // One that has only now become a LoadBalancer has lost nothing.
    let before = cluster.known::<Service>("services-before");
    let had = before.objects.iter().filter(|it| !it.status.load_balancer.ingress.is_empty());
    let had = BTreeSet::from_iter(had.map(|it| (&it.metadata.namespace, &it.metadata.name)));
    compare(cluster, report, "services", Degree::Lasting, |it: &Service| {
        it.fault().filter(|_| {
            !before.complete || had.contains(&(&it.metadata.namespace, &it.metadata.name))
        })
    })
}

/// Why a Service that something calls does not answer, even if its team meant to remove its pods.
pub fn fault_of(
    cluster: &Cluster,
    service: &ObjectRef,
) -> Result<Option<(&'static str, Degree, Earlier)>> {
    let (nodes, outages) = (Nodes::of(cluster)?, Outages::of(cluster)?);
    if let Some(outage) = outages.of_services.get(service) {
        let degree = match outage.cause(cluster)? {
            // Until its pods are back, requests are refused.
            Cause::Workload(degree) | Cause::Other(degree) => degree.max(Degree::Failing),
            Cause::Meant => nodes.degree_since(outage.since),
        };
        let earlier = if matches!(outage.earlier, Earlier::Absent) {
            Earlier::Broken
        } else {
            outage.earlier.clone()
        };
        return Ok(Some(("has no ready endpoint", degree, earlier)));
    }
    if outages.existing.as_ref().is_none_or(|all| all.contains(service)) {
        return Ok(None);
    }
    let earlier = match served(cluster, Side::Before) {
        (before, _) if before.get(service).is_some_and(|it| it.ready > 0) => Earlier::Healthy,
        (_, true) => Earlier::Broken,
        (_, false) => Earlier::Unknown(Side::Before.need("endpoints")),
    };
    Ok(Some(("does not exist", nodes.degree_since(None), earlier)))
}
