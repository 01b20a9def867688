//! What is known about a snapshot, apart from its objects.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::coverage::State;
use crate::report::verification::Before;
use crate::version::ServerVersion;

/// How far a cluster's clock may be ahead of ours.
pub const CLOCK_SLACK: SignedDuration = SignedDuration::from_hours(24);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ClusterInfo {
    pub name: String,
    /// The uid of the namespace `kube-system`.
    pub uid: Option<String>,
    pub version: Option<ServerVersion>,
    pub started_at: Option<Timestamp>,
    pub taken_at: Option<Timestamp>,
    /// The user confirmed that a dump is complete, with `--assume-complete`.
    pub assumed_complete: bool,
    /// Of a dump: its collector recorded an error, or one of its files could not be read.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dump_has_errors: bool,
    /// Of a dump: the newest time that two of its objects have reached.
    pub confirmed_at: Option<Timestamp>,
}

impl ClusterInfo {
    /// How old the data is. One stray timestamp in a dump does not move it.
    pub fn date(&self) -> Option<Timestamp> {
        self.confirmed_at.or(self.taken_at)
    }
}

/// A `--planned` input that stands for manifests which were not read, such as a chart.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnreadManifests {
    pub name: String,
    pub reason: String,
    pub remedy: String,
    /// Whether it is the output of a command that failed.
    pub is_failure: bool,
}

/// The charts, overlays and releases among the planned manifests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SourceCount {
    /// Those that were rendered, or that the cluster already has unchanged. The others are gaps.
    pub judged: usize,
    pub total: usize,
}

/// Where a snapshot came from, which decides how its gaps are explained.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Provenance {
    Live,
    Saved,
    Dump,
    #[default]
    NoCluster,
}

/// What the tally has to know about a snapshot.
#[derive(Clone, Copy)]
pub struct SnapshotSummary<'a> {
    pub cluster: &'a ClusterInfo,
    pub provenance: Provenance,
    /// How the reading of API discovery ended. Absent for most dumps.
    pub discovery: Option<&'a State>,
    /// Whether it is of a dump in a known layout, each of which leaves many kinds out.
    pub has_layout: bool,
    /// Why the fact `planned` is partial.
    pub unread_manifests: &'a [UnreadManifests],
    pub sources: Option<SourceCount>,
    pub before: Option<Before>,
}

impl SnapshotSummary<'_> {
    /// False if not even the list of API groups could be read.
    pub fn was_reached(&self) -> bool {
        self.discovery.is_none_or(State::is_complete)
    }

    /// Whether it comes from a file, and so has an age.
    pub fn is_stored(&self) -> bool {
        matches!(self.provenance, Provenance::Saved | Provenance::Dump)
    }
}
