//! The report for a person: the verdict, the votes, findings by cause, then what was not read.
//!
//! It always carries colour codes; the stream that it is written to strips them where they do not
//! belong.

mod cluster;
mod diff;
mod findings;
mod fleet;
mod overview;
mod owners;
mod plan;
mod printer;

pub use diff::diff;
use printer::{BOLD, PLAIN, Printer, YELLOW, outcome_style};

use anyhow::Result;
use upcheck_core::report::Report;

use super::{unchecked, view};

pub fn render(report: &Report, style: super::Style) -> Result<String> {
    let verbose = style.verbose;
    let mut printer = Printer::new(verbose);
    let qualifiers =
        Some(view::qualifier_line(&report.qualifiers())).filter(|flags| !flags.is_empty());
    let verdict = report.outcome().to_uppercase();
    printer.line(
        0,
        &[
            (outcome_style(report.verdict, report.state), &verdict),
            (BOLD, &format!("  {}", report.headline())),
            (PLAIN, &qualifiers.map(|flags| format!("  ({flags})")).unwrap_or_default()),
        ],
    );
    printer.unchecked(&unchecked::entries(report));
    let (rows, is_fleet) = (view::rows(report), report.clusters.len() != 1);
    match &report.clusters[..] {
        // The sections of a verification say more than its votes, unless one is in doubt.
        [cluster] if cluster.scope.verify && !verbose && cluster.is_explained() => {}
        [cluster] => printer.votes(cluster),
        _ => printer.matrix(report, &rows),
    }
    printer.overview(report);
    if style.by_owner {
        printer.owners(report, &rows);
    }
    if report.is_plan() {
        printer.plan(report, style);
    } else {
        let findings = view::findings(&rows).filter(|(_, it)| !style.gives_to_owner(it));
        let (manual, causes): (Vec<_>, Vec<_>) = view::causes(findings, is_fleet)
            .into_iter()
            .partition(|cause| cause.first.manual && !verbose);
        printer.sections(&causes, is_fleet);
        printer.manual_steps(&manual);
    }
    match &report.clusters[..] {
        [cluster] => printer.gaps(&cluster.gaps),
        clusters => printer.doubts(clusters),
    }
    for (index, notice) in report.stale_waivers().enumerate() {
        if index == 0 {
            printer.heading(YELLOW, "To renew or remove");
        }
        printer.paragraph(2, &[], PLAIN, &notice);
    }
    Ok(printer.text)
}

/// Markdown as a terminal shows it: wrapped, with its headings in bold.
pub fn prose(markdown: &str) -> String {
    let mut printer = Printer::new(true);
    for line in markdown.lines() {
        match line.strip_prefix("##") {
            Some(heading) => printer.line(0, &[(BOLD, heading.trim_start_matches(['#', ' ']))]),
            None => printer.paragraph(0, &[], PLAIN, &line.replace("**", "")),
        }
    }
    printer.text
}
