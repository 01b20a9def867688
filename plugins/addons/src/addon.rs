//! What is known of one add-on: the format of the data files and of the setting `extend`.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use serde::Deserialize;
use upcheck_sdk::Version;

use crate::platform::Platform;
use crate::range::{self, VersionRange};

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Addon {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    /// The ends of its images' paths. The first is the component that findings name.
    pub images: Vec<String>,
    /// Look-alikes that are other products.
    pub not_images: Vec<String>,
    /// What its workloads, their application labels and its charts are called.
    pub names: Vec<String>,
    /// The names of workloads that run one of its images for another purpose.
    pub not_names: Vec<String>,
    /// The ends of the API groups of its custom resources.
    pub groups: Vec<String>,
    /// Its ranges are only what was tested, so a version after all of them may work too.
    pub tested_only: bool,
    /// The project expects each release to work on newer versions than those of its range.
    pub expects_newer: bool,
    /// Its parts are in several namespaces, and are upgraded together.
    pub spans_namespaces: bool,
    /// Its chart has the version of the release that it installs.
    pub chart_is_release: bool,
    /// Tags, ranges of tags or digests that do not spell their release.
    pub tags: BTreeMap<String, Version>,
    pub provider_managed: bool,
    /// How to read the project's ranges, shown with a warning that rests on one.
    pub note: Option<String>,
    pub layer: Option<Layer>,
    /// It has a release for each minor of Kubernetes, and moves just after the control plane.
    pub follows: bool,
    /// For one that follows: how many minors it may trail the control plane, if a policy says.
    pub most_behind: Option<u32>,
    /// The platforms that install a copy of their own, and upgrade it.
    pub bundled_by: Vec<Platform>,
    /// Minor releases that have no row in `support`.
    pub releases: Vec<Version>,
    pub upgrade: Option<Upgrade>,
    pub retired: Option<Retired>,
    pub chart: Option<Chart>,
    pub eks: Option<Eks>,
    pub support: Vec<Support>,
    pub failures: Vec<Failure>,
    pub sources: BTreeMap<String, String>,
}

/// In the order in which a route upgrades them.
#[derive(Deserialize, Clone, Copy, Default, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    Certificates,
    Network,
    Dns,
    Storage,
    Nodes,
    Policy,
    Mesh,
    Ingress,
    Delivery,
    #[default]
    Applications,
}

/// The steps in which the project allows an upgrade.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Upgrade {
    /// The first release that has these limits for an upgrade to it.
    pub since: Option<Version>,
    pub most_minors: Option<NonZeroUsize>,
    pub latest_patch_first: bool,
    /// Releases that cannot be skipped.
    pub stops: Vec<Version>,
    /// A larger step fails. Otherwise, it is only unsupported.
    pub enforced: bool,
    /// One clause.
    pub note: Option<String>,
    pub source: Option<String>,
}

/// The project gets no more releases.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Retired {
    pub since: String,
    /// Completes "Replace it with …".
    pub instead: Option<String>,
    /// The `spec.controller` of the IngressClasses that it serves.
    pub ingress_controller: Option<String>,
    pub source: Option<String>,
}

/// The project's own Helm chart.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    pub name: String,
    pub versions: ChartVersions,
    pub source: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`versions` must be \"same\", or a table from releases to charts")]
pub enum ChartVersions {
    Same(Same),
    ByRelease(BTreeMap<String, String>),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Same {
    Same,
}

/// The add-on as EKS offers it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eks {
    pub addon: String,
    /// The release that AWS lists for each minor of Kubernetes.
    #[serde(default)]
    pub versions: BTreeMap<String, Version>,
    pub source: Option<String>,
}

impl Chart {
    /// The version of the chart that installs a release.
    pub fn version(&self, release: Version) -> Option<String> {
        match &self.versions {
            ChartVersions::Same(Same::Same) => Some(release.to_string()),
            ChartVersions::ByRelease(versions) => by_range(versions, release).cloned(),
        }
    }
}

impl Eks {
    pub fn version(&self, kubernetes: Version) -> Option<Version> {
        by_range(&self.versions, kubernetes).copied()
    }
}

/// The value of the first key that holds the version.
pub fn by_range<T>(table: &BTreeMap<String, T>, version: Version) -> Option<&T> {
    let holds = |range: &str| range::parse(range).is_some_and(|range| range.contains(version));
    table.iter().find(|(range, _)| holds(range)).map(|(_, value)| value)
}

/// A row of the project's support table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Support {
    pub release: VersionRange,
    pub kubernetes: VersionRange,
    pub source: Option<String>,
    /// The row is the user's, who may run a build that is patched against a known failure.
    #[serde(skip)]
    pub from_settings: bool,
}

/// Releases that cannot work on some versions of Kubernetes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Failure {
    pub release: VersionRange,
    pub kubernetes: VersionRange,
    /// The first later release that does not have this failure.
    pub fixed: Option<Version>,
    /// Completes "It fails because …".
    pub because: String,
    /// The add-on goes on working, but for one part.
    #[serde(default)]
    pub partial: bool,
    pub with_flag: Option<String>,
    pub unless_env: Option<String>,
    /// The fault is in the chart.
    #[serde(default)]
    pub from_helm: bool,
    pub source: Option<String>,
}

impl Addon {
    /// A row's source is a key of `sources`, or else stands for itself.
    pub fn cite(&self, source: Option<&String>) -> String {
        let source = source.map_or("upcheck.toml", |key| self.sources.get(key).unwrap_or(key));
        format!("source: {source}")
    }

    /// The first row that matches counts, so the user's go in front.
    pub fn extend(&mut self, mut own: Addon) {
        own.support.iter_mut().for_each(|row| row.from_settings = true);
        self.support.splice(..0, own.support);
        self.failures.splice(..0, own.failures);
        self.images.extend(own.images);
        self.not_images.extend(own.not_images);
        self.names.extend(own.names);
        self.not_names.extend(own.not_names);
        self.groups.extend(own.groups);
        self.spans_namespaces |= own.spans_namespaces;
        self.tested_only |= own.tested_only;
        self.expects_newer |= own.expects_newer;
        self.tags.extend(own.tags);
        self.sources.extend(own.sources);
        self.chart_is_release |= own.chart_is_release;
        self.provider_managed |= own.provider_managed;
        self.note = own.note.or(self.note.take());
        self.layer = own.layer.or(self.layer);
        self.follows |= own.follows;
        self.most_behind = own.most_behind.or(self.most_behind);
        self.bundled_by.extend(own.bundled_by);
        self.releases.extend(own.releases);
        self.upgrade = own.upgrade.or(self.upgrade.take());
        self.retired = own.retired.or(self.retired.take());
        self.chart = own.chart.or(self.chart.take());
        self.eks = own.eks.or(self.eks.take());
        if !own.name.is_empty() {
            self.name = own.name;
        }
    }
}
