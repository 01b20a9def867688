//! Tells of one cluster's upgrade as it goes: a line for each change, and a bar on a terminal.

use std::cell::RefCell;
use std::fmt::Display;

use jiff::Timestamp;
use tracing::{info, trace};
use upcheck_core::report::{ClusterReport, Finding};
use upcheck_core::text::join_some;

#[derive(Default)]
pub struct Log {
    latest: RefCell<Option<ClusterReport>>,
    /// The last line about the cluster as a whole.
    summary: RefCell<String>,
}

impl Log {
    pub fn latest(&self) -> Option<ClusterReport> {
        self.latest.borrow().clone()
    }

    pub fn show(&self, report: &ClusterReport) {
        let (name, earlier) = (&report.name, self.latest.replace(Some(report.clone())));
        let summary = match report.was_reached() {
            true => format!("{}{}", report.outcome(), report.totals()),
            false => join_some(report.doubts(), 1),
        };
        self.summarize(name, &summary);
        if report.was_reached() {
            let (earlier, now) = (earlier.as_ref().map(named).unwrap_or_default(), named(report));
            let lacks = |all: &[&Finding], one: &Finding| {
                !all.iter().any(|it| (&it.id, it.pending) == (&one.id, one.pending))
            };
            for finding in now.iter().filter(|it| lacks(&earlier, it)) {
                line(name, format_args!("{}: {}", finding.place(), finding.message));
            }
            for finding in earlier.iter().filter(|old| now.iter().all(|it| it.id != old.id)) {
                line(name, format_args!("{}: no longer reported", finding.place()));
            }
        }
        let parts = report.progress_by_part().into_iter();
        let (done, total) = parts.fold((0, 0), |(a, b), (_, done, total)| (a + done, b + total));
        trace!(done, total, "{name}: {summary}");
    }

    pub fn show_outage(&self, error: &impl Display) {
        let name = self.latest.borrow().as_ref().map(|it| it.name.clone()).unwrap_or_default();
        self.summarize(&name, &format!("waiting for the API server: {error}"));
    }

    fn summarize(&self, name: &str, summary: &str) {
        if self.summary.replace(summary.to_owned()) != summary {
            line(name, summary);
        }
    }
}

/// The findings that get a line of their own. The summary counts the others.
fn named(report: &ClusterReport) -> Vec<&Finding> {
    report.findings.iter().filter(|it| it.counted && it.subject.is_some()).collect()
}

fn line(cluster: &str, text: impl Display) {
    info!("{} {cluster}: {text}", Timestamp::now().strftime("%H:%M:%S"));
}
