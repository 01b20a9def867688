//! Each owner's part of the work.

use std::collections::{BTreeMap, BTreeSet};

use upcheck_core::report::route::AddonRoute;
use upcheck_core::report::summary::Section;
use upcheck_core::report::{ClusterReport, Finding, Report};
use upcheck_core::text::{count, join};

use super::view::Row;

pub struct Part<'a> {
    pub owner: Option<&'a str>,
    /// The blockers, and then the warnings, each with the label of its cluster or hop.
    pub findings: Vec<(&'a str, &'a Finding)>,
    /// In a plan, the add-ons to upgrade or replace, each with its cluster.
    pub addons: Vec<(&'a ClusterReport, &'a AddonRoute)>,
}

impl Part<'_> {
    /// `shop: 1 blocker, 2 warnings`.
    pub fn title(&self) -> String {
        let findings = || self.findings.iter().map(|(_, it)| *it);
        let sections = BTreeSet::from_iter(findings().map(Finding::section)).into_iter();
        let addons = (!self.addons.is_empty()).then(|| count(self.addons.len(), "add-on"));
        let totals = join(sections.filter_map(|it| it.total(findings())).chain(addons));
        format!("{}: {totals}", self.owner.unwrap_or("No owner"))
    }
}

/// Sorted by owner, and last what has none. Notes, and findings that do not count, are no tasks.
pub fn parts<'a>(report: &'a Report, rows: &'a [Row<'a>]) -> Vec<Part<'a>> {
    let mut parts = BTreeMap::new();
    let empty = |owner| Part { owner, findings: Vec::new(), addons: Vec::new() };
    let key = |owner: Option<&'a str>| (owner.is_none(), owner);
    let route = Vec::from_iter(report.clusters.iter().flat_map(|it| &it.route));
    for (label, finding) in super::view::findings(rows) {
        let owner = finding.owner.as_deref();
        let is_on_route = finding.section() == Section::Warnings
            && route.iter().any(|it| {
                Some(&it.name) == finding.addon.as_ref() && it.subject == finding.subject
            });
        if is_task(finding) && !is_on_route {
            parts.entry(key(owner)).or_insert_with(|| empty(owner)).findings.push((label, finding));
        }
    }
    for cluster in &report.clusters {
        for addon in &cluster.route {
            let owner = addon.owner.as_deref();
            parts.entry(key(owner)).or_insert_with(|| empty(owner)).addons.push((cluster, addon));
        }
    }
    parts.values_mut().for_each(|part| part.findings.sort_by_key(|(_, it)| it.section()));
    parts.into_values().collect()
}

impl super::Style {
    /// Whether the finding is shown in its owner's part, and so not among the others.
    pub fn gives_to_owner(self, finding: &Finding) -> bool {
        self.by_owner && is_task(finding)
    }
}

fn is_task(finding: &Finding) -> bool {
    finding.section() <= Section::Warnings
}
