//! The images of running pods, which a drain makes other nodes pull.

use std::collections::BTreeSet;

use upcheck_sdk::{Cluster, Error, ObjectRef, Report, Result, Severity};

use crate::planned::Planned;
use crate::pods::{MOST_IMAGES, Running};
use crate::remote::Remote;

const WORKLOADS_SHOWN: usize = 5;

pub fn running_image_gone(cluster: &Cluster, report: &mut Report) -> Result<()> {
    let (remote, running) = (Remote::of(cluster)?, Running::of(cluster)?);
    let asked = running.images.values().filter(|usage| usage.is_asked).count();
    if asked == 0 {
        return Err(Error::not_applicable("there is no image to check"));
    }
    if asked > MOST_IMAGES && remote.is_reached() {
        let message = format!("only {MOST_IMAGES} of {asked} running images were checked");
        report.general(Severity::Info, message);
    }

    let planned = Planned::of(cluster)?.subjects();
    for (image, usage) in running.images.iter().filter(|(_, usage)| usage.exists == Some(false)) {
        // A planned workload is checked by the image that it is about to get.
        let is_planned = |user: &&ObjectRef| planned.iter().any(|own| own.is_same_object(user));
        let users = BTreeSet::from_iter(usage.pulled().map(|usage| &*usage.workload));
        let users = Vec::from_iter(users.into_iter().filter(|user| !is_planned(user)));
        let Some((first, others)) = users.split_first() else { continue };
        let name = remote.name(image);
        let message = format!(
            "{name} is not in its registry, so these pods cannot start on a node that has not \
             cached it"
        );
        let finding = report.warning(first, message).key(image);
        if !others.is_empty() {
            finding.evidence(format!("workloads that run it: {}", users.len()));
        }
        finding.all_related(others.iter().take(WORKLOADS_SHOWN));
    }
    Ok(())
}
