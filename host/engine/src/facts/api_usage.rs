//! The fact `api-usage`: the deprecated APIs that clients have called, from the server's metrics.

use std::collections::BTreeSet;

use futures_util::future::BoxFuture;
use serde_json::json;
use upcheck_core::coverage::{Permission, State};
use upcheck_core::facts::FactName;
use upcheck_input::intake::Intake;
use upcheck_input::snapshot::Records;

use super::{FactContext, FactPermission, FactSource};
use crate::live::client::{ApiClient, ApiError};

const METRICS_PATH: &str = "/metrics";

pub(crate) struct ApiUsage;

impl FactSource for ApiUsage {
    fn name(&self) -> FactName {
        FactName::new("api-usage")
    }

    fn permission(&self) -> Option<FactPermission> {
        Some(FactPermission { summary: "get /metrics", rules: vec![Permission::Url(METRICS_PATH)] })
    }

    fn read<'a>(&self, context: &'a FactContext) -> BoxFuture<'a, Option<Records>> {
        Box::pin(async { Some(read_metrics(context.client?, context.intake).await) })
    }
}

async fn read_metrics(client: &ApiClient, intake: &Intake) -> Records {
    let metrics = match client.get(METRICS_PATH, "text/plain").await {
        Ok(response) => response.body,
        Err(error) => return Records::none(error.state()),
    };
    // The metric is absent if no deprecated API was called, so check that these are an API server's.
    if !metrics.lines().any(|line| line.starts_with("apiserver_")) {
        return Records::none(ApiError::unexpected().state());
    }
    Records::of(
        State::Complete,
        BTreeSet::from_iter(metrics.lines().filter_map(deprecated_call)),
        intake,
    )
}

/// Its labels are names of groups, versions and resources, which hold no comma or quote.
fn deprecated_call(line: &str) -> Option<String> {
    let (labels, value) =
        line.strip_prefix("apiserver_requested_deprecated_apis{")?.rsplit_once('}')?;
    let label = |name: &str| {
        let mut values =
            labels.split(',').filter_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        values.next().unwrap_or_default().trim_matches('"')
    };
    let entry = json!({
        "group": label("group"),
        "version": label("version"),
        "resource": label("resource"),
        "subresource": label("subresource"),
        "removedRelease": label("removed_release"),
    });
    (value.split_whitespace().next()? != "0").then(|| entry.to_string())
}
