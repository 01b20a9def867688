//! Sorts a dump's objects by the queries that they answer.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use anyhow::Result;
use serde::Deserialize;
use upcheck_core::coverage::{Query, Scope, State};
use upcheck_core::facts::{FactName, HELM_RELEASES};
use upcheck_core::fields::Fields;
use upcheck_core::resource::{
    ResourceName, could_be_plural, current_group, split_api_version, usual_plural,
};
use upcheck_core::selection::Selection;

use super::ledger::Settled;
use crate::files::Found;
use crate::helm::Releases;
use crate::intake::{Intake, IntakeOptions};
use crate::need_set::NeedSet;
use crate::snapshot::pages::{Conflict, Pages, SortingWriter};
use crate::snapshot::{Listing, Records};

pub struct Bins<'a> {
    needs: &'a NeedSet,
    intake: &'a Intake,
    /// By group and kind. A kind that nobody wants has no bins.
    kinds: BTreeMap<(String, String), Vec<Bin>>,
    /// What the dump's CRDs call each group and kind.
    plurals: BTreeMap<(String, String), String>,
    helm: Option<Releases>,
}

/// The objects of one kind that answer one query. Its resource is settled at the end, because the
/// CRD that names it may come last.
struct Bin {
    query: Query,
    fields: Fields,
    versions: BTreeSet<String>,
    namespaced: bool,
    objects: SortingWriter,
}

/// The little that the host reads of a CRD's `spec`.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Crd {
    pub group: String,
    pub scope: String,
    pub names: Names,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Names {
    pub kind: String,
    plural: String,
}

impl Crd {
    pub fn of(found: &Found) -> Option<Self> {
        #[derive(Deserialize)]
        struct Object {
            spec: Crd,
        }
        let is_crd = found.kind == "CustomResourceDefinition";
        Some(is_crd.then(|| serde_json::from_str::<Object>(found.json).ok())??.spec)
    }
}

impl<'a> Bins<'a> {
    pub fn new(needs: &'a NeedSet, intake: &'a Intake) -> Self {
        let helm = needs.has_fact(&HELM_RELEASES).then(Releases::default);
        Self { needs, intake, kinds: BTreeMap::new(), plurals: BTreeMap::new(), helm }
    }

    pub fn add(&mut self, found: &Found) -> Result<()> {
        let Found { json, api_version, kind, .. } = *found;
        let (group, version) = split_api_version(api_version);
        if let Some(Crd { group, names, .. }) = Crd::of(found) {
            self.plurals.insert((group, names.kind), names.plural);
        }
        if let Some(releases) = &mut self.helm
            && let Some(storage) =
                ["Secret", "ConfigMap"].into_iter().find(|storage| (group, kind) == ("", storage))
        {
            releases.offer(storage, json, false, &self.intake.limits);
        }

        let group = current_group(group, kind);
        let bins = self.kinds.entry((group.to_owned(), kind.to_owned()));
        for bin in bins.or_insert_with(|| bins_for(self.needs, group, kind)) {
            let keep_configmap_data = bin.query.keeps_configmap_data();
            let options =
                IntakeOptions { fields: &bin.fields, api_version, kind, keep_configmap_data };
            let object = self.intake.take(json, &options)?;
            let namespace = object.metadata("namespace");
            bin.namespaced |= namespace.is_some();
            if !bin.versions.contains(version) {
                bin.versions.insert(version.to_owned());
            }
            if bin.query.scope.admits(namespace, object.name()?, |key| object.label(key)) {
                bin.objects.push(&object)?;
            }
        }
        Ok(())
    }

    pub fn finish(self, ledger: &Settled) -> (Vec<Listing>, BTreeMap<FactName, Records>) {
        let Self { needs, intake, kinds, plurals, helm } = self;
        let has_secrets = kinds.contains_key(&(String::new(), "Secret".to_owned()));
        let known: Vec<_> = (kinds.keys())
            .map(|key| {
                (key.clone(), plurals.get(key).cloned().unwrap_or_else(|| usual_plural(&key.1)))
            })
            .collect();
        let mut found: BTreeMap<ResourceName, Vec<(Bin, &str)>> =
            needs.queries().map(|query| (query.resource.unversioned(), Vec::new())).collect();
        for ((group_kind, bins), ((_, kind), _)) in kinds.into_iter().zip(&known) {
            for mut bin in bins {
                let resource = &mut bin.query.resource;
                resource.plural = plurals.get(&group_kind).unwrap_or(&resource.plural).clone();
                found.entry(resource.clone()).and_modify(|bins| bins.push((bin, kind)));
            }
        }

        let mut listings = Vec::new();
        for (resource, mut bins) in found {
            let has_objects = !bins.is_empty();
            let has_crd = plurals
                .iter()
                .any(|((group, _), plural)| (group, plural) == (&resource.group, &resource.plural));

            let Some(mut state) = ledger.state(&resource, has_objects, has_crd) else { continue };
            if state == State::NotServed {
                let known =
                    known.iter().map(|((group, kind), plural)| (&**group, &**plural, &**kind));
                state = resource.misspelling(known).map_or(state, State::Failed);
            }
            if !has_objects {
                let version = ledger.listed_version(&resource);
                let queries = queries_for(needs, &resource, |query| {
                    query.resource.is_same_resource(&resource)
                });
                bins.extend(queries.into_iter().map(|query| {
                    (
                        Bin {
                            versions: version.iter().cloned().collect(),
                            namespaced: true,
                            ..Bin::new(query, Fields::All)
                        },
                        "",
                    )
                }));
            }
            for (bin, kind) in bins {
                let listing = bin.finish(state.clone(), kind);
                listings.extend(in_proven_namespaces(&listing, needs, ledger));
                listings.push(listing);
            }
        }
        let helm = helm.map(|releases| {
            (HELM_RELEASES, releases.finish(ledger.helm_storage(has_secrets), intake))
        });
        (listings, helm.into_iter().collect())
    }
}

