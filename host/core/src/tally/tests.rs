//! The tally on runs that are made by hand.

use super::*;
use crate::cluster::{ClusterInfo, Provenance, SnapshotSummary};
use crate::config::Config;
use crate::coverage::{GapState, Query, State};
use crate::finding::{EmittedFinding, Extra, Outcome, Phase, Severity, Verdict, Vote};
use crate::manifest::Manifest;
use crate::plugin::Plugin;
use crate::policy::{Policy, Suppression};
use crate::report::{CheckScope, ClusterReport};
use crate::version::Target;

const MANIFEST: &str = "
    id = 'acme/pods'
    version = '1'
    description = ''
    needs.pods = {resource = 'pods'}
    needs.nodes = {resource = 'nodes', optional = true}
    rules.stuck = {phase = 'nodes', summary = 'A pod is stuck', needs = ['pods']}
    rules.cordoned = {phase = 'addons', summary = 'A node is cordoned', needs = ['nodes']}";

const UNTIL: &str = "reason = 'r', owner = 'o', expires = 2026-06-30";

/// One plugin that claims `ready` on a healthy live cluster, until a test changes something.
struct Check {
    pods: State,
    nodes: State,
    discovery: State,
    findings: Vec<EmittedFinding>,
    policy: Policy,
}

impl Check {
    fn new(config: &str) -> Self {
        let config: Config = toml::from_str(config).unwrap();
        Self {
            pods: State::Complete,
            nodes: State::Complete,
            discovery: State::Complete,
            findings: Vec::new(),
            policy: Policy::new(&config, "prod", jiff::civil::date(2026, 6, 30)),
        }
    }

    fn emit(mut self, severity: Severity, message: &str) -> Self {
        self.findings.push(EmittedFinding {
            rule: "stuck".into(),
            severity,
            message: message.into(),
            subject: None,
            key: None,
            related: Vec::new(),
            evidence: Vec::new(),
            remedy: None,
            extra: Extra::default(),
        });
        self
    }

    fn report(&self) -> ClusterReport {
        let plugin = Plugin::new(Manifest::parse(MANIFEST, "test").unwrap(), "test".into());
        let needs = [("pods", &self.pods), ("nodes", &self.nodes)].map(|(name, state)| {
            let source = DataSource::Query(Query::everything(name.parse().unwrap()));
            let permission = Some(format!("list {name}"));
            (name.to_owned(), NeedCoverage { source, state: state.clone(), permission })
        });
        let hop = HopInput {
            snapshot: SnapshotSummary {
                before: None,
                cluster: &ClusterInfo::default(),
                provenance: Provenance::Live,
                discovery: Some(&self.discovery),
                has_layout: false,
                unread_manifests: &[],
                sources: None,
            },
            current: "1.33.1".parse().ok(),
            target: &Target::Next,
            scope: &CheckScope::default(),
            policy: &self.policy,
        };
        let mut run = PluginRun::new(&plugin, needs.into(), &hop);
        let (vote, findings) = (Some((Vote::Ready, String::new())), self.findings.clone());
        run.outcome = Outcome { vote, findings, ..Outcome::default() };
        tally(&hop, &[run])
    }
}

fn forbidden() -> State {
    State::Forbidden("403".into())
}

#[test]
fn only_a_gap_in_a_required_need_makes_the_verdict_unknown() {
    let report = Check { nodes: forbidden(), ..Check::new("") }.report();
    assert_eq!((report.verdict, report.gaps[0].required), (Verdict::Ready, false));

    let report = Check { pods: forbidden(), ..Check::new("") }.report();
    let gap = &report.gaps[0];
    assert_eq!((report.verdict, gap.required), (Verdict::Unknown, true));
    assert_eq!((&gap.state, gap.permission.as_deref()), (&GapState::Forbidden, Some("list pods")));
    assert_eq!(report.votes[0].unjudged_rules, ["stuck"]);
    assert_eq!(report.votes[0].judged_rules, ["cordoned"]);
}

#[test]
fn an_accepted_gap_covers_a_refusal_but_not_a_failure() {
    let check = || Check::new(&format!("accepted-gaps = [{{fact = 'pods', {UNTIL}}}]"));
    let report = Check { pods: forbidden(), ..check() }.report();
    assert_eq!(report.verdict, Verdict::Ready);
    assert_eq!(report.scope.accepted_gaps, ["pods"]);
    let failed = Check { pods: State::Failed("500".into()), ..check() };
    assert_eq!(failed.report().verdict, Verdict::Unknown);
}

#[test]
fn a_cluster_that_was_not_reached_is_never_ready() {
    let check = Check { discovery: State::Failed("timed out".into()), ..Check::new("") };
    assert_eq!(check.report().verdict, Verdict::Unknown);
}

#[test]
fn a_waiver_holds_through_its_last_day() {
    let config = format!("waivers = [{{rule = 'acme/pods/stuck', {UNTIL}}}]");
    let mut check = Check::new(&config).emit(Severity::Blocker, "stuck");
    let report = check.report();
    assert_eq!(report.verdict, Verdict::Ready);
    assert_eq!(report.findings[0].suppression, Some(Suppression::Waived));
    check.policy.today = jiff::civil::date(2026, 7, 1);
    assert_eq!(check.report().verdict, Verdict::Blocked);
}

#[test]
fn a_blocker_counts_from_its_own_phase_on() {
    let mut check = Check::new("").emit(Severity::Blocker, "stuck");
    for (phase, verdict) in
        [(Phase::ControlPlane, Verdict::Ready), (Phase::Nodes, Verdict::Blocked)]
    {
        check.policy.phase = Some(phase);
        assert_eq!(check.report().verdict, verdict);
    }
}

#[test]
fn a_baseline_covers_a_finding_until_it_gets_worse() {
    let mut check = Check::new("").emit(Severity::Blocker, "stuck");
    for (earlier, verdict) in
        [(Severity::Blocker, Verdict::Ready), (Severity::Warning, Verdict::Blocked)]
    {
        let old = Check::new("").emit(earlier, "other words").report();
        check.policy.baseline = old.as_baseline(&Target::Next, old.current, false).unwrap();
        assert_eq!(check.report().verdict, verdict);
    }
}

#[test]
fn findings_with_one_id_become_the_most_severe_one() {
    let report =
        Check::new("").emit(Severity::Warning, "slow").emit(Severity::Blocker, "stuck").report();
    let [finding] = &report.findings[..] else { panic!("expected one finding") };
    assert_eq!((&*finding.message, finding.severity), ("stuck", Severity::Blocker));
    assert_eq!(finding.evidence, ["slow"]);
}

#[test]
fn a_later_hop_shows_a_finding_again_only_if_it_got_worse() {
    let counts = |later: Severity| {
        let (mut all, mut check) = (Vec::new(), Check::new("").emit(later, "stuck"));
        let first = Check::new("").emit(Severity::Warning, "stuck").report();
        hops::push(&mut all, &mut check.policy, first);
        let second = check.report();
        hops::push(&mut all, &mut check.policy, second);
        Vec::from_iter(all.iter().map(|hop| hop.findings.len()))
    };
    assert_eq!(counts(Severity::Warning), [1, 0]);
    assert_eq!(counts(Severity::Blocker), [0, 1]);
}
