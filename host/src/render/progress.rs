//! The table of how far an upgrade is.

use upcheck_core::report::ClusterReport;
use upcheck_core::report::verification::{Progress, ProgressRow};

pub const TITLE: &str = "Progress";
pub const HEAD: [&str; 4] = ["Part", "Name", "Upgraded", "Runs"];

pub fn table(cluster: &ClusterReport) -> Vec<[String; 4]> {
    let row = |ProgressRow { name, progress, evidence, .. }: &ProgressRow| {
        let Progress { part, done, total, .. } = progress;
        [part.clone(), name.clone(), format!("{done} of {total}"), evidence.join("; ")]
    };
    cluster.progress.iter().map(row).collect()
}
