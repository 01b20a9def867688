//! Reads discovery so that one broken API group does not affect the others.

use futures_util::{StreamExt as _, stream};
use serde::Deserialize;
use upcheck_core::coverage::State;
use upcheck_core::discovery::{Discovery, GroupVersion, Resource};
use upcheck_core::resource::api_version;

use super::client::{ApiClient, ApiError, CONCURRENCY, JSON};

/// Aggregated discovery answers in one request. Older servers fall back to plain JSON.
const AGGREGATED: &str = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,\
    application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";

#[derive(Deserialize)]
#[serde(tag = "kind")]
enum Root {
    #[serde(rename = "APIGroupDiscoveryList")]
    Aggregated { items: Option<Vec<AggregatedGroup>> },
    #[serde(rename = "APIVersions")]
    Core { versions: Vec<String> },
    #[serde(rename = "APIGroupList")]
    Groups { groups: Vec<PlainGroup> },
}

#[derive(Deserialize)]
struct AggregatedGroup {
    #[serde(default)]
    metadata: Named,
    #[serde(default)]
    versions: Vec<AggregatedVersion>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Named {
    name: String,
    kind: String,
    version: String,
}

#[derive(Deserialize)]
struct AggregatedVersion {
    version: String,
    #[serde(default)]
    freshness: String,
    #[serde(default)]
    resources: Vec<AggregatedResource>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct AggregatedResource {
    resource: String,
    response_kind: Option<Named>,
    scope: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PlainGroup {
    name: String,
    versions: Vec<Named>,
    #[serde(default)]
    preferred_version: Named,
}

/// Without aggregated discovery, each group version needs a request, so only `wanted` groups are read.
pub(crate) async fn discover(client: &ApiClient, wanted: impl Fn(&str) -> bool) -> Discovery {
    let mut discovery = Discovery::failed(State::Complete);
    let mut unread = Vec::new();
    for path in ["/api", "/apis"] {
        let root = client.get(path, AGGREGATED).await;
        let plain = match root
            .and_then(|root| serde_json::from_str(&root.body).map_err(|_| ApiError::unexpected()))
        {
            Ok(Root::Aggregated { items }) => {
                discovery.groups.extend(items.into_iter().flatten().map(aggregated));
                continue;
            }
            Ok(Root::Core { versions }) => vec![(String::new(), versions)],
            Ok(Root::Groups { groups }) => groups.into_iter().map(by_preference).collect(),
            Err(error) => {
                return Discovery::failed(State::Failed(format!(
                    "cannot read API discovery: {error}"
                )));
            }
        };
        for (group, versions) in plain {
            unread.extend(versions.into_iter().map(|version| (group.clone(), version)));
        }
    }
    let wanted = &wanted;
    let read = stream::iter(unread).map(|(group, version)| async move {
        let result = match wanted(&group) {
            true => resources(client, &group, &version).await.map_err(|error| {
                State::Failed(format!(
                    "discovery of {} failed: {error}",
                    api_version(&group, &version)
                ))
            }),
            false => Err(State::NotCollected("their API group was not read".to_owned())),
        };
        let (state, resources) =
            result.map_or_else(|state| (state, Vec::new()), |all| (State::Complete, all));
        (group, GroupVersion { version, state, resources })
    });
    for (group, version) in read.buffered(CONCURRENCY).collect::<Vec<_>>().await {
        discovery.groups.entry(group).or_default().push(version);
    }
    discovery
}

fn aggregated(group: AggregatedGroup) -> (String, Vec<GroupVersion>) {
    let name = group.metadata.name;
    let versions =
        group.versions.into_iter().map(|AggregatedVersion { version, freshness, resources }| {
            let state = match freshness.as_str() {
                "Stale" => State::Failed(format!(
                    "discovery of {} is stale: its APIService is not available",
                    api_version(&name, &version)
                )),
                _ => State::Complete,
            };
            let resources = resources.into_iter().map(|resource| Resource {
                name: resource.resource,
                kind: resource.response_kind.unwrap_or_default().kind,
                namespaced: resource.scope == "Namespaced",
            });
            GroupVersion { version, state, resources: resources.collect() }
        });
    let versions = versions.collect();
    (name, versions)
}

fn by_preference(group: PlainGroup) -> (String, Vec<String>) {
    let mut versions: Vec<String> = group.versions.into_iter().map(|named| named.version).collect();
    versions.sort_by_key(|version| *version != group.preferred_version.version);
    (group.name, versions)
}

async fn resources(
    client: &ApiClient,
    group: &str,
    version: &str,
) -> Result<Vec<Resource>, ApiError> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct ResourceList {
        group_version: String,
        resources: Option<Vec<Resource>>,
    }

    let response = client.get(&base_path(group, version), JSON).await?;
    let list: ResourceList =
        serde_json::from_str(&response.body).map_err(|_| ApiError::unexpected())?;
    if list.group_version != api_version(group, version) {
        return Err(ApiError::unexpected());
    }
    Ok(list
        .resources
        .into_iter()
        .flatten()
        .filter(|resource| !resource.name.contains('/'))
        .collect())
}

pub(crate) fn base_path(group: &str, version: &str) -> String {
    if group.is_empty() { format!("/api/{version}") } else { format!("/apis/{group}/{version}") }
}
