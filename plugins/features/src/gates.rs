//! Feature gates that the target's binaries refuse.

use upcheck_sdk::{Cluster, Report, Result};

use crate::sources::{self, Source};
use crate::tables;

pub fn gate_removed(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (target, gates) = (cluster.target()?, tables::gates()?);
    for source in sources::all(cluster).iter() {
        for name in source.gates.keys() {
            let row = gates.find(source.component.name(), name, target);
            if let Some(row) = row.filter(|row| row.state == "removed") {
                let cause = format!("the feature gate {name} was removed in {}", row.from);
                source.report(report, target, row.from, name, &cause, "Remove the gate.");
            }
        }
    }
    Ok(())
}

pub fn gate_locked(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (target, gates) = (cluster.target()?, tables::gates()?);
    for source in sources::all(cluster).iter() {
        // A binary that emulates an older release locks only what that release locked.
        let release = source.flags.emulated_version().unwrap_or(target);
        for (name, value) in &source.gates {
            let lock = |release| {
                let row = gates.find(source.component.name(), name, release)?;
                Some((row.from, row.state.strip_prefix("locked-")? == "true"))
            };
            let Some((since, locked)) = lock(target).and(lock(release)) else { continue };
            match value {
                None => cluster
                    .doubt(format!("the value of {name} in {} cannot be read", source.subject)),
                Some(value) if *value != locked => {
                    let cause = format!(
                        "the feature gate {name} is set to {value}, and locked to {locked} from \
                         {since}"
                    );
                    let fix = "Make sure that nothing depends on the old behaviour, then remove \
                               the gate.";
                    source.report(report, target, since, name, &cause, fix);
                }
                Some(_) => {}
            }
        }
    }
    Ok(())
}

pub fn gate_dependency_off(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (target, gates) = (cluster.target()?, tables::gates()?);
    let (sources, dependencies) = (sources::all(cluster), tables::gate_dependencies()?);
    for source in sources.iter().filter(|source| !source.gates.is_empty() && has_defaults(source)) {
        for row in dependencies.all(target) {
            let (gate, needed) = (&row.owner, &row.name);
            let value = |name, default| source.gates.get(name).copied().unwrap_or(Some(default));
            let (default, needed_default) =
                (row.state.starts_with("true"), row.state.ends_with("true"));
            // A locked gate that is off has its own finding, with the right fix.
            if value(gate, default) == Some(true)
                && value(needed, needed_default) == Some(false)
                && gates.find("*", needed, target).is_none_or(|row| row.state != "locked-true")
            {
                let by_default = if source.gates.contains_key(gate) { "" } else { " by default" };
                let cause = format!(
                    "the feature gate {gate} is on{by_default} and needs {needed}, which is off"
                );
                let fix = format!(
                    "Set {needed}=true, or {gate}=false if the running release has that gate."
                );
                source.report(report, target, row.from, &format!("{gate}/{needed}"), &cause, &fix);
            }
        }
    }
    Ok(())
}

/// Whether the gates that are not named have the target's defaults.
fn has_defaults(source: &Source) -> bool {
    source.flags.emulated_version().is_none()
        && source.flags.get("min-compatibility-version").is_none()
        && !["AllAlpha", "AllBeta"].iter().any(|gate| source.gates.contains_key(*gate))
}
