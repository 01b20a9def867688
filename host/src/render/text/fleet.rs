//! A fleet's summary.

use upcheck_core::finding::Vote;
use upcheck_core::report::summary::Cell;
use upcheck_core::report::{ClusterReport, CountedVote, Report};
use upcheck_core::text::{groups, join_some};

use super::printer::{BOLD, GREEN, PLAIN, Printer, RED, YELLOW, outcome_style};
use crate::render::view::Row;

impl Printer {
    pub fn matrix(&mut self, report: &Report, rows: &[Row]) {
        let head = match (report.state, report.columns()) {
            (Some(_), [first, second, third]) => {
                ["CLUSTER", "UPGRADE", first, second, third, "STATE"]
            }
            (None, _) => ["CLUSTER", "UPGRADE", "ADDONS", "CONTROL-PLANE", "NODES", "VERDICT"],
        };
        let mut table = Vec::new();
        for Row { label, cluster } in rows {
            let [first, second, third] = cluster.cells().map(|cell| {
                let style = match cell {
                    Cell::Blocked(_) => RED,
                    Cell::Unknown | Cell::Warned(_) => YELLOW,
                    Cell::Clear => GREEN,
                    Cell::Plain(_) => PLAIN,
                };
                (style, cell.text())
            });
            let verdict = (outcome_style(cluster.verdict, cluster.state), cluster.outcome());
            table.push([
                (BOLD, label.clone()),
                (PLAIN, cluster.hop()),
                first,
                second,
                third,
                verdict,
            ]);
        }
        self.text.push('\n');
        self.table(head, &table);
        self.unlisted_votes(rows);
        let replaced =
            rows.iter().flat_map(|row| &row.cluster.votes).filter(|vote| vote.replaces.is_some());
        self.replacements(groups(replaced, |vote| &vote.digest).iter().map(|same| same[0]));
    }

    /// The votes that neither a cell nor a finding shows: advisory ones, and a bare `not-ready`.
    fn unlisted_votes(&mut self, rows: &[Row]) {
        let mut lines = Vec::new();
        for Row { label, cluster } in rows {
            for CountedVote { plugin, vote, reason, counted, .. } in &cluster.votes {
                let is_bare = *vote == Vote::NotReady
                    && !cluster.findings.iter().any(|it| it.counted && it.plugin == *plugin);
                if !counted {
                    lines.push((format!("{plugin} (advisory) votes {vote}"), label));
                } else if is_bare {
                    lines.push((format!("{plugin} votes {vote} ({reason})"), label));
                }
            }
        }
        lines.sort();
        if !lines.is_empty() {
            self.text.push('\n');
        }
        for same in lines.chunk_by(|a, b| a.0 == b.0) {
            let names = join_some(same.iter().map(|(_, label)| label), self.shown);
            self.paragraph(2, &[], PLAIN, &format!("{} on {names}", same[0].0));
        }
    }

    /// Clusters that lack the same thing are named together.
    pub fn doubts(&mut self, clusters: &[ClusterReport]) {
        let doubts =
            clusters.iter().flat_map(|it| it.doubts().into_iter().map(|doubt| (doubt, &it.name)));
        let doubts = groups(doubts, |(doubt, _)| doubt.clone());
        if !doubts.is_empty() {
            self.heading(YELLOW, "Not checked");
        }
        for same in doubts {
            self.text.push('\n');
            self.paragraph(2, &[], BOLD, &join_some(same.iter().map(|(_, name)| name), self.shown));
            self.paragraph(4, &[], PLAIN, &same[0].0);
        }
        self.suppressed_gaps(clusters.iter().flat_map(|cluster| &cluster.gaps));
    }
}
