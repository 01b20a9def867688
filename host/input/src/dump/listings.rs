//! Groups a dump's objects by the queries that they answer.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::mem::replace;
use std::sync::Arc;

use anyhow::Result;
use upcheck_core::coverage::{Query, Scope, State};
use upcheck_core::facts::{FactName, HELM_RELEASES};
use upcheck_core::fields::Fields;
use upcheck_core::resource::{
    ResourceName, could_be_plural, current_group, split_api_version, usual_plural,
};
use upcheck_core::selection::Selection;

use super::batches::{Batches, Taken, Wanted};
use super::metadata::DumpCoverage;
use crate::crd::Crd;
use crate::files::RawObject;
use crate::helm::Releases;
use crate::intake::Intake;
use crate::need_set::NeedSet;
use crate::snapshot::pages::{Conflict, Pages, SortingWriter};
use crate::snapshot::{Listing, Records};

pub struct Listings<'a> {
    needs: &'a NeedSet,
    intake: &'a Intake,
    /// By group and kind. The list is empty for a kind that no need asks for.
    kinds: BTreeMap<(String, String), Vec<Arc<Wanted>>>,
    builders: Vec<ListingBuilder>,
    batches: Batches,
    /// Why an object of the current file was refused. No later object of that file is stored.
    error: Option<anyhow::Error>,
    /// The plural that the dump's CRDs give to each group and kind.
    plurals: BTreeMap<(String, String), String>,
    helm: Option<Releases>,
}

/// The objects of one kind that answer one query. Its resource is decided at the end, because the
/// CRD that names it may come last.
struct ListingBuilder {
    query: Query,
    versions: BTreeSet<String>,
    namespaced: bool,
    objects: SortingWriter,
}

impl<'a> Listings<'a> {
    pub fn new(needs: &'a NeedSet, intake: &'a Intake) -> Self {
        let helm = needs.has_fact(&HELM_RELEASES).then(Releases::default);
        let (kinds, builders, plurals) = Default::default();
        Self {
            needs,
            intake,
            kinds,
            builders,
            batches: Batches::new(intake),
            error: None,
            plurals,
            helm,
        }
    }

    pub fn add(&mut self, raw: &RawObject) {
        let RawObject { json, api_version, kind, .. } = *raw;
        let group = split_api_version(api_version).0;
        if let Some(Crd { group, names, .. }) = Crd::of(raw) {
            self.plurals.insert((group, names.kind), names.plural);
        }
        if let Some(releases) = &mut self.helm
            && let Some(storage) =
                ["Secret", "ConfigMap"].into_iter().find(|storage| (group, kind) == ("", storage))
        {
            releases.offer(storage, json, false, &self.intake.limits);
        }

        let group = current_group(group, kind);
        let all = self.kinds.entry((group.to_owned(), kind.to_owned())).or_insert_with(|| {
            let wanted =
                listings_for(self.needs, group, kind).into_iter().map(|(query, fields)| {
                    self.builders.push(ListingBuilder::new(query.clone()));
                    let listing = self.builders.len() - 1;
                    Arc::new(Wanted { listing, kind: kind.to_owned(), query, fields })
                });
            wanted.collect()
        });
        let taken = Vec::from_iter(all.iter().flat_map(|it| self.batches.add(raw, it.clone())));
        self.store(taken);
    }

    /// Stores all that was added, up to the first object that is refused.
    pub fn catch_up(&mut self) -> Result<()> {
        let taken = self.batches.finish();
        self.store(taken);
        self.error.take().map_or(Ok(()), Err)
    }

    fn store(&mut self, taken: Vec<Result<Taken>>) {
        if self.error.is_none() {
            let store = |it: Result<Taken>| it.map(|it| self.builders[it.listing].add(it));
            self.error = taken.into_iter().try_for_each(store).err();
        }
    }

