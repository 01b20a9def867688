//! Why a webhook cannot be called, and which requests of an upgrade that stops.

use common::{Labelled, needs};
use upcheck_sdk::k8s::Labels;
use upcheck_sdk::k8s::backend::{Backend, Outage};
use upcheck_sdk::text::list;
use upcheck_sdk::{Cluster, Known, Severity, Timestamp};

use crate::ca::{self, Trust};
use crate::hook::Hook;
use crate::pod_index::{LEASE_NAMESPACES, PodIndex};
use crate::request::{About, Request, UPGRADE};
use crate::webhooks::Webhooks;

/// Whether `webhook-down` reports this webhook as a blocker.
pub fn blocks(cluster: &Cluster, webhooks: &Webhooks, hook: &Hook) -> bool {
    Down::of(cluster, webhooks, hook).is_some_and(|down| down.severity() == Severity::Blocker)
}

pub struct Down<'a> {
    pub fault: Fault<'a>,
    pub in_flux: bool,
    /// The first request of an upgrade that the webhook stops, and for which objects.
    pub stops: Option<(&'static Request, String)>,
}

impl<'a> Down<'a> {
    pub fn of(cluster: &Cluster, webhooks: &'a Webhooks, hook: &Hook) -> Option<Self> {
        let (fault, in_flux) = match webhooks.backend(hook) {
            Backend::Down(outage) => (Fault::Backend(outage), hook.in_flux || outage.in_flux),
            _ => (ca_fault(cluster, hook)?, hook.in_flux),
        };
        let mut requests = UPGRADE.iter().filter(|request| hook.has_rule_for(request));
        let stops = requests.find_map(|request| Some((request, reach(cluster, hook, request)?)));
        Some(Self { fault, in_flux, stops })
    }

    pub fn severity(&self) -> Severity {
        let may_pass = self.in_flux || matches!(self.fault, Fault::CaAwaitsRenewal(_));
        if self.stops.is_some() && !may_pass { Severity::Blocker } else { Severity::Warning }
    }
}

pub enum Fault<'a> {
    Backend(&'a Outage),
    CaExpired(Timestamp),
    /// After the snapshot, and before the time of `--at`.
    CaWillExpire(Timestamp),
    /// The same, for a CA that will probably have been replaced by then.
    CaAwaitsRenewal(Timestamp),
    NoCa,
}

impl std::fmt::Display for Fault<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Backend(outage) => outage.fmt(f),
            Self::CaExpired(at) => {
                write!(f, "the last certificate in its caBundle expired at {at}")
            }
            Self::CaWillExpire(at) => {
                write!(
                    f,
                    "the last certificate in its caBundle expires at {at}, before the upgrade"
                )
            }
            Self::CaAwaitsRenewal(at) => write!(
                f,
                "the last certificate in its caBundle expires at {at}, unless its injector replaces it first"
            ),
            Self::NoCa => f.write_str("its caBundle contains no PEM certificate"),
        }
    }
}

fn ca_fault(cluster: &Cluster, hook: &Hook) -> Option<Fault<'static>> {
    // The API server calls itself with its own credentials.
    if hook.service.as_ref().is_some_and(|service| service.is_api_server()) {
        return None;
    }
    match (ca::trust(&hook.ca_bundle), cluster.now()) {
        (Trust::SystemRoots, _) => None,
        (Trust::NoCertificate, _) => Some(Fault::NoCa),
        (Trust::Until(end), Some(now)) => (now > end).then(|| match cluster.taken_at() {
            Some(taken_at) if taken_at <= end && hook.is_ca_injected => Fault::CaAwaitsRenewal(end),
            Some(taken_at) if taken_at <= end => Fault::CaWillExpire(end),
            _ => Fault::CaExpired(end),
        }),
        (Trust::Until(_), None) => {
            cluster.doubt(
                "the dump has no timestamp, so the expiry of the webhooks' certificates cannot \
                 be checked: pass --at TIME",
            );
            None
        }
        (Trust::Unreadable, _) => {
            // The vote depends on the certificate only if the upgrade needs this webhook.
            let needed =
                |request| hook.has_rule_for(request) && reach(cluster, hook, request).is_some();
            if UPGRADE.iter().any(needed) {
                cluster.doubt(format!("the caBundle of webhook {} could not be read", hook.name));
            }
            None
        }
    }
}

/// The objects for which the webhook's selectors take the request, as a phrase, if there are any.
fn reach(cluster: &Cluster, hook: &Hook, request: &Request) -> Option<String> {
    let plain = Labels::new();
    match request.about {
        // A namespaceSelector never exempts a cluster-scoped object.
        About::Node if hook.object_selector.is_empty() => Some("for every node".to_owned()),
        About::Node => {
            let nodes = cluster.memo(|cluster| Nodes(cluster.known::<Labelled>("nodes")));
            let all = nodes.0.objects.iter().map(|node| &node.metadata);
            let taken = all.filter(|node| hook.selects_object(request, &node.labels));
            let no_node_yet = nodes.0.complete && nodes.0.objects.is_empty();
            phrase("for", taken.map(|node| &node.name)).or_else(|| {
                (no_node_yet && hook.selects_object(request, &plain))
                    .then(|| "for new nodes".into())
            })
        }
        About::Lease if !hook.selects_object(request, &plain) => None,
        About::Lease => {
            let pod_index = PodIndex::of(cluster);
            phrase("in", LEASE_NAMESPACES.iter().filter(|ns| pod_index.selects_namespace(hook, ns)))
        }
        About::Pod | About::PodByName | About::PodWithFinalizer => {
            let pod_index = PodIndex::of(cluster);
            phrase("for", pod_index.workloads(hook, request))
                .or_else(|| phrase("in", pod_index.catch_all_namespaces(hook, request)))
        }
    }
}

struct Nodes(Known<Labelled>);

needs!(["nodes"] => Labelled);

fn phrase(word: &str, items: impl IntoIterator<Item = impl std::fmt::Display>) -> Option<String> {
    Some(list(items)).filter(|names| !names.is_empty()).map(|names| format!("{word} {names}"))
}
