//! The host's `context()`, as `wit/schemas/context.json` gives it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;

use crate::Version;
use crate::k8s::upgrader::Upgrader;
use crate::manager::Manager;
use crate::meta::Labels;
use crate::openshift::OpenShiftVersion;

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Context {
    pub current: Option<Version>,
    pub target: Option<Version>,
    pub openshift_target: Option<OpenShiftVersion>,
    pub hop: Option<Hop>,
    pub before: Option<Before>,
    pub distribution: Option<String>,
    pub started_at: Option<Timestamp>,
    #[serde(rename = "takenAt")]
    pub now: Option<Timestamp>,
    pub collected_at: Option<Timestamp>,
    pub no_cluster: bool,
    pub hosts_allowed: bool,
    pub rules: Vec<String>,
    pub skipped_rules: Vec<String>,
    pub needs: BTreeMap<String, Need>,
    pub settings: serde_json::Map<String, Value>,
    pub node_upgrades: Vec<Override>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub(crate) struct Need {
    pub accepted: bool,
}

/// The snapshot from before the upgrade. See [`Cluster::before`](crate::Cluster::before).
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Before {
    /// The version that the API server ran.
    pub version: Option<Version>,
    pub taken_at: Option<Timestamp>,
}

#[derive(Deserialize)]
pub(crate) struct Hop {
    pub index: usize,
    pub start: Version,
    pub end: Option<Version>,
}

/// One entry of `[[node-upgrades]]`.
#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Override {
    pub labels: Labels,
    pub manager: Option<Manager>,
    pub upgrader: Option<Upgrader>,
    pub drains: Option<bool>,
    pub in_place: Option<bool>,
    pub forced_drain: Option<bool>,
    pub rolls_with_control_plane: Option<bool>,
}
