//! Fail-closed webhooks that cannot be called.

use upcheck_sdk::{Cluster, Report, Result, Severity};

use crate::fault::{Down, Fault};
use crate::hook::MAY_MATCH;
use crate::refused::Probes;
use crate::request::UPGRADE;
use crate::webhooks::Webhooks;

const CA_REMEDY: &str = "Renew the webhook's CA and serving certificate, and put that CA in \
                         `clientConfig.caBundle`. Restarting the component that issues or \
                         injects them often does both. If that component cannot start, `upcheck \
                         explain webhooks/webhook-down` gives the steps to turn the webhook off \
                         for a short time.";

pub fn webhook_down(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let webhooks = Webhooks::of(cluster);
    for hook in webhooks.fail_closed() {
        let Some(down) = Down::of(cluster, &webhooks, hook) else { continue };
        let effect =
            down.stops.as_ref().map_or("the requests it matches fail", |stop| stop.0.effect);
        let message =
            format!("{effect} because webhook {} fails closed and {}", hook.name, down.fault);
        let finding = report.add(down.severity(), hook, message);
        finding.key(&hook.name);
        if let Fault::Backend(outage) = down.fault {
            finding.related(&outage.service);
            finding.all_evidence(outage.evidence());
        } else {
            finding.remedy(CA_REMEDY);
        }
        finding.evidence(match &down.stops {
            Some((request, whose)) => format!("it intercepts {request} {whose}"),
            None if UPGRADE.iter().any(|request| hook.has_rule_for(request)) => format!(
                "it intercepts {}, but not for any object that the upgrade changes",
                hook.describe_rules()
            ),
            None => format!("it intercepts {}, which a drain does not need", hook.describe_rules()),
        });
        // A probe shows only whether the webhook fails today.
        if down.severity() == Severity::Blocker
            && !matches!(down.fault, Fault::CaWillExpire(_))
            && let Some(evidence) = Probes::of(cluster).evidence_against(hook)
        {
            finding.evidence(evidence);
        }
        if hook.conditional {
            finding.evidence(MAY_MATCH);
        }
        if down.in_flux {
            finding.evidence("the webhook or its Service is being created or deleted; check again");
        }
    }
    Ok(())
}