    pub fn finish(self, coverage: &DumpCoverage) -> (Vec<Listing>, BTreeMap<FactName, Records>) {
        let Self { needs, intake, kinds, mut builders, plurals, helm, .. } = self;
        let has_secrets = kinds.contains_key(&(String::new(), "Secret".to_owned()));
        let known: Vec<_> = (kinds.keys())
            .map(|key| {
                (key.clone(), plurals.get(key).cloned().unwrap_or_else(|| usual_plural(&key.1)))
            })
            .collect();
        let mut by_resource: BTreeMap<ResourceName, Vec<(ListingBuilder, &str)>> =
            needs.queries().map(|query| (query.resource.unversioned(), Vec::new())).collect();
        for ((group_kind, wanted), ((_, kind), _)) in kinds.into_iter().zip(&known) {
            for Wanted { listing, query, .. } in wanted.iter().map(|it| &**it) {
                let mut builder =
                    replace(&mut builders[*listing], ListingBuilder::new(query.clone()));
                let resource = &mut builder.query.resource;
                resource.plural = plurals.get(&group_kind).unwrap_or(&resource.plural).clone();
                if needs.replays(resource) {
                    by_resource.entry(resource.clone()).or_default();
                }
                by_resource
                    .entry(resource.clone())
                    .and_modify(|builders| builders.push((builder, kind)));
            }
        }

        let mut listings = Vec::new();
        for (resource, mut builders) in by_resource {
            let has_objects = !builders.is_empty();
            let has_crd = plurals
                .iter()
                .any(|((group, _), plural)| (group, plural) == (&resource.group, &resource.plural));

            let Some(mut state) = coverage.state(&resource, has_objects, has_crd) else { continue };
            if state == State::NotServed {
                let known =
                    known.iter().map(|((group, kind), plural)| (&**group, &**plural, &**kind));
                state = resource.misspelling(known).map_or(state, State::Failed);
            }
            if !has_objects {
                let version = coverage.listed_version(&resource);
                let queries = queries_for(needs, &resource, |query| {
                    query.resource.is_same_resource(&resource)
                });
                builders.extend(queries.into_iter().map(|query| {
                    (
                        ListingBuilder {
                            versions: version.iter().cloned().collect(),
                            namespaced: true,
                            ..ListingBuilder::new(query)
                        },
                        "",
                    )
                }));
            }
            for (builder, kind) in builders {
                let listing = builder.finish(state.clone(), kind);
                listings.extend(in_proven_namespaces(&listing, needs, coverage));
                listings.push(listing);
            }
        }
        let helm = helm.map(|releases| {
            (HELM_RELEASES, releases.finish(coverage.helm_storage(has_secrets), intake))
        });
        (listings, helm.into_iter().collect())
    }
}

impl ListingBuilder {
    fn new(query: Query) -> Self {
        Self {
            query,
            versions: BTreeSet::new(),
            namespaced: false,
            objects: SortingWriter::default(),
        }
    }

    fn add(&mut self, Taken { api_version, has_namespace, object, .. }: Taken) {
        self.namespaced |= has_namespace;
        self.versions.insert(split_api_version(&api_version).1.to_owned());
        object.iter().for_each(|object| self.objects.push_written(object));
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

/// The parts of a partial listing that needs ask for, and that are complete in the dump.
fn in_proven_namespaces(
    listing: &Listing,
    needs: &NeedSet,
    coverage: &DumpCoverage,
) -> Vec<Listing> {
    let Listing { query, namespaced, records, .. } = listing;
    let asked = needs.queries().filter(|asked| query.contains(asked));
    let namespaces =
        BTreeSet::from_iter(asked.filter_map(|asked| asked.scope.namespace.as_deref()));
    let is_complete = |namespace: &&str| {
        matches!(records.state, State::Partial(_))
            && coverage.is_proven(&query.resource.unversioned(), Some(namespace))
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
    namespaces.into_iter().filter(is_complete).map(part).collect()
}

/// A need picks its own objects out of a listing, so it is safe to keep a few from other namespaces.
fn mentioning(pages: &Pages, namespace: &str) -> Pages {
    let mention = format!(r#""namespace":"{namespace}""#);
    let keep = |json: &str| Ok::<_, Infallible>(json.contains(&mention).then(|| json.to_owned()));
    let Ok(kept) = pages.filter_map(keep);
    kept
}

/// The query for all objects, and each query that also keeps the data of a ConfigMap.
fn queries_for(
    needs: &NeedSet,
    resource: &ResourceName,
    relevant: impl Fn(&Query) -> bool,
) -> BTreeSet<Query> {
    let named = needs.queries().filter(|query| relevant(query) && query.keeps_configmap_data());
    let named = named.map(|query| Query { resource: resource.clone(), ..query.clone() });
    named.chain([Query::everything(resource.clone())]).collect()
}

/// The queries that objects of this kind can answer, and the fields to keep for them.
fn listings_for(needs: &NeedSet, group: &str, kind: &str) -> Vec<(Query, Fields)> {
    let in_group = |query: &Query| query.resource.group == group;
    let likely = needs
        .queries()
        .find(|query| in_group(query) && could_be_plural(&query.resource.plural, kind));
    // A CRD may give its kind any plural, so all kinds of a needed custom group are kept for now.
    let is_custom = group.contains('.');
    let relevant = |query: &Query| {
        in_group(query) && (is_custom || could_be_plural(&query.resource.plural, kind))
    };
    let usual = ResourceName::new(group, &usual_plural(kind));
    if needs.replays(&usual) {
        let resource = likely.map_or(usual, |query| query.resource.unversioned());
        return vec![(Query::everything(resource), Fields::All)];
    }
    let Some(mut fields) = needs.fields_where(relevant) else { return Vec::new() };
    // This field shows which of two copies is newer.
    fields.add(&["metadata", "resourceVersion"]);
    let resource = ResourceName::new(group, likely.map_or("", |query| &query.resource.plural));
    queries_for(needs, &resource, relevant)
        .into_iter()
        .map(|query| (query, fields.clone()))
        .collect()
}
