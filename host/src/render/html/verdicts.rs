//! The top of the page: the verdicts, and what limits them.

use maud::{Markup, html};
use upcheck_core::finding::Phase;
use upcheck_core::policy::Suppression;
use upcheck_core::report::summary::{Cell, Qualifier, Section};
use upcheck_core::report::{ClusterReport, Report};
use upcheck_core::text::{groups, join, join_some};

use super::facets::Facets;
use super::markup::{badge, clusters, fix, prose, table, text};
use crate::render::progress;
use crate::render::unchecked::{Entry, LABEL};
use crate::render::view::{Row, lines_by_row};

/// How many clusters a qualifier names. The votes have each cluster's own.
const NAMED: usize = 8;

pub fn header(report: &Report, unchecked: &[Entry]) -> Markup {
    let qualifiers = report.qualifiers().into_iter().map(|it| qualifier(report, &it));
    let about = [report.tool.clone(), report.as_of.to_string()].into_iter().chain(qualifiers);
    let titles = Vec::from_iter(unchecked.iter().map(Entry::title));
    html! {
        header {
            h1 { (badge(report.outcome())) " " (text(report.headline())) } "\n"
            p.dim { (text(join(about))) } "\n"
            @if !titles.is_empty() { p { b { (LABEL) ":" } " " (text(titles.join("; "))) } "\n" }
            p id="filtered" hidden {}
        } "\n"
    }
}

/// Those that the other clusters of a fleet need not share.
pub fn own_qualifiers(cluster: &ClusterReport) -> Vec<Qualifier> {
    let shared = cluster.scope.shared().qualifiers();
    cluster.scope.qualifiers().into_iter().filter(|it| !shared.contains(it)).collect()
}

fn qualifier(report: &Report, qualifier: &Qualifier) -> String {
    let covered = report.clusters.iter().filter(|it| own_qualifiers(it).contains(qualifier));
    let names = Vec::from_iter(covered.map(|it| &it.name));
    match (names.len(), report.clusters.len()) {
        (0, _) | (_, 1) => qualifier.to_string(),
        (some, all) if some == all => format!("{qualifier} (for all clusters)"),
        _ => format!("{qualifier} (for {})", join_some(names, NAMED)),
    }
}

/// No filter hides a row of it.
pub fn matrix(report: &Report, rows: &[Row]) -> Markup {
    let row = |Row { label, cluster }: &Row| {
        let cells = cluster.cells();
        let [first, second, third] =
            [0, 1, 2].map(|at| cell(cluster, &cells[at], Phase::STEPS[at]));
        let labels = join(cluster.labels.iter().map(|(key, value)| format!("{key}={value}")));
        let link = |to: &str, words: &str| html! { a href={ "#" (Facets::cluster(to)) } { (text(words)) } };
        let hop = label.strip_prefix(&cluster.name).unwrap_or_default().trim_start();
        let name = html! {
            (link(&cluster.name, &cluster.name))
            @if !hop.is_empty() { " " span.cell { (link(label, hop)) } }
            @if !labels.is_empty() { " " span.dim { (text(labels)) } }
        };
        let cells = [name, badge(cluster.outcome()), text(cluster.hop()), first, second, third];
        (Facets::default(), cells)
    };
    let [first, second, third] = report.columns();
    let head = ["Cluster", "Verdict", "Upgrade", first, second, third];
    let mut cells = rows.iter().flat_map(|row| row.cluster.cells());
    html! {
        (table("Clusters", head, rows.iter().map(row)))
        @if cells.any(|cell| matches!(cell, Cell::Unknown)) {
            p.dim { b.warning { "?" } " means that not everything was checked, so there may be a blocker." } "\n"
        }
    }
}

pub fn progress(report: &Report) -> Markup {
    let rows = report.clusters.iter().flat_map(|cluster| {
        progress::table(cluster).into_iter().map(|[part, name, upgraded, runs]| {
            let cells = [cluster.name.clone(), part, name, upgraded, runs];
            (Facets::cluster(&cluster.name), cells.map(text))
        })
    });
    let [part, name, upgraded, runs] = progress::HEAD;
    table(progress::TITLE, ["Cluster", part, name, upgraded, runs], rows)
}

fn cell(cluster: &ClusterReport, cell: &Cell, phase: Phase) -> Markup {
    let class = match cell {
        Cell::Blocked(_) => "blocker",
        Cell::Clear => "ready",
        Cell::Plain(_) => "plain",
        _ => "warning",
    };
    let not_counted = (cluster.findings.iter())
        .filter(|it| it.phase == phase && it.section() == Section::NotCounted)
        .filter(|it| it.suppression != Some(Suppression::LaterPhase))
        .count();
    html! {
        span.cell.(class) { (text(cell.text())) }
        @if not_counted > 0 { " " span.cell.dim { (not_counted) " not counted" } }
    }
}

/// What decides a verdict and is not a finding.
pub fn doubts(rows: &[Row]) -> Markup {
    let refusals = lines_by_row(rows, |it| it.bare_refusals().map(|(_, why)| why));
    let doubts = lines_by_row(rows, |it| it.doubts());
    let remedies = lines_by_row(rows, |it| it.gap_remedies().map(str::to_owned));
    let reason = |(line, labels): (String, _)| (html! { p { (prose(&line)) } }, labels);
    let remedies = remedies.into_iter().map(|(remedy, labels)| (fix(&remedy), labels));
    html! {
        (reasons("Blocked without a finding", rows, refusals.into_iter().map(reason)))
        (reasons("Not checked", rows, doubts.into_iter().map(reason).chain(remedies)))
    }
}

/// The lines that are said of the same rows stand together.
fn reasons<'a>(
    title: &str,
    rows: &[Row],
    lines: impl Iterator<Item = (Markup, Vec<&'a str>)>,
) -> Markup {
    let alike = groups(lines, |(_, labels)| labels.clone());
    html! {
        @if !alike.is_empty() {
            section {
                h2 { (title) } "\n"
                @for same in &alike {
                    @let some = Vec::from_iter(rows.iter().filter(|row| same[0].1.contains(&&*row.label)));
                    div.reason data-facets=(Facets::rows(some.iter().copied())) {
                        (clusters(&some, rows)) @for (line, _) in same { (line) }
                    } "\n"
                }
            } "\n"
        }
    }
}
