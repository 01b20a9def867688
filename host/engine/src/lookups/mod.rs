//! Answers lookups that the user allows. It asks for each key once, and keeps the answers.

mod document;
mod image;
mod token;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use futures_util::{StreamExt as _, stream};
use serde_json::Value;
use tokio::sync::Mutex;
use upcheck_core::cluster::Provenance;
use upcheck_core::facts::{Answer, Answers, LookupKind};
use upcheck_core::hosts::HostPattern;
use upcheck_core::reference::Reference;
use upcheck_core::version::Target;
use upcheck_input::redact::scrub;
use upcheck_input::snapshot::Snapshot;

use crate::live::Prober;
use crate::net::{OciClient, RequestError, host_and_port};
use crate::sandbox::LookupProvider;

pub(crate) use token::Token;

/// The number of keys at one time. The HTTP client has its own, lower limit on requests.
const CONCURRENCY: usize = 16;

pub(crate) struct Lookups {
    /// Present under `--probe`.
    prober: Option<Prober>,
    oci: Arc<OciClient>,
    /// The answers in a saved snapshot. Using them needs no permission.
    saved: Answers,
    asked: Mutex<Answers>,
}

impl Lookups {
    pub(crate) fn new(prober: Option<Prober>, oci: Arc<OciClient>, saved: Answers) -> Self {
        Self { prober, oci, saved, asked: Mutex::default() }
    }

    /// The next lookup of each key asks again.
    pub(crate) async fn forget(&self) {
        self.asked.lock().await.clear();
    }

    /// An allowed lookup replaces its saved answer, so that an old snapshot sees a repaired mirror.
    pub(crate) async fn answer(&self, kind: LookupKind, keys: &[String]) -> Vec<Answer> {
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

    /// A saved snapshot's answers are valid only for the target that they were made for.
    pub(crate) fn for_target(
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
            LookupKind::Image => image::describe(&self.oci, &key).await,
            LookupKind::Url => document::fetch(&self.oci, &key).await,
            LookupKind::DryRun => Answer::NotAllowed,
        }
    }

    /// Whether the snapshot holds an answer from the host that this key names.
    pub(crate) fn has_saved_from_host_of(&self, kind: LookupKind, key: &str) -> bool {
        let mut keys = self.saved.get(&kind).into_iter().flat_map(|answers| answers.keys());
        host(kind, key).is_some_and(|own| keys.any(|it| host(kind, it) == Some(own)))
    }

    /// The answers to store in a snapshot.
    pub(crate) async fn recorded(&self) -> Answers {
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

/// The host, as it is written in the key of a lookup.
fn host(kind: LookupKind, key: &str) -> Option<&str> {
    let place = if kind == LookupKind::Url {
        key.split_once("://")?.1
    } else {
        Some(key).filter(|_| kind == LookupKind::Image)?
    };
    place.split('/').next()?.rsplit('@').next()
}

/// What to pass to `--allow-host` for this key.
pub(crate) fn host_to_allow(kind: LookupKind, key: &str) -> Option<HostPattern> {
    const LONGEST: usize = 260;
    let host = match kind {
        LookupKind::Url => host_and_port(&key.parse().ok()?),
        LookupKind::Image => key.split('#').next()?.parse::<Reference>().ok()?.repository.registry,
        LookupKind::DryRun => return None,
    };
    Some(host).filter(|host| host.len() <= LONGEST && !host.contains('*'))?.parse().ok()
}

fn answer(result: Result<Value, RequestError>) -> Answer {
    match result {
        Ok(found) => Answer::Found(found),
        Err(RequestError::HostNotAllowed(_)) => Answer::NotAllowed,
        Err(RequestError::Unauthorized(reason)) => Answer::Forbidden(reason),
        Err(RequestError::BadCertificate(reason) | RequestError::Failed(reason)) => {
            Answer::Failed(reason)
        }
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

/// The lookups of a saved snapshot that is checked for a different target. If a host was asked for the
/// old target, a missing answer from it counts as failed, because that answer could be a blocker.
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
