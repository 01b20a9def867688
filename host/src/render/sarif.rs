//! SARIF 2.1.0, for code scanning.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde_json::{Value, json};
use upcheck_core::finding::{Location, Severity};
use upcheck_core::hash::sha256;
use upcheck_core::policy::Suppression;
use upcheck_core::report::{Finding, Report};
use upcheck_core::text::{command, count, printable, printable_name};

use super::unchecked::{self, LABEL};
use super::view::{self, Row};

/// GitHub keeps this many results of a run, and rejects a file with five times as many.
const MOST_RESULTS: usize = 5_000;
const NOT_JUDGED: &str = "upcheck/not-judged";
const LEFT_OUT: &str = "upcheck/left-out";

/// The worst comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Error,
    Warning,
    Note,
}

/// One result, before it is written.
struct Alert<'a> {
    rule: String,
    /// The rule's summary.
    summary: &'a str,
    level: Level,
    lines: Vec<String>,
    /// The label of its cluster or hop.
    cluster: &'a str,
    /// What tells it from the others of that cluster, from run to run.
    key: String,
    finding: Option<&'a Finding>,
}

fn message(text: &str) -> Value {
    message_of_lines(&[text.to_owned()])
}

/// In SARIF's plain text, brackets start a link and braces a placeholder.
fn message_of_lines(lines: &[String]) -> Value {
    let lines = Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n");
    let mut out = String::new();
    for (at, c) in lines.char_indices() {
        match c {
            '{' | '}' => out.push(c),
            '[' | ']' => out.push('\\'),
            '\\' if lines[at..].trim_start_matches('\\').starts_with(['[', ']']) => out.push('\\'),
            _ => {}
        }
        out.push(c);
    }
    json!({"text": out})
}

fn uri(path: &str) -> String {
    let encode = |part: &str| {
        form_urlencoded::byte_serialize(part.as_bytes()).collect::<String>().replace('+', "%20")
    };
    let encoded = Vec::from_iter(path.trim_start_matches("./").split('/').map(encode)).join("/");
    if path.starts_with('/') { format!("file://{encoded}") } else { encoded }
}

pub fn render(report: &Report, style: super::Style) -> Result<String> {
    let rows = view::rows(report);
    let (mut alerts, mut notices) = (doubts(&rows), Vec::new());
    let mut notify = |level: Level, text: &str| {
        notices.push(json!({"level": level, "message": message(text)}));
    };
    // Code scanning drops all results of a run that failed, so only one that judged nothing has.
    let has_judged = rows.iter().any(|Row { cluster, .. }| {
        cluster.was_reached() && !cluster.votes.is_empty()
            || !cluster.findings.is_empty()
            || cluster.bare_refusals().next().is_some()
    });
    if !has_judged {
        alerts.iter().for_each(|doubt| notify(Level::Error, &doubt.lines[0]));
    }
    alerts.extend(rows.iter().flat_map(refusals));
    // GitHub ignores suppressions, so a waived finding would stay an open alert.
    let (waived, open): (Vec<_>, Vec<_>) =
        view::findings(&rows).partition(|(_, it)| it.waiver.is_some() && !style.verbose);
    alerts.extend(open.into_iter().map(|(label, it)| finding(label, it, rows.len() > 1)));
    keep_worst(&mut alerts);

    report.stale_waivers().for_each(|notice| notify(Level::Warning, &notice));
    if !waived.is_empty() {
        notify(
            Level::Note,
            &format!("Left out, unless with -v: {}", count(waived.len(), "waived finding")),
        );
    }
    for entry in unchecked::entries(report) {
        notify(Level::Note, &format!("{LABEL}: {}", entry.title()));
    }
    let (name, version) = report.tool.split_once(' ').unwrap_or((&report.tool, ""));
    let rules = BTreeMap::from_iter(alerts.iter().map(|it| (printable(&it.rule), it.summary)));
    let rules = Vec::from_iter(rules.iter().map(|(id, summary)| rule(id, summary)));
    let results = Vec::from_iter(alerts.iter().map(result));
    let scope = Vec::from_iter(report.qualifiers().iter().map(ToString::to_string));
    let mut properties = json!({"verdict": report.verdict, "scope": scope});
    report.state.iter().for_each(|state| properties["state"] = json!(state));
    super::json::pretty(&json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": name, "version": version, "rules": rules}},
            "invocations": [{"executionSuccessful": has_judged, "toolExecutionNotifications": notices}],
            "results": results,
            "properties": properties,
        }],
    }))
}

fn fix(remedy: &str) -> Vec<String> {
    let text = Some(format!("Fix: {remedy}")).filter(|_| !remedy.is_empty()).unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

/// What was not judged, once for all the hops of a plan.
fn doubts<'a>(rows: &'a [Row]) -> Vec<Alert<'a>> {
    let (mut alerts, mut seen) = (Vec::new(), BTreeSet::new());
    for Row { label, cluster } in rows {
        for doubt in cluster.doubts() {
            if !seen.insert((&cluster.name, doubt.clone())) {
                continue;
            }
            let gaps = cluster.gaps.iter().filter(|it| it.required && doubt.ends_with(&it.reason));
            let remedies = BTreeSet::from_iter(gaps.filter_map(|gap| gap.remedy.as_deref()));
            let mut lines = vec![format!("{label}: {doubt}")];
            lines.extend(remedies.into_iter().flat_map(fix));
            alerts.push(Alert {
                rule: NOT_JUDGED.to_owned(),
                summary: "Something that the verdict depends on was not judged",
                level: Level::Error,
                lines,
                cluster: label,
                key: hash(&doubt),
                finding: None,
            });
        }
    }
    alerts
}

