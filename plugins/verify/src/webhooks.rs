//! Webhooks that have lost their backend.

use std::collections::BTreeSet;

use common::{WebhookConfiguration, needs};
use upcheck_sdk::{Cluster, Report, Result, Subject};

use crate::services::fault_of;
use crate::trouble::Trouble;

needs!(["validating-webhooks", "mutating-webhooks"] => WebhookConfiguration);

pub fn webhook_down(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for need in ["validating-webhooks", "mutating-webhooks"] {
        for configuration in cluster.read::<WebhookConfiguration>(need)? {
            let services = configuration.strict_services().filter(|it| !it.is_api_server());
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
