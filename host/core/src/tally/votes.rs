//! The vote table: how a plugin's run becomes the vote that is counted, and the votes a verdict.

use std::collections::{BTreeMap, BTreeSet};

use super::run::PluginRun;
use crate::finding::{Outcome, Severity, Verdict, Vote};
use crate::policy::Policy;
use crate::report::summary::count_worst;
use crate::report::{CountedVote, Finding};
use crate::text::{join, join_some};
use crate::version::KubeVersion;

/// What the host knows about a run, whatever the plugin claims.
struct VoteInput<'a> {
    /// The severity of each finding that counts.
    counting: Vec<Severity>,
    /// Each required need that is not complete, with the name of its fact.
    incomplete: BTreeMap<&'a str, &'a str>,
    /// Each need that the plugin reported as missing, with why it matters. An accepted gap is not here.
    missing: BTreeMap<&'a str, &'a str>,
    target: Option<KubeVersion>,
    reviewed_through: Option<KubeVersion>,
}

/// A reason is one line of the report. The list of gaps has the rest.
const MISSING_NEEDS_SHOWN: usize = 3;

/// Names the facts of the required needs that are not complete. A need that the plugin reported as
/// missing is left out, because it has a reason of its own.
fn unread(input: &VoteInput) -> Option<String> {
    let unexplained =
        input.incomplete.iter().filter(|(need, _)| !input.missing.contains_key(*need));
    let facts = BTreeSet::from_iter(unexplained.map(|(_, fact)| fact));
    (!facts.is_empty()).then(|| format!("could not read {}", join_some(facts, 2)))
}

/// Why the plugin says that it cannot decide: the needs that it is missing, then its own reason.
fn plugin_doubts(outcome: &Outcome, input: &VoteInput) -> Vec<String> {
    let mut by_reason: Vec<(&str, Vec<&str>)> = Vec::new();
    for (need, why) in input.missing.iter().take(MISSING_NEEDS_SHOWN) {
        match by_reason.iter_mut().find(|(earlier, _)| earlier == why) {
            Some((_, needs)) => needs.push(need),
            None => by_reason.push((why, vec![need])),
        }
    }
    let doubt = |(why, needs): (&str, Vec<&str>)| format!("could not read {}: {why}", join(needs));
    let mut doubts = Vec::from_iter(by_reason.into_iter().map(doubt));
    if input.missing.len() > MISSING_NEEDS_SHOWN {
        doubts.push(format!("and {} more", input.missing.len() - MISSING_NEEDS_SHOWN));
    }
    match &outcome.vote {
        Some((Vote::Unknown, reason)) if !reason.is_empty() => doubts.push(reason.clone()),
        Some((Vote::Unknown, _)) | None if doubts.is_empty() => {
            doubts.push("the plugin could not decide".to_owned());
        }
        _ => {}
    }
    doubts
}

/// The vote that counts, and why. The first row that matches wins.
fn counted_vote(outcome: &Outcome, input: &VoteInput) -> (Vote, String) {
    let (claimed, reason) = outcome.vote.clone().unwrap_or((Vote::Unknown, String::new()));
    // With a blocker, "not ready" is about that blocker, and lapses with it.
    let is_bare = claimed == Vote::NotReady
        && outcome.findings.iter().all(|it| it.severity != Severity::Blocker);

    let unread = unread(input);
    let opened_a_gap = (input.incomplete.keys())
        .any(|need| outcome.opened.contains(*need) && !input.missing.contains_key(need));
    let mut doubts = plugin_doubts(outcome, input);
    if opened_a_gap && !doubts.is_empty() {
        doubts.splice(..0, unread.clone());
    }
    let doubt = outcome.fault.clone().or((!doubts.is_empty()).then(|| doubts.join("; ")));

    if !input.counting.is_empty() || is_bare {
        let reason = match count_worst(&input.counting) {
            _ if claimed == Vote::NotReady && !reason.is_empty() => reason,
            Some(count) => count,
            None => "the plugin gave no reason".to_owned(),
        };
        let more = doubt.or(unread).map(|doubt| format!("; there may be more: {doubt}"));
        return (Vote::NotReady, reason + &more.unwrap_or_default());
    }
    if let Some(doubt) = doubt {
        return (Vote::Unknown, doubt);
    }
    if claimed == Vote::NotApplicable && !opened_a_gap {
        return (Vote::NotApplicable, reason);
    }
    match unread.or_else(|| unreviewed(input)) {
        Some(doubt) => (Vote::Unknown, doubt),
        None if claimed == Vote::NotReady => (Vote::Ready, String::new()),
        None => (Vote::Ready, reason),
    }
}

fn unreviewed(input: &VoteInput) -> Option<String> {
    let reviewed = input.reviewed_through?;
    match input.target {
        None => Some("the target version is not known".to_owned()),
        Some(target) => (target.minor > reviewed.minor).then(|| {
            format!("its data ends at {reviewed}: use a newer release of it to check {target}")
        }),
    }
}

/// A run in which no plugin checked anything is unknown, unless the user picked the plugins.
pub fn verdict(votes: &[Vote], picked: bool) -> Verdict {
    if votes.contains(&Vote::NotReady) {
        Verdict::Blocked
    } else if votes.contains(&Vote::Unknown) || !(picked || votes.contains(&Vote::Ready)) {
        Verdict::Unknown
    } else {
        Verdict::Ready
    }
}

