//! Keeps a live cluster's snapshot current, at little cost to its API server.

use std::cell::Cell;
use std::sync::PoisonError;
use std::time::Duration;

use futures_util::future::{join_all, pending};
use jiff::Timestamp;
use tokio::time::Instant;
use upcheck_core::config::Config;
use upcheck_input::need_set::NeedSet;
use upcheck_input::snapshot::Snapshot;

use super::client::ApiError;
use super::watch::Watch;
use super::{ApiServer, discover, served_queries, version_and_time};
use crate::facts::{self, FactContext};

const BETWEEN_VERSIONS: Duration = Duration::from_secs(10);
/// Discovery and the other facts cannot be watched.
const BETWEEN_FACTS: Duration = Duration::from_secs(120);

pub(crate) struct Mirror<'a> {
    api: ApiServer,
    needs: &'a NeedSet,
    watched: &'a NeedSet,
    watches: Vec<Watch>,
    /// When the server last answered, by its clock and by ours.
    answered: Cell<(Timestamp, Instant)>,
    facts_read: Cell<Instant>,
}

impl<'a> Mirror<'a> {
    /// `snapshot` is what `api` has just given for `needs`. It follows only the lists that answer one
    /// of `watched`.
    pub fn new(
        mut api: ApiServer,
        snapshot: &Snapshot,
        needs: &'a NeedSet,
        watched: &'a NeedSet,
    ) -> Self {
        let listed = api.listed.get_mut().unwrap_or_else(PoisonError::into_inner);
        let watches = snapshot.listings.iter().filter(|it| watched.fields_for(&it.query).is_some());
        let watches = watches.filter_map(|listing| {
            let (query, (kind, version)) = listed.remove_entry(&listing.query)?;
            let version = version.filter(|_| listing.records.state.is_complete());
            Some(Watch::new(query, kind, needs.fields_for(&listing.query)?, version))
        });
        let (watches, now) = (watches.collect(), Instant::now());
        let answered = (snapshot.cluster.taken_at.unwrap_or_else(Timestamp::now), now).into();
        Self { api, needs, watched, watches, answered, facts_read: now.into() }
    }

    /// Receives changes for as long as it is awaited.
    pub async fn receive<T>(&self) -> T {
        let was_refused = Cell::new(false);
        join_all(self.watches.iter().map(|watch| watch.run(&self.api, &was_refused))).await;
        pending().await
    }

    /// An error means that the server does not answer.
    pub async fn update(&self, snapshot: &mut Snapshot, config: &Config) -> Result<(), ApiError> {
        if self.answered.get().1.elapsed() >= BETWEEN_VERSIONS {
            let (version, now) = version_and_time(&self.api.client).await?;
            snapshot.cluster.version = version.or(snapshot.cluster.version.take());
            self.answered.set((now, Instant::now()));
        }
        if self.facts_read.get().elapsed() >= BETWEEN_FACTS {
            self.read_facts(snapshot, config).await;
            self.facts_read.set(Instant::now());
        }
        for watch in &self.watches {
            let mut listings = snapshot.listings.iter_mut().filter(|it| it.query == watch.query);
            listings.next().into_iter().for_each(|listing| watch.update(&mut listing.records));
        }
        let (then, instant) = self.answered.get();
        snapshot.cluster.taken_at = then.checked_add(instant.elapsed()).ok();
        snapshot.cluster.started_at = snapshot.cluster.taken_at;
        Ok(())
    }

    /// Whether the server now serves something that is needed, and did not at the start.
    pub fn lacks_a_list(&self, snapshot: &Snapshot) -> bool {
        let then = served_queries(self.watched, &self.api.discovery);
        let mut now = snapshot.discovery.iter().flat_map(|it| served_queries(self.watched, it));
        now.any(|(query, _)| !then.contains_key(&query))
    }

    async fn read_facts(&self, snapshot: &mut Snapshot, config: &Config) {
        let ApiServer { client, intake, .. } = &self.api;
        let discovery = discover(client, self.needs).await;
        if discovery.state.is_complete() {
            let Snapshot { cluster, provenance, .. } = &*snapshot;
            let (provenance, client) = (*provenance, Some(&**client));
            let context = FactContext {
                cluster,
                provenance,
                discovery: Some(&discovery),
                client,
                intake,
                config,
            };
            let facts = facts::read(self.needs, &context).await;
            snapshot.facts.extend(facts);
            snapshot.discovery = Some(discovery);
        }
    }
}
