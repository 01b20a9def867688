//! The sources of facts: data for plugins that is not the objects of one resource.

mod api_usage;
mod discovery;
mod helm_releases;

use std::sync::Arc;

use anyhow::{Result, ensure};
use futures_util::future::{BoxFuture, join_all};
use upcheck_core::cluster::{ClusterInfo, Provenance};
use upcheck_core::config::Config;
use upcheck_core::coverage::Permission;
use upcheck_core::discovery::Discovery;
use upcheck_core::facts::{FactName, PLANNED};
use upcheck_core::manifest::{Manifest, NeedSource};
use upcheck_core::text::suggest;
use upcheck_input::intake::Intake;
use upcheck_input::need_set::NeedSet;
use upcheck_input::snapshot::Records;

use crate::live::client::ApiClient;

/// To add a fact, write a file beside this one and list its source here.
const SOURCES: &[&dyn FactSource] =
    &[&helm_releases::HelmReleases, &discovery::ServedResources, &api_usage::ApiUsage];

pub trait FactSource: Sync {
    /// The name that a manifest uses for it.
    fn name(&self) -> FactName;

    /// The permissions that it needs, for `upcheck rbac` and for the report's gaps.
    fn permission(&self) -> Option<FactPermission> {
        None
    }

    /// Called only if a plugin needs the fact. The state of the records says what could not be read.
    /// `None` leaves the fact as the snapshot or dump has it.
    fn read<'a>(&self, context: &'a FactContext) -> BoxFuture<'a, Option<Records>>;
}

pub struct FactPermission {
    /// Such as `get /metrics`.
    pub summary: &'static str,
    pub rules: Vec<Permission>,
}

/// What a source can use. A source runs while the cluster's objects are being listed.
pub struct FactContext<'a> {
    pub cluster: &'a ClusterInfo,
    pub provenance: Provenance,
    pub discovery: Option<&'a Discovery>,
    /// Present if the cluster is live and answers.
    pub(crate) client: Option<&'a ApiClient>,
    /// Redacts the fact's entries, which cannot be stored otherwise.
    pub intake: &'a Arc<Intake>,
    pub config: &'a Config,
}

pub fn source(name: &FactName) -> Option<&'static dyn FactSource> {
    SOURCES.iter().copied().find(|source| source.name() == *name)
}

/// Refuses a need for a fact that has no source.
pub(crate) fn check_names(manifest: &Manifest) -> Result<()> {
    let known = Vec::from_iter([PLANNED].into_iter().chain(SOURCES.iter().map(|it| it.name())));
    for (name, need) in &manifest.needs {
        if let NeedSource::Fact(fact) = &need.source {
            ensure!(
                fact.is_custom() || known.contains(fact),
                "[needs.{name}]: no fact is named `{fact}`: {}",
                suggest(fact.as_str(), known.iter().map(FactName::as_str))
            );
        }
    }
    Ok(())
}

pub(crate) async fn read(needs: &NeedSet, context: &FactContext<'_>) -> Vec<(FactName, Records)> {
    let is_unreachable = context.provenance == Provenance::Live && context.client.is_none();
    let read = async |source: &&dyn FactSource| {
        let records = match context.discovery.filter(|_| is_unreachable) {
            Some(discovery) => Records::none(discovery.state.clone()),
            None => source.read(context).await?,
        };
        Some((source.name(), records))
    };
    let wanted = SOURCES.iter().filter(|source| needs.has_fact(&source.name()));
    join_all(wanted.map(read)).await.into_iter().flatten().collect()
}
