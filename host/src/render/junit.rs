//! JUnit XML: a suite for each cluster, and a test for each plugin.

use std::collections::BTreeSet;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Property, TestCase, TestCaseStatus, TestSuite};
use upcheck_core::finding::{Verdict, Vote};
use upcheck_core::report::summary::Section;
use upcheck_core::report::{ClusterReport, CountedVote, Finding, Report};
use upcheck_core::text::printable;

use super::view::{self, Row};

pub fn render(report: &Report, _: super::Style) -> Result<String> {
    let mut xml = quick_junit::Report::new("upcheck");
    xml.add_test_suites(view::rows(report).iter().map(suite));
    Ok(xml.to_string()?)
}

fn suite(Row { label, cluster }: &Row) -> TestSuite {
    let mut suite = TestSuite::new(printable(label));
    suite.add_properties(
        [
            ("verdict", cluster.verdict.to_string()),
            ("upgrade", cluster.hop()),
            ("scope", view::qualifier_line(&cluster.scope.qualifiers())),
        ]
        .map(|(name, value)| Property::new(name, printable(&value))),
    );
    let unchecked =
        cluster.unchecked.iter().map(|it| Property::new("unchecked", printable(&it.what)));
    suite.add_properties(unchecked);
    suite.add_properties(cluster.state.map(|state| Property::new("state", state.to_string())));
    for vote @ CountedVote { plugin, reason, .. } in &cluster.votes {
        let (status, message) = match vote.vote {
            own if !vote.counted => (TestCaseStatus::skipped(), &format!("advisory: {own}")),
            Vote::NotReady => (TestCaseStatus::non_success(NonSuccessKind::Failure), reason),
            Vote::Unknown => (TestCaseStatus::non_success(NonSuccessKind::Error), reason),
            Vote::NotApplicable => (TestCaseStatus::skipped(), reason),
            Vote::Ready => (TestCaseStatus::success(), reason),
        };
        suite.add_test_case(case(label, plugin, status, message, details(cluster, plugin)));
    }
    if cluster.verdict == Verdict::Unknown && suite.errors == 0 {
        let status = TestCaseStatus::non_success(NonSuccessKind::Error);
        suite.add_test_case(case(
            label,
            "cluster",
            status,
            "nothing was checked",
            cluster.doubts(),
        ));
    }
    suite
}

/// A test that passes has no message, and its lines are its output. Any other repeats its message
/// in its text, which is all that GitLab shows.
fn case(
    label: &str,
    name: &str,
    status: TestCaseStatus,
    message: &str,
    lines: Vec<String>,
) -> TestCase {
    let mut case = TestCase::new(printable(name), status);
    case.set_classname(printable(label)).status.set_message(printable(message));
    let passes = matches!(case.status, TestCaseStatus::Success { .. });
    let lines = (!passes).then_some(message).into_iter().chain(lines.iter().map(String::as_str));
    let text = Vec::from_iter(lines.filter(|line| !line.is_empty()).map(printable)).join("\n");
    match passes {
        _ if text.is_empty() => {}
        true => case.system_out = Some(text.into()),
        false => _ = case.status.set_description(text),
    }
    case
}

/// A plugin's findings and gaps.
fn details(cluster: &ClusterReport, plugin: &String) -> Vec<String> {
    let findings =
        cluster.findings.iter().filter(|it| it.plugin == *plugin && it.section() != Section::Notes);
    let gaps = cluster
        .gaps
        .iter()
        .filter(|gap| gap.plugins.contains(plugin) && (gap.required || gap.suppression.is_some()));
    let remedies = gaps.clone().filter(|gap| gap.required).filter_map(|gap| gap.remedy.as_ref());
    let remedies = BTreeSet::from_iter(remedies).into_iter().flat_map(|it| fix(it));
    let gaps = gaps.map(|gap| format!("not read: {}: {}", gap.fact, gap.reason));
    findings.flat_map(describe).chain(gaps).chain(remedies).collect()
}

/// A remedy alone may have lines of its own.
fn fix(remedy: &str) -> impl Iterator<Item = String> {
    let labels = std::iter::once("Fix: ").chain(std::iter::repeat("     "));
    labels.zip(remedy.lines()).map(|(label, line)| format!("{label}{line}"))
}

fn describe(finding: &Finding) -> Vec<String> {
    let Finding { severity, rule, message, evidence, remedy, .. } = finding;
    let place = Some(finding.place()).filter(|it| !it.is_empty()).map(|it| it + ": ");
    let head = format!("{severity} {rule}: {}{message}", place.unwrap_or_default());
    let rest = (finding.why_not_counted().into_iter().chain(evidence.iter().cloned()))
        .chain(view::owner_and_source(finding))
        .chain(fix(remedy));
    [head].into_iter().chain(rest.map(|line| format!("  {line}"))).collect()
}
