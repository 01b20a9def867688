use upcheck_sdk::k8s::backend::{Backend, Backends};
use upcheck_sdk::{Cluster, Report, Result, Severity};

use crate::crd::{Crd, names};

/// The API server calls a conversion webhook only for an object whose stored version is not the
/// one asked for. The control plane's own controllers ask for the preferred version.
pub fn conversion_webhook_down(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let crds: Vec<_> =
        cluster.read::<Crd>("crds")?.filter(|crd| crd.conversion_service.is_some()).collect();
    let backends = Backends::read(cluster, crds.iter().flat_map(|crd| &crd.conversion_service));
    for crd in &crds {
        let (Some(service), Some(preferred)) = (&crd.conversion_service, crd.preferred()) else {
            continue;
        };
        let Backend::Down(outage) = backends.get(service) else { continue };
        let needs_conversion = |asked: &str| crd.stored.iter().any(|stored| stored != asked);
        let failing: Vec<_> = crd.served().filter(|v| needs_conversion(&v.name)).collect();
        if failing.is_empty() {
            continue;
        }

        let in_flux = outage.in_flux || cluster.is_in_flux(&crd.metadata);
        let stalls_controllers = needs_conversion(&preferred.name);
        let severity =
            if stalls_controllers && !in_flux { Severity::Blocker } else { Severity::Warning };
        let message = if stalls_controllers {
            format!(
                "{} objects that need converting to {} cannot be listed because the conversion \
                 webhook is down: {outage}",
                crd.kind, preferred.name
            )
        } else {
            format!(
                "clients that ask for {} objects as {} fail because the conversion webhook is \
                 down: {outage}",
                crd.kind,
                names(failing)
            )
        };
        let finding = report.add(severity, crd, message);
        let (stored, served) = (crd.stored.join(", "), names(crd.served()));
        finding.related(service).evidence(format!("stored: {stored}; served: {served}"));
        finding.all_evidence(outage.evidence());
        if stalls_controllers {
            finding.evidence(consequence(cluster));
        }
        if in_flux {
            finding.evidence("the CRD or its Service is being created or deleted; check again");
        }
    }
    Ok(())
}

/// The first release whose garbage collector starts without a kind that it cannot list:
/// <https://github.com/kubernetes/kubernetes/pull/125796>.
const COLLECTOR_GOES_ON_FROM: u32 = 32;

fn consequence(cluster: &Cluster) -> &'static str {
    if cluster.target().is_ok_and(|target| target.minor < COLLECTOR_GOES_ON_FROM) {
        "after the upgrade restarts it, the garbage collector waits until it can list these \
         objects, and collects nothing in the whole cluster"
    } else {
        "controllers that the upgrade restarts cannot start until they can list these objects, \
         and namespaces that contain such objects cannot be deleted"
    }
}
