//! Answers lookups where the operator allows, asks for each key once, and keeps the answers.

mod remote;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use futures_util::{StreamExt as _, stream};
use tokio::sync::Mutex;
use upcheck_core::cluster::Provenance;
use upcheck_core::facts::{Answer, Answers, LookupKind};
use upcheck_core::version::Target;
use upcheck_input::redact::scrub;
use upcheck_input::snapshot::Snapshot;

use crate::live::Prober;
use crate::net::Registries;
use crate::sandbox::LookupProvider;

/// Keys in work at once. The HTTP client has its own, lower bound on requests.
const CONCURRENCY: usize = 16;

pub struct Lookups {
    /// Present under `--probe`.
    prober: Option<Prober>,
    registries: Arc<Registries>,
    /// A saved snapshot's answers, which take no permission to use.
    saved: Answers,
    asked: Mutex<Answers>,
}

impl Lookups {
    pub fn new(prober: Option<Prober>, registries: Arc<Registries>, saved: Answers) -> Self {
        Self { prober, registries, saved, asked: Mutex::default() }
    }

    /// What may be asked is asked anew, so that a repaired mirror shows on an old snapshot.
    pub async fn answer(&self, kind: LookupKind, keys: &[String]) -> Vec<Answer> {
        let mut asked = self.asked.lock().await;
        let known = asked.entry(kind).or_default();
        let mut new: Vec<String> =
            keys.iter().filter(|key| !known.contains_key(*key)).cloned().collect();
        new.sort();
        new.dedup();
        let found: Vec<Answer> = match &self.prober {
            Some(prober) if kind == LookupKind::DryRun => prober.probe_all(new.clone()).await,
            _ => {
                let answers = stream::iter(new.clone()).map(|key| self.ask_remote(kind, key));
                answers.buffered(CONCURRENCY).collect().await
            }
        };
        known.extend(new.into_iter().zip(found));
        let answer = |key: &String| match known.get(key) {
            Some(Answer::NotAllowed) | None => self.saved.get(&kind)?.get(&storable(key)).cloned(),
            Some(answer) => Some(answer.clone()),
        };
        keys.iter().map(|key| answer(key).unwrap_or(Answer::NotAllowed)).collect()
    }

    /// A saved snapshot's answers hold only for the target that they were made for.
    pub fn for_target(
        self: &Arc<Self>,
        snapshot: &Snapshot,
        target: &Target,
    ) -> Arc<dyn LookupProvider> {
        let (lookups, recorded) = (self.clone(), snapshot.lookups_target.as_ref());
        if snapshot.provenance != Provenance::Saved || recorded == Some(target) {
            return lookups;
        }
        let recorded = recorded.map_or("another target".to_owned(), ToString::to_string);
        let reason = format!(
            "the snapshot's lookups were made for {recorded}: pass that as --to, or ask again with --allow-host"
        );
        Arc::new(OtherTarget { lookups, reason })
    }

    async fn ask_remote(&self, kind: LookupKind, key: String) -> Answer {
        match kind {
            LookupKind::Image => remote::image(&self.registries, &key).await,
            LookupKind::Url => remote::url(&self.registries, &key).await,
            LookupKind::DryRun => Answer::NotAllowed,
        }
    }

    /// Whether the snapshot holds an answer from the host that this key names.
    pub fn has_saved_from_host_of(&self, kind: LookupKind, key: &str) -> bool {
        let mut keys = self.saved.get(&kind).into_iter().flat_map(|answers| answers.keys());
        remote::host(kind, key)
            .is_some_and(|host| keys.any(|it| remote::host(kind, it) == Some(host)))
    }

    /// What a snapshot keeps.
    pub async fn recorded(&self) -> Answers {
        let mut recorded = self.saved.clone();
        for (kind, answers) in &*self.asked.lock().await {
            let mut fresh = std::collections::BTreeMap::new();
            for (key, answer) in answers.iter().filter(|(_, it)| **it != Answer::NotAllowed) {
                let slot = fresh.entry(storable(key)).or_insert_with(|| answer.clone());
                if slot != answer {
                    *slot = Answer::Failed("two keys differ only in a redacted part".to_owned());
                }
            }
            recorded.entry(*kind).or_default().extend(fresh);
        }
        recorded
    }
}

/// A URL can hold a password, or a signature in its query.
fn storable(key: &str) -> String {
    scrub(key).filter(|_| key.contains("://")).unwrap_or_else(|| key.to_owned())
}

impl LookupProvider for Lookups {
    fn ask<'a>(&'a self, kind: LookupKind, keys: &'a [String]) -> BoxFuture<'a, Vec<Answer>> {
        Box::pin(self.answer(kind, keys))
    }
}

/// A snapshot's lookups, on a replay for another target than they were made for. Where the hosts
/// were asked then, what they would say now is unknown: the recorded answers may have been blockers.
struct OtherTarget {
    lookups: Arc<Lookups>,
    reason: String,
}

impl LookupProvider for OtherTarget {
    fn ask<'a>(&'a self, kind: LookupKind, keys: &'a [String]) -> BoxFuture<'a, Vec<Answer>> {
        Box::pin(async move {
            let answers = self.lookups.answer(kind, keys).await.into_iter().zip(keys);
            let answers = answers.map(|(answer, key)| match answer {
                Answer::NotAllowed if self.lookups.has_saved_from_host_of(kind, key) => {
                    Answer::Failed(self.reason.clone())
                }
                answer => answer,
            });
            answers.collect()
        })
    }
}
