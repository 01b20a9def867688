//! The cluster's webhooks and their backends, each read once for all rules.

use std::rc::Rc;

use upcheck_sdk::Cluster;
use upcheck_sdk::k8s::backend::{Backend, Backends, Endpoint};

use crate::hook::{Configuration, Hook};

pub struct Webhooks {
    pub hooks: Vec<Hook>,
    backends: Backends,
}

impl Webhooks {
    pub fn of(cluster: &Cluster) -> Rc<Self> {
        cluster.memo(|cluster| {
            let hooks: Vec<Hook> = ["mutating-webhooks", "validating-webhooks"]
                .into_iter()
                .flat_map(|need| cluster.known::<Configuration>(need).objects)
                .flat_map(|configuration| Hook::all_of(configuration, cluster))
                .filter(Hook::is_ever_called)
                .collect();
            let closed = hooks.iter().filter(|hook| hook.fails_closed);
            let backends = Backends::read(cluster, closed.flat_map(|hook| &hook.service));
            Self { hooks, backends }
        })
    }

    /// The webhooks that refuse a request when they cannot be called.
    pub fn fail_closed(&self) -> impl Iterator<Item = &Hook> {
        self.hooks.iter().filter(|hook| hook.fails_closed)
    }

    pub fn backend(&self, hook: &Hook) -> &Backend {
        hook.service.as_ref().map_or(&Backend::Unobservable, |service| self.backends.get(service))
    }

    /// The fail-closed webhooks that are up, with their ready endpoints.
    pub fn serving(&self) -> impl Iterator<Item = (&Hook, &[Endpoint])> {
        self.fail_closed().filter_map(|hook| match self.backend(hook) {
            Backend::Ready(endpoints) => Some((hook, endpoints.as_slice())),
            _ => None,
        })
    }
}
