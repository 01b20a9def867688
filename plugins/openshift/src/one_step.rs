//! A plan that switches the channel and asks for a version of the new one at once.

use common::policy::is_templated;
use upcheck_sdk::k8s::OpenShiftVersion;
use upcheck_sdk::{Cluster, Report, Result};

use crate::hop::Hop;
use crate::objects::ClusterVersion;
use crate::plan::{Step, some_steps};
use crate::releases;

pub fn channel_and_version_together(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let steps = some_steps(cluster)?;
    let fixed = releases::first_with("one-step")?;
    // A cluster that cannot be read has made the vote unknown. The plan can still be checked.
    let is_openshift = !cluster.is_absent() && matches!(ClusterVersion::find(cluster), Ok(Some(_)));
    let hop = is_openshift.then(|| Hop::of(cluster)).transpose()?;
    for step in &steps {
        let Step { source, channel, version, .. } = step;
        let Some(asked) = OpenShiftVersion::parse(version).filter(|v| v.patch.is_some()) else {
            continue;
        };
        if channel.is_empty() || is_templated(channel) || !step.image.is_empty() {
            continue;
        }
        // A policy that names another version than the target is for another cluster.
        let hop = hop.as_ref().filter(|hop| step.policy.is_none() || hop.is_target(version));
        let is_prepared = steps.iter().any(|other| {
            let holds = |hop: &Hop| other.version == hop.from.to_string();
            let is_older =
                OpenShiftVersion::parse(&other.version).is_some_and(|v| v.is_before(&asked));
            other.channel == *channel
                && (other.version.is_empty() || hop.map_or(is_older, holds))
                && other.policy.is_some() == step.policy.is_some()
        });
        if is_prepared {
            continue;
        }
        let finding = match hop {
            Some(hop) if is_stuck(hop, step, &fixed) => {
                let (from, old) = (&hop.from, &hop.version.spec.channel);
                let message = format!(
                    "it switches to {channel} and asks for {version} at once: {from} rejects the \
                     version, and then never reads the new channel"
                );
                report.blocker(source, message).related(&hop.version).evidence(format!(
                    "the cluster's channel is {old:?}, which does not offer {version}"
                ))
            }
            // A release without the fix can reach the next minor at most.
            None if asked.release() <= (fixed.major, fixed.minor + 1) => {
                let message = format!(
                    "it sets {channel} and {version} at once: a cluster older than {fixed} whose \
                     channel does not offer {version} will not update"
                );
                report.warning(source, message).evidence("the cluster that it is for was not read")
            }
            _ => continue,
        };
        finding.key(step.policy.clone().unwrap_or_default()).remedy(format!(
            "First set only spec.channel to {channel}. When `oc adm upgrade` lists {version}, \
             set spec.desiredUpdate.version. If you use policies, put the two changes in two \
             policies with different waves."
        ));
    }
    Ok(())
}

fn is_stuck(hop: &Hop, step: &Step, fixed: &OpenShiftVersion) -> bool {
    let live = &hop.version;
    hop.from.is_before(fixed)
        && live.spec.channel != step.channel
        && !live.status.available_updates.iter().any(|update| update.version == step.version)
        && !live.has_run(&step.version)
}
