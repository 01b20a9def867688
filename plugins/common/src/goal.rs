//! Whether a component has arrived at the target of an upgrade that has begun.

use std::collections::BTreeMap;
use std::fmt;

use upcheck_sdk::text::list;
use upcheck_sdk::{Cluster, Result, Version};

#[derive(Clone, Copy)]
pub struct Goal {
    target: Version,
    /// The target is no newer than the cluster was.
    is_rollback: bool,
}

impl Goal {
    pub fn of(cluster: &Cluster) -> Result<Self> {
        let target = cluster.target()?;
        let from = cluster.before().and_then(|before| before.version);
        let goal = Self { target, is_rollback: from.is_some_and(|from| !from.is_before(target)) };
        // On EKS nobody chooses a patch release, and each component has its own.
        Ok(if cluster.distribution() == Some("eks") { goal.without_patch() } else { goal })
    }

    pub fn without_patch(self) -> Self {
        Self { target: self.target.without_patch(), ..self }
    }

    /// A later patch release will do, but no other minor.
    pub fn is_reached(self, running: Version) -> bool {
        let is_short = match self.is_rollback {
            true => self.target.is_before(running),
            false => running.is_before(self.target),
        };
        running.release() == self.target.release() && !is_short
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.target.fmt(f)
    }
}

/// `1.35.0`, or `1.34.3 (4) and 1.35.0 (2)`.
pub fn versions_in_use(versions: impl IntoIterator<Item = Version>) -> String {
    let mut counts = BTreeMap::new();
    for version in versions {
        counts.entry((version.release(), version.patch)).or_insert((version, 0)).1 += 1;
    }
    let is_mixed = counts.len() > 1;
    list(counts.values().map(|(version, count)| match is_mixed {
        true => format!("{version} ({count})"),
        false => version.to_string(),
    }))
}
