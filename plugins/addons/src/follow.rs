//! The add-ons that follow the control plane, once the upgrade has begun.

use common::Goal;
use upcheck_sdk::{Cluster, Progress, Report, Result, Version};

use crate::compatibility::Compatibility;
use crate::inventory::Inventory;

/// The plugin `skew` follows it pod by pod.
const KUBE_PROXY: &str = "kube-proxy";

pub fn addon_behind(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (inventory, goal) = (Inventory::of(cluster)?, Goal::of(cluster)?.without_patch());
    let target = cluster.target()?.without_patch();
    let has_moved = cluster.current().is_ok_and(|current| goal.is_reached(current));
    for (install, release) in inventory.to_check(false) {
        let addon = &install.addon;
        if !addon.follows || addon.id == KUBE_PROXY || install.is_idle() {
            continue;
        }
        let compatibility = install.compatibility(release, target);
        let is_done = match compatibility {
            Compatibility::Supported | Compatibility::OnlyMinimum(_) => true,
            Compatibility::Fails(_) => false,
            // Some projects count their minors as Kubernetes does, under another major.
            _ => goal.is_reached(Version::new(target.major, release.minor)),
        };
        let progress =
            Progress { part: "add-ons".to_owned(), done: is_done.into(), total: 1, optional: true };
        report.progress(&addon.name, progress).evidence(release.to_string());

        let (name, subject) = (&addon.name, &install.main().workload);
        let behind = target.minor.saturating_sub(release.minor);
        let finding = match (compatibility, addon.most_behind) {
            (Compatibility::Fails(failure), _) if !failure.partial => report
                .blocker(
                    subject,
                    format!("{name} {release} fails on {target}: {}", failure.because),
                )
                .pending(),
            (_, Some(most)) if !is_done && behind > most => {
                let message = format!(
                    "{name} {release} is further behind {target} than the version skew policy allows"
                );
                report.blocker(subject, message).pending()
            }
            _ if !is_done && has_moved => {
                report.warning(subject, format!("{name} {release} is not the release for {target}"))
            }
            _ => continue,
        };
        install.show(finding).addon(name);
    }
    Ok(())
}
