//! Where a cluster is read from, and the reading of it.

use std::sync::Arc;

use anyhow::{Result, ensure};
use futures_util::future::OptionFuture;
use tracing::{info, warn};
use upcheck_core::cluster::{ClusterInfo, Provenance};
use upcheck_core::config::Config;
use upcheck_core::config::fleet::ClusterEntry;
use upcheck_core::text::join_some;
use upcheck_core::version::ServerVersion;
use upcheck_input::files::{FileRef, Input, Origin, is_snapshot};
use upcheck_input::intake::Intake;
use upcheck_input::need_set::NeedSet;
use upcheck_input::snapshot::Snapshot;
use upcheck_input::{dump, snapshot_file};

use crate::facts::{self, FactContext};
use crate::live::{self, ApiServer, Connection};

#[derive(Clone)]
pub enum ClusterSource {
    Live(Connection),
    /// A dump or a saved snapshot.
    Files {
        files: Vec<FileRef>,
        current: Option<ServerVersion>,
        assume_complete: bool,
    },
    /// Only planned manifests are checked.
    NoCluster,
}

/// One cluster to check.
pub struct ClusterRef {
    pub source: ClusterSource,
    /// What the config says about it. Its name is empty where the source gives the name.
    pub entry: ClusterEntry,
}

const NO_CLUSTER: &str = "planned manifests";

impl From<ClusterSource> for ClusterRef {
    fn from(source: ClusterSource) -> Self {
        Self { source, entry: ClusterEntry::default() }
    }
}

impl ClusterRef {
    /// For a row that has no snapshot to take its name from.
    pub(crate) fn name(&self) -> String {
        match &self.source {
            _ if !self.entry.name().is_empty() => self.entry.name(),
            ClusterSource::Live(connection) => {
                connection.resolve().map(|it| it.name).unwrap_or_default()
            }
            ClusterSource::Files { files, .. } => name_of(files.iter().map(FileRef::name)),
            ClusterSource::NoCluster => NO_CLUSTER.to_owned(),
        }
    }
}

impl ClusterSource {
    /// The objects and facts that `needs` names, and the API server if one answers.
    pub(crate) async fn read(
        &self,
        needs: &NeedSet,
        intake: &Arc<Intake>,
        config: &Config,
    ) -> Result<(Snapshot, Option<ApiServer>)> {
        let (mut snapshot, api) = match self {
            Self::Live(connection) => live::connect(connection.resolve()?, needs, intake).await,
            Self::Files { files, current, assume_complete } => {
                (read_files(files, current.as_ref(), *assume_complete, needs, intake).await?, None)
            }
            Self::NoCluster => {
                let cluster = ClusterInfo { name: NO_CLUSTER.to_owned(), ..ClusterInfo::default() };
                (Snapshot { cluster, ..Snapshot::default() }, None)
            }
        };
        let (cluster, discovery) = (&snapshot.cluster, snapshot.discovery.as_ref());
        let client = api.as_ref().map(|api| &*api.client);
        let provenance = snapshot.provenance;
        let context = FactContext { cluster, provenance, discovery, client, intake, config };
        let lists = OptionFuture::from(api.as_ref().map(|api| api.list(needs)));
        let (listings, facts) = tokio::join!(lists, facts::read(needs, &context));
        snapshot.listings.extend(listings.into_iter().flatten());
        snapshot.facts.extend(facts);
        if let Some(api) = &api {
            api.finish(&mut snapshot.cluster).await;
        }
        if provenance != Provenance::Saved {
            snapshot.hash_key = intake.hash_key;
        }
        Ok((snapshot, api))
    }
}

/// A dump is named after its path. Of many, the first must do.
fn name_of(paths: impl Iterator<Item = impl AsRef<str>>) -> String {
    join_some(paths, 1)
}

async fn read_files(
    files: &[FileRef],
    current: Option<&ServerVersion>,
    assume_complete: bool,
    needs: &NeedSet,
    intake: &Arc<Intake>,
) -> Result<Snapshot> {
    let mut origins = FileRef::open_all(files, &intake.limits)?;
    let name = name_of(origins.iter().map(Origin::name));
    info!("Reading {name}");
    let (needs, intake, span) = (needs.clone(), intake.clone(), tracing::Span::current());
    let read = move || match take_saved(&mut origins)? {
        Some(input) => {
            if assume_complete {
                warn!("--assume-complete does not override a snapshot's own coverage");
            }
            snapshot_file::read(input, &needs, &intake)
        }
        None => dump::read(origins, assume_complete, &needs, &intake),
    };
    let read = tokio::task::spawn_blocking(move || span.in_scope(read)).await;
    let mut snapshot =
        read.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))?;
    // A folder or an archive may have held nothing but a snapshot, which has a name of its own.
    if snapshot.provenance == Provenance::Dump {
        snapshot.cluster.name = name;
    }
    if let Some(given) = current
        && let Some(recorded) = snapshot.cluster.version.replace(given.clone())
        && given.version.minor != recorded.version.minor
    {
        warn!("the data is from a {recorded} cluster, but --current {given} overrides that");
    }
    Ok(snapshot)
}

fn take_saved(origins: &mut Vec<Origin>) -> Result<Option<Input>> {
    let is_saved =
        |origin: &Origin| matches!(origin, Origin::Stream(input) if is_snapshot(&input.head));
    if !origins.iter().any(is_saved) {
        return Ok(None);
    }
    ensure!(
        origins.len() == 1,
        "a snapshot is a whole cluster: give it to --from alone, and other files to --planned"
    );
    Ok(match origins.pop() {
        Some(Origin::Stream(input)) => Some(input),
        _ => None,
    })
}
