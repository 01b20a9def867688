//! One self-contained page that can stand as a change record. Its script only filters.

mod findings;
mod markup;
mod plan;
mod record;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use ring::digest::{SHA256, digest};
use upcheck_core::finding::Phase;
use upcheck_core::policy::Suppression;
use upcheck_core::report::Report;
use upcheck_core::report::summary::{Cell, Section};
use upcheck_core::text::{groups, join, printable};

use super::view::{Row, lines_by_row};
use crate::render::view;

pub use markup::escape;
use markup::{badge, prose, table};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

pub fn render(report: &Report) -> String {
    let rows = view::rows(report);
    let hash = |text: &str| BASE64_STANDARD.encode(digest(&SHA256, text.as_bytes()));
    let policy = format!(
        "default-src 'none'; style-src 'sha256-{}'; script-src 'sha256-{}'",
        hash(STYLE),
        hash(SCRIPT)
    );
    let (verdict, headline) = (report.verdict, escape(&report.headline()));
    let about = escape(&join(
        [report.tool.clone(), report.as_of.to_string()].into_iter().chain(report.narrowing()),
    ));
    let body = [
        matrix(&rows),
        doubts(&rows),
        plan::hops(report),
        findings::all(&rows),
        record::waivers(report),
        record::gaps(&rows),
        record::votes(&rows),
    ]
    .concat();
    format!(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>upcheck: {verdict}: {headline}</title>\n<style>{STYLE}</style></head><body>\n\
         <h1>{} {headline}</h1>\n<p class=\"dim\">{about}</p>\n{body}<script>{SCRIPT}</script></body></html>\n",
        badge(verdict)
    )
}

fn matrix(rows: &[Row]) -> String {
    let row = |Row { label, cluster }: &Row| {
        let cells = Phase::ALL.map(|phase| {
            let cell = cluster.cell(phase);
            let class = match cell {
                Cell::Blocked(_) => "blocker",
                Cell::Unknown | Cell::Warned(_) => "warning",
                Cell::Clear => "ready",
            };
            let suppressed = (cluster.findings.iter())
                .filter(|it| it.phase == phase && it.section() == Section::NotCounted)
                .filter(|it| it.suppression != Some(Suppression::LaterPhase));
            let suppressed = match suppressed.count() {
                0 => String::new(),
                number => format!(" <span class=\"dim\">{number} not counted</span>"),
            };
            format!("<span class=\"cell {class}\">{}</span>{suppressed}", cell.text())
        });
        let labels = join(cluster.labels.iter().map(|(key, value)| format!("{key}={value}")));
        let filter =
            String::from_iter(form_urlencoded::byte_serialize(printable(label).as_bytes()));
        let (label, labels) = (escape(label), escape(&labels));
        let name = format!(
            "<a href=\"#cluster={filter}\">{label}</a> <span class=\"dim\">{labels}</span>"
        );
        let hop = format!("<span class=\"cell\">{}</span>", escape(&cluster.hop()));
        [vec![name, hop], cells.into(), vec![badge(cluster.verdict)]].concat()
    };
    let head = ["Cluster", "Upgrade", "Add-ons", "Control plane", "Nodes", "Verdict"];
    table("Clusters", &head, rows.iter().map(row))
}

/// What decides a verdict and is no finding.
fn doubts(rows: &[Row]) -> String {
    let cells = |lines: Vec<(String, Vec<&str>)>| {
        let row = |same: Vec<(String, Vec<&str>)>| {
            let lines = same.iter().map(|(line, _)| format!("<p>{}</p>", prose(line)));
            vec![format!("<b>{}</b>", escape(&join(&same[0].1))), lines.collect()]
        };
        Vec::from_iter(groups(lines, |(_, labels)| labels.clone()).into_iter().map(row)).into_iter()
    };
    let refusals = lines_by_row(rows, |it| it.bare_refusals().map(|(_, why)| why));
    let doubts = lines_by_row(rows, |it| it.doubts());
    let fix = |remedy| Vec::from_iter(format!("Fix: {remedy}").lines().map(str::to_owned));
    let remedies = lines_by_row(rows, |it| it.gap_remedies().flat_map(fix));
    table("Blocked without a finding", &["Clusters", "Why"], cells(refusals))
        + &table("Not judged", &["Clusters", "Why"], cells([doubts, remedies].concat()))
}
