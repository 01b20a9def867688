//! Which releases may run beside which API server.

use common::table;
use upcheck_sdk::{Cluster, Deserialize, Result, Version};

use crate::upgrader::{self, Skip};

/// A row of `data/limits.tsv`.
#[derive(Deserialize)]
struct Limit {
    name: String,
    since: Version,
    minors: u32,
}

/// The releases that components are checked against.
///
/// A skipped minor or a downgrade would put every node out of policy, and its own rule reports it
/// once. So a skip is checked by its first hop, and a downgrade by the release that runs now. A
/// rollback or a skip that the upgrader supports is checked by its target.
#[derive(Clone, Copy)]
pub struct AllowedVersions {
    /// The API server's release after the next step.
    pub next: Version,
    /// No component may be newer than this.
    pub newest: Version,
    /// False for a recheck, where the API server is at the target already.
    pub moves: bool,
}

impl AllowedVersions {
    pub fn of(cluster: &Cluster) -> Result<Self> {
        let (current, target) = (cluster.current().ok(), cluster.target()?);
        let skips = current.is_some_and(|current| current.minor + 1 < target.minor);
        let is_one_step = upgrader::rollback(cluster).is_some()
            || skips && matches!(upgrader::skip(cluster)?, Some((_, Skip::LongTermSupport)));
        Ok(Self::between(current.filter(|_| !is_one_step), target))
    }

    pub fn between(current: Option<Version>, target: Version) -> Self {
        let newest = target.without_patch();
        match current {
            None => Self { next: newest, newest, moves: true },
            Some(current) if current.release() < target.release() => {
                let next = Version::new(current.major, current.minor + 1);
                Self { next, newest, moves: true }
            }
            Some(current) => {
                let stays = current.without_patch();
                Self { next: stays, newest: stays, moves: current.is_before(target) }
            }
        }
    }

    /// The oldest kubelet or kube-proxy that the policy allows.
    pub fn oldest_on_nodes(self) -> Result<Version> {
        let limits = limits("policy")?;
        let allowed = |behind: &u32| *behind <= allowed_lag(&limits, self.back(*behind));
        Ok(self.back((0..=self.next.minor).take_while(allowed).last().unwrap_or(0)))
    }

    /// The oldest kubelet that `kubeadm upgrade apply` accepts.
    pub fn oldest_for_kubeadm(self) -> Result<Version> {
        Ok(self.back(allowed_lag(&limits("kubeadm")?, self.next)))
    }

    /// The oldest API server, controller manager or scheduler that the policy allows.
    pub fn oldest_in_control_plane(self) -> Version {
        self.back(1)
    }

    pub fn back(self, minors: u32) -> Version {
        Version::new(self.next.major, self.next.minor.saturating_sub(minors))
    }
}

/// The minor release in a kubelet's version or an image's tag, if it can be one of Kubernetes:
/// an unstamped build says `v0.0.0`, and a rebuilt image may be tagged with a date.
pub fn release(text: &str) -> Option<Version> {
    Version::parse(text).filter(|version| version.major == 1).map(Version::without_patch)
}

fn limits(name: &str) -> Result<Vec<Limit>> {
    let all = table::rows::<Limit>(include_str!("../data/limits.tsv"))?;
    Ok(all.into_iter().filter(|limit| limit.name == name).collect())
}

/// How many minors a component may be behind, by the last row that applies to the release.
fn allowed_lag(limits: &[Limit], release: Version) -> u32 {
    limits.iter().rfind(|limit| !release.is_before(limit.since)).map_or(0, |limit| limit.minors)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_widen_at_different_releases() {
        for (target, policy, kubeadm) in
            [(5, 3, 4), (26, 24, 25), (27, 25, 26), (28, 25, 27), (29, 26, 26), (37, 34, 34)]
        {
            let versions = AllowedVersions::between(None, Version::new(1, target));
            assert_eq!(versions.oldest_on_nodes().unwrap().minor, policy, "policy at 1.{target}");
            assert_eq!(
                versions.oldest_for_kubeadm().unwrap().minor,
                kubeadm,
                "kubeadm at 1.{target}"
            );
        }
    }
}
