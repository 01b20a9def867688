//! The pods that the pod network or cluster DNS cannot do without.

use common::table;
use upcheck_sdk::Result;
use upcheck_sdk::k8s::Labels;

/// The label, as `key=value`, and the role of each row of `data/network-pods.tsv`.
#[derive(Default)]
pub struct Roles(Vec<(String, String)>);

impl Roles {
    pub fn load() -> Result<Self> {
        table::rows(include_str!("../data/network-pods.tsv")).map(Self)
    }

    pub fn of(&self, labels: &Labels) -> Option<&str> {
        let has = |(key, value): (&str, &str)| labels.get(key).is_some_and(|set| set == value);
        let found = self.0.iter().find(|(label, _)| label.split_once('=').is_some_and(has));
        found.map(|(_, role)| role.as_str())
    }
}