impl Bin {
    fn new(query: Query, fields: Fields) -> Self {
        Self {
            query,
            fields,
            versions: BTreeSet::new(),
            namespaced: false,
            objects: SortingWriter::default(),
        }
    }

    fn finish(self, state: State, kind: &str) -> Listing {
        let Self { mut query, mut versions, namespaced, objects, .. } = self;
        query.resource.version = versions.pop_first().filter(|_| versions.is_empty());
        let records = match objects.finish() {
            Ok(pages) => Records { state, pages },
            Err(Conflict(key)) => Records::none(State::Failed(format!(
                "the dump holds {kind} {key} twice, with different content"
            ))),
        };
        Listing { query, namespaced, fields: Selection::ALL, records }
    }
}

/// The parts of a partial listing that needs ask for, and that the dump holds whole.
fn in_proven_namespaces(listing: &Listing, needs: &NeedSet, ledger: &Settled) -> Vec<Listing> {
    let Listing { query, namespaced, records, .. } = listing;
    let asked = needs.queries().filter(|asked| query.contains(asked));
    let namespaces =
        BTreeSet::from_iter(asked.filter_map(|asked| asked.scope.namespace.as_deref()));
    let is_whole = |namespace: &&str| {
        matches!(records.state, State::Partial(_))
            && ledger.is_proven(&query.resource.unversioned(), Some(namespace))
    };
    let part = |namespace: &str| Listing {
        query: Query {
            scope: Scope { namespace: Some(namespace.to_owned()), ..query.scope.clone() },
            ..query.clone()
        },
        namespaced: *namespaced,
        fields: Selection::ALL,
        records: Records { state: State::Complete, pages: mentioning(&records.pages, namespace) },
    };
    namespaces.into_iter().filter(is_whole).map(part).collect()
}

/// A need picks its own objects out of a listing, so a few more do no harm.
fn mentioning(pages: &Pages, namespace: &str) -> Pages {
    let mention = format!(r#""namespace":"{namespace}""#);
    let keep = |json: &str| Ok::<_, Infallible>(json.contains(&mention).then(|| json.to_owned()));
    let Ok(kept) = pages.filter_map(keep);
    kept
}

/// Everything, and each query that keeps more of a ConfigMap than that does.
fn queries_for(
    needs: &NeedSet,
    resource: &ResourceName,
    relevant: impl Fn(&Query) -> bool,
) -> BTreeSet<Query> {
    let named = needs.queries().filter(|query| relevant(query) && query.keeps_configmap_data());
    let named = named.map(|query| Query { resource: resource.clone(), ..query.clone() });
    named.chain([Query::everything(resource.clone())]).collect()
}

fn bins_for(needs: &NeedSet, group: &str, kind: &str) -> Vec<Bin> {
    let in_group = |query: &Query| query.resource.group == group;
    let likely = needs
        .queries()
        .find(|query| in_group(query) && could_be_plural(&query.resource.plural, kind));
    // A CRD may give its kind any plural, so keep the kinds of a wanted custom group until then.
    let is_custom = group.contains('.');
    let relevant = |query: &Query| {
        in_group(query) && (is_custom || could_be_plural(&query.resource.plural, kind))
    };
    let Some(mut fields) = needs.fields_where(relevant) else { return Vec::new() };
    // It tells which of two copies is the later.
    fields.add(&["metadata", "resourceVersion"]);
    let resource = ResourceName::new(group, likely.map_or("", |query| &query.resource.plural));
    queries_for(needs, &resource, relevant)
        .into_iter()
        .map(|query| Bin::new(query, fields.clone()))
        .collect()
}
