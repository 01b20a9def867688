//! What a dump says about itself, and the coverage that follows from it.

use std::collections::{BTreeMap, BTreeSet};

use upcheck_core::coverage::{NEVER_HELD, State};
use upcheck_core::discovery::{Discovery, GroupVersion, Served};
use upcheck_core::resource::{ResourceName, api_version, is_custom_group};
use upcheck_core::text::join_some;
use upcheck_core::version::ServerVersion;

use crate::redact::quotable;

const RECORDED: &str = "the dump records an error";
const UNPROVEN: &str = "a dump does not show whether it holds all of them";

#[derive(Default)]
pub struct DumpMetadata {
    lists: BTreeMap<ResourceName, CompleteLists>,
    /// The resources that have a list in the dump, even an incomplete one.
    pub listed: BTreeSet<ResourceName>,
    errors: BTreeMap<ResourceName, String>,
    /// The server's version, and the file that records it.
    pub versions: Vec<(ServerVersion, String)>,
    /// Each group's versions, the preferred one first, and the resources of each `apiVersion`.
    pub groups: BTreeMap<String, Vec<String>>,
    pub resources: BTreeMap<String, GroupVersion>,
    /// Whether a support bundle's collector listed the objects of each CRD.
    /// It writes no file for a CRD that has no objects.
    pub has_custom_resources: bool,
    pub has_layout: bool,
    /// The files that may hold objects of any kind, but could not be read.
    pub unread: BTreeSet<String>,
}

/// The key for an error that stopped a collector from listing all custom resources.
pub fn every_custom_resource() -> ResourceName {
    ResourceName::new("*", "*")
}

/// The complete lists of one resource.
#[derive(Default)]
struct CompleteLists {
    /// `None` means all namespaces.
    namespaces: BTreeSet<Option<String>>,
    version: Option<String>,
}

impl DumpMetadata {
    pub fn add_complete_list(
        &mut self,
        resource: ResourceName,
        namespace: Option<&str>,
        version: Option<&str>,
    ) {
        let lists = self.lists.entry(resource).or_default();
        lists.namespaces.insert(namespace.map(str::to_owned));
        lists.version = lists.version.take().max(version.map(str::to_owned));
    }

    pub fn add_error(&mut self, resource: ResourceName, message: &str) {
        let reason = format!("{RECORDED}: {}", quotable(message));
        // Keep the one that sorts first, so that the order of the files does not matter.
        let kept = self.errors.entry(resource).or_insert_with(|| reason.clone());
        *kept = reason.min(std::mem::take(kept));
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty() || !self.unread.is_empty()
    }

    /// `namespaces` are the Namespace objects of the dump.
    pub fn into_coverage(
        self,
        namespaces: BTreeSet<String>,
        assume_complete: bool,
    ) -> DumpCoverage {
        let version = |group: &str, version: &String| {
            let name = api_version(group, version);
            self.resources.get(&name).cloned().unwrap_or_else(|| GroupVersion {
                version: version.clone(),
                state: State::Failed(format!("{RECORDED}: discovery of {name} failed")),
                resources: Vec::new(),
            })
        };
        let groups = self.groups.iter().map(|(group, versions)| {
            (group.clone(), versions.iter().map(|it| version(group, it)).collect())
        });
        let discovery = Discovery { state: State::Complete, groups: groups.collect() };
        // Every cluster has the core group, so discovery without it is incomplete.
        let discovery = (self.resources.contains_key("v1") && self.groups.contains_key(""))
            .then_some(discovery);
        let mut coverage =
            DumpCoverage { metadata: self, discovery, namespaces: None, assume_complete };
        // A user with access to only some namespaces can get a list of only those.
        if coverage.is_proven(&ResourceName::new("", "namespaces"), None)
            && namespaces.contains("kube-system")
        {
            coverage.namespaces = Some(namespaces);
        }
        coverage
    }
}

pub struct DumpCoverage {
    metadata: DumpMetadata,
    pub discovery: Option<Discovery>,
    /// All namespaces of the cluster, if the dump proves that they are all.
    namespaces: Option<BTreeSet<String>>,
    assume_complete: bool,
}

