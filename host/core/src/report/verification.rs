//! What `upcheck verify` adds to a report: how far the upgrade is, and how it went.

use std::fmt;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ClusterReport, Finding, Report};
use crate::finding::{Severity, Verdict, Vote};
use crate::text::{groups, join};
use crate::version::KubeVersion;

/// How an upgrade stands. Of several, the greatest is their joint state.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum UpgradeState {
    Done,
    Unknown,
    NotDone,
    Regressed,
}

impl fmt::Display for UpgradeState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl UpgradeState {
    pub const ALL: [Self; 4] = [Self::Regressed, Self::NotDone, Self::Unknown, Self::Done];

    pub fn words(self) -> String {
        self.to_string().replace('-', " ")
    }

    pub(crate) fn of(cluster: &ClusterReport) -> Self {
        let has_regressed = cluster.findings.iter().any(Finding::is_regression)
            || cluster.bare_refusals().next().is_some();
        match cluster.verdict {
            Verdict::Ready => Self::Done,
            Verdict::Unknown => Self::Unknown,
            Verdict::Blocked if has_regressed => Self::Regressed,
            Verdict::Blocked => Self::NotDone,
        }
    }
}

/// The earlier snapshot.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Before {
    /// The version that the API server ran, if it is known.
    #[schemars(with = "Option<String>")]
    pub version: Option<KubeVersion>,
    /// RFC 3339.
    #[schemars(with = "Option<String>")]
    pub taken_at: Option<Timestamp>,
}

/// How many of some like things are on the target.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Progress {
    /// Such as `control plane`, `nodes` or `add-ons`. The headline adds up the rows of each part.
    pub part: String,
    pub done: u32,
    pub total: u32,
    /// The upgrade can be done while this is behind.
    #[serde(default)]
    pub optional: bool,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct ProgressRow {
    pub plugin: String,
    pub rule: String,
    /// Such as a node pool's or an add-on's. It may be empty.
    pub name: String,
    #[serde(flatten)]
    pub progress: Progress,
    /// What runs now.
    pub evidence: Vec<String>,
}

impl Finding {
    /// Of a verification. A warning is none, even under `--fail-on warning`.
    pub fn is_regression(&self) -> bool {
        self.counted && self.severity == Severity::Blocker && !self.pending
    }
}

impl Report {
    /// The state of a verification, or else the verdict.
    pub fn outcome(&self) -> String {
        self.state.map_or(self.verdict.to_string(), UpgradeState::words)
    }
}

impl ClusterReport {
    /// The state of a verification, or else the verdict.
    pub fn outcome(&self) -> String {
        self.state.map_or(self.verdict.to_string(), UpgradeState::words)
    }

    /// For each part that must be upgraded: its name, and how many of how many are.
    pub fn progress_by_part(&self) -> Vec<(&str, u64, u64)> {
        let required = self.progress.iter().map(|row| &row.progress).filter(|it| !it.optional);
        let parts = groups(required, |it| &it.part).into_iter().map(|same| {
            let sum = |of: fn(&Progress) -> u32| same.iter().map(|it| u64::from(of(it))).sum();
            (&*same[0].part, sum(|it| it.done), sum(|it| it.total))
        });
        parts.collect()
    }

    /// `nodes 2 of 12`. A part of one is named only until it is done.
    pub fn progress_in_words(&self) -> String {
        let parts = self.progress_by_part().into_iter();
        let parts = parts.filter(|(_, done, total)| (*done, *total) != (1, 1));
        join(parts.map(|(part, done, total)| format!("{part} {done} of {total}")))
    }

    /// Whether the findings say all that the votes do.
    pub fn is_explained(&self) -> bool {
        self.verdict != Verdict::Unknown
            && self.votes.iter().all(|it| {
                it.replaces.is_none()
                    && it.counted
                    && match it.vote {
                        Vote::NotReady => self.findings_explain(it),
                        vote => vote != Vote::Unknown,
                    }
            })
    }

    /// Whether something may yet turn out to be a regression.
    pub fn is_settling(&self) -> bool {
        self.findings.iter().any(|it| it.pending && it.suppression.is_none())
    }
}
