//! The API table, seen from one upgrade.

use common::apis::{Api, ApiTable};
use upcheck_sdk::{Cluster, Error, Result, Version};

pub struct Hop {
    pub table: ApiTable,
    pub current: Option<Version>,
    pub target: Version,
}

impl Hop {
    pub fn of(cluster: &Cluster) -> Result<Self> {
        let table = ApiTable::load()?;
        Ok(Self { table, current: cluster.current().ok(), target: cluster.target()? })
    }

    /// For rules whose needs are all optional, and which therefore also run under `--no-cluster`.
    pub fn of_live(cluster: &Cluster) -> Result<Self> {
        if cluster.is_absent() {
            return Err(Error::not_applicable("there is no cluster"));
        }
        Self::of(cluster)
    }

    /// The release that removes `api`, if this upgrade crosses it.
    pub fn removes(&self, api: &Api) -> Option<Version> {
        api.removed_between(self.current, self.target)
    }

    pub fn replacement(&self, api: &Api) -> Option<&Api> {
        self.table.replacement(api, self.current, self.target)
    }

    /// `use policy/v1`, to end a sentence about `api` with.
    pub fn advice(&self, api: &Api) -> String {
        let Some(new) = self.replacement(api) else { return "nothing replaces it".into() };
        let name = new.instead_of(api);
        match new.since.filter(|since| self.current.is_some_and(|at| at.is_before(*since))) {
            Some(since) => format!("use {name} once the cluster runs {since}"),
            None => format!("use {name}"),
        }
    }
}
