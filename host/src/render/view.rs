//! What every format for people says, in plain words and in one order.

use std::collections::BTreeSet;

use upcheck_core::finding::Phase;
use upcheck_core::report::summary::Qualifier;
use upcheck_core::report::{ClusterReport, Finding, Report};
use upcheck_core::text::{groups, join_some, printable_name};

/// On one line: the flags as they were typed, then each remark.
pub fn qualifier_line(qualifiers: &[Qualifier]) -> String {
    let (mut flags, mut remarks) = (Vec::new(), Vec::new());
    for qualifier in qualifiers {
        match qualifier {
            Qualifier::Flag(flag) => flags.push(flag.as_str()),
            Qualifier::Remark(remark) => remarks.push(remark.as_str()),
        }
    }
    let flags = flags.join(" ");
    if !flags.is_empty() {
        remarks.insert(0, &flags);
    }
    remarks.join("; ")
}

/// A heading over one cluster's part of the report. In a fleet, it names the cluster.
pub fn titled(title: &str, cluster: &ClusterReport, report: &Report) -> String {
    match report.clusters.len() {
        1 => title.to_owned(),
        _ => format!("{title}: {}", cluster.name),
    }
}

/// What follows a rule's name: `, before nodes`. All rules of a verification have one phase.
pub fn when(phase: Phase) -> String {
    if phase == Phase::Verify { String::new() } else { format!(", {}", phase.when()) }
}

/// A cluster, or one hop of its plan.
pub struct Row<'a> {
    pub label: String,
    pub cluster: &'a ClusterReport,
}

/// The findings of one rule in one section.
pub struct Cause<'a> {
    pub first: &'a Finding,
    pub items: Vec<Item<'a>>,
}

/// Findings that differ only in their subject and cluster.
pub struct Item<'a> {
    pub first: &'a Finding,
    pub places: Vec<(&'a str, &'a Finding)>,
}

impl<'a> Item<'a> {
    pub fn of(label: &'a str, finding: &'a Finding) -> Self {
        Self { first: finding, places: vec![(label, finding)] }
    }

    /// What holds for all of them.
    pub fn evidence(&self) -> Vec<&'a String> {
        let is_shared =
            |fact: &&String| self.places.iter().all(|(_, finding)| finding.evidence.contains(fact));
        self.first.evidence.iter().filter(is_shared).collect()
    }

    pub fn subjects(&self) -> Vec<String> {
        let subjects =
            self.places.iter().map(|(_, finding)| finding.place()).filter(|it| !it.is_empty());
        groups(subjects, String::clone).into_iter().map(|mut same| same.remove(0)).collect()
    }

    /// Where they are defined, and whose they are: each with its label, if it is known.
    pub fn ownership(&self, shown: usize) -> Vec<(&'static str, String)> {
        let findings = || self.places.iter().map(|(_, finding)| finding);
        let sources = findings().filter_map(|it| Some(it.source.as_ref()?.to_string()));
        let owners = findings().filter_map(|it| it.owner.clone());
        let all =
            [("Source", BTreeSet::from_iter(sources)), ("Owner", BTreeSet::from_iter(owners))];
        let known = all.into_iter().filter(|(_, names)| !names.is_empty());
        known.map(|(label, names)| (label, join_some(names, shown))).collect()
    }

    pub fn clusters(&self) -> Vec<&'a str> {
        groups(self.places.iter().map(|(label, _)| *label), |label| *label)
            .iter()
            .map(|same| same[0])
            .collect()
    }
}

/// What to show and what to count. No add-on hides behind "and 2 more".
pub fn cut<T>(items: &[T], shown: usize, finding: impl Fn(&T) -> &Finding) -> (&[T], &[T]) {
    let addons =
        items.iter().rposition(|it| finding(it).addon.is_some()).map_or(0, |last| last + 1);
    items.split_at(items.len().min(shown).max(addons))
}

/// Over several clusters, evidence may differ within an item: it names each one's nodes and pods.
pub fn causes<'a>(
    found: impl Iterator<Item = (&'a str, &'a Finding)>,
    across_clusters: bool,
) -> Vec<Cause<'a>> {
    let key = |f: &'a Finding| (f.section(), f.phase, &f.plugin, &f.rule);
    let mut found: Vec<_> = found.collect();
    // What is wrong with a whole cluster comes before what follows from it.
    found.sort_by_key(|(_, f)| (f.section(), f.phase, f.subject.is_some(), &f.plugin, &f.rule));
    let cause = |places: Vec<(&'a str, &'a Finding)>| {
        let first = places[0].1;
        let alike = groups(places, |&(_, f)| {
            (
                &f.message,
                &f.remedy,
                &f.location,
                f.severity,
                f.suppression,
                &f.waiver,
                (!across_clusters).then_some(&f.evidence),
            )
        });
        Cause {
            first,
            items: alike.into_iter().map(|places| Item { first: places[0].1, places }).collect(),
        }
    };
    groups(found, |(_, finding)| key(finding)).into_iter().map(cause).collect()
}

/// Each distinct line, with the rows of which it is said.
pub fn lines_by_row<'a, I: IntoIterator<Item = String>>(
    rows: &'a [Row],
    lines: impl Fn(&'a ClusterReport) -> I,
) -> Vec<(String, Vec<&'a str>)> {
    let all = rows
        .iter()
        .flat_map(|row| lines(row.cluster).into_iter().map(move |line| (line, &*row.label)));
    let merge = |same: Vec<(String, &'a str)>| {
        let mut labels = Vec::from_iter(same.iter().map(|(_, label)| *label));
        labels.dedup();
        (same[0].0.clone(), labels)
    };
    groups(all, |(line, _)| line.clone()).into_iter().map(merge).collect()
}

pub fn findings<'a>(rows: &'a [Row<'a>]) -> impl Iterator<Item = (&'a str, &'a Finding)> {
    rows.iter().flat_map(|row| row.cluster.findings.iter().map(|finding| (&*row.label, finding)))
}

/// A line for each, as far as they are known.
pub fn owner_and_source(finding: &Finding) -> impl Iterator<Item = String> {
    let owner = finding.owner.iter().map(|owner| format!("Owner: {owner}"));
    let source = finding.source.iter().map(|source| format!("Source: {source}"));
    owner.chain(source).map(|line| printable_name(&line))
}

/// Runs of prose and of `code`, in turn. Backticks that do not pair off simply are prose.
pub fn spans(line: &str) -> Vec<(bool, &str)> {
    if line.matches('`').count() % 2 == 1 || line.contains("``") {
        return vec![(false, line)];
    }
    line.split('`')
        .enumerate()
        .map(|(index, span)| (index % 2 == 1, span))
        .filter(|(_, span)| !span.is_empty())
        .collect()
}

pub fn rows(report: &Report) -> Vec<Row<'_>> {
    let rows = report.clusters.iter().flat_map(|first| {
        first.hops().enumerate().map(|(index, cluster)| {
            let hop = if first.later_hops.is_empty() {
                String::new()
            } else {
                format!(" (hop {})", index + 1)
            };
            Row { label: format!("{}{hop}", first.name), cluster }
        })
    });
    rows.collect()
}
