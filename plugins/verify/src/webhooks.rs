//! Webhooks that have lost their backend.

use std::collections::BTreeSet;

use common::{Fields, needs};
use upcheck_sdk::k8s::backend::ServiceRef;
use upcheck_sdk::{Cluster, Deserialize, Report, Result, Subject};

use crate::services::fault_of;
use crate::trouble::Trouble;

#[derive(Deserialize, Fields, Default)]
#[serde(default)]
struct Configuration {
    webhooks: Vec<Webhook>,
}

needs!(["validating-webhooks", "mutating-webhooks"] => Configuration);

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

pub fn webhook_down(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for need in ["validating-webhooks", "mutating-webhooks"] {
        for configuration in cluster.read::<Configuration>(need)? {
            let strict = configuration.webhooks.iter().filter(|it| it.failure_policy != "Ignore");
            let services = strict
                .filter_map(|it| it.client_config.service.as_ref())
                .filter(|it| !it.is_api_server());
            for service in BTreeSet::from_iter(services.map(Subject::reference)) {
                let Some((fault, degree, earlier)) = fault_of(cluster, &service)? else {
                    continue;
                };
                let message = format!(
                    "the API server refuses the requests that it gates, because {service} {fault}"
                );
                let trouble = Trouble {
                    related: vec![service],
                    ..Trouble::new(&configuration, degree, message)
                };
                trouble.judge(cluster, report, earlier);
            }
        }
    }
    Ok(())
}
