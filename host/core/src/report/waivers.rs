//! What became of each waiver and accepted gap.

use super::{
    ClusterReport, CountedVote, Finding, Report, WaiverKind, WaiverState, WaiverStatus,
    waiver_hints,
};
use crate::config::Config;
use crate::config::fleet::ClusterEntry;
use crate::config::waivers::{FindingRef, WaiverInfo};
use crate::finding::{Phase, Severity};
use crate::plugin::Plugin;

impl Finding {
    pub fn to_ref(&self) -> FindingRef<'_> {
        let Self { id, plugin, rule, severity, phase, subject, .. } = self;
        FindingRef {
            id,
            plugin,
            rule,
            severity: *severity,
            phase: *phase,
            subject: subject.as_ref(),
        }
    }
}

impl WaiverStatus {
    /// What could not be checked may well need it.
    pub fn doubted(self, doubt: bool) -> Self {
        let in_doubt = self.in_doubt || doubt;
        let state = if in_doubt && self.state == WaiverState::Unused {
            WaiverState::NotTried
        } else {
            self.state
        };
        let hint = self.hint.filter(|_| state == WaiverState::Unused);
        Self { state, in_doubt, hint, ..self }
    }
}

impl Report {
    /// `plugins` are those that ran.
    pub fn with_waivers(self, config: &Config, plugins: &[Plugin]) -> Self {
        let any = |holds: &dyn Fn(&ClusterReport) -> bool| {
            self.clusters.iter().flat_map(ClusterReport::hops).any(holds)
        };
        let status = |table, covers: String, info: WaiverInfo, is_used: bool, was_tried: bool| {
            let state = match () {
                () if info.expires < self.as_of => WaiverState::Expired,
                () if is_used => WaiverState::Used,
                () if was_tried => WaiverState::Unused,
                () => WaiverState::NotTried,
            };
            WaiverStatus { table, covers, info, state, in_doubt: false, hint: None }
        };
        // A waiver whose rule or cluster is misspelt concerns no run, and must not pass for merely
        // untried.
        let is_whole = |ClusterReport { scope, .. }: &ClusterReport| {
            scope.only.is_empty() && scope.skip.is_empty() && !scope.no_cluster && !scope.verify
        };
        let listed = Vec::from_iter(config.clusters.iter().map(ClusterEntry::name));
        let is_stray = |concerns: &dyn Fn(&str) -> bool| {
            !listed.is_empty()
                && !any(&|it| !listed.contains(&it.name))
                && !listed.iter().any(|name| concerns(name))
        };
        let waivers = config.waivers.iter().map(|waiver| {
            let any = |holds: &dyn Fn(&ClusterReport) -> bool| {
                any(&|it| waiver.concerns_target(it.pinned_target().as_ref()) && holds(it))
            };
            let is_used = any(&|it| {
                let mut findings = it.findings.iter().filter(|it| it.severity > Severity::Info);
                let target = it.pinned_target();
                findings.any(|finding| waiver.matches(&it.name, target.as_ref(), &finding.to_ref()))
            });
            let concerns = |it: &ClusterReport, rules: fn(&CountedVote) -> &[String]| {
                it.votes.iter().any(|vote| {
                    rules(vote).iter().any(|rule| waiver.concerns(&it.name, &vote.plugin, rule))
                })
            };
            let is_for_verify = |it: &ClusterReport| {
                plugins.iter().any(|plugin| {
                    let mut rules = plugin.manifest.rules.iter();
                    waiver.rule.is_some()
                        && rules.any(|(name, rule)| {
                            rule.phase == Phase::Verify
                                && waiver.concerns(&it.name, plugin.id(), name)
                        })
                })
            };
            let misspelt =
                waiver_hints::of_rule(waiver, plugins, self.clusters.iter().any(is_whole));
            let was_tried = misspelt.is_some()
                || is_stray(&|name| waiver.concerns_cluster(name))
                || any(&|it| {
                    is_whole(it) && waiver.concerns_cluster(&it.name) && !is_for_verify(it)
                        || concerns(it, |vote| &vote.judged_rules)
                });
            // The target of a cluster that was not reached may be any.
            let mut unreached = self.clusters.iter().filter(|it| !it.was_reached());
            let in_doubt = misspelt.is_none()
                && unreached.any(|it| waiver.concerns_cluster(&it.name))
                || any(&|it| concerns(it, |vote| &vote.unjudged_rules));
            let hint = misspelt.or_else(|| waiver_hints::of_subject(waiver, &self.clusters));
            let own =
                status(WaiverKind::Waivers, waiver.to_string(), waiver.info(), is_used, was_tried);
            WaiverStatus { hint, ..own }.doubted(in_doubt)
        });
        let gaps = config.accepted_gaps.iter().map(|accepted| {
            let is_used = any(&|it| {
                let mut gaps = it.gaps.iter().filter(|gap| gap.waiver.is_some());
                gaps.any(|gap| accepted.matches(&it.name, &gap.fact))
            });
            let was_tried = is_stray(&|name| accepted.concerns(name))
                || any(&|it| is_whole(it) && accepted.concerns(&it.name));
            let covers = accepted.to_string();
            status(WaiverKind::AcceptedGaps, covers, accepted.info(), is_used, was_tried)
                .doubted(any(&|it| !it.was_reached() && accepted.concerns(&it.name)))
        });
        let mut waivers: Vec<WaiverStatus> = waivers.chain(gaps).collect();
        waivers.sort_by(|a, b| (a.table, &a.covers, &a.info).cmp(&(b.table, &b.covers, &b.info)));
        Self { waivers, ..self }
    }
}