fn refusals<'a>(Row { label, cluster }: &'a Row) -> Vec<Alert<'a>> {
    let alerts = cluster.bare_refusals().map(|(plugin, why)| Alert {
        rule: plugin.to_owned(),
        summary: "The plugin votes not-ready",
        level: Level::Error,
        lines: vec![format!("{label}: {why}")],
        cluster: label,
        key: plugin.to_owned(),
        finding: None,
    });
    alerts.collect()
}

fn subject(finding: &Finding) -> Option<String> {
    finding.subject.as_ref().map(|subject| printable_name(&subject.to_string()))
}

fn finding<'a>(cluster: &'a str, finding: &'a Finding, name_cluster: bool) -> Alert<'a> {
    let head =
        [name_cluster.then(|| cluster.to_owned()), subject(finding), Some(finding.message.clone())];
    let mut lines = vec![Vec::from_iter(head.into_iter().flatten()).join(": ")];
    lines.extend(finding.why_not_counted());
    lines.extend(finding.evidence.iter().map(|fact| format!("- {fact}")));
    lines.extend(view::owner_and_source(finding));
    lines.extend(fix(&finding.remedy));
    Alert {
        rule: format!("{}/{}", finding.plugin, finding.rule),
        summary: &finding.summary,
        level: match finding.severity {
            _ if finding.counted => Level::Error,
            Severity::Blocker | Severity::Warning => Level::Warning,
            Severity::Info => Level::Note,
        },
        lines,
        cluster,
        key: finding.id.clone(),
        finding: Some(finding),
    }
}

/// If there are too many, the last one that is kept says so in place of the rest.
fn keep_worst(alerts: &mut Vec<Alert>) {
    if alerts.len() <= MOST_RESULTS {
        return;
    }
    alerts.sort_by_key(|alert| alert.level);
    let rest = alerts.split_off(MOST_RESULTS - 1);
    alerts.push(Alert {
        rule: LEFT_OUT.to_owned(),
        summary: "The report has more results than code scanning keeps",
        level: rest[0].level,
        lines: vec![format!("{} more results are left out. The JSON report has all.", rest.len())],
        cluster: "all",
        key: LEFT_OUT.to_owned(),
        finding: None,
    });
}

fn rule(id: &str, summary: &str) -> Value {
    let help = match id {
        NOT_JUDGED | LEFT_OUT => "See the report in another format.".to_owned(),
        _ => format!("Run {}.", command("upcheck explain {}", &[&id])),
    };
    let (summary, help) = (message(summary), message(&help));
    json!({"id": id, "shortDescription": summary, "fullDescription": summary, "help": help})
}

fn hash(text: &str) -> String {
    sha256(text.as_bytes())[..16].to_owned()
}

/// Code scanning takes no result without a file and line, so a live object's is named after its cluster.
fn location(at: Option<&Location>, cluster: &str) -> Value {
    let (file, line) = match at {
        Some(at) => (at.file.clone(), at.line.max(1)),
        None => (format!("clusters/{}", cluster.replace('/', "_")), 1),
    };
    json!({"artifactLocation": {"uri": uri(&file)}, "region": {"startLine": line}})
}

fn result(alert: &Alert) -> Value {
    let cluster = printable(alert.cluster);
    let at = alert.finding.and_then(|finding| finding.location.as_ref());
    let identity = printable(&format!("{cluster}/{}", alert.key));
    // A run gives suppressions for all its results or for none.
    let suppressions = (alert.finding.into_iter().flat_map(|finding| &finding.waiver))
        .map(|terms| json!({"kind": "external", "justification": printable(&terms.reason)}));
    let mut result = json!({
        "ruleId": printable(&alert.rule),
        "level": alert.level,
        "message": message_of_lines(&alert.lines),
        "locations": [{"physicalLocation": location(at, &cluster)}],
        "partialFingerprints": {"upcheck/v1": identity},
        "suppressions": Vec::from_iter(suppressions),
    });
    // GitHub reads only this fingerprint. Its action makes one, but only from a file that exists.
    if at.is_none_or(|at| at.file == "stdin") {
        result["partialFingerprints"]["primaryLocationLineHash"] =
            format!("{}:1", hash(&identity)).into();
    }
    let Some(finding) = alert.finding else { return result };
    let logical = format!("{cluster}/{}", subject(finding).unwrap_or_default());
    result["locations"][0]["logicalLocations"] =
        json!([{"fullyQualifiedName": logical, "kind": "resource"}]);
    let Finding { severity, phase, counted, owner, source, .. } = finding;
    result["properties"] = json!({
        "severity": severity, "phase": phase, "counted": counted, "owner": owner, "source": source,
    });
    if finding.suppression == Some(Suppression::Baseline) {
        result["baselineState"] = "unchanged".into();
    }
    result
}
