//! The report for a person: the verdict, the votes, findings by cause, then what was not read.
//!
//! It always carries colour codes; the stream that it is written to strips them where they do not
//! belong.

mod cluster;
mod diff;
mod findings;
mod fleet;
mod page;
mod plan;

pub use diff::diff;
use page::{BOLD, PLAIN, Page, YELLOW, verdict_style};

use anyhow::Result;
use upcheck_core::report::Report;

use super::view;

pub fn render(report: &Report, verbose: bool) -> Result<String> {
    let mut page = Page::new(verbose);
    let qualifiers =
        Some(view::qualifier_line(&report.qualifiers())).filter(|flags| !flags.is_empty());
    let verdict = report.verdict.to_string().to_uppercase();
    page.line(
        0,
        &[
            (verdict_style(report.verdict), &verdict),
            (BOLD, &format!("  {}", report.headline())),
            (PLAIN, &qualifiers.map(|flags| format!("  ({flags})")).unwrap_or_default()),
        ],
    );
    let (rows, is_fleet) = (view::rows(report), report.clusters.len() != 1);
    match &report.clusters[..] {
        [cluster] => page.votes(cluster),
        _ => page.matrix(&rows),
    }
    if report.is_plan() {
        page.plan(report);
    } else {
        page.sections(&view::causes(view::findings(&rows), is_fleet), is_fleet);
    }
    match &report.clusters[..] {
        [cluster] => page.gaps(&cluster.gaps),
        clusters => page.doubts(clusters),
    }
    for (index, notice) in report.stale_waivers().enumerate() {
        if index == 0 {
            page.heading(YELLOW, "To renew or remove");
        }
        page.paragraph(2, &[], PLAIN, &notice);
    }
    Ok(page.text)
}

/// Markdown as a terminal shows it: wrapped, with its headings in bold.
pub fn prose(markdown: &str) -> String {
    let mut page = Page::new(true);
    for line in markdown.lines() {
        match line.strip_prefix("##") {
            Some(heading) => page.line(0, &[(BOLD, heading.trim_start_matches(['#', ' ']))]),
            None => page.paragraph(0, &[], PLAIN, &line.replace("**", "")),
        }
    }
    page.text
}
