//! The managed clusters, and those that only the planned manifests mention.

use std::collections::BTreeMap;

use common::policy::RAN_GROUP;
use common::{Labelled, needs};
use serde_json::Value;
use upcheck_sdk::k8s::{LabelSelector, Labels, Requirement};

use crate::sources::Sources;

pub const CLUSTER_GROUP: &str = "cluster.open-cluster-management.io";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    No,
    /// It depends on what is not known of the cluster.
    Maybe,
    Yes,
}

#[derive(Default)]
pub struct ManagedCluster {
    labels: Labels,
    /// It may have more labels than these.
    has_partial_labels: bool,
    /// It is a ManagedCluster, or the plan makes it one.
    pub exists: bool,
    /// The hub knows it already.
    pub is_live: bool,
    /// It is the cluster that is being checked.
    pub is_local: bool,
}

impl ManagedCluster {
    pub fn matches(&self, requirements: &[Requirement]) -> Match {
        let one = |requirement: &Requirement| match requirement.matches(&self.labels) {
            true => Match::Yes,
            false if self.has_partial_labels && !self.labels.contains_key(&requirement.key) => {
                Match::Maybe
            }
            false => Match::No,
        };
        requirements.iter().map(one).min().unwrap_or(Match::Yes)
    }
}

#[derive(Default)]
pub struct ManagedClusters {
    pub clusters: BTreeMap<String, ManagedCluster>,
}

needs!(["clusters", "planned"] => Labelled);

impl ManagedClusters {
    pub fn read(sources: &mut Sources) -> Self {
        let mut managed = Self::default();
        for ((_, name), item) in sources.merged("clusters", CLUSTER_GROUP, "ManagedCluster") {
            let Labelled { metadata } = item.value;
            let is_live = !item.is_planned || item.replaced.is_some();
            // Applying a manifest keeps the labels that controllers added, `name` among them.
            let mut labels = item.replaced.map(|live| live.metadata.labels).unwrap_or_default();
            labels.extend(metadata.labels);
            labels.entry("name".to_owned()).or_insert_with(|| name.clone());
            let is_local =
                name == "local-cluster" || labels.get("local-cluster").is_some_and(|v| v == "true");
            managed.clusters.insert(
                name,
                ManagedCluster {
                    labels,
                    has_partial_labels: false,
                    exists: true,
                    is_live,
                    is_local,
                },
            );
        }
        let sites = sources.planned::<Value>(RAN_GROUP, "SiteConfig");
        let instances =
            sources.planned::<Value>("siteconfig.open-cluster-management.io", "ClusterInstance");
        let specs = (sites.iter().filter_map(|site| site["spec"]["clusters"].as_array()).flatten())
            .chain(instances.iter().map(|instance| &instance["spec"]));
        for name in specs.filter_map(|spec| spec["clusterName"].as_str()) {
            managed.add_by_name(name).exists = true;
        }
        managed
    }

    /// Adds a cluster that is known only by its name.
    pub fn add_by_name(&mut self, name: &str) -> &mut ManagedCluster {
        self.clusters.entry(name.to_owned()).or_insert_with(|| ManagedCluster {
            labels: Labels::from([("name".to_owned(), name.to_owned())]),
            has_partial_labels: true,
            ..ManagedCluster::default()
        })
    }

    /// Adds a cluster with just the labels that a planned selector asks for, unless there is one.
    pub fn add_matching(&mut self, requirements: &[Requirement]) {
        if self.selected(requirements).next().is_some() {
            return;
        }
        let labels: Labels = (requirements.iter())
            .filter(|requirement| matches!(requirement.operator.as_str(), "In" | "Exists"))
            .map(|wanted| (wanted.key.clone(), wanted.values.first().cloned().unwrap_or_default()))
            .collect();
        let pairs = Vec::from_iter(labels.iter().map(|(key, value)| format!("{key}={value}")));
        let name = match labels.get("name") {
            Some(name) if !self.clusters.contains_key(name) => name.clone(),
            _ if pairs.is_empty() => "any cluster".to_owned(),
            _ => format!("any cluster labelled {}", pairs.join(",")),
        };
        self.clusters.insert(
            name,
            ManagedCluster { labels, has_partial_labels: true, ..ManagedCluster::default() },
        );
    }

    pub fn selected(&self, requirements: &[Requirement]) -> impl Iterator<Item = &String> {
        let clusters = self.clusters.iter();
        clusters
            .filter(|(_, entry)| entry.matches(requirements) == Match::Yes)
            .map(|(name, _)| name)
    }

    pub fn is_local(&self, name: &str) -> bool {
        self.clusters.get(name).is_some_and(|entry| entry.is_local)
    }
}

/// One form for both halves of a selector, so that two can be compared.
pub fn requirements(selector: &LabelSelector) -> Vec<Requirement> {
    let equal = selector.match_labels.iter().map(|(key, value)| one_of(key, [value.clone()]));
    equal.chain(selector.match_expressions.iter().cloned()).collect()
}

pub fn one_of(key: &str, values: impl IntoIterator<Item = String>) -> Requirement {
    Requirement { key: key.to_owned(), operator: "In".to_owned(), values: Vec::from_iter(values) }
}
