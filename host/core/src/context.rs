//! What a plugin's `context()` returns. `wit/schemas/context.json` is generated from these types.

use std::collections::BTreeMap;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::config::NodeUpgrade;
use crate::config::settings::Settings;
use crate::report::verification::Before;
use crate::version::{KubeVersion, OpenShiftVersion};

/// The upgrade that is being checked. Readers ignore keys that they do not know.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Context<'a> {
    /// The API server's version, such as `1.34.3`, if it is known.
    #[schemars(with = "Option<String>")]
    pub current: Option<KubeVersion>,
    /// The version to upgrade to. It has no patch unless the user gave one.
    #[schemars(with = "Option<String>")]
    pub target: Option<KubeVersion>,
    /// The OpenShift version that `target` follows from, if the user named one: `4.15.13`.
    #[schemars(with = "Option<String>")]
    pub openshift_target: Option<&'a OpenShiftVersion>,
    /// Set by `upcheck plan`.
    pub hop: Option<Hop>,
    /// Set by `upcheck verify --before`. `current` is then the version that the server runs by now.
    pub before: Option<Before>,
    /// An open set, read from the server's version: `eks`, `gke`, `k3s`, `rke2`.
    pub distribution: Option<&'a str>,
    /// When collection began (RFC 3339). Null for a dump.
    #[schemars(with = "Option<String>")]
    pub started_at: Option<Timestamp>,
    /// The plugin's "now" (RFC 3339), which the WASI wall clock shows too: the time of `--at`, or
    /// else `collectedAt`.
    #[schemars(with = "Option<String>")]
    pub taken_at: Option<Timestamp>,
    /// When the snapshot was taken (RFC 3339). Measure ages from this.
    #[schemars(with = "Option<String>")]
    pub collected_at: Option<Timestamp>,
    /// Only planned manifests are being checked.
    pub no_cluster: bool,
    /// Some `image` or `url` lookup can be answered: the user allows a host, or the snapshot has
    /// recorded answers.
    pub hosts_allowed: bool,
    /// The rules to run.
    pub rules: &'a [&'a str],
    /// The manifest's other rules.
    pub skipped_rules: &'a [&'a str],
    pub needs: BTreeMap<&'a str, NeedInfo>,
    /// This plugin's table under `[settings]` in `upcheck.toml`.
    pub settings: &'a Settings,
    /// The `[[node-upgrades]]` of `upcheck.toml`. The first entry that matches a node applies.
    pub node_upgrades: &'a [NodeUpgrade],
}

#[derive(Serialize, JsonSchema)]
pub struct NeedInfo {
    /// False if the manifest says `optional = true`, or if `accepted` is true.
    pub required: bool,
    /// The need is not complete, and the user has accepted that: check what there is.
    pub accepted: bool,
}

/// One step of a plan. The snapshot is the same for all, so after the first, `current` is the
/// previous hop's target, and a rule should assume that the earlier hops were done.
#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct Hop {
    /// From 0.
    pub index: usize,
    pub count: usize,
    /// The version that the cluster really runs.
    #[schemars(with = "String")]
    pub start: KubeVersion,
    /// The target of the last hop.
    #[schemars(with = "String")]
    pub end: KubeVersion,
}
