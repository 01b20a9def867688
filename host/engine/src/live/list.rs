//! Reads one query's objects in pages.

use std::ops::Range;
use std::sync::Arc;

use http::StatusCode;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use upcheck_core::coverage::{Query, State};
use upcheck_core::fields::Fields;
use upcheck_core::list::{Asked, Flaw, Paging};
use upcheck_core::resource::{ResourceName, api_version};
use upcheck_input::intake::{Intake, IntakeOptions, Malformed, Redacted};
use upcheck_input::snapshot::Records;
use upcheck_input::snapshot::pages::{Conflict, SortingWriter};

use super::client::{ApiClient, ApiError, JSON};
use super::discovery::base_path;

const METADATA_LIST: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
pub(super) const METADATA_OBJECT: &str =
    "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json";
const RESTARTS: usize = 3;

/// One response, and where its objects are.
struct ListPage {
    body: String,
    items: Vec<Range<usize>>,
    next: Option<String>,
    version: Option<String>,
}

/// How the objects of one list are taken in.
pub(super) struct Taker {
    fields: Fields,
    api_version: String,
    kind: String,
    keep_configmap_data: bool,
    intake: Arc<Intake>,
}

impl Taker {
    pub(super) fn new(query: &Query, kind: &str, fields: Fields, intake: Arc<Intake>) -> Self {
        let ResourceName { group, version, .. } = &query.resource;
        let api_version = api_version(group, version.as_deref().unwrap_or_default());
        let (kind, keep_configmap_data) = (kind.to_owned(), query.keeps_configmap_data());
        Self { fields, api_version, kind, keep_configmap_data, intake }
    }

    pub(super) fn take(
        &self,
        json: &str,
        store: impl FnOnce(&Redacted) -> Result<(), Malformed>,
    ) -> Result<(), ApiError> {
        let Self { fields, api_version, kind, keep_configmap_data, intake } = self;
        let options =
            IntakeOptions { fields, api_version, kind, keep_configmap_data: *keep_configmap_data };
        intake.take(json, &options).and_then(|object| store(&object)).map_err(|malformed| {
            ApiError::Permanent(format!("an object cannot be read: {malformed}"))
        })
    }
}

/// Stores the objects of a query, whose resource must have a version. With them comes the list's
/// `resourceVersion`, if it is one whole list.
pub(crate) async fn store(
    client: &ApiClient,
    query: &Query,
    kind: &str,
    fields: Fields,
    intake: Arc<Intake>,
) -> (Records, Option<String>) {
    let taker = Taker::new(query, kind, fields, intake);
    let add =
        move |objects: &mut SortingWriter, json: &str| taker.take(json, |it| objects.push(it));
    let (objects, result) = fold(client, query, kind, add).await;
    let (state, version) = match result {
        Ok(version) => (State::Complete, version),
        Err(error) if objects.is_empty() => (error.state(), None),
        Err(error) => (State::Interrupted(format!("the list was interrupted: {error}")), None),
    };
    match objects.finish() {
        Ok(pages) => (Records { state, pages }, version),
        Err(Conflict(key)) => {
            (Records::none(State::Failed(format!("the server listed {key} twice"))), None)
        }
    }
}

/// A function that adds one object's JSON to a `T`. It runs on a blocking thread.
pub(crate) trait AddObject<T>:
    Fn(&mut T, &str) -> Result<(), ApiError> + Send + Sync + 'static
{
}

impl<T, F: Fn(&mut T, &str) -> Result<(), ApiError> + Send + Sync + 'static> AddObject<T> for F {}

/// Folds a query's objects into a `T`. After an error, the `T` has the objects that were read.
/// Otherwise the result is the list's `resourceVersion`, if it has one.
pub(crate) async fn fold<T: Default + Send + 'static>(
    client: &ApiClient,
    query: &Query,
    kind: &str,
    add: impl AddObject<T>,
) -> (T, Result<Option<String>, ApiError>) {
    let add = Arc::new(add);
    let mut restarts = 0;
    loop {
        match read(client, query, kind, &add).await {
            // The continue token expired. Drop the pages so far, which show an older state.
            (_, Err(error)) if error.code() == Some(StatusCode::GONE) && restarts < RESTARTS => {
                restarts += 1
            }
            ended => return ended,
        }
    }
}

