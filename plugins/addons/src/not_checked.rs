//! Add-ons that were found and not checked. Otherwise they would seem to be supported.

use upcheck_sdk::text::count;
use upcheck_sdk::{Cluster, Error, ObjectRef, Report, Result, Severity};

use crate::compatibility::Compatibility;
use crate::inventory::Inventory;

const SHOWN: usize = 25;

pub fn not_covered(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let inventory = Inventory::of(cluster)?;
    let target = cluster.target()?.without_patch();
    let mut lines = Vec::new();
    for install in inventory.installs.iter().filter(|install| install.provider.is_none()) {
        let why = match install.release.map(|release| install.compatibility(release, target)) {
            None => "its release could not be identified".to_owned(),
            Some(Compatibility::Unlisted) => "its release is not in the table".to_owned(),
            Some(Compatibility::TableEnds(last)) => format!("the table ends at Kubernetes {last}"),
            Some(Compatibility::OnlyMinimum(row)) => {
                format!("the project gives only a minimum, Kubernetes {}", row.kubernetes.first)
            }
            Some(_) => continue,
        };
        let main = install.main();
        lines.push((format!("{}: {why} ({main})", install.addon.name), &main.workload));
    }
    for (addon, workload) in &inventory.name_only {
        let line = format!(
            "{}: {workload} has the add-on's name, but none of its known images",
            addon.name
        );
        lines.push((line, workload));
    }
    list(report, &format!("not known to work or to fail on Kubernetes {target}"), &lines);
    Ok(())
}

/// With a cluster, `not-covered` lists the planned add-ons too.
pub fn planned_not_covered(cluster: &Cluster, report: &mut Report) -> Result<()> {
    if !cluster.is_absent() {
        return Err(Error::not_applicable("no known add-on was found"));
    }
    not_covered(cluster, report)
}

pub fn provider_managed(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let inventory = Inventory::of(cluster)?;
    let lines: Vec<_> = (inventory.installs.iter())
        .filter_map(|install| {
            let (name, workload) = (&install.addon.name, &install.main().workload);
            Some((format!("{name}: managed by {} ({workload})", install.provider?), workload))
        })
        .collect();
    list(report, "upgraded by the provider, and not checked", &lines);
    Ok(())
}

fn list(report: &mut Report, state: &str, lines: &[(String, &ObjectRef)]) {
    if lines.is_empty() {
        return;
    }
    let message = format!("{} {state}", count(lines.len(), "add-on is", "add-ons are"));
    report
        .general(Severity::Info, message)
        .evidence_up_to(SHOWN, lines.iter().map(|(line, _)| line))
        .all_related(lines.iter().take(SHOWN).map(|(_, workload)| workload));
}
