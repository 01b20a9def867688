//! The resources that clusters serve, for `upcheck rbac --wide`.

use std::collections::BTreeSet;

use anyhow::{Context as _, Result};
use tracing::warn;
use upcheck_core::coverage::State;
use upcheck_core::discovery::Discovery;
use upcheck_core::resource::ResourceName;
use upcheck_input::need_set::NeedSet;

use super::fleet::Fleet;
use crate::engine::Engine;

impl Engine {
    /// Each resource that one of the clusters serves, and whether every cluster answered.
    pub async fn served_resources(&self, fleet: &Fleet) -> Result<(BTreeSet<ResourceName>, bool)> {
        let mut needs = NeedSet::default();
        needs.whole = true;
        let discover = async |cluster| {
            let snapshot = self.collect(cluster, &needs).await?.snapshot;
            let discovery =
                snapshot.discovery.context("--wide needs a live cluster or a snapshot of one")?;
            anyhow::Ok((snapshot.cluster.name, discovery))
        };
        let (mut served, mut is_complete) = (BTreeSet::new(), true);
        for cluster in &fleet.clusters {
            let (name, discovery) = match discover(cluster).await {
                Err(error) if fleet.is_fleet => {
                    (cluster.entry.name(), Discovery::failed(State::Failed(format!("{error:#}"))))
                }
                result => result?,
            };
            if let Some((_, reason)) = discovery.state.gap() {
                warn!("the kinds of {name} are left out: {reason}");
                is_complete = false;
            }
            for (group, versions) in &discovery.groups {
                if versions.iter().any(|version| !version.state.is_complete()) {
                    warn!(
                        "{name}: the API group {group} does not answer, so its kinds may be missing"
                    );
                }
            }
            let kinds = discovery.resources();
            served.extend(kinds.map(|(group, plural, _)| ResourceName::new(group, plural)));
        }
        Ok((served, is_complete))
    }
}
