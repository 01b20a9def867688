//! Keeps up with one list: it watches the list, and reads it again where a watch cannot go on.

use std::cell::{Cell, RefCell};
use std::mem::take;
use std::time::Duration;

use http::StatusCode;
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::time::{Instant, sleep};
use tracing::{debug, warn};
use upcheck_core::coverage::Query;
use upcheck_core::fields::Fields;
use upcheck_input::snapshot::Records;
use upcheck_input::snapshot::pages::Changes;

use super::ApiServer;
use super::client::{ApiError, JSON};
use super::list::{self, METADATA_OBJECT, Taker};
use crate::net::retry::is_temporary;

/// The server ends each watch after this long, and the next goes on from where it ended.
const WATCH_SECONDS: u64 = 600;
/// A dropped connection looks like a list that does not change, so after this long the watch starts anew.
const SILENCE: Duration = Duration::from_secs(150);
const FIRST_PAUSE: Duration = Duration::from_secs(1);
/// Between attempts to reach a server that is down, which cost it nothing.
const LONGEST_RECONNECT: Duration = Duration::from_secs(8);
/// Between two reads of a list that cannot be watched.
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub(super) struct Watch {
    pub query: Query,
    kind: String,
    fields: Fields,
    /// The `resourceVersion` that has been reached. Without one, the list must be read again.
    version: RefCell<Option<String>>,
    /// A new copy of the list, which `changes` follow.
    listed: RefCell<Option<Records>>,
    changes: RefCell<Changes>,
}

#[derive(Deserialize)]
struct Event<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(borrow)]
    object: &'a RawValue,
}

#[derive(Deserialize)]
struct Versioned {
    metadata: Metadata,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Metadata {
    resource_version: String,
}

impl Watch {
    pub fn new(query: Query, kind: String, fields: Fields, version: Option<String>) -> Self {
        let (listed, changes) = Default::default();
        Self { query, kind, fields, version: version.into(), listed, changes }
    }

    /// Brings the list's records up to what has arrived.
    pub fn update(&self, records: &mut Records) {
        if let Some(listed) = self.listed.take() {
            *records = listed;
        }
        let changes = take(&mut *self.changes.borrow_mut());
        if !changes.is_empty() {
            records.pages = records.pages.changed(changes);
        }
    }

    /// It never ends. `was_refused` lets many watches share one note.
    pub async fn run(&self, api: &ApiServer, was_refused: &Cell<bool>) {
        let (mut pause, mut is_fresh) = (FIRST_PAUSE, true);
        loop {
            let (started, version) = (Instant::now(), self.version.borrow().clone());
            let result = match version {
                Some(version) => self.watch(api, version).await,
                None => Ok(()),
            };
            if started.elapsed() > LONGEST_PAUSE {
                pause = FIRST_PAUSE;
            }
            if let Err(error) = &result {
                debug!("watching {}: {error}", self.query);
                // A server that is starting refuses everything for a moment.
                if is_fresh && error.code() == Some(StatusCode::FORBIDDEN) {
                    pause = LONGEST_PAUSE;
                    if !was_refused.replace(true) {
                        warn!(
                            "this user may not watch {}, so such lists are read again each minute: \
                             apply the role that `upcheck rbac` prints",
                            self.query
                        );
                    }
                }
                match error {
                    ApiError::Transport(_) | ApiError::TimedOut(_) => {
                        pause = pause.min(LONGEST_RECONNECT)
                    }
                    // A list would cost a server that is overloaded far more.
                    ApiError::Status { code, retry_after, .. }
                        if is_temporary(*code) && pause < LONGEST_PAUSE =>
                    {
                        pause = pause.max(retry_after.unwrap_or_default()).min(LONGEST_PAUSE);
                    }
                    _ => drop(self.version.take()),
                }
            }
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(pause * 2);
            is_fresh = self.version.borrow().is_none();
            if is_fresh {
                self.list(api).await;
            }
        }
    }

    async fn list(&self, ApiServer { client, intake, .. }: &ApiServer) {
        let Self { query, kind, fields, .. } = self;
        let (records, version) =
            list::store(client, query, kind, fields.clone(), intake.clone()).await;
        self.changes.take();
        self.listed.replace(Some(records));
        self.version.replace(version);
    }

    async fn watch(&self, api: &ApiServer, version: String) -> Result<(), ApiError> {
        let parameters = [
            ("watch", "true".to_owned()),
            ("allowWatchBookmarks", "true".to_owned()),
            ("timeoutSeconds", WATCH_SECONDS.to_string()),
            ("resourceVersion", version),
        ];
        let url = list::url_of(&self.query, parameters.map(|(key, value)| (key, Some(value))));
        let accept = if self.query.metadata_only { METADATA_OBJECT } else { JSON };
        let taker = Taker::new(&self.query, &self.kind, self.fields.clone(), api.intake.clone());
        api.client.get_lines(&url, accept, SILENCE, |line| self.add(line, &taker)).await
    }

    fn add(&self, line: &str, taker: &Taker) -> Result<(), ApiError> {
        let Event { kind, object } =
            serde_json::from_str(line).map_err(|_| ApiError::unexpected())?;
        match kind {
            "ADDED" | "MODIFIED" | "DELETED" => {
                taker.take(object.get(), |it| {
                    self.changes.borrow_mut().add(it, kind == "DELETED")
                })?;
            }
            "BOOKMARK" => {}
            // Mostly, the server no longer has the changes since that version.
            _ => return Err(ApiError::Permanent("the server cannot go on from there".to_owned())),
        }
        let Versioned { metadata } =
            serde_json::from_str(object.get()).map_err(|_| ApiError::unexpected())?;
        self.version.replace(Some(metadata.resource_version));
        Ok(())
    }
}