impl DumpCoverage {
    /// Whether the layout proves that the dump has all objects of a resource in `namespace`, or
    /// in the whole cluster for `None`.
    pub fn is_proven(&self, resource: &ResourceName, namespace: Option<&str>) -> bool {
        let Some(lists) = self.metadata.lists.get(resource) else { return false };
        let has =
            |namespace: Option<&str>| lists.namespaces.contains(&namespace.map(str::to_owned));
        let has_each = |all: &BTreeSet<String>| all.iter().all(|namespace| has(Some(namespace)));
        !self.metadata.errors.contains_key(resource)
            && (has(None) || has(namespace) || self.namespaces.as_ref().is_some_and(has_each))
    }

    /// The same for the objects of a CRD in the dump. The collector leaves out the namespaces that
    /// it leaves out of every other list, and the pods show which those are.
    fn is_custom_proven(&self) -> bool {
        self.metadata.has_custom_resources && self.is_proven(&ResourceName::new("", "pods"), None)
    }

    /// The API version of its lists. An empty list has no object that shows it.
    pub fn listed_version(&self, resource: &ResourceName) -> Option<String> {
        self.metadata.lists.get(resource)?.version.clone()
    }

    /// `None` if the dump has no object of the resource and says nothing about it.
    pub fn state(
        &self,
        resource: &ResourceName,
        has_objects: bool,
        has_crd: bool,
    ) -> Option<State> {
        let served = self.discovery.as_ref().map(|discovery| discovery.served(resource));
        let is_custom = has_crd || is_custom_group(&resource.group);
        let errors = &self.metadata.errors;
        let crds = ResourceName::new("apiextensions.k8s.io", "customresourcedefinitions");
        let error =
            errors.get(resource).or(errors.get(&every_custom_resource()).filter(|_| is_custom));
        let is_proven = self.is_proven(resource, None) || has_crd && self.is_custom_proven();
        // `--assume-complete` does not cover a kind that the collector never asks for.
        let would_hold = !self.metadata.has_layout
            || self.metadata.listed.contains(resource)
            || has_crd && self.metadata.has_custom_resources
            || is_custom && !has_crd && self.is_proven(&crds, None);
        Some(match (error, served) {
            // A collector asks for its kinds whether the cluster has them or not.
            (_, Some(Served::No)) if !has_objects => return None,
            (Some(reason), _) if has_objects => State::Interrupted(reason.clone()),
            (Some(reason), _) => State::Failed(reason.clone()),
            (None, _) if is_proven => State::Complete,
            (None, _) if let Some(unread) = self.unread() => unread,
            (None, Some(Served::Unknown(_))) if !has_objects => return None,
            (None, _) if self.assume_complete && has_objects => State::Complete,
            (None, _) if self.assume_complete && would_hold => State::NotServed,
            (None, _) if has_objects || self.metadata.lists.contains_key(resource) => {
                State::Partial(self.why_partial(resource))
            }
            (None, _) => return None,
        })
    }

    /// The state of an unproven list if a file was not read, because that file may have more.
    fn unread(&self) -> Option<State> {
        let files = &self.metadata.unread;
        let reason = format!("{RECORDED}: {}", join_some(files, 5));
        (!files.is_empty()).then_some(State::Interrupted(reason))
    }

    fn why_partial(&self, resource: &ResourceName) -> String {
        match self.metadata.lists.contains_key(resource) {
            true => "the dump may lack some namespaces".to_owned(),
            false => UNPROVEN.to_owned(),
        }
    }

    /// Helm keeps its records in Secrets and ConfigMaps.
    pub fn helm_storage(&self, has_secrets: bool) -> State {
        let storage = ["secrets", "configmaps"].map(|plural| ResourceName::new("", plural));
        match storage.iter().find_map(|resource| self.metadata.errors.get(resource)) {
            Some(reason) => State::Interrupted(reason.clone()),
            None if let Some(unread) = self.unread() => unread,
            None if self.metadata.has_layout && !has_secrets => {
                State::NotCollected(NEVER_HELD.to_owned())
            }
            None if self.assume_complete => State::Complete,
            None => State::Partial(UNPROVEN.to_owned()),
        }
    }
}
