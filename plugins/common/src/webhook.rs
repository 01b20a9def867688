//! The Services that admission webhooks call.

use serde::Deserialize;
use upcheck_sdk::k8s::backend::ServiceRef;

use crate::Fields;

/// A validating or a mutating one.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct WebhookConfiguration {
    webhooks: Vec<Webhook>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Webhook {
    failure_policy: String,
    client_config: ClientConfig,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct ClientConfig {
    service: Option<ServiceRef>,
}

impl WebhookConfiguration {
    /// The Services of the webhooks that fail closed.
    pub fn strict_services(&self) -> impl Iterator<Item = &ServiceRef> {
        let strict = self.webhooks.iter().filter(|it| it.failure_policy != "Ignore");
        strict.filter_map(|it| it.client_config.service.as_ref())
    }
}
