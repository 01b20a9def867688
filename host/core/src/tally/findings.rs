//! From the findings that a plugin emitted to those of the report.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::run::PluginRun;
use crate::finding::{EmittedFinding, Phase, Severity};
use crate::policy::Policy;
use crate::report::Finding;

/// Findings that share an id become one, the most severe, with the others as its evidence.
pub fn of_run(run: &PluginRun, policy: &Policy) -> Vec<Finding> {
    let manifest = &run.plugin.manifest;
    let mut emitted = run.outcome.findings.clone();
    emitted.retain(EmittedFinding::is_finding);
    emitted.sort_by(|a, b| b.severity.cmp(&a.severity).then_with(|| a.message.cmp(&b.message)));
    let mut findings = BTreeMap::<String, Finding>::new();
    let mut previous = BTreeMap::new();
    for finding in emitted {
        let (id, rule) = (finding.id(&manifest.id), &manifest.rules[&finding.rule]);
        let words = (finding.message.clone(), finding.evidence.clone());
        let is_repeat = previous.insert(id.clone(), words.clone()) == Some(words);
        let is_of_verify = rule.phase == Phase::Verify;
        let earlier = finding.extra.phase.filter(|_| !is_of_verify);
        let phase = earlier.map_or(rule.phase, |phase| phase.min(rule.phase));
        let pending = finding.extra.pending && is_of_verify && finding.severity > Severity::Info;
        if let Some(first) = findings.get_mut(&id) {
            first.phase = first.phase.min(phase);
            first.pending &= pending || finding.severity < first.severity;
            if !is_repeat {
                first
                    .evidence
                    .extend((finding.message != first.message).then_some(finding.message));
                first.evidence.extend(finding.evidence);
                first.related.extend(finding.related);
            }
            continue;
        }
        let reported = Finding {
            id: id.clone(),
            plugin: manifest.id.clone(),
            rule: finding.rule,
            severity: finding.severity,
            phase,
            counted: false,
            manual: finding.extra.manual && finding.severity == Severity::Info,
            pending,
            suppression: None,
            summary: rule.summary.clone(),
            message: finding.message,
            remedy: finding.remedy.as_ref().unwrap_or(&rule.remedy).trim().to_owned(),
            brief: finding.extra.brief,
            addon: finding.extra.addon,
            subject: finding.subject,
            source: None,
            owner: None,
            related: finding.related,
            evidence: finding.evidence,
            location: finding.extra.location,
            waiver: None,
        };
        findings.insert(id, reported);
    }
    let findings = findings.into_values().filter(|it| !policy.is_shown(&it.id, it.severity));
    let weigh = |finding: Finding| {
        let (suppression, waiver) = policy.suppression(&finding.to_ref()).unzip();
        let counted = suppression.is_none() && policy.fail_on.counts(finding.severity);
        Finding { counted, suppression, waiver: waiver.flatten(), ..finding }
    };
    findings.map(weigh).collect()
}

/// The worst first.
pub fn sort(findings: &mut [Finding]) {
    findings.sort_by_cached_key(|f| {
        // What is wrong with the whole cluster comes before what follows from it.
        let cause = (f.phase, f.subject.is_some(), f.plugin.clone(), f.rule.clone());
        (Reverse(f.severity), cause, f.subject.clone(), f.id.clone())
    });
}
