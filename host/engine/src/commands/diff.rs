//! Checks two clusters for one target, and compares them.

use anyhow::Result;
use upcheck_core::config::fleet::ClusterEntry;
use upcheck_core::version::Target;

use crate::check::CheckOptions;
use crate::compare::{self, Diff, Side};
use crate::engine::{Collected, Engine};
use crate::source::ClusterRef;

impl Engine {
    pub async fn diff(
        &self,
        a: &ClusterRef,
        b: &ClusterRef,
        options: &CheckOptions,
    ) -> Result<Diff> {
        let mut needs = self.needs.clone();
        needs.extend(compare::needs());
        let (first, second) = (self.collect(a, &needs).await?, self.collect(b, &needs).await?);
        // One side may have been upgraded already. Findings compare only if both have one target.
        let versions =
            [&first, &second].into_iter().filter_map(|it| it.snapshot.cluster.version.as_ref());
        let older = versions.map(|server| server.version).min_by_key(|version| version.minor);
        let target = Target::Next.resolve(older).map(Target::Kubernetes);
        let entry = ClusterEntry { target, ..ClusterEntry::default() };
        let side = async |cluster: &ClusterRef, collected: &Collected| {
            let report = self.check(collected, &entry, options).await?;
            Side::new(cluster.name(), &collected.snapshot, &report)
        };
        Ok(compare::between(side(a, &first).await?, side(b, &second).await?))
    }
}
