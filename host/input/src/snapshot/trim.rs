//! Reduces a snapshot to what needs declare, before it is saved.

use std::collections::BTreeMap;

use upcheck_core::coverage::{NOT_SAVED, Query, Scope, State};
use upcheck_core::facts::FactName;
use upcheck_core::filter::HashKey;
use upcheck_core::manifest::{Need, NeedSource};
use upcheck_core::selection::Selection;

use super::need_data::in_scope;
use super::{Listing, Records, Snapshot};

impl Snapshot {
    /// One list serves several needs, so it holds the fields of all. Here each scope gets a list of
    /// its own: a field that is needed of the pods in one namespace is not kept for other pods.
    pub fn keep_only(&mut self, needs: &[Need]) -> serde_json::Result<()> {
        let mut parts = BTreeMap::<(usize, &Scope), Selection>::new();
        let mut facts = BTreeMap::<&FactName, Selection>::new();
        for need in needs {
            match &need.source {
                NeedSource::Objects(queries) => {
                    for query in queries {
                        let asked = query.with_its_labels(&need.fields);
                        if let Some(index) = self.best_listing(query, &asked)
                            && self.listings[index]
                                .records
                                .has(&self.listings[index].fields, &asked)
                        {
                            let part = parts.entry((index, &query.scope));
                            part.or_insert_with(|| asked.clone()).merge(&asked);
                        }
                    }
                }
                // The host's own facts are made of identities and versions.
                NeedSource::Fact(name)
                    if name.is_custom() && !self.fact_fields.contains_key(name) =>
                {
                    facts.entry(name).or_insert_with(|| need.fields.clone()).merge(&need.fields);
                }
                NeedSource::Fact(_) | NeedSource::Lookup(_) => {}
            }
        }
        // A listing that answers no need can still show that its kind is not served, or at which version.
        let is_kept = |own: &Query| {
            let mut kept = parts.keys().map(|(index, _)| &self.listings[*index].query.resource);
            kept.any(|resource| resource.is_same_resource(&own.resource))
        };
        let unused = self.listings.iter().filter(|it| !is_kept(&it.query));
        let mut listings = Vec::from_iter(unused.map(|listing| {
            let state = match listing.records.state {
                State::NotServed => State::NotServed,
                _ => State::NotCollected(NOT_SAVED.to_owned()),
            };
            Listing { records: Records::none(state), ..listing.clone() }
        }));
        for ((index, scope), fields) in parts {
            let Listing { query, namespaced, records, .. } = &self.listings[index];
            let metadata_only = fields.source().is_metadata_only();
            listings.push(Listing {
                query: Query {
                    resource: query.resource.clone(),
                    scope: scope.clone(),
                    metadata_only,
                },
                namespaced: *namespaced,
                records: cut(records, scope, &fields, self.hash_key)?,
                fields,
            });
        }
        self.listings = listings;
        for (name, fields) in facts {
            if let Some(records) = self.facts.get_mut(name) {
                *records = cut(records, &Scope::default(), &fields, self.hash_key)?;
                self.fact_fields.insert(name.clone(), fields);
            }
        }
        Ok(())
    }
}

fn cut(
    records: &Records,
    scope: &Scope,
    fields: &Selection,
    key: HashKey,
) -> serde_json::Result<Records> {
    let cutter = fields.for_storage(key);
    let pages = records.pages.filter_map(|json| {
        if !in_scope(scope, json)? {
            return serde_json::Result::Ok(None);
        }
        let mut line = Vec::new();
        cutter.cut(json, &mut line)?;
        Ok(Some(String::from_utf8_lossy(&line).into_owned()))
    })?;
    Ok(Records { state: records.state.clone(), pages })
}
