//! The snapshot from before an upgrade: whether it is of the same cluster, and what it answers.

use std::sync::Arc;

use serde_json::Value;
use upcheck_core::cluster::Provenance;
use upcheck_core::coverage::State;
use upcheck_core::manifest::Need;

use super::Snapshot;
use super::finder::Finder;
use super::need_data::NeedData;

impl Snapshot {
    /// `None` if nothing in them tells.
    pub fn is_same_cluster(&self, other: &Self) -> Option<bool> {
        let uids = self.cluster.uid.clone().zip(other.cluster.uid.clone());
        let (own, theirs) = uids.or_else(|| self.api_service_uid().zip(other.api_service_uid()))?;
        Some(own == theirs)
    }

    /// The API server creates this Service once, for a cluster's whole life.
    fn api_service_uid(&self) -> Option<String> {
        let mut services = self.listings.iter().filter(|it| it.query.resource.is_core("services"));
        services.find_map(|listing| {
            let mut finder = Finder::new(listing);
            let service: Value =
                serde_json::from_str(finder.find(Some("default"), "kubernetes")?).ok()?;
            service["metadata"]["uid"].as_str().map(str::to_owned)
        })
    }

    pub fn set_before(&mut self, before: Arc<Self>) {
        // Only a saved snapshot has hashed its fields already.
        if self.provenance != Provenance::Saved {
            self.hash_key = before.hash_key;
        }
        self.before = Some(before);
    }

    pub(super) fn earlier_data(&self, need: &Need) -> NeedData {
        let need = need.without_before();
        let nothing = |reason: &str| {
            let mut data = NeedData::new(&need, &Self::default());
            data.state = State::NotCollected(reason.to_owned());
            data
        };
        let Some(before) = &self.before else { return nothing("there is no earlier snapshot") };
        if need.fields.has_hashes() && before.hash_key != self.hash_key {
            return nothing("the hashed fields of two saved snapshots cannot be compared");
        }
        let mut data = NeedData::new(&need, before);
        if let Some(reason) = data.state.reason_mut() {
            *reason = format!("before the upgrade, {reason}");
        }
        data
    }
}
