//! A plan: each hop's work, in the order in which to do it.

use upcheck_core::finding::Phase;
use upcheck_core::report::route::AddonRoute;
use upcheck_core::report::summary::Section;
use upcheck_core::report::{ClusterReport, Finding, Report};

use super::route::{Leg, legs};
use super::view::{Cause, causes};

pub const FORECAST: &str =
    "A forecast that assumes the steps above are done. Check again before you start this hop.";

pub const BY_HAND: &str = "By hand:";

pub struct HopSteps<'a> {
    pub title: String,
    pub is_forecast: bool,
    /// What could not be checked of a later hop, and could of the first.
    pub doubts: Vec<String>,
    /// Numbered from 1, through all the hops.
    pub steps: Vec<(usize, Step<'a>)>,
    /// How many notes were left out.
    pub hidden: usize,
}

pub enum Step<'a> {
    Fix(Cause<'a>),
    Manual(&'a Finding),
    /// The part of the route that is due here, in order.
    Addons(Vec<Leg<'a>>),
    Upgrade(String),
}

/// The hops of each cluster in turn. One of which nothing is known has none.
pub fn plan(report: &Report, with_notes: bool) -> Vec<HopSteps<'_>> {
    let plans = report.clusters.iter().filter(|cluster| cluster.scope.plan);
    plans.flat_map(|cluster| hops(cluster, report.clusters.len() > 1, with_notes)).collect()
}

fn hops<'a>(first: &'a ClusterReport, is_named: bool, with_notes: bool) -> Vec<HopSteps<'a>> {
    let name = if is_named { format!("{}, ", first.name) } else { String::new() };
    let (count, mut numbers, known) = (first.later_hops.len() + 1, 1.., first.doubts());
    let hops = first.hops().enumerate().filter(|(_, hop)| hop.target.is_some());
    let hop = |(index, hop): (usize, &'a ClusterReport)| {
        let (manual, others): (Vec<_>, Vec<_>) =
            hop.findings.iter().partition(|it| it.manual && it.suppression.is_none());
        let others = others.into_iter().filter(|it| with_notes || !is_on_route(it, first, index));
        let (due, hidden): (Vec<_>, Vec<_>) =
            others.partition(|it| with_notes || it.section() != Section::Notes);
        let steps = Phase::STEPS.into_iter().flat_map(|phase| {
            let due = due.iter().filter(|it| it.phase == phase).map(|finding| ("", *finding));
            let manual =
                manual.iter().filter(move |it| it.phase == phase).map(|it| Step::Manual(it));
            let fixes = causes(due, false).into_iter().map(Step::Fix);
            fixes.chain(manual).chain(upgrade(hop, phase)).chain(addons(first, index, phase))
        });
        HopSteps {
            title: format!("Hop {} of {count}: {name}{}{}", index + 1, hop.hop(), hop.totals()),
            is_forecast: index > 0,
            doubts: hop.doubts().into_iter().filter(|doubt| !known.contains(doubt)).collect(),
            steps: steps.zip(&mut numbers).map(|(step, number)| (number, step)).collect(),
            hidden: hidden.len(),
        }
    };
    hops.map(hop).collect()
}

/// Whether the route already says all that this warning does.
fn is_on_route(finding: &Finding, first: &ClusterReport, hop: usize) -> bool {
    let mut own = first.route.iter().filter(|it| Some(&it.name) == finding.addon.as_ref());
    let covers = |it: &AddonRoute| match &it.route.dead_end {
        // The hop in which an add-on runs out of releases must say so.
        Some(end) => end.hop.is_none_or(|end| hop < end),
        None => legs(it).any(|leg| leg.hop == hop),
    };
    finding.section() == Section::Warnings && own.any(covers)
}

/// The add-on upgrades with which this phase ends.
fn addons(first: &ClusterReport, hop: usize, phase: Phase) -> Option<Step<'_>> {
    let after = match phase {
        Phase::Addons => false,
        Phase::ControlPlane => true,
        Phase::Nodes | Phase::Verify => return None,
    };
    let all = first.route.iter().flat_map(legs);
    let mut due = Vec::from_iter(all.filter(|leg| (leg.hop, leg.after) == (hop, after)));
    due.sort_by_key(|leg| leg.addon.route.order);
    (!due.is_empty()).then_some(Step::Addons(due))
}

/// What to do once the findings of this phase are fixed. Staying put or going back is no step, nor is
/// a move from an unknown version, which may be several.
fn upgrade(hop: &ClusterReport, phase: Phase) -> Option<Step<'static>> {
    let (now, target) = hop.current.zip(hop.target)?;
    let (goal, moves) = match &hop.openshift_target {
        Some(version) => (format!("OpenShift {version}"), now.minor <= target.minor),
        None => (target.to_string(), (now.minor, now.patch) < (target.minor, target.patch)),
    };
    let part = match phase {
        Phase::Addons | Phase::Verify => return None,
        Phase::ControlPlane => "the control plane",
        Phase::Nodes => "the nodes",
    };
    moves.then(|| Step::Upgrade(format!("Upgrade {part} to {goal}")))
}
