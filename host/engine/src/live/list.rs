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
use upcheck_core::resource::api_version;
use upcheck_input::intake::{Intake, IntakeOptions};
use upcheck_input::snapshot::Records;
use upcheck_input::snapshot::pages::{Conflict, SortingWriter};

use super::client::{Client, Failure, JSON};
use super::discovery::base_path;

const METADATA_LIST: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
const METADATA_OBJECT: &str =
    "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json";
const RESTARTS: usize = 3;

/// One response, and where its objects are.
struct Page {
    body: String,
    items: Vec<Range<usize>>,
    next: Option<String>,
}

/// Stores the objects of a query whose resource has the version to read it at.
pub async fn store(
    client: &Client,
    query: &Query,
    kind: &str,
    fields: Fields,
    intake: Arc<Intake>,
) -> Records {
    let api_version =
        api_version(&query.resource.group, query.resource.version.as_deref().unwrap_or_default());
    let (keep_configmap_data, own_kind) = (query.keeps_configmap_data(), kind.to_owned());
    let take = move |objects: &mut SortingWriter, json: &str| {
        let options = IntakeOptions {
            fields: &fields,
            api_version: &api_version,
            kind: &own_kind,
            keep_configmap_data,
        };
        let stored = intake.take(json, &options).and_then(|object| objects.push(&object));
        stored.map_err(|malformed| Failure::Final(format!("an object cannot be read: {malformed}")))
    };
    let (objects, result) = fold(client, query, kind, take).await;
    let state = match result {
        Ok(()) => State::Complete,
        Err(failure) if objects.is_empty() => failure.state(),
        Err(failure) => State::Interrupted(format!("the list broke off: {failure}")),
    };
    match objects.finish() {
        Ok(pages) => Records { state, pages },
        Err(Conflict(key)) => {
            Records::none(State::Failed(format!("the server listed {key} twice")))
        }
    }
}

/// What adds one object's JSON to a `T`, off the async threads.
pub trait Take<T>: Fn(&mut T, &str) -> Result<(), Failure> + Send + Sync + 'static {}

impl<T, F: Fn(&mut T, &str) -> Result<(), Failure> + Send + Sync + 'static> Take<T> for F {}

/// Folds a query's objects into a `T`, which comes back with what it has even after a failure.
pub async fn fold<T: Default + Send + 'static>(
    client: &Client,
    query: &Query,
    kind: &str,
    take: impl Take<T>,
) -> (T, Result<(), Failure>) {
    let take = Arc::new(take);
    let mut restarts = 0;
    loop {
        match read(client, query, kind, &take).await {
            // The continue token expired. The pages so far are of an older state, so they go.
            (_, Err(failure))
                if failure.code() == Some(StatusCode::GONE) && restarts < RESTARTS =>
            {
                restarts += 1
            }
            ended => return ended,
        }
    }
}

async fn read<T: Default + Send + 'static>(
    client: &Client,
    query: &Query,
    kind: &str,
    take: &Arc<impl Take<T>>,
) -> (T, Result<(), Failure>) {
    let names = &query.scope.names;
    let parts = if names.is_empty() {
        vec![None]
    } else {
        names.iter().map(|name| Some(&**name)).collect()
    };
    let mut objects = T::default();
    for name in parts {
        let mut token = None;
        let mut fetched = fetch(client, query, kind, name, None).await;
        loop {
            let Page { body, items, next } = match fetched {
                Ok(page) if page.next.is_some() && page.next == token => {
                    return (objects, Err(Failure::unexpected()));
                }
                Ok(page) => page,
                Err(failure) => return (objects, Err(failure)),
            };
            token = next;
            // The next page downloads while this one is taken in.
            let take = take.clone();
            let taking = tokio::task::spawn_blocking(move || {
                (items.into_iter().try_for_each(|span| take(&mut objects, &body[span])), objects)
            });
            let next = match &token {
                Some(token) => Some(fetch(client, query, kind, name, Some(token)).await),
                None => None,
            };
            let taken;
            (taken, objects) =
                taking.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
            match (taken, next) {
                (Err(failure), _) => return (objects, Err(failure)),
                (Ok(()), Some(next)) => fetched = next,
                (Ok(()), None) => break,
            }
        }
    }
    (objects, Ok(()))
}

