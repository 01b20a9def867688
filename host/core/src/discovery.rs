//! What an API server says that it serves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::coverage::State;
use crate::resource::{ALWAYS_SERVED, ResourceName, always_served};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Discovery {
    /// Whether the list of groups was read.
    #[serde(flatten)]
    pub state: State,
    /// Each group's versions, the preferred one first.
    pub groups: BTreeMap<String, Vec<GroupVersion>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GroupVersion {
    pub version: String,
    #[serde(flatten)]
    pub state: State,
    pub resources: Vec<Resource>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Resource {
    pub name: String,
    pub kind: String,
    pub namespaced: bool,
}

pub enum Served<'a> {
    At(&'a str, &'a Resource),
    /// The name asks for one version, and the resource exists only at others.
    AtOtherVersions,
    No,
    Unknown(State),
}

impl Discovery {
    pub fn failed(state: State) -> Self {
        Self { state, groups: BTreeMap::new() }
    }

    /// `No` takes fresh discovery of every version of the group.
    pub fn served(&self, name: &ResourceName) -> Served<'_> {
        if !self.state.is_complete() {
            return Served::Unknown(self.state.clone());
        }
        let versions = self.groups.get(&name.group).map_or(&[][..], Vec::as_slice);
        let wanted = |version: &str| name.version.as_deref().is_none_or(|pinned| pinned == version);
        let (fresh, stale): (Vec<_>, Vec<_>) = versions.iter().partition(|v| v.state.is_complete());
        let mut elsewhere = false;
        for GroupVersion { version, resources, .. } in fresh {
            match resources.iter().find(|resource| resource.name == name.plural) {
                Some(resource) if wanted(version) => return Served::At(version, resource),
                found => elsewhere |= found.is_some(),
            }
        }
        match stale.first() {
            Some(version) => Served::Unknown(version.state.clone()),
            None if elsewhere => Served::AtOtherVersions,
            None => (self.flaw_in(&name.group).or_else(|| self.missing_group()))
                .map_or(Served::No, |reason| Served::Unknown(State::Failed(reason))),
        }
    }

    /// Why the list of groups cannot be whole.
    pub fn missing_group(&self) -> Option<String> {
        let (group, plurals) = ALWAYS_SERVED.iter().find(|it| !self.groups.contains_key(it.0))?;
        Some(lacks(group, plurals[0]))
    }

    /// Why what a group says that it serves cannot be all.
    fn flaw_in(&self, group: &str) -> Option<String> {
        let versions = self.groups.get(group)?;
        let has =
            |plural: &str| versions.iter().flat_map(|it| &it.resources).any(|it| it.name == plural);
        if let Some(plural) = always_served(group).iter().find(|plural| !has(plural)) {
            return Some(lacks(group, plural));
        }
        let is_blank = versions.is_empty() || versions.iter().any(|it| it.resources.is_empty());
        is_blank
            .then(|| format!("discovery of {group} lists no resources: its APIService may be down"))
    }

    /// Each resource's group, plural and kind.
    pub fn resources(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.groups.iter().flat_map(|(group, versions)| {
            let resources = versions.iter().flat_map(|version| &version.resources);
            resources.map(move |resource| (&**group, &*resource.name, &*resource.kind))
        })
    }

    pub fn is_namespaced(&self, group: &str, kind: &str) -> Option<bool> {
        let mut resources = self.groups.get(group)?.iter().flat_map(|version| &version.resources);
        resources.find(|resource| resource.kind == kind).map(|resource| resource.namespaced)
    }
}

fn lacks(group: &str, plural: &str) -> String {
    format!("API discovery lacks {}, which every cluster serves", ResourceName::new(group, plural))
}