/// `findings` are those of this run.
pub fn of_run(
    run: &PluginRun,
    target: Option<KubeVersion>,
    findings: &[Finding],
    policy: &Policy,
) -> CountedVote {
    let manifest = &run.plugin.manifest;
    let lookups = (run.blocked_lookups())
        .map(|(name, kind, hosts)| (name, hosts.first().map_or(kind.name(), String::as_str)));
    let incomplete: BTreeMap<&str, &str> = (run.incomplete())
        .filter(|(name, _)| run.is_required(name))
        .map(|(name, need)| {
            (name, if manifest.needs[name].before { name } else { need.source.short_name() })
        })
        .chain(lookups)
        .collect();
    let lacks_a_fact = |rule: &str| incomplete.keys().any(|need| manifest.rules[rule].reads(need));
    let counts = |it: &&Finding| it.counts_in_vote(policy.fail_on);
    let input = VoteInput {
        counting: findings.iter().filter(counts).map(|finding| finding.severity).collect(),
        incomplete: incomplete.clone(),
        missing: (run.outcome.missing.iter())
            .filter(|(need, _)| !run.suppressed.contains_key(*need))
            .map(|(need, why)| (&**need, &**why))
            .collect(),
        target,
        reviewed_through: manifest.reviewed_through,
    };
    let (vote, reason) = counted_vote(&run.outcome, &input);

    // Where the doubt does not come from a gap, nothing says which rule it belongs to.
    let is_unexplained = run.outcome.fault.is_some()
        || vote == Vote::Unknown && (incomplete.is_empty() || target.is_none());
    let rules = run.selected.rules.iter().filter(|_| vote != Vote::NotApplicable);
    let (unjudged_rules, judged_rules) =
        rules.map(|rule| (*rule).to_owned()).partition(|rule| is_unexplained || lacks_a_fact(rule));
    CountedVote {
        plugin: manifest.id.clone(),
        version: manifest.version.clone(),
        digest: run.plugin.digest.clone(),
        source: run.plugin.source.clone(),
        replaces: run.plugin.replaces.clone(),
        vote,
        reason,
        // One that could not be loaded has not been tried, and is never skipped.
        counted: !policy.advisory.contains(&manifest.id) || run.plugin.unavailable.is_some(),
        judged_rules,
        unjudged_rules,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finding::{EmittedFinding, Extra, FailOn};
    use Vote::{NotApplicable, NotReady, Ready, Unknown};

    /// Counts a run in which the plugin claimed `vote`, and each word of `events` happened.
    fn counted(vote: Vote, events: &str) -> Vote {
        let happened = |event: &str| events.split(' ').any(|word| word == event);
        let finding = |severity: Severity| EmittedFinding {
            rule: "rule".into(),
            severity,
            message: String::new(),
            subject: None,
            key: None,
            related: Vec::new(),
            evidence: Vec::new(),
            remedy: None,
            extra: Extra::default(),
        };
        let severities = [Severity::Info, Severity::Warning, Severity::Blocker];
        let outcome = Outcome {
            vote: Some((vote, String::new())),
            fault: happened("fault").then(|| "trap".into()),
            findings: severities
                .into_iter()
                .filter(|s| happened(&s.to_string()))
                .map(finding)
                .collect(),
            opened: happened("opened").then(|| "pods".to_owned()).into_iter().collect(),
            ..Outcome::default()
        };
        let fail_on = if happened("strict") { FailOn::Warning } else { FailOn::Blocker };
        let counting = outcome.findings.iter().map(|finding| finding.severity);
        let input = VoteInput {
            counting: counting.filter(|it| fail_on.counts(*it) && !happened("waived")).collect(),
            incomplete: happened("gap").then_some(("pods", "pods")).into_iter().collect(),
            missing: happened("missing").then_some(("claims", "why")).into_iter().collect(),
            target: if happened("future") { "1.38" } else { "1.37.9" }.parse().ok(),
            reviewed_through: "1.37".parse().ok(),
        };
        counted_vote(&outcome, &input).0
    }

    #[test]
    fn the_vote_table_holds() {
        for (claimed, events, expected) in [
            (Ready, "blocker", NotReady),
            (Unknown, "blocker fault gap", NotReady),
            (NotReady, "", NotReady),
            (Ready, "warning strict", NotReady),
            (NotReady, "blocker waived", Ready),
            (NotReady, "blocker waived gap", Unknown),
            (NotReady, "warning waived", NotReady),
            (Ready, "warning", Ready),
            (Ready, "info strict", Ready),
            (Ready, "fault", Unknown),
            (NotApplicable, "fault", Unknown),
            (Unknown, "", Unknown),
            (NotApplicable, "gap future", NotApplicable),
            (NotApplicable, "gap opened", Unknown),
            (Ready, "gap", Unknown),
            (Ready, "future", Unknown),
            (Ready, "opened", Ready),
            (Ready, "missing", Unknown),
            (NotApplicable, "missing", Unknown),
            (NotReady, "blocker missing", NotReady),
            (NotReady, "blocker waived missing", Unknown),
        ] {
            assert_eq!(counted(claimed, events), expected, "{claimed} with {events}");
        }
    }

    #[test]
    fn blocked_outranks_unknown_and_judging_nothing_is_not_ready() {
        assert_eq!(verdict(&[Unknown, NotReady, Ready], false), Verdict::Blocked);
        assert_eq!(verdict(&[Unknown, Ready], true), Verdict::Unknown);
        assert_eq!(verdict(&[NotApplicable, Ready], false), Verdict::Ready);
        assert_eq!(verdict(&[NotApplicable], false), Verdict::Unknown);
        assert_eq!(verdict(&[NotApplicable], true), Verdict::Ready);
    }
}
