//! Flags, and values of flags, that the target's binaries refuse.

use std::collections::BTreeSet;

use common::Component;
use upcheck_sdk::{Cluster, Report, Result};

use crate::{sources, tables};

/// An unknown name stops the API server in any of these, even in the list that disables.
const PLUGIN_LISTS: [&str; 3] =
    ["enable-admission-plugins", "disable-admission-plugins", "admission-control"];

pub fn flag_removed(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (target, flags) = (cluster.target()?, tables::flags()?);
    for source in sources::all(cluster).iter() {
        let find = |name: &str| flags.find(source.component.name(), name, target);
        for name in source.flags.iter().map(|(name, _)| name).collect::<BTreeSet<_>>() {
            if let Some(row) = find(name).or_else(|| find(&name.replace('_', "-"))) {
                let cause = format!("the flag --{name} was removed in {}", row.from);
                let fix =
                    "Remove the flag. The release notes say what replaces it, if anything does.";
                source.report(report, target, row.from, name, &cause, fix);
            }
        }
    }
    Ok(())
}

pub fn admission_plugin_removed(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (target, plugins) = (cluster.target()?, tables::admission_plugins()?);
    for source in sources::all(cluster).iter() {
        let mut reported = BTreeSet::new();
        for flag in PLUGIN_LISTS {
            for name in source.flags.list(flag).filter(|name| reported.insert(*name)) {
                let Some(row) = plugins.find(source.component.name(), name, target) else {
                    continue;
                };
                let cause = format!("the admission plugin {name} was removed in {}", row.from);
                let fix = "If you depend on the plugin, set up a replacement. Then remove the \
                           plugin from the list.";
                if let Some(finding) = source.report(report, target, row.from, name, &cause, fix) {
                    finding.evidence(format!("listed in --{flag}"));
                }
            }
        }
    }
    Ok(())
}

pub fn cloud_provider_removed(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let target = cluster.target()?;
    for source in sources::all(cluster).iter() {
        if matches!(source.component, Component::ControllerManager | Component::Kubelet)
            && let Some(name) = source.flags.get("cloud-provider")
            && let Some((off, gone)) = tables::cloud_provider(name)?
        {
            let opts_out = source.gates.get("DisableCloudProviders") == Some(&Some(false));
            let since = if opts_out { gone } else { off };
            if !target.is_before(since) {
                let cause = format!("--cloud-provider={name} is refused from {since}");
                let fix = "Install the provider's cloud controller manager, then set \
                           --cloud-provider=external.";
                source.report(report, target, since, name, &cause, fix);
            }
        }
    }
    Ok(())
}
