//! What a report opens with: a plan's route and forecast, or the progress of an upgrade.

use upcheck_core::report::{ClusterReport, Report};
use upcheck_core::text::join_some;

use super::printer::{BOLD, DIM, PLAIN, Printer, RED};
use crate::render::view::titled;
use crate::render::{forecast, progress, route};

const DELAYS_IN_ROW: usize = 2;

impl Printer {
    pub fn overview(&mut self, report: &Report) {
        for cluster in &report.clusters {
            // A fleet's table has the sums.
            if !cluster.progress.is_empty() && (report.clusters.len() == 1 || self.is_verbose()) {
                self.heading(BOLD, &titled(progress::TITLE, cluster, report));
                self.text.push('\n');
                let rows =
                    progress::table(cluster).into_iter().map(|row| row.map(|it| (PLAIN, it)));
                self.table(progress::HEAD, &Vec::from_iter(rows));
            }
            if !cluster.route.is_empty() {
                self.heading(BOLD, &titled(route::TITLE, cluster, report));
                self.route(cluster);
            }
            if !cluster.forecast.is_empty() {
                self.heading(BOLD, &titled(forecast::TITLE, cluster, report));
                self.forecast(cluster);
            }
        }
    }

    fn route(&mut self, cluster: &ClusterReport) {
        for (addon, reason) in route::dead_ends(cluster) {
            self.text.push('\n');
            self.paragraph(2, &[(RED, "Dead end: ")], PLAIN, reason);
            self.paragraph(4, &[(DIM, "Change it in: ")], PLAIN, &route::place(addon));
        }
        let rows = route::table(cluster, self.is_verbose()).into_iter();
        let rows = Vec::from_iter(rows.map(|row| row.map(|cell| (PLAIN, cell))));
        if !rows.is_empty() {
            self.text.push('\n');
            self.table(route::HEAD, &rows);
        }
    }

    fn forecast(&mut self, ClusterReport { forecast: pools, .. }: &ClusterReport) {
        self.text.push('\n');
        let delays = if self.is_verbose() { usize::MAX } else { DELAYS_IN_ROW };
        let rows = pools.iter().map(|pool| forecast::row(pool, delays).map(|cell| (PLAIN, cell)));
        self.table(forecast::HEAD, &Vec::from_iter(rows));
        self.text.push('\n');
        let outages = join_some(forecast::outages(pools), self.shown);
        if !outages.is_empty() {
            self.paragraph(2, &[(BOLD, "Brief outages: ")], PLAIN, &outages);
        }
        for assumption in forecast::assumptions(pools) {
            self.paragraph(2, &[(DIM, "Assumed: ")], DIM, &assumption);
        }
    }
}