async fn fetch(
    client: &Client,
    query: &Query,
    kind: &str,
    name: Option<&str>,
    token: Option<&str>,
) -> Result<Page, Failure> {
    let Query { resource, scope, metadata_only } = query;
    let mut path = base_path(&resource.group, resource.version.as_deref().unwrap_or_default());
    path.extend(scope.namespace.iter().map(|namespace| format!("/namespaces/{namespace}")));
    path += &format!("/{}", resource.plural);
    let asked = Asked { group: &resource.group, kind, metadata_only: *metadata_only };

    if let Some(name) = name.filter(|_| scope.verb() == "get") {
        let accept = if *metadata_only { METADATA_OBJECT } else { JSON };
        return match client.get(&format!("{path}/{name}"), accept).await {
            Ok(response) => single(response.body, asked, name),
            // A 404 that does not name the object is about the path, and proves nothing.
            Err(Failure::Refused { code: StatusCode::NOT_FOUND, status, .. })
                if status.details.name == name =>
            {
                Ok(Page { body: String::new(), items: Vec::new(), next: None })
            }
            Err(failure) => Err(failure),
        };
    }

    // A CRD with its schemas, or a Helm record, can be a megabyte.
    let is_large =
        ["customresourcedefinitions", "secrets", "configmaps"].contains(&&*resource.plural);
    let limit = if is_large && !metadata_only { "50" } else { "500" };
    let parameters = [
        ("limit", Some(limit.to_owned())),
        ("labelSelector", (!scope.labels.is_empty()).then(|| scope.labels.to_string())),
        ("fieldSelector", name.map(|name| format!("metadata.name={name}"))),
        ("continue", token.map(str::to_owned)),
    ];
    let parameters = parameters.iter().filter_map(|(key, value)| Some((key, value.as_ref()?)));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish();
    let accept = if *metadata_only { METADATA_LIST } else { JSON };
    split(client.get(&format!("{path}?{query}"), accept).await?.body, asked)
}

fn wrong(flaw: Flaw) -> Failure {
    Failure::Final(format!("the server's answer is not what was asked for: {flaw}"))
}

fn single(body: String, asked: Asked, name: &str) -> Result<Page, Failure> {
    let object: Value = serde_json::from_str(&body).map_err(|_| Failure::unexpected())?;
    asked.check_item(object["kind"].as_str().unwrap_or_default()).map_err(wrong)?;
    if object["metadata"]["name"] != name {
        return Err(Failure::unexpected());
    }
    Ok(Page { items: Vec::from_iter(Some(0..body.len())), body, next: None })
}

fn split(body: String, asked: Asked) -> Result<Page, Failure> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct List<'a> {
        api_version: Option<String>,
        kind: String,
        #[serde(default)]
        metadata: Paging,
        /// Null where Go had no items, and never left out.
        #[serde(borrow, deserialize_with = "Option::deserialize")]
        items: Option<Vec<&'a RawValue>>,
    }

    // A proxy's own 200 must not pass for an empty list.
    let List { api_version, kind, metadata, items } =
        serde_json::from_str(&body).map_err(|_| Failure::unexpected())?;
    asked.check_list(api_version.as_deref(), &kind).map_err(wrong)?;
    items.iter().flatten().take(1).try_for_each(|it| asked.check_whole(it.get())).map_err(wrong)?;
    let span = |item: &RawValue| {
        let start = item.get().as_ptr().addr() - body.as_ptr().addr();
        start..start + item.get().len()
    };
    let items = items.into_iter().flatten().map(span).collect();
    Ok(Page { items, next: metadata.next_page().map_err(wrong)?, body })
}
