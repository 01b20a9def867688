//! The step from the current version to the target, which needs no object to be checked.

use upcheck_sdk::{Cluster, Error, Report, Result, Severity, Version, command};

/// More than any real cluster needs, so that only a mistyped target is cut short.
const HOPS_SHOWN: usize = 24;

fn ends(cluster: &Cluster) -> Result<(Version, Version)> {
    if cluster.is_absent() {
        return Err(Error::not_applicable("there is no cluster to upgrade"));
    }
    Ok((cluster.current()?, cluster.target()?))
}

pub fn downgrade(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (current, target) = ends(cluster)?;
    if target.is_before(current) {
        report
            .general(Severity::Blocker, format!("going to {target} would downgrade the cluster"))
            .evidence(format!("the API server runs {current}"));
    }
    Ok(())
}

pub fn minor_skipped(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (current, target) = ends(cluster)?;
    let next = Version::new(current.major, current.minor + 1);
    if !next.is_before(target) {
        return Ok(());
    }
    let message =
        format!("the API server cannot go from {current} to {target} without running {next} first");
    report.general(Severity::Blocker, message).evidence(hops(current, target)).remedy(format!(
        "Upgrade one minor release at a time, and check before each hop. \
         Start with {}.",
        command!("upcheck check --to {}", next)
    ));
    Ok(())
}

fn hops(current: Version, target: Version) -> String {
    let between = (current.minor + 1..).map(|minor| Version::new(current.major, minor));
    let mut between = between.take_while(|stop| stop.is_before(target));
    let mut stops = vec![current.to_string()];
    stops.extend(between.by_ref().take(HOPS_SHOWN).map(|stop| stop.to_string()));
    stops.extend(between.next().map(|_| "...".to_owned()));
    stops.push(target.to_string());
    format!("the hops, in order: {}", stops.join(" -> "))
}
