//! JUnit XML: a suite for each cluster, and a test for each plugin.

use std::collections::BTreeSet;

use upcheck_core::finding::{Verdict, Vote};
use upcheck_core::report::summary::Section;
use upcheck_core::report::{ClusterReport, CountedVote, Finding, Report};

use super::html::escape;
use super::view::{self, Row};

pub fn render(report: &Report) -> String {
    let suites: String = view::rows(report).iter().map(suite).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"upcheck\">\n{suites}</testsuites>\n"
    )
}

struct Case<'a> {
    name: &'a str,
    /// `failure`, `error` or `skipped`, and its message.
    ending: Option<(&'static str, String)>,
    lines: Vec<String>,
}

fn suite(Row { label, cluster }: &Row) -> String {
    let mut cases: Vec<Case> = cluster.votes.iter().map(|vote| case(cluster, vote)).collect();
    let of = |cases: &[Case], kind| {
        cases.iter().filter(|it| it.ending.as_ref().is_some_and(|it| it.0 == kind)).count()
    };
    if cluster.verdict == Verdict::Unknown && of(&cases, "error") == 0 {
        let ending = Some(("error", "nothing was judged".to_owned()));
        cases.push(Case { name: "cluster", ending, lines: cluster.doubts() });
    }
    let (label, [failures, errors, skipped]) =
        (escape(label), ["failure", "error", "skipped"].map(|kind| of(&cases, kind)));
    let mut xml = format!(
        "  <testsuite name=\"{label}\" tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\">\n",
        cases.len()
    );
    let properties = [
        ("verdict", cluster.verdict.to_string()),
        ("upgrade", cluster.hop()),
        ("scope", view::narrowing_line(&cluster.scope.narrowing())),
    ];
    let properties = properties
        .map(|(name, value)| format!("<property name=\"{name}\" value=\"{}\"/>", escape(&value)));
    xml += &format!("    <properties>{}</properties>\n", properties.concat());
    for Case { name, ending, lines } in cases {
        let body = Vec::from_iter(lines.iter().map(|line| escape(line))).join("\n");
        let inner = match ending {
            Some((kind, message)) => {
                format!("<{kind} message=\"{}\">{body}</{kind}>", escape(&message))
            }
            None if body.is_empty() => body,
            None => format!("<system-out>{body}</system-out>"),
        };
        xml += &format!(
            "    <testcase classname=\"{label}\" name=\"{}\">{inner}</testcase>\n",
            escape(name)
        );
    }
    xml + "  </testsuite>\n"
}

fn case<'a>(
    cluster: &ClusterReport,
    CountedVote { plugin, vote, reason, counted, .. }: &'a CountedVote,
) -> Case<'a> {
    let ending = match vote {
        _ if !counted => Some(("skipped", format!("advisory: {vote}"))),
        Vote::NotReady => Some(("failure", reason.clone())),
        Vote::Unknown => Some(("error", reason.clone())),
        Vote::NotApplicable => Some(("skipped", reason.clone())),
        Vote::Ready => None,
    };
    let findings =
        cluster.findings.iter().filter(|it| it.plugin == *plugin && it.section() != Section::Notes);
    let gaps = cluster
        .gaps
        .iter()
        .filter(|gap| gap.plugins.contains(plugin) && (gap.required || gap.suppression.is_some()));
    let remedies = gaps.clone().filter(|gap| gap.required).filter_map(|gap| gap.remedy.as_ref());
    let remedies = BTreeSet::from_iter(remedies).into_iter().flat_map(|it| fix(it));
    let gaps = gaps.map(|gap| format!("not read: {}: {}", gap.fact, gap.reason));
    let lines = findings.flat_map(describe).chain(gaps).chain(remedies).collect();
    Case { name: plugin, ending, lines }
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
    let rest =
        (finding.why_not_counted().into_iter().chain(evidence.iter().cloned())).chain(fix(remedy));
    [head].into_iter().chain(rest.map(|line| format!("  {line}"))).collect()
}
