//! A need, matched with the snapshot's answer and reduced to what the need declares.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::BTreeMap;

use memchr::memmem::Finder;
use serde::Deserialize;
use serde_json::json;
use upcheck_core::coverage::{Scope, State};
use upcheck_core::filter::HashKey;
use upcheck_core::manifest::{Need, NeedSource};
use upcheck_core::selection::Selection;
use upcheck_core::tally::DataSource;

use super::finder::key;
use super::pages::Pages;
use super::{Records, Snapshot};
use crate::compressed::{PAGE_BYTES, lines_of};

#[derive(Clone)]
pub struct NeedData {
    pub source: DataSource,
    pub state: State,
    fields: Selection,
    hash_key: HashKey,
    pages: Pages,
}

impl Snapshot {
    /// Whether the need has `only-with`, and each need there is proven to have no objects.
    pub fn rules_out(&self, need: &Need) -> bool {
        let is_empty = |other: &Need| {
            let data = NeedData::new(other, self);
            let has_none = || match data.scope() {
                Some(_) => matches!(data.next_page(&mut 0), Ok(None)),
                None => data.pages.objects() == 0,
            };
            data.state.is_complete() && has_none()
        };
        !need.only_with.is_empty() && need.only_with.iter().all(is_empty)
    }
}

impl NeedData {
    pub fn new(need: &Need, snapshot: &Snapshot) -> Self {
        if need.before {
            return snapshot.earlier_data(need);
        }
        let (source, Records { state, pages }) = match &need.source {
            NeedSource::Objects(alternatives) if snapshot.rules_out(need) => {
                (DataSource::Query(alternatives[0].clone()), Records::none(State::Complete))
            }
            NeedSource::Objects(alternatives) => {
                let (query, records) = snapshot.answer(alternatives, &need.fields);
                (DataSource::Query(query.clone()), records)
            }
            NeedSource::Fact(name) => {
                (DataSource::Fact(name.clone()), snapshot.fact(name, &need.fields))
            }
            NeedSource::Lookup(kind) => {
                // The results of lookups are known only after the plugin has run.
                (DataSource::Lookup(*kind), Records::none(State::Complete))
            }
        };
        Self { source, state, fields: need.fields.clone(), hash_key: snapshot.hash_key, pages }
    }

    /// Gives the plugin every field, if the snapshot has them.
    pub fn widen(&mut self, snapshot: &Snapshot) {
        let state = match &self.source {
            DataSource::Query(query) => {
                snapshot.answer(std::slice::from_ref(query), &Selection::ALL).1.state
            }
            DataSource::Fact(name) => snapshot.fact(name, &Selection::ALL).state,
            DataSource::Lookup(_) => return,
        };
        if !matches!(state, State::NotCollected(_)) {
            self.fields = Selection::ALL;
        }
    }

    pub fn denied(need: &Need) -> Self {
        let reason = "the lockfile does not grant them: run `upcheck plugin add` again".to_owned();
        Self { state: State::NotGranted(reason), ..Self::new(need, &Snapshot::default()) }
    }

    /// `None` if it takes all the stored objects.
    fn scope(&self) -> Option<&Scope> {
        match &self.source {
            DataSource::Query(query) if !query.scope.is_everything() => Some(&query.scope),
            _ => None,
        }
    }

    /// The next JSON array of about [`PAGE_BYTES`], starting at the stored page `*position`.
    pub fn next_page(&self, position: &mut usize) -> serde_json::Result<Option<String>> {
        let scope = self.scope();
        let wanted = match scope.and_then(|it| it.namespace.as_deref()) {
            Some(namespace) => self.pages.with_prefix(&key(Some(namespace), "")),
            None => 0..usize::MAX,
        };
        *position = wanted.start.max(*position);
        let (cutter, mut out) =
            (LazyCell::new(|| self.fields.for_plugin(self.hash_key)), Vec::new());
        let labels = scope.into_iter().flat_map(|it| it.labels.required_keys());
        let labels =
            Vec::from_iter(labels.map(|key| Finder::new(&json!(key).to_string()).into_owned()));
        while out.len() < PAGE_BYTES / 2 && wanted.contains(position) {
            let Some(page) = self.pages.page(*position) else { break };
            *position += 1;
            // Searching for a label is much faster than parsing.
            let may_have_labels =
                |json: &&str| labels.iter().all(|label| label.find(json.as_bytes()).is_some());
            for json in lines_of(&page).filter(may_have_labels) {
                if scope.map_or(Ok(true), |scope| in_scope(scope, json))? {
                    out.push(if out.is_empty() { b'[' } else { b',' });
                    cutter.cut(json, &mut out)?;
                }
            }
        }
        if out.is_empty() {
            return Ok(None);
        }
        out.push(b']');
        String::from_utf8(out).map(Some).map_err(serde::de::Error::custom)
    }
}

pub(super) fn in_scope(scope: &Scope, json: &str) -> serde_json::Result<bool> {
    #[derive(Deserialize)]
    struct Object<'a> {
        #[serde(borrow)]
        metadata: Metadata<'a>,
    }
    #[derive(Deserialize)]
    struct Metadata<'a> {
        namespace: Option<Text<'a>>,
        #[serde(borrow)]
        name: Text<'a>,
        #[serde(default)]
        labels: BTreeMap<Text<'a>, Text<'a>>,
    }
    #[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
    struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

    if scope.is_everything() {
        return Ok(true);
    }
    let Metadata { namespace, name, labels } = serde_json::from_str::<Object>(json)?.metadata;
    let label = |key: &str| labels.iter().find(|(k, _)| k.0 == key).map(|(_, value)| &*value.0);
    Ok(scope.admits(namespace.as_ref().map(|text| &*text.0), &name.0, label))
}
