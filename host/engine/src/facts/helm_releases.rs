//! The fact `helm-releases`, from the Secrets and ConfigMaps in which Helm keeps its releases.

use std::sync::{Arc, Mutex, PoisonError};

use futures_util::future::BoxFuture;
use futures_util::{StreamExt as _, stream};
use upcheck_core::coverage::{Permission, Query, Scope, State};
use upcheck_core::facts::{FactName, HELM_RELEASES, helm_storage};
use upcheck_input::helm::Releases;
use upcheck_input::intake::Intake;
use upcheck_input::snapshot::Records;

use super::{FactContext, FactPermission, FactSource};
use crate::live::client::{ApiClient, ApiError, CONCURRENCY};
use crate::live::list;

pub(crate) struct HelmReleases;

impl FactSource for HelmReleases {
    fn name(&self) -> FactName {
        HELM_RELEASES
    }

    fn permission(&self) -> Option<FactPermission> {
        let rules = helm_storage().map(|(_, query)| Permission::to_read(&query)).into();
        Some(FactPermission { summary: "list secrets and configmaps", rules })
    }

    fn read<'a>(&self, context: &'a FactContext) -> BoxFuture<'a, Option<Records>> {
        Box::pin(async { Some(list_releases(context.client?, context.intake).await) })
    }
}

async fn list_releases(client: &ApiClient, intake: &Arc<Intake>) -> Records {
    let (mut all, mut state) = (Releases::default(), State::Complete);
    for (kind, query) in helm_storage() {
        let releases = Arc::new(Mutex::new(Releases::default()));
        if let Err(error) = read_records(client, kind, query, &releases, intake).await
            && !state.is_failure()
            && (state.is_complete() || error.state().is_failure())
        {
            state = error.state();
        }
        all.merge(std::mem::take(&mut releases.lock().unwrap_or_else(PoisonError::into_inner)));
    }
    all.finish(state, intake)
}

/// Reads the metadata, then the deployed revisions in one list, then each other revision that is needed.
/// Superseded revisions, which are most of the bytes, are never fetched.
async fn read_records(
    client: &ApiClient,
    kind: &'static str,
    metadata: Query,
    releases: &Arc<Mutex<Releases>>,
    intake: &Arc<Intake>,
) -> Result<(), ApiError> {
    let read = async |query: Query| {
        let (releases, intake, metadata_only) =
            (releases.clone(), intake.clone(), query.metadata_only);
        let offer = move |(): &mut (), json: &str| {
            let mut releases = releases.lock().unwrap_or_else(PoisonError::into_inner);
            releases.offer(kind, json, metadata_only, &intake.limits);
            Ok(())
        };
        list::fold(client, &query, kind, offer).await.1.map(drop)
    };
    let undecoded = || releases.lock().unwrap_or_else(PoisonError::into_inner).undecoded(kind);
    let whole = |scope| Query { scope, metadata_only: false, ..metadata.clone() };

    read(metadata.clone()).await?;
    if undecoded().is_empty() {
        return Ok(());
    }
    let labelled =
        |labels: String| Scope { labels: labels.parse().unwrap_or_default(), ..Scope::default() };
    read(whole(labelled("owner=helm,status=deployed".to_owned()))).await?;
    // Select by label, so that `list` is the only permission that is needed.
    let rest = undecoded().into_iter().map(|(namespace, release, revision)| {
        let scope = labelled(format!("owner=helm,name={release},version={revision}"));
        read(whole(Scope { namespace: Some(namespace), ..scope }))
    });
    let results: Vec<_> = stream::iter(rest).buffered(CONCURRENCY).collect().await;
    results.into_iter().collect()
}
