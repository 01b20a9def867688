//! A release whose last operation did not succeed.

use upcheck_sdk::{Cluster, Report, Result};

use crate::release::Releases;

pub fn release_unsettled(cluster: &Cluster, report: &mut Report) -> Result<()> {
    for release in &Releases::of(cluster)?.installed {
        let newest = release.newest();
        let (outcome, remedy) = if newest.is_pending() {
            // A rollback would also do, but fails if either revision holds a removed API.
            let delete = release.delete_records_after(newest.revision.saturating_sub(1));
            let remedy = format!(
                "If no Helm command is still running for it, delete the pending record, then run \
                 the interrupted command again:\n{delete}"
            );
            ("keeps Helm from upgrading the release", remedy)
        } else if newest.status == "failed" {
            let history = release.command("history", "");
            let remedy =
                format!("Find the cause, then upgrade it again or roll it back:\n{history}");
            ("may have been applied only in part", remedy)
        } else {
            continue;
        };
        let finding = report.warning(release, format!("{} {outcome}", newest.describe()));
        finding.key(release.key()).related(newest).remedy(remedy);
        if let Some(began) = &newest.last_deployed {
            finding.evidence(format!("it began at {began}"));
        }
        if let Some(deployed) = release.deployed() {
            finding.evidence(format!("the last successful one is {}", deployed.describe()));
        }
    }
    Ok(())
}