async fn read<T: Default + Send + 'static>(
    client: &ApiClient,
    query: &Query,
    kind: &str,
    add: &Arc<impl AddObject<T>>,
) -> (T, Result<Option<String>, ApiError>) {
    let names = &query.scope.names;
    let parts = if names.is_empty() {
        vec![None]
    } else {
        names.iter().map(|name| Some(&**name)).collect()
    };
    let (mut objects, mut listed_at) = (T::default(), None);
    for name in parts {
        let mut token = None;
        let mut fetched = fetch(client, query, kind, name, None).await;
        loop {
            let ListPage { body, items, next, version } = match fetched {
                Ok(page) if page.next.is_some() && page.next == token => {
                    return (objects, Err(ApiError::unexpected()));
                }
                Ok(page) => page,
                Err(error) => return (objects, Err(error)),
            };
            (token, listed_at) = (next, version.filter(|_| name.is_none()));
            // The next page downloads while the objects of this one are added.
            let add = add.clone();
            let adding = tokio::task::spawn_blocking(move || {
                (items.into_iter().try_for_each(|span| add(&mut objects, &body[span])), objects)
            });
            let next = match &token {
                Some(token) => Some(fetch(client, query, kind, name, Some(token)).await),
                None => None,
            };
            let added;
            (added, objects) =
                adding.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
            match (added, next) {
                (Err(error), _) => return (objects, Err(error)),
                (Ok(()), Some(next)) => fetched = next,
                (Ok(()), None) => break,
            }
        }
    }
    (objects, Ok(listed_at))
}

async fn fetch(
    client: &ApiClient,
    query: &Query,
    kind: &str,
    name: Option<&str>,
    token: Option<&str>,
) -> Result<ListPage, ApiError> {
    let Query { resource, scope, metadata_only } = query;
    let path = path_of(query);
    let asked = Asked { group: &resource.group, kind, metadata_only: *metadata_only };

    if let Some(name) = name.filter(|_| scope.verb() == "get") {
        let accept = if *metadata_only { METADATA_OBJECT } else { JSON };
        return match client.get(&format!("{path}/{name}"), accept).await {
            Ok(response) => single(response.body, asked, name),
            // A 404 that does not name the object is about the path, and proves nothing.
            Err(ApiError::Status { code: StatusCode::NOT_FOUND, status, .. })
                if status.details.name == name =>
            {
                Ok(ListPage { body: String::new(), items: Vec::new(), next: None, version: None })
            }
            Err(error) => Err(error),
        };
    }

    // A CRD with its schemas, or a Helm record, can be a megabyte.
    let is_large =
        ["customresourcedefinitions", "secrets", "configmaps"].contains(&&*resource.plural);
    let limit = if is_large && !metadata_only { "50" } else { "500" };
    let parameters = [
        ("limit", Some(limit.to_owned())),
        ("fieldSelector", name.map(|name| format!("metadata.name={name}"))),
        ("continue", token.map(str::to_owned)),
    ];
    let accept = if *metadata_only { METADATA_LIST } else { JSON };
    split(client.get(&url_of(query, parameters), accept).await?.body, asked)
}

fn path_of(Query { resource, scope, .. }: &Query) -> String {
    let mut path = base_path(&resource.group, resource.version.as_deref().unwrap_or_default());
    path.extend(scope.namespace.iter().map(|namespace| format!("/namespaces/{namespace}")));
    path + &format!("/{}", resource.plural)
}

/// The path of a query's list, with its labels and those of these parameters that have a value.
pub(super) fn url_of<const N: usize>(
    query: &Query,
    parameters: [(&str, Option<String>); N],
) -> String {
    let labels = &query.scope.labels;
    let labels = ("labelSelector", (!labels.is_empty()).then(|| labels.to_string()));
    let given =
        parameters.into_iter().chain([labels]).filter_map(|(key, value)| Some((key, value?)));
    let given = form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish();
    format!("{}?{given}", path_of(query))
}

fn wrong_answer(flaw: Flaw) -> ApiError {
    ApiError::Permanent(format!("the server's answer is not what was asked for: {flaw}"))
}

fn single(body: String, asked: Asked, name: &str) -> Result<ListPage, ApiError> {
    let object: Value = serde_json::from_str(&body).map_err(|_| ApiError::unexpected())?;
    asked.check_item(object["kind"].as_str().unwrap_or_default()).map_err(wrong_answer)?;
    if object["metadata"]["name"] != name {
        return Err(ApiError::unexpected());
    }
    Ok(ListPage { items: Vec::from_iter(Some(0..body.len())), body, next: None, version: None })
}

fn split(body: String, asked: Asked) -> Result<ListPage, ApiError> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct List<'a> {
        api_version: Option<String>,
        kind: String,
        #[serde(default)]
        metadata: Paging,
        /// This can be null for an empty list, but it is never absent.
        #[serde(borrow, deserialize_with = "Option::deserialize")]
        items: Option<Vec<&'a RawValue>>,
    }

    // A proxy's own 200 response must not be read as an empty list.
    let List { api_version, kind, metadata, items } =
        serde_json::from_str(&body).map_err(|_| ApiError::unexpected())?;
    asked.check_list(api_version.as_deref(), &kind).map_err(wrong_answer)?;
    items
        .iter()
        .flatten()
        .take(1)
        .try_for_each(|it| asked.check_whole(it.get()))
        .map_err(wrong_answer)?;
    let span = |item: &RawValue| {
        let start = item.get().as_ptr().addr() - body.as_ptr().addr();
        start..start + item.get().len()
    };
    let items = items.into_iter().flatten().map(span).collect();
    let version = metadata.resource_version.clone().filter(|it| !it.is_empty());
    Ok(ListPage { items, next: metadata.next_page().map_err(wrong_answer)?, body, version })
}
