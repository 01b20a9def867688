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
pub struct Ledger {
    lists: BTreeMap<ResourceName, Lists>,
    /// The resources of which it has some list, however little that proves.
    pub listed: BTreeSet<ResourceName>,
    errors: BTreeMap<ResourceName, String>,
    /// The server's version, and the file that records it.
    pub versions: Vec<(ServerVersion, String)>,
    /// Each group's versions, the preferred one first, and the resources of each `apiVersion`.
    pub groups: BTreeMap<String, Vec<String>>,
    pub resources: BTreeMap<String, GroupVersion>,
    /// Whether a support bundle's collector listed the objects of each CRD. It writes no file for none.
    pub has_custom_resources: bool,
    pub has_layout: bool,
    /// The files that may hold objects of any kind, and were not read as such.
    pub unread: BTreeSet<String>,
}

/// What an error is filed under if it kept a collector from listing any custom resource.
pub fn every_custom_resource() -> ResourceName {
    ResourceName::new("*", "*")
}

/// The whole lists of one resource.
#[derive(Default)]
struct Lists {
    /// `None` is all of them.
    namespaces: BTreeSet<Option<String>>,
    version: Option<String>,
}

impl Ledger {
    pub fn prove(
        &mut self,
        resource: ResourceName,
        namespace: Option<&str>,
        version: Option<&str>,
    ) {
        let lists = self.lists.entry(resource).or_default();
        lists.namespaces.insert(namespace.map(str::to_owned));
        lists.version = lists.version.take().max(version.map(str::to_owned));
    }

    pub fn fail(&mut self, resource: ResourceName, message: &str) {
        let reason = format!("{RECORDED}: {}", quotable(message));
        // The least, so that the order of an archive's files changes nothing.
        let kept = self.errors.entry(resource).or_insert_with(|| reason.clone());
        *kept = reason.min(std::mem::take(kept));
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty() || !self.unread.is_empty()
    }

    /// `namespaces` are the Namespace objects of the dump.
    pub fn settle(self, namespaces: BTreeSet<String>, assume_complete: bool) -> Settled {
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
        // Every cluster has the core group, so without it this is no whole discovery.
        let discovery = (self.resources.contains_key("v1") && self.groups.contains_key(""))
            .then_some(discovery);
        let mut settled = Settled { ledger: self, discovery, namespaces: None, assume_complete };
        // A user who may list only some namespaces is shown a part.
        if settled.is_proven(&ResourceName::new("", "namespaces"), None)
            && namespaces.contains("kube-system")
        {
            settled.namespaces = Some(namespaces);
        }
        settled
    }
}

pub struct Settled {
    ledger: Ledger,
    pub discovery: Option<Discovery>,
    /// All of the cluster's, if the dump proves that.
    namespaces: Option<BTreeSet<String>>,
    pub assume_complete: bool,
}

impl Settled {
    /// Whether the dump's layout shows that it holds all of them in this namespace, or in all.
    pub fn is_proven(&self, resource: &ResourceName, namespace: Option<&str>) -> bool {
        let Some(lists) = self.ledger.lists.get(resource) else { return false };
        let has =
            |namespace: Option<&str>| lists.namespaces.contains(&namespace.map(str::to_owned));
        let has_each = |all: &BTreeSet<String>| all.iter().all(|namespace| has(Some(namespace)));
        !self.ledger.errors.contains_key(resource)
            && (has(None) || has(namespace) || self.namespaces.as_ref().is_some_and(has_each))
    }

    /// The same for the objects of a CRD in the dump. The collector leaves out the namespaces that
    /// it leaves out of every other list, and the pods show which those are.
    fn is_custom_proven(&self) -> bool {
        self.ledger.has_custom_resources && self.is_proven(&ResourceName::new("", "pods"), None)
    }

    /// The version that its lists were read at, which an empty list has no object to show.
    pub fn listed_version(&self, resource: &ResourceName) -> Option<String> {
        self.ledger.lists.get(resource)?.version.clone()
    }

    /// `None` where the dump has no object of the resource and says nothing about it.
    pub fn state(
        &self,
        resource: &ResourceName,
        has_objects: bool,
        has_crd: bool,
    ) -> Option<State> {
        let served = self.discovery.as_ref().map(|discovery| discovery.served(resource));
        let is_custom = has_crd || is_custom_group(&resource.group);
        let errors = &self.ledger.errors;
        let crds = ResourceName::new("apiextensions.k8s.io", "customresourcedefinitions");
        let error =
            errors.get(resource).or(errors.get(&every_custom_resource()).filter(|_| is_custom));
        let is_proven = self.is_proven(resource, None) || has_crd && self.is_custom_proven();
        // No word of the operator's turns a kind that a collector never asks for into an empty one.
        let would_hold = !self.ledger.has_layout
            || self.ledger.listed.contains(resource)
            || has_crd && self.ledger.has_custom_resources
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
            (None, _) if has_objects || self.ledger.lists.contains_key(resource) => {
                State::Partial(self.doubt(resource))
            }
            (None, _) => return None,
        })
    }

    /// What a list is that no layout proves, if the rest of it may be in a file that was not read.
    fn unread(&self) -> Option<State> {
        let files = &self.ledger.unread;
        let reason = format!("{RECORDED}: {}", join_some(files, 5));
        (!files.is_empty()).then_some(State::Interrupted(reason))
    }

    fn doubt(&self, resource: &ResourceName) -> String {
        match self.ledger.lists.contains_key(resource) {
            true => "the dump may lack some namespaces".to_owned(),
            false => UNPROVEN.to_owned(),
        }
    }

    /// Helm keeps its records in Secrets and ConfigMaps.
    pub fn helm_storage(&self, has_secrets: bool) -> State {
        let storage = ["secrets", "configmaps"].map(|plural| ResourceName::new("", plural));
        match storage.iter().find_map(|resource| self.ledger.errors.get(resource)) {
            Some(reason) => State::Interrupted(reason.clone()),
            None if let Some(unread) = self.unread() => unread,
            None if self.ledger.has_layout && !has_secrets => {
                State::NotCollected(NEVER_HELD.to_owned())
            }
            None if self.assume_complete => State::Complete,
            None => State::Partial(UNPROVEN.to_owned()),
        }
    }
}
